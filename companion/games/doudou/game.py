"""Doudou at the table."""

from collections.abc import Iterable, Mapping, Sequence

from companion.games.doudou import family, pages
from companion.games.doudou.boxes import Boxes
from companion.games.doudou.case import Case, deal_clues
from companion.games.doudou.lid import LID
from companion.games.doudou.notes import IS_ON_SCREEN
from companion.games.doudou.phrases import Say, every_phrase
from companion.games.doudou.pictures.pieces import TILE_BACK, face
from companion.games.doudou.record import REFEREE
from companion.games.doudou.rules.game import Clue, Move, State
from companion.games.doudou.rules.tiles import TILES_BY_ID
from companion.games.doudou.screens.board import Board
from companion.games.doudou.screens.clues import Clues
from companion.games.doudou.screens.enrolment.box_pages import enrolment
from companion.games.doudou.screens.enrolment.gate import enrol_key
from companion.games.doudou.screens.hello import greeting
from companion.games.doudou.screens.reveal import Suspense
from companion.games.doudou.screens.start import Cardboard, Start
from companion.table.family import Keepsake
from companion.table.game import Game, Page, TileSet
from companion.table.screen import Action, Screen
from companion.table.tags import FIRST_BOX
from companion.ui import palette
from companion.words import _
from hardware.keys import Key


class Doudou(Game[State, Move]):
    referee = REFEREE
    lid = LID
    colour = palette.LILAC
    ending_seconds = 10.0

    def invitation(self) -> str:
        return Say.INVITATION.words

    def audience(self) -> str:
        return _("1–4 players, from age 3")

    def setup_pages(self) -> Sequence[Page]:
        return pages.setup_pages()

    def help_pages(self) -> Sequence[Page]:
        return pages.help_pages()

    def guide_pages(self) -> Sequence[Page]:
        return pages.guide_pages()

    def keepsakes(self) -> Sequence[Keepsake]:
        return family.found_doudous(self.table)

    def tile_greeting(self, uid: str) -> Screen | None:
        return greeting(self.table, uid)

    def lobby_actions(self) -> Mapping[Key, Action]:
        return enrol_key(self.table, Key.MOON)

    def new_game_screen(self) -> Screen:
        return Start(self)

    def guided_game_screen(self) -> Screen:
        return Start(self, is_guided=True)

    def screen(self, play: Case) -> Screen:
        evidence = play.state.evidence
        if not play.state.hidden:
            return Start(self)
        if play.is_over:
            return Suspense(play)
        if evidence.dealing:
            return Clues(play)
        return Board(play) if evidence.dealt or evidence.answers else Cardboard(play)

    def undone(self, play: Case) -> Sequence[Move] | None:
        """Only a clue laid by hand can be undone: not an answer, the reveal or a dealt clue."""
        was_laid = play.moves and isinstance(play.moves[-1], Clue) and not play.notes[IS_ON_SCREEN]
        return play.moves[:-1] if was_laid else None

    def on_resumed(self, play: Case) -> None:
        if play.notes[IS_ON_SCREEN] and play.state.hidden:
            deal_clues(play)  # The power may have failed in the middle of the deal.

    def on_finished(self, play: Case) -> None:
        family.remember(play)

    def tiles(self) -> TileSet:
        looks = Boxes(self.table).looks(FIRST_BOX)
        faces = {name: face(looks, tile) for name, tile in TILES_BY_ID.items()}
        return TileSet(faces, TILE_BACK, lambda: enrolment(self.table))

    def phrases(self) -> Iterable[str]:
        return every_phrase(self.table)


GAME = Doudou
