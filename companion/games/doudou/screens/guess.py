"""The proposal: two presses, and a last chance to change it."""

from collections.abc import Mapping, Sequence

from companion.games.doudou.case import Case
from companion.games.doudou.phrases import Say
from companion.games.doudou.pictures.pieces import TILE_BACK, face
from companion.games.doudou.pictures.room import draw_room
from companion.games.doudou.pictures.signs import GUESS, onto_reader, ticked
from companion.games.doudou.rules.game import Propose
from companion.games.doudou.rules.tiles import Tile
from companion.games.doudou.screens.base import CaseScreen
from companion.games.doudou.screens.picker import pick_a_tile
from companion.table.screen import Action
from companion.ui.layout import left_of, under
from companion.ui.scene import Scene, draw
from companion.ui.widgets import TITLE, card
from companion.words import _
from hardware.keys import Key


def guess_action(screen: CaseScreen) -> Action:
    return Action(_("Guess"), GUESS, lambda: _guess(screen))


def _guess(screen: CaseScreen) -> None:
    def confirm(tile: Tile) -> None:
        screen.play.show()
        screen.table.open(Proposal(screen.play, tile))

    pick_a_tile(screen.table, screen.looks, (Say.WHO, Say.WHERE), confirm, screen.evidence)


class Proposal(CaseScreen):
    takes_tiles = True

    def __init__(self, play: Case, tile: Tile) -> None:
        super().__init__(play)
        self._tile = tile

    def own_actions(self) -> Mapping[Key, Action]:
        return {
            Key.STAR: Action(_("Reveal"), "icons/eye", self._reveal, needs_grown_up=True),
            Key.HEART: Action(_("Change"), "icons/again", lambda: _guess(self)),
            Key.CLOUD: Action(_("Not yet"), "icons/back", self.play.show),
        }

    def draw(self, scene: Scene) -> None:
        draw_room(scene, len(self.evidence.answers))
        self.draw_prompt(scene, Say.HOLD_TO_REVEAL.words)
        page = under(TITLE, gap=22, right=20, width=300, height=270)
        picture = left_of(page, gap=80, width=300, height=294)
        draw(scene, ticked(face(self.looks, self._tile), "icons/help"), picture)
        if not self.can_lay_tiles:
            page = page.inset(0, 63)
        card(scene, page)
        press, lay = page.inset(10).split_top(124)
        self.draw_offer(scene, press, Key.STAR)
        if self.can_lay_tiles:
            draw(scene, onto_reader(TILE_BACK, self.nudge), lay.inset(0, 4).moved(0, 4))

    def speech(self) -> Sequence[str]:
        guess = [self.looks[piece].question for piece in (self._tile.doudou, self._tile.hideaway)]
        or_lay = [Say.OR_LAY_SOLUTION.words] if self.can_lay_tiles else []
        return [*guess, Say.HOLD_TO_REVEAL.words, *or_lay]

    def on_tile(self, tile: Tile) -> None:
        if tile == self.state.solution:
            self._reveal()
        else:
            self.table.tell(Say.NOT_THE_SOLUTION.words, "doudou/question-tile")

    def _reveal(self) -> None:
        self.table.sound("dice")
        self.play.make(Propose(self._tile))
