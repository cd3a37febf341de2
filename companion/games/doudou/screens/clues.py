"""The seven clues, shown to the reader or dealt on the screen."""

from collections.abc import Mapping, Sequence

from companion.games.doudou.case import Case
from companion.games.doudou.looks import Looks
from companion.games.doudou.phrases import Say
from companion.games.doudou.pictures.effects import FLIP_SECONDS
from companion.games.doudou.pictures.pieces import draw_slot, draw_tile, square
from companion.games.doudou.pictures.room import draw_room
from companion.games.doudou.pictures.signs import onto_reader
from companion.games.doudou.rules.evidence import CLUES
from companion.games.doudou.rules.game import Clue
from companion.games.doudou.rules.tiles import Tile
from companion.games.doudou.screens.base import CaseScreen
from companion.table.screen import Action
from companion.ui.geometry import STAGE, Box
from companion.ui.layout import inside, left_of, right_of, under
from companion.ui.motion import Motion, progress
from companion.ui.scene import Scene, draw
from companion.ui.widgets import TITLE, card
from companion.words import _
from hardware.keys import Key

DEAL_SECONDS = 5.0
_PLACES = inside(STAGE, bottom=10, width=768, height=108).columns(CLUES, gap=2)
_MIDDLE = under(TITLE, gap=10, width=240, height=176)
_SET_ASIDE = right_of(_MIDDLE, gap=20, width=244, height=120)
_READER_OFF = left_of(_MIDDLE, gap=60, width=130, top=26, height=130)
_TURN_UP = left_of(_MIDDLE, gap=10, width=236, top=4, height=168)
_SLIDE = Motion(-192).to(8, 0.9)


class Clues(CaseScreen):
    """Clues are never entered by key: refusing one from a list would betray the Solution."""

    takes_tiles = True

    def __init__(self, play: Case, must_turn_up: bool = False) -> None:
        super().__init__(play)
        self._must_turn_up = must_turn_up

    def own_actions(self) -> Mapping[Key, Action]:
        actions = {Key.MOON: Action(_("No clues"), "doudou/cardboard", self._do_without)}
        if self.play.can_undo:
            actions[Key.HEART] = Action(_("Undo"), "icons/undo", self.play.undo)
        return actions

    def draw(self, scene: Scene) -> None:
        draw_room(scene)
        self.draw_prompt(scene, self._prompt.words)
        clues = self.evidence.clues
        for number, place in enumerate(_PLACES):
            draw_slot(scene, place)
            if number < len(clues):
                is_new = clues[number] == self._latest
                turned = is_new * (1 - progress(self.age, 0, FLIP_SECONDS))
                draw_tile(scene, place, self.looks, clues[number], turned)
        if self.can_lay_tiles:
            card(scene, _MIDDLE.inset(10, 4))
            draw(scene, onto_reader(nudge=self.nudge), _MIDDLE.inset(8))
        else:
            scene.picture("icons/reader-off", _READER_OFF)
            self.draw_offer(scene, _MIDDLE.inset(0, 24), Key.MOON)
        _draw_set_aside(scene, self.looks, self.evidence.set_aside)
        if self._must_turn_up and self.can_lay_tiles:
            card(scene, _TURN_UP)
            scene.picture("doudou/turn-up", _TURN_UP.inset(6))

    def speech(self) -> Sequence[str]:
        first = [Say.TURN_UP_CLUES.words] if self._must_turn_up else []
        return [*first, self._prompt.words]

    def on_tile(self, tile: Tile) -> None:
        if self.allows(Clue(tile)):
            self.play.make(Clue(tile))
            is_kept = tile not in self.evidence.set_aside
            self.table.sound(self.looks[tile.doudou].sound if is_kept else "no")

    @property
    def _latest(self) -> Tile | None:
        move = self.play.moves[-1]
        return move.tile if isinstance(move, Clue) else None

    @property
    def _prompt(self) -> Say:
        if not self.can_lay_tiles:
            return Say.CLUES_WITHOUT_READER
        if self._latest is None:
            return Say.LAY_CLUES
        return Say.SET_ASIDE if self._latest in self.evidence.set_aside else Say.NEXT_CLUE

    def _do_without(self) -> None:
        while self.play.can_undo:
            self.play.undo()
        self.play.show()


class Deal(CaseScreen):
    """Turns up the clues, in a game where the table has hidden the Solution itself."""

    moving_seconds = DEAL_SECONDS
    deaf_seconds = 0.8

    def keep_up(self) -> None:
        over_at = max(self.opened_at + DEAL_SECONDS, self.table.quiet_at + 0.5)
        self.timers.set_at("dealt", over_at, self.play.show)

    def own_actions(self) -> Mapping[Key, Action]:
        return {Key.MOON: Action(_("Go on"), "icons/next", self.play.show)}

    def draw(self, scene: Scene) -> None:
        draw_room(scene)
        self.draw_prompt(scene, Say.DEALT.words)
        secret = square(_MIDDLE).inset(6)
        scene.picture("doudou/tile-back", secret)
        scene.picture("doudou/question-tile", secret.moved(_SLIDE.at(self.age), -4))
        for number, (clue, place) in enumerate(zip(self.evidence.clues, _PLACES, strict=True)):
            turned = 1 - progress(self.age, 1 + 0.3 * number, FLIP_SECONDS)
            draw_tile(scene, place, self.looks, clue, turned)
        _draw_set_aside(scene, self.looks, self.evidence.set_aside)

    def draw_what_may_follow(self, scene: Scene) -> None:
        self.play.game.screen(self.play).draw(scene)

    def speech(self) -> Sequence[str]:
        return [Say.DEALT.words]


def _draw_set_aside(scene: Scene, looks: Looks, tiles: Sequence[Tile]) -> None:
    for tile, cell in zip(tiles, _SET_ASIDE.centred_row(len(tiles), 120), strict=True):
        place = square(cell)
        draw_tile(scene, place, looks, tile)
        scene.picture("icons/no", Box.around((place.right - 12, place.y + 8), place.width * 0.4))
