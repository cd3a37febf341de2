"""The smallest game with seats for phones: each of five whispers a number, once."""

from companion.table.game import Game
from companion.table.phones import (
    Countdown,
    Counter,
    Counters,
    Form,
    PhonePage,
    Seat,
    Section,
    Tab,
)
from companion.table.play import Play
from companion.table.screen import Action
from companion.table.screens.in_play import PlayScreen
from companion.table.shelf import Lid
from hardware.keys import Key

SEATS = ("yellow", "red", "green", "white", "blue")


class Referee:
    name, version = "whispers", 1

    def start(self, options):
        return ()

    def options(self, state):
        return {}

    fields = options

    def read_move(self, written):
        return tuple(written)

    write_move = read_move

    def apply(self, state, move):
        return (*state, move)

    def outcome(self, state):
        return "finished" if len(state) == len(SEATS) else "playing"


class Room(PlayScreen):
    def actions(self):
        phones = self.table.phones
        keys = {
            Key.HEART: Action("Secret", "icons/eye", lambda: self.table.open(Secret(self.play)))
        }
        if phones.is_offered:
            keys[Key.STAR] = Action("Phones", "icons/phone", phones.invite)
        return keys

    def draw(self, scene):
        pass


class Secret(Room):
    is_secret = True

    def actions(self):
        return {Key.MOON: Action("Done", "icons/yes", self.table.back)}


class Whispers(Game):
    referee, lid = Referee(), Lid("whispers", "Whispers", "icons/players")
    invitation = audience = setup_pages = help_pages = new_game_screen = None
    seat_name = staticmethod(str.title)

    def open(self):
        is_stored = self.table.store.unfinished(self.name)
        (Play.resume(self) if is_stored else Play.begin(self, {})).show()

    def screen(self, play):
        return Room(play)

    def undone(self, play):
        return None

    def phone_seats(self, play):
        said = dict(play.state)
        return [
            Seat(seat, self.seat_name(seat), f"doodads/seats/{seat}", "#ffc93c", seat in said)
            for seat in SEATS
        ]

    def phone_page(self, play, seat):
        def whisper(given):
            play.record((seat, given["number"]))
            play.show_politely()

        said = dict(play.state)
        fields = (Counters("", (Counter("number", "Number", "icons/dice", 9999),)),)
        forms = () if seat in said else (Form("whisper", "Whisper", "icons/lock", whisper, fields),)
        sections = (Section("count", words=f"{len(said)} have whispered", forms=forms),)
        prompt = f"You said {said[seat]}" if seat in said else "Say a number"
        countdown = Countdown("{time} left", 90, play.began_at)
        tabs = (Tab("Play", "icons/play", sections),)
        return PhonePage("Whispers", prompt, "table/phones", tabs, countdown=countdown)
