"""An installed table's first questions."""

import pytest

from hardware.keys import Key
from tests.support.kiosk import at, installed


@pytest.fixture
def boot(switch_on, tmp_path):
    return lambda settings=None: switch_on(settings, adapt=installed(tmp_path / "stick"))


def test_each_language_says_which_key_chooses_it_and_then_the_table_waits_quietly(boot):
    table = boot()
    table.wait(55)
    assert table.ear.phrases[:6] == [
        *("Hello! I speak English.", "Press the yellow star."),
        *("Hallo! Ich spreche Deutsch.", "Drückt das rote Herz."),
        *("Bonjour\u00a0! Je parle français.", "Appuyez sur la feuille verte."),
    ]
    assert len(table.ear.phrases) == 18
    assert {f"kiosk/languages/{code}" for code in ("en", "de", "fr")} <= set(table.scene.pictures)


def test_the_answers_are_kept_and_not_asked_for_again(boot):
    table = boot()
    table.press(Key.LEAF)
    assert table.ear.phrases[-2] == "Où cette table va-t-elle servir\u00a0?"
    table.press(Key.STAR)
    table = boot()
    own = table.table.own_settings
    assert (at(table), own.language, own.place) == ("welcome", "fr", "home")


def test_a_wrong_language_can_be_taken_back(boot):
    table = boot()
    table.press(Key.HEART, Key.MENU, Key.STAR)
    assert table.shows("Where will this table live?")


@pytest.mark.parametrize(
    ("settings", "first"),
    [
        ("language: en", "place"),
        ("place: cafe", "first-language"),
        ("language: de\nplace: home", "welcome"),
    ],
)
def test_it_asks_only_what_the_settings_leave_open(boot, settings, first):
    assert at(boot({"table": settings})) == first


def test_with_no_answer_it_goes_on_in_its_own_language_and_asks_at_the_next_start(boot):
    table = boot()
    table.wait(4)
    table.press(Key.MENU)
    assert table.shows("Hello!")
    assert at(boot()) == "first-language"


def test_a_laptop_opens_on_the_home_screen_and_a_table_in_use_is_asked_nothing(switch_on, boot):
    table = switch_on()
    assert at(table) == "home"
    table.open("doudou")
    table.press("Play", "Deal for us")
    assert at(boot()) == "welcome"
