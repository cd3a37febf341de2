"""The Solution trembles, turns over, and the Doudou jumps out."""

from collections.abc import Mapping, Sequence

from companion.games.doudou.case import Case
from companion.games.doudou.notes import DETECTIVES, IS_ON_SCREEN
from companion.games.doudou.phrases import Say
from companion.games.doudou.pictures.effects import FLIP_SECONDS, burst
from companion.games.doudou.pictures.pieces import TILE_BACK, draw_punch, draw_tile
from companion.games.doudou.pictures.room import draw_room
from companion.games.doudou.rules.tiles import About
from companion.games.doudou.screens.base import CaseScreen
from companion.games.doudou.screens.start import Start, deal_on_screen
from companion.rules import Outcome
from companion.table.screen import Action
from companion.ui import palette, type_scale
from companion.ui.geometry import STAGE, Box
from companion.ui.layout import inside, left_of
from companion.ui.motion import hop, progress, wobble
from companion.ui.scene import Scene
from companion.ui.widgets import card
from companion.words import _
from hardware.keys import Key

SUSPENSE_SECONDS = 2.0
_PAGE = inside(STAGE, right=16, top=36, bottom=16, width=280)
_SCENE = left_of(_PAGE, gap=10, width=484, top=-8, height=350)
_TILE = Box.around(_SCENE.centre, 200)


class Reveal(CaseScreen):
    moving_seconds = SUSPENSE_SECONDS + 6.0

    def __init__(self, play: Case) -> None:
        super().__init__(play)
        assert self.state.solution is not None and self.state.proposal is not None
        self._solution, self._proposal = self.state.solution, self.state.proposal
        self._is_won = self.state.outcome is Outcome.WON
        self._is_out = False
        self.timers.set("suspense", SUSPENSE_SECONDS, self._jump_out)

    @property
    def name(self) -> str:
        return self.state.outcome.value if self._is_out else "suspense"

    def own_actions(self) -> Mapping[Key, Action]:
        if not self._is_out:
            return {}
        return {Key.MOON: Action(_("Play again"), "icons/again", self._play_again)}

    def menu_action(self) -> Action | None:
        return Action(_("Home"), "icons/home", self.table.home) if self._is_out else None

    def draw(self, scene: Scene) -> None:
        draw_room(scene, len(self.evidence.answers))
        age = self.age
        if self._is_out:
            card(scene, _SCENE.inset(0, 8), palette.PAPER)
            scene.picture("doudou/found" if self._is_won else "doudou/goodnight", _SCENE.inset(14))
        if self._is_out and self._is_won:
            for again in (0, 1.6, 3.2):
                burst(scene, _SCENE.inset(130, 24), age, SUSPENSE_SECONDS + again)
        turned = 1 - progress(age, SUSPENSE_SECONDS - FLIP_SECONDS / 2, FLIP_SECONDS)
        if turned == 1:
            scene.picture(TILE_BACK, _TILE, angle=7 * wobble(age, 0.6, 1.1, times=4))
            unlocked = progress(age, 0, 0.7)
            lock = _TILE.moved(0, -170 * unlocked)
            scene.picture("doudou/question-tile", lock, opacity=1 - unlocked)
        else:
            jump = hop(age, SUSPENSE_SECONDS + 0.3, 5.4, times=9 if self._is_won else 4)
            draw_tile(scene, _TILE, self.looks, self._solution, turned, jump)
        self._draw_page(scene)

    def speech(self) -> Sequence[str]:
        if not self._is_out:
            return [Say.LET_US_SEE.words]
        found = [self.looks[self._solution.piece(about)].statement for about in About]
        return [*found, self._verdict.words]

    def _jump_out(self) -> None:
        self._is_out = True
        self.table.sound("party" if self._is_won else "goodnight")

    def patience(self) -> float:
        return self.table.patience

    @property
    def _verdict(self) -> Say:
        return Say.WON if self._is_won else Say.LOST

    def _draw_page(self, scene: Scene) -> None:
        card(scene, _PAGE)
        words, rest = _PAGE.inset(12).split_top(96)
        guess, offer = rest.split_top(104)
        phrase = self._verdict if self._is_out else Say.LET_US_SEE
        scene.text(phrase.words, words, type_scale.LEAD)
        for about, place in zip(About, guess.inset(0, 6).centred_row(2, 92, 16), strict=True):
            piece = self._proposal.piece(about)
            draw_punch(scene, place, self.looks[piece].art)
            # A right half earns its tick even in a lost game. A wrong one gets no cross.
            if self._is_out and self._solution.shows(piece):
                scene.picture("icons/yes", Box.around((place.right - 8, place.y + 14), 44))
        if self._is_out:
            self.draw_offer(scene, offer, Key.MOON)
        else:
            scene.picture("icons/help", offer.inset(10))

    def _play_again(self) -> None:
        game, detectives = self.play.game, self.play.notes[DETECTIVES]
        if self.play.notes[IS_ON_SCREEN]:
            deal_on_screen(game, detectives)
        else:
            self.table.start_over(Start(game, detectives))
