import json

import pytest

from companion.phones.last_game import LINGER_SECONDS
from companion.phones.seating import GUESSES_AN_ADDRESS
from companion.table.game import Game
from companion.table.phones import Refusal
from companion.words import _, language, use_language
from hardware.keys import Key
from tests.support.phones import forms_on
from tests.support.whispers import SEATS, Whispers


def moves(cafe):
    return cafe.table.table.play.moves


def test_the_code_on_the_screen_leads_to_a_seat(invited):
    table = invited.table
    assert table.shows(invited.url)
    assert invited.code in "".join(table.scene.texts)
    phone = invited.sit(1).tap("Whisper", number=7)
    assert phone.latest["seat"]["name"] == "Red"
    assert moves(invited) == [("red", 7)]
    assert table.table.screen.name == "invitation"


def test_the_code_can_be_typed(invited):
    phone = invited.phone().tap("Join", code=int(invited.code))
    assert phone.labels == ["Sit down"]


def test_there_is_no_seat_without_the_code(invited):
    for phone in (invited.phone(), invited.phone(code="12"), invited.phone(token="made-up")):
        phone.say(type="reply", form="/".join(SEATS), answers={"seat": 0})
        phone.say(type="reply", form="whisper", answers={"number": 1})
        assert phone.labels == ["Join"]
    assert not invited.table.table.phones.seated
    assert not moves(invited)


def test_the_code_ends_with_its_screen(invited):
    code = invited.code
    early = invited.phone(code=code)
    invited.table.press("Done")
    assert "Press Phones" in invited.phone(code=code).latest["refusal"]
    invited.table.press("Phones")
    early.say(type="reply", form="/".join(SEATS), answers={"seat": 0})
    assert not invited.table.table.phones.seated


def test_guessing_is_cut_short_until_the_table_shows_a_new_code(invited):
    for _guess in range(GUESSES_AN_ADDRESS):
        assert "not the code" in invited.phone(code="000000").latest["refusal"]
    assert "Too many" in invited.phone(code=invited.code).latest["refusal"]
    invited.table.press("Done", "Phones")
    assert invited.sit(0).latest["token"]


def test_a_phone_returns_while_its_old_socket_is_still_open(invited):
    asleep = invited.sit(0).tap("Whisper", number=42)
    invited.table.press("Done")
    awake = invited.phone(token=asleep.latest["token"])
    assert awake.page["prompt"] == "You said 42"
    assert asleep.sees("open on another page")
    assert invited.table.table.phones.connected == {"yellow"}


def test_five_answers_at_once_some_sent_twice_each_count_once(invited):
    phones = [invited.sit(seat) for seat in range(5)]
    invited.table.wait(1)
    for number in (0, 0, 1, 2, 3, 1, 4, 4):
        phones[number].post(type="reply", form="whisper", answers={"number": number})
    for phone in phones:
        phone.settle()
    assert sorted(moves(invited)) == sorted(zip(SEATS, range(5), strict=True))


def test_answers_must_fit_the_form(invited):
    phone = invited.sit(0)
    for answers in ({}, {"number": -1}, {"number": 10_000}, {"number": 1, "seat": 2}):
        phone.say(type="reply", form="whisper", answers=answers)
        assert phone.latest["refusal"] == "That choice is not on offer."
    assert not moves(invited)


def test_a_phone_is_sent_nothing_of_another_seat(invited):
    one, other = invited.sit(0), invited.sit(1)
    one.tap("Whisper", number=10_000).tap("Whisper", number=8642)
    assert other.sees("1 have whispered")
    for secret in ("8642", one.latest["token"], "not on offer"):
        assert secret in "".join(one.traffic)
        assert secret not in "".join(other.traffic)


