"""Pebbles against the clock, written with only the hooks that the released manual describes.

It takes the place of the manual's game.py in a scratch tree.
"""

from functools import partial

from companion.games.pebbles.lid import LID
from companion.games.pebbles.record import REFEREE

from companion.table.cues import Beep, Digits, Lights
from companion.table.game import Game, Page
from companion.table.phones import (
    Counter,
    Counters,
    Form,
    PhonePage,
    Refusal,
    Seat,
    Section,
    Tab,
)
from companion.table.play import Play
from companion.table.screen import Action, Screen
from companion.table.screens.in_play import PlayScreen
from companion.ui import palette
from companion.ui.widgets import title
from hardware.keys import Key

ICON = "pebbles/cover"
TURN_SECONDS = 10
calls = []


class Turn(PlayScreen):
    """Whoever dawdles takes one."""

    takes_tiles = True

    def actions(self):
        if self.play.is_over:
            return {Key.MOON: Action("Home", ICON, self.table.home)}
        return {
            Key.STAR: Action("Take", ICON, partial(self.play.make, 2)),
            Key.HEART: Action("Peek", ICON, lambda: self.table.open(Peek(self.table))),
            Key.LEAF: Action("Phones", ICON, self.table.phones.invite),
        }

    def draw(self, scene):
        title(scene, f"{self.state.left} left after {len(self.play.moves)}")

    def speech(self):
        return [f"{self.state.left} to go"]

    def lights(self):
        return [
            Lights(self.opened_at, frozenset({Key.MOON})),
            Lights(self.opened_at + 5, frozenset({Key.CLOUD})),
        ]

    def beeps(self):
        return [Beep(self.opened_at + 7, 1, 880)]

    def digits(self):
        return [Digits(self.opened_at, self.state.left)]

    def redraw_in(self):
        return 1

    def deadline(self):
        return None if self.play.is_over else self.opened_at + TURN_SECONDS

    def on_deadline(self):
        calls.append(("deadline", round(self.age, 3)))
        self.play.make(1)

    def on_tag(self, uid):
        calls.append(("tag", uid))

    def on_tag_left(self, uid):
        calls.append(("tag left", uid))

    def on_covered(self):
        calls.append(("covered",))


class Peek(Screen):
    is_secret = True
    deaf_seconds = 2

    def actions(self):
        return {Key.MOON: Action("Done", ICON, self.table.back)}

    def menu_action(self):
        return Action("Hide", ICON, self.table.back)

    def draw(self, scene):
        title(scene, "A secret")

    def speech(self):
        return ["A secret"]

    def on_tag(self, uid):
        calls.append(("unwanted tag", uid))

    def patience(self):
        return 40

    def on_idle(self):
        calls.append(("idle",))
        self.table.home()


class TimedPebbles(Game):
    referee = REFEREE
    lid = LID
    colour = palette.MIST

    def invitation(self):
        return "Be quick!"

    def audience(self):
        return "2 players"

    def setup_pages(self):
        return [Page(self.cover, "Make a heap", "Any will do.")]

    def help_pages(self):
        return self.setup_pages()

    def new_game_screen(self):
        return Turn(Play.begin(self, {"heap": 7}))

    def screen(self, play):
        return Turn(play)

    def undone(self, play):
        return play.moves[:-1] if play.moves else None

    def phone_seats(self, play):
        return [Seat("first", "First", ICON, palette.MIST, False)]

    def phone_page(self, play, seat):
        def take(given):
            if not given["count"]:
                raise Refusal("Take at least one.")
            play.record(given["count"])
            play.show_politely()

        counters = Counters("", (Counter("count", "Pebbles", ICON, 2),))
        form = Form(f"take/{len(play.moves)}", "Take", ICON, take, (counters,))
        tab = Tab("Play", ICON, (Section("heap", forms=(form,)),))
        return PhonePage("Pebbles", f"{play.state.left} in the heap", ICON, (tab,))


GAME = TimedPebbles
