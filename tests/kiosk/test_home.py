import subprocess
import sys

import pytest

from companion.cli.games import GAMES
from companion.kiosk.demo import pick
from hardware.keys import FIVE_KEYS, Key
from tests.support.kiosk import at, let_in

QUICK = {"kiosk": "attract_after: 20s\ndim_after: 1m\n"}


@pytest.mark.parametrize(
    ("key", "game"), [(Key.STAR, "dodo"), (Key.HEART, "doudou"), (Key.LEAF, "doodads")]
)
def test_a_fresh_table_opens_its_games_with_the_first_three_keys(table, key, game):
    table.press(key)
    assert table.table.game.name == game


def test_home_stands_still_then_invites_then_dims(switch_on):
    table = switch_on(QUICK)
    still = table.scene.shapes
    table.wait(19)
    assert table.scene.shapes == still
    heard = (len(table.ear.phrases), len(table.ear.sounds))
    table.wait(2)
    titles, lights = set(), set()
    for _ in range(46):
        table.wait(0.5)
        titles |= {"Dodo", "Doudou", "Doodads"} & set(table.scene.texts)
        lights.add(frozenset(table.lit))
    assert titles == {"Dodo", "Doudou", "Doodads"}
    assert lights == {frozenset({key}) for key in FIVE_KEYS}
    table.wait(40)
    assert (at(table), table.lit, table.table.screen.redraw_in()) == ("dim", set(), None)
    assert (len(table.ear.phrases), len(table.ear.sounds)) == heard


@pytest.mark.parametrize(("rest", "name"), [(25, "attract"), (90, "dim")])
def test_the_waking_press_does_nothing_else(switch_on, rest, name):
    table = switch_on(QUICK)
    ways = [
        *(lambda key=key: table.press(key) for key in Key),
        lambda: table.press(Key.STAR, Key.STAR, then_wait=0.1),
        lambda: table.touch((140, 200)),
        lambda: table.touch((60, 430)),
        lambda: table.hold(Key.MENU, 4),
    ]
    for wake in ways:
        table.wait(rest)
        assert at(table) == name
        wake()
        table.wait(0.5)
        assert at(table) == "home"
    table.press(Key.STAR)
    assert at(table) == "lobby"


def test_an_idle_hour_writes_and_logs_nothing(table, tmp_path, caplog):
    from companion.store import database, queries

    def revision():
        table.table.store.flush(5)
        with database.reading(tmp_path / "data" / "companion.sqlite3") as db:
            return queries.revision(db)

    before = revision()
    caplog.clear()
    table.wait(3600)
    assert (at(table), revision(), caplog.records) == ("dim", before, [])


def test_guests_switch_language_and_the_next_guests_do_not_inherit_it(switch_on, catalogues):
    catalogues(fr="À quoi joue-t-on ?", de="Was spielen wir?")
    table = switch_on(QUICK)
    table.press("Language")
    assert list(table.keys.values())[:3] == ["English", "Deutsch", "Français"]
    table.press("Français")
    assert table.shows("À quoi joue-t-on ?")
    table.wait(25)
    table.press(Key.STAR)
    assert table.shows("Which game shall we play?")


def test_staff_choose_the_language_for_good(switch_on, catalogues):
    catalogues(de="Was spielen wir?")
    table = switch_on()
    let_in(table, "Settings", "Language", "Deutsch")
    assert switch_on().shows("Was spielen wir?")


def test_any_number_of_languages_can_be_reached(switch_on, catalogues):
    catalogues(de="a", es="b", fr="c", it="d", zz="Unknown tongue")
    table = switch_on()
    table.press("Language")
    pick(table, "Zz")
    assert table.shows("Unknown tongue")


def test_one_language_needs_no_switch(switch_on, catalogues):
    catalogues()
    table = switch_on()
    assert list(table.keys.values()) == [table.games[name].title for name in GAMES]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("pins:\n\tbuzzer: 4\n", "line 2: There is a tab"),
        ("volume: 1\nvolume: 2\n", 'line 2: "volume" is already given'),
        ("volum: 10\n", 'Did you mean "volume"?'),
        ("pins: {buzzer: 5}\n", "Pin 5 is used twice"),
    ],
)
def test_broken_settings_leave_the_last_good_ones_and_staff_are_told(switch_on, text, cause):
    assert not switch_on({"table": "volume: 40"}).shows("Tell the staff")
    table = switch_on({"table": text})
    assert table.table.own_settings.volume == 40
    assert table.shows("Tell the staff")
    table.open("dodo")
    assert (at(table), table.shows("Tell the staff")) == ("lobby", False)
    table.press(Key.MENU)
    let_in(table, "Health")
    assert table.shows("table.yaml") and table.shows(cause) and table.shows("Mend the file")


@pytest.mark.parametrize(
    ("hidden", "cause"), [("[dodu]", "Did you mean"), (f"[{', '.join(GAMES)}]", "at least one")]
)
def test_hidden_games_are_checked(switch_on, hidden, cause):
    table = switch_on({"kiosk": f"hidden_games: {hidden}"})
    assert table.shows("Doodads")
    let_in(table, "Health")
    assert table.shows(cause)


def test_the_staff_menu_is_not_imported_at_start():
    code = (
        "import sys, companion.cli.virtual_table;"
        "print([m for m in sys.modules if m.startswith(('companion.kiosk.staff.', 'babel'))])"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "[]"
