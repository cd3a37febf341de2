import json

from companion.phones.seating import GUESSES_AN_ADDRESS
from companion.table.game import Game
from hardware.keys import Key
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
        phone.say(type="reply", form="seat", answers={"seat": 0})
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
    early.say(type="reply", form="seat", answers={"seat": 0})
    assert not invited.table.table.phones.seated


def test_guessing_is_cut_short_until_the_table_shows_a_new_code(invited):
    for _ in range(GUESSES_AN_ADDRESS):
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
    assert old.sees("Join")
    assert invited.phone(token=token).latest["seat"] is None


def test_a_seat_goes_back_to_the_panel_and_keeps_its_secrets(invited):
    phone = invited.sit(2).tap("Whisper", number=42)
    invited.table.press("Use keys", "Green")
    assert not invited.table.table.phones.seated
    assert phone.sees("Join")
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


def test_seats_end_with_the_game(invited):
    phones = [invited.sit(seat) for seat in range(5)]
    token = phones[0].latest["token"]
    for phone in phones:
        phone.tap("Whisper", number=1)
    assert phones[0].sees("5 have whispered")
    assert phones[0].latest["is_last"]
    assert invited.phone(token=token).latest["seat"] is None
    Whispers(invited.table.table).open()
    invited.table.press("Phones")
    assert invited.phone(token=token).latest["seat"] is None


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