def test_a_taken_seat_moves_only_with_the_tables_consent(invited):
    table, old = invited.table, invited.sit(0).tap("Whisper", number=42)
    new = invited.sit(0)
    table.wait(0.5)
    assert new.sees(f"phone {table.table.screen.claim.number}")
    table.press("No")
    assert new.sees("The table said no.")
    assert "You said" not in "".join(new.traffic)

    token = old.latest["token"]
    new.tap("Sit down", seat=0)
    table.wait(0.5)
    table.press("Yes")
    assert new.sees("You said 42")
    assert old.sees("Which seat")
    assert invited.phone(token=token).latest["seat"] is None


def test_a_seat_goes_back_to_the_panel_and_keeps_its_secrets(invited):
    phone = invited.sit(2).tap("Whisper", number=42)
    invited.table.press("Use keys", "Green")
    assert not invited.table.table.phones.seated
    assert phone.sees("Which seat")
    stranger = invited.sit(2)
    assert invited.table.shows("Green, is this your phone?")
    stranger.hang_up()
    invited.until(lambda: invited.table.shows("Scan to take a seat"))


def test_seats_and_the_port_survive_a_restart_and_no_token_is_stored(invited, tmp_path):
    token, port = invited.sit(3).tap("Whisper", number=5).latest["token"], invited.port
    invited.start()
    assert invited.port == port
    assert invited.phone(token=token).page["prompt"] == "You said 5"
    stored = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert b"whispers" in stored
    assert token.encode() not in stored


def test_a_taken_seat_looks_taken_and_can_be_left(invited):
    def looks(phone):
        options = forms_on(phone.page)[0]["fields"][0]["options"]
        return [(each["detail"], each.get("is_dim", False)) for each in options[:3]]

    invited.table.table.play.record(("green", 1))
    red, other = invited.sit(1), invited.phone(code=invited.code)
    assert looks(other) == [("Free", False), ("Taken", True), ("At the table", False)]
    token = red.latest["token"]
    assert looks(red.tap("Leave this seat"))[1] == ("Free", False)
    assert invited.phone(token=token).latest["seat"] is None
    assert red.tap("Sit down", seat=0).latest["seat"]["name"] == "Yellow"
    assert invited.table.table.phones.seated == {"yellow"}


def test_a_seat_that_goes_takes_its_phone_with_it_and_shifts_no_choice(invited, monkeypatch):
    red, choosing = invited.sit(1), invited.phone(code=invited.code)
    form = choosing.form("Sit down")
    with monkeypatch.context() as patch:
        patch.setattr("tests.support.whispers.SEATS", ("yellow", "green", "white"))
        invited.table.table.play.record(("yellow", 1))
        assert red.sees("Which seat")
        assert (
            "moved on"
            in choosing.say(type="reply", form=form, answers={"seat": 1}).latest["refusal"]
        )
    assert not invited.table.table.phones.seated


@pytest.fixture
def ended(invited):
    """Red's phone saw the end of a game. Yellow's was away, and this is its token."""
    yellow, red = invited.sit(0), invited.sit(1)
    yellow.hang_up()
    invited.table.press("Done")
    invited.table.table.play.make(*((seat, 7) for seat in SEATS))
    assert red.sees("5 have whispered")
    return invited, red, yellow.latest["token"]


def test_a_phone_that_was_away_gets_the_result_even_once_the_table_has_gone_home(ended):
    cafe, red, token = ended
    assert cafe.phone(token=token).page["prompt"] == "You said 7"
    cafe.table.wait(Game.patience - 10)
    cafe.table.table.home()
    cafe.table.wait(LINGER_SECONDS - 10)
    assert cafe.phone(token=token).page["prompt"] == "You said 7"
    cafe.table.wait(20)
    assert red.is_closed_with()
    assert (red.latest["is_last"], red.page["prompt"], cafe.port) == (True, "You said 7", None)


def test_the_next_game_offers_the_same_seats(ended):
    cafe, red, token = ended
    old_token = red.latest["token"]
    Whispers(cafe.table.table).open()
    assert red.tap("Play as Red again").page["prompt"] == "Say a number"
    assert cafe.phone(token=old_token).labels == []
    assert cafe.phone(token=token).labels == ["Play as Yellow again"]
    assert cafe.phone(token="made-up").labels == ["Join"]
    assert cafe.table.table.phones.seated == {"red"}


