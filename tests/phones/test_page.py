"""The page itself, in Chromium and in WebKit."""

from dataclasses import replace

import pytest

from companion.table.phones import Counter, Counters, Form, Section, Tab
from hardware.keys import Key
from tests.support.browser import ENGINES
from tests.support.phones import LOOPBACK
from tests.support.whispers import Whispers


@pytest.fixture(params=ENGINES)
def engine(request):
    return request.param


@pytest.fixture
def table(phones, switch_on):
    phones.table = table = switch_on(LOOPBACK)
    Whispers(table.table).open()
    table.press("Phones")
    return table


@pytest.fixture
def red(phones, table, engine):
    return phones.sit("Red", engine)


@pytest.fixture
def show(table, red, monkeypatch):
    """Puts these sections on Red's page. `show.button` makes one, which notes that it was sent."""
    whispers_page = Whispers.phone_page

    def show(*sections):
        show.count += 1
        tabs, purse = (Tab("Play", "icons/play", sections),), f"${show.count}"
        monkeypatch.setattr(
            Whispers, "phone_page", lambda *at: replace(whispers_page(*at), tabs=tabs, purse=purse)
        )
        table.table.play.jot(shown=show.count)
        red.until(lambda: red.text("#purse") == purse)
        table.wait(2)

    def button(label, *fields, **options):
        form = Form(label, label, "icons/yes", lambda given: show.sent.append(label), fields)
        return Section(label, forms=(replace(form, **options),))

    def settled():
        """All that was sent, once the page waits for no answer."""
        red.until(lambda: red.window.run("return !document.querySelector('[aria-busy=true]')"))
        return show.sent

    show.count, show.sent, show.button, show.settled = 0, [], button, settled
    return show


def test_a_name_stays_text(red, monkeypatch):
    odd = "<img src=x onerror=alert(1)> =1+1 🎲\x07"
    monkeypatch.setattr(Whispers, "seat_name", staticmethod(lambda seat: odd))
    red.reload()
    red.until(lambda: red.window.run("return document.querySelector('#seat').textContent") == odd)
    assert not red.window.run("return document.querySelector('#seat *')")


def test_a_wrong_clock_and_plain_http_change_nothing(table, red):
    red.window.run("delete Crypto.prototype.subtle; Date = class { static now = () => 9e12 }")
    table.wait(30 - table.table.play.seconds)
    table.table.play.jot(news=1)
    red.tap("Whisper")
    red.see("1:00 left")
    red.ask("pass", 3.3)
    red.see("0:57 left")


def test_an_update_keeps_the_focus_and_what_was_entered(table, red):
    red.ask("focus", ["More: Number"])
    red.window.key("Enter")
    table.table.play.record(("blue", 1))
    red.see("1 have whispered")
    red.window.key("Enter")
    assert red.ask("value", ["Number"]) == "2"
    red.ask("focus", ["Whisper"])
    red.window.key("Enter")
    red.see("You said 2")
    assert red.text(":focus") == "You said 2"


def test_a_typed_code_is_refused_aloud_in_the_language_that_the_phone_chose(phones, table, engine):
    phone, screen = phones.new(engine), table.table.screen
    phone.open(screen.link.partition("#")[0])
    phone.enter("Language", value="fr")
    phone.see("Bienvenue")
    phone.reload()
    phone.enter("Code", value="000000")
    phone.ask("focus", ["Code"])
    phone.window.key("Enter")
    assert "code" in phone.until(lambda: phone.text("[role=alert]"))
    assert "That is" not in phone.text()
    assert phone.window.run("return document.documentElement.lang") == "fr"
    assert not phone.faults()
    phone.enter("Code", value=screen.code.digits)
    phone.window.key("Enter")
    phone.see("Quelle est ta place")
    assert not phone.faults()
    assert table.shows("Scan to take a seat")


def test_the_language_is_first_the_browsers(phones, table):
    phone = phones.new(locale="de-AT")
    phone.open(table.table.screen.link)
    phone.see("Welcher Platz ist deiner?")


@pytest.mark.parametrize("is_final", [False, True])
def test_a_tap_does_not_reach_what_has_just_appeared(red, show, is_final):
    show(show.button("Next"))
    place = red.place_of("Next")
    red.ask("pass", 5)
    show(show.button("Accept", is_final=is_final))
    assert red.place_of("Accept") == place
    red.ask("pass", 1 if is_final else 0.3)
    for _drumming in range(5):
        red.touch(place)
        red.ask("pass", 0.4)
    assert not show.settled()
    red.tap("Accept")
    assert show.settled() == ["Accept"]


def test_a_tap_does_not_reach_what_has_just_moved_under_it(red, show):
    one, other = show.button("Keep"), show.button("Throw away")
    show(one, other)
    place = red.place_of("Keep")
    red.ask("pass", 5)
    show(other, one)
    assert red.place_of("Throw away") == place
    red.touch(place)
    assert not show.settled()


def test_small_news_moves_nothing_and_costs_no_tap(red, show):
    show(replace(show.button("Keep"), words="Two are thinking."), show.button("Turn order"))
    red.ask("pass", 5)
    show(replace(show.button("Keep"), words="One is thinking."))
    red.touch(red.place_of("Keep"))
    assert show.settled() == ["Keep"]


def test_the_second_tap_on_a_fold_does_not_reach_what_it_held(red, show):
    show(replace(show.button("Leave"), heading="Fold", folded_under="icons/more"))
    red.tap("Fold")
    red.touch(red.place_of("Fold", "Leave"))
    assert not show.settled()


def test_a_long_form_hides_nothing_sums_itself_up_and_gives_way_to_a_question(red, show):
    def side(label):
        rows = (Counter(f"{label}{n}", f"Card {n}", "icons/star", 9) for n in range(8))
        return Counters(label, tuple(rows))

    draft = show.button("Offer it", side("You give"), side("You get"))
    show(draft)
    red.tap("You get", "More: Card 7")
    assert red.text(".recap") == "You give Nothing You get Card 7 ×1"
    assert not red.faults()
    show(show.button("Accept"), draft)
    assert red.ask("isInView", ["Accept"])
    assert red.ask("value", ["You get", "Card 7"]) == "1"


def test_the_paused_page_is_whole_though_the_server_has_stopped(table, red):
    red.until(lambda: red.ask("isDrawn"))
    table.press("Done", Key.MENU, "Leave")
    red.see("Looking for the table")
    assert "press Continue" in red.text()
    assert not red.faults()


def test_a_page_that_is_refused_its_socket_is_not_blank(phones, table, engine, monkeypatch):
    monkeypatch.setattr("companion.phones.gate.Gate.allows_socket", lambda *_: False)
    phone = phones.new(engine)
    phone.open(table.table.screen.link)
    assert "Looking for the table" in phone.text("main")


def test_the_checker_finds_what_is_wrong(red):
    red.window.run("""
        document.querySelector("#prompt").style.color = "#eee";
        document.querySelector(".send").style.position = "sticky";
    """)
    assert [fault.partition(":")[0] for fault in red.faults()] == [
        "color-contrast",
        "floats over the page",
    ]
