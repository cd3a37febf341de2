"""Dodo at the table."""

from collections.abc import Iterable, Mapping, Sequence

from companion.games.dodo import family, pages
from companion.games.dodo.lid import LID
from companion.games.dodo.phrases import Say, every_phrase
from companion.games.dodo.record import REFEREE
from companion.games.dodo.rules import game as rules
from companion.games.dodo.rules.game import Egg, Move, State
from companion.games.dodo.screens.finale import Finale
from companion.games.dodo.screens.rolling import Rolling
from companion.games.dodo.screens.start import WhichEgg
from companion.games.dodo.screens.timing import TimeOurEgg
from companion.games.dodo.undo import without_last_report
from companion.table.family import Keepsake
from companion.table.game import Game, Page
from companion.table.play import Play
from companion.table.screen import Action, Screen
from companion.ui import palette
from companion.words import _
from hardware.keys import Key


class Dodo(Game[State, Move]):
    referee = REFEREE
    lid = LID
    colour = palette.SKY
    ending_seconds = 10.0

    def invitation(self) -> str:
        return Say.INVITATION.words

    def audience(self) -> str:
        return _("2–4 players, from age 6")

    def setup_pages(self) -> Sequence[Page]:
        return pages.setup_pages()

    def help_pages(self) -> Sequence[Page]:
        return pages.help_pages()

    def guide_pages(self) -> Sequence[Page]:
        return pages.guide_pages()

    def keepsakes(self) -> Sequence[Keepsake]:
        return family.chicks()

    def lobby_actions(self) -> Mapping[Key, Action]:
        table = self.table
        timing = Action(_("Time our egg"), "icons/stopwatch", lambda: table.open(TimeOurEgg(table)))
        return {Key.MOON: timing}

    def new_game_screen(self) -> Screen:
        return WhichEgg(self)

    def guided_game_screen(self) -> Screen:
        return WhichEgg(self, is_guided=True)

    def screen(self, play: Play[State, Move]) -> Screen:
        return Finale(play) if play.is_over else Rolling(play)

    def undone(self, play: Play[State, Move]) -> Sequence[Move] | None:
        return without_last_report(play.states[0], play.moves)

    def on_resumed(self, play: Play[State, Move]) -> None:
        if not play.state.released:
            play.record(Move(rules.Action.RELEASE, 0))
        if play.state.options.egg is Egg.SCREEN and play.state.rolling:
            play.record(Move(rules.Action.PAUSE, play.moves[-1].at_ms))

    def on_finished(self, play: Play[State, Move]) -> None:
        family.remember(play)

    def phrases(self) -> Iterable[str]:
        return every_phrase()


GAME = Dodo
