"""The page itself, in Chromium."""

import pytest

from tests.support.browser import handsets
from tests.support.phones import LOOPBACK
from tests.support.whispers import Whispers


@pytest.fixture
def phones(switch_on):
    with handsets() as running:
        running.table = switch_on(LOOPBACK)
        Whispers(running.table.table).open()
        running.table.press("Phones")
        yield running


def test_a_name_stays_text(phones, monkeypatch):
    odd = "<img src=x onerror=alert(1)> =1+1 🎲\x07"
    page = phones.new()
    phones.sit(page, "Red")
    phones.table.press("Done")
    monkeypatch.setattr(Whispers, "seat_name", staticmethod(lambda seat: odd))
    page.reload()
    phones.until(lambda: page.locator("#seat").text_content() == odd)
    assert not page.locator("#seat *").count()


def test_a_wrong_clock_and_plain_http_change_nothing(phones):
    page = phones.new()
    page.add_init_script("delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID")
    page.clock.install(time="1999-01-01")
    page.clock.pause_at("1999-01-02")
    phones.table.wait(30 - phones.table.table.play.seconds)
    phones.sit(page, "Red")
    phones.see(page, "1:00 left")
    page.clock.set_system_time("2040-01-01")
    page.clock.run_for(3300)
    assert page.get_by_role("timer").text_content() == "0:57 left"


def test_an_update_keeps_the_focus_and_what_was_entered(phones):
    page, other = phones.new(), phones.new()
    phones.sit(page, "Red")
    phones.sit(other, "Blue")
    more = page.get_by_role("button", name="More: Number")
    more.press("Enter")
    phones.table.wait(1)
    phones.tap(other, "Whisper")
    phones.see(page, "1 have whispered")
    page.keyboard.press("Enter")
    assert page.get_by_role("spinbutton", name="Number").input_value() == "2"
    page.get_by_role("button", name="Whisper").press("Enter")
    phones.see(page, "You said 2")
    assert page.evaluate("[document.activeElement.role, document.activeElement.textContent]") == [
        "status",
        "You said 2",
    ]


def test_a_typed_code_is_refused_aloud_in_the_tables_language(phones):
    from companion.words import _, use_language

    use_language("fr")
    page, screen = phones.new(), phones.table.table.screen
    page.goto(screen.link.partition("#")[0])
    phones.until(page.get_by_role("textbox").is_visible)
    page.get_by_role("textbox", name=_("Code")).fill("000000")
    phones.tap(page, _("Join"))
    phones.until(page.get_by_role("alert").text_content)
    assert page.get_by_role("alert").text_content() == _(
        "That is not the code on the table's screen."
    )
    assert page.locator("html").get_attribute("lang") == "fr"
    page.get_by_role("textbox").fill(screen.code.digits)
    phones.tap(page, _("Join"))
    phones.see(page, _("Which seat is yours?"))
