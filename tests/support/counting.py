"""The smallest game: each move adds one. A test gives it the screen that it wants to try."""

from companion.table.game import Game
from companion.table.play import Play
from companion.table.screens.in_play import PlayScreen
from companion.table.shelf import Lid


class Referee:
    name, version = "counting", 1

    def start(self, options):
        return 0

    def options(self, state):
        return {}

    fields = options

    def read_move(self, written):
        return written

    write_move = read_move

    def apply(self, state, move):
        return state + move

    def outcome(self, state):
        return "finished" if state >= 100 else "playing"


class Blank(PlayScreen):
    def actions(self):
        return {}

    def draw(self, scene):
        scene.backdrop("table/backdrop")


class Counting(Game):
    referee, lid = Referee(), Lid("counting", "Counting", "icons/plus")
    invitation = audience = setup_pages = help_pages = new_game_screen = None

    def __init__(self, table, screen):
        super().__init__(table)
        self.screen = screen
        self.times_up = []

    screen = None

    def undone(self, play):
        return play.moves[:-1] if play.moves else None

    def on_time_up(self, play):
        self.times_up.append(self.table.now)


def begin(table, screen=Blank):
    return _shown(table, Play.begin(Counting(table.table, screen), {}))


def resume(table, screen=Blank):
    return _shown(table, Play.resume(Counting(table.table, screen)))


def _shown(table, play):
    play.show()
    table.wait(0)
    return play