def test_a_game_begun_from_home_may_be_strangers_so_they_must_ask_for_phones(ended):
    cafe, red, _token = ended
    cafe.table.table.home()
    cafe.table.wait(1)
    Whispers(cafe.table.table).open()
    cafe.table.wait(1)
    assert red.say(type="reply", form="again").labels == []
    cafe.table.press("Phones")
    assert red.tap("Play as Red again").page["prompt"] == "Say a number"


def test_the_same_seat_still_needs_consent_once_it_has_secrets(ended):
    cafe, red, _token = ended
    Whispers(cafe.table.table).open()
    cafe.table.table.play.record(("red", 8642))
    assert "Press Phones" in red.tap("Play as Red again").latest["refusal"]
    cafe.table.press("Phones")
    assert "You said 8642" not in "".join(red.tap("Play as Red again").traffic)
    cafe.table.wait(0.5)
    cafe.table.press("Yes")
    assert red.sees("You said 8642")


@pytest.mark.parametrize(
    ("asked", "spoken"),
    [(["fr-CA", "en"], "fr"), (["ja", "EN-us"], "en"), (["ja", "../x"], "de"), ([], "de")],
)
def test_a_phone_has_its_own_language_or_else_the_tables(invited, asked, spoken):
    use_language("de")
    phone = invited.phone(languages=asked)
    assert (phone.latest["language"], language()) == (spoken, "de")
    use_language(spoken)
    assert phone.page["heading"] == _("Welcome!")


def test_a_phones_move_is_made_in_the_tables_language_and_refused_in_its_own(invited, monkeypatch):
    def refuse(*moves):
        made_in.append(language())
        raise Refusal(_("The table said no."))

    made_in, token = [], invited.sit(0).latest["token"]
    use_language("de")
    monkeypatch.setattr(invited.table.table.play, "record", refuse)
    phone = invited.phone(token=token, languages=["fr"]).tap("Whisper", number=1)
    use_language("fr")
    assert (made_in, phone.latest["refusal"]) == (["de"], _("The table said no."))


def test_a_phone_does_not_close_a_secret_screen(invited):
    table, phone = invited.table, invited.sit(0)
    table.press("Done")
    room = table.table.screen
    table.press("Secret")
    phone.tap("Whisper", number=1)
    assert table.table.screen.is_secret
    table.press("Done")
    assert table.table.screen.name == room.name
    assert table.table.screen is not room


def test_a_phone_is_shown_a_move_only_once_it_is_saved(invited, monkeypatch):
    phone, store, events = invited.sit(0), invited.table.table.store, []
    monkeypatch.setattr(store, "flush", lambda seconds: events.append("saved"))
    monkeypatch.setattr(
        "companion.phones.site._Line.send", lambda line, text: events.append("sent")
    )
    phone.post(type="reply", form="whisper", answers={"number": 1})
    invited.until(lambda: "sent" in events)
    assert events == ["saved", "sent"]


def test_playing_on_a_phone_keeps_the_table_awake_and_reconnecting_does_not(invited):
    table, phone = invited.table, invited.sit(0)
    table.press("Done")
    table.wait(Game.patience - 10)
    token = phone.tap("Whisper", number=1).latest["token"]
    table.wait(Game.patience - 10)
    phone = invited.phone(token=token)
    assert table.table.play
    table.wait(20)
    assert not table.table.play
    assert phone.sees("Your seat is kept")


def test_a_countdown_is_sent_as_a_length_of_time(invited):
    table = invited.table
    table.wait(30 - table.table.play.seconds)
    assert invited.sit(0).page["countdown"]["seconds"] == 60


def test_a_page_that_fails_leaves_the_table_playing(invited, monkeypatch):
    phone = invited.sit(0)
    monkeypatch.setattr(Whispers, "phone_page", lambda *_: json.loads(""))
    invited.table.press("Done", Key.MENU)
    assert phone.sees("This page went wrong")
    assert "Resume" in invited.table.keys.values()
