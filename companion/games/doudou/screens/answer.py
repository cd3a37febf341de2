"""The test: two halves slide together, meet or miss, and the pictures turn over."""

from collections.abc import Mapping, Sequence

from companion.games.doudou.case import Case
from companion.games.doudou.looks import PIECES, kind_of
from companion.games.doudou.phrases import Say
from companion.games.doudou.pictures.effects import FLIP_SECONDS, burst
from companion.games.doudou.pictures.pieces import draw_punch, five_places
from companion.games.doudou.pictures.room import draw_room
from companion.games.doudou.rules.game import Ask, AskByName
from companion.games.doudou.rules.tiles import About
from companion.games.doudou.screens.base import CaseScreen
from companion.table.screen import Action
from companion.ui import palette, type_scale
from companion.ui.geometry import STAGE, Box
from companion.ui.layout import inside, left_of
from companion.ui.motion import hop, progress, wobble
from companion.ui.scene import Scene
from companion.ui.widgets import card
from companion.words import _
from hardware.keys import Key

MEET_SECONDS = 1.8
"""The halves take this long to meet, so that the question can be heard first."""
LINGER_SECONDS = 5.5
_FLIPS_AT = MEET_SECONDS + 1.2
_CENTRE = (232, 204)
_SIDE = 148
# The pictures of the clue's half and the Solution's, by test and by whether they match.
_HALVES = {
    (About.DOUDOU, True): ("doudou/star-left", "doudou/star-right"),
    (About.DOUDOU, False): ("doudou/star-left", "doudou/star-wrong"),
    (About.HIDEAWAY, True): ("doudou/moon-bottom", "doudou/moon-top"),
    (About.HIDEAWAY, False): ("doudou/moon-wrong", "doudou/moon-top"),
}
_PAGE = inside(STAGE, right=16, top=36, bottom=16, width=320)


def ask(play: Case, question: Ask | AskByName) -> None:
    play.record(question)
    play.table.sound("flip")
    play.table.start_over(Meeting(play))


class Meeting(CaseScreen):
    takes_tiles = True
    moving_seconds = _FLIPS_AT + 2.0

    def __init__(self, play: Case) -> None:
        super().__init__(play)
        self._answer = self.evidence.answers[-1]
        self._about = kind_of(self._answer.piece)
        self._has_met = False
        self.timers.set("meet", MEET_SECONDS, self._meet)

    def own_actions(self) -> Mapping[Key, Action]:
        return {Key.MOON: Action(_("Go on"), "icons/next", self._go_on)} if self._has_met else {}

    def draw(self, scene: Scene) -> None:
        draw_room(scene, len(self.evidence.answers) - 1)
        self._draw_halves(scene)
        card(scene, _PAGE, palette.PAPER)
        words, punches = _PAGE.inset(12).split_top(116)
        question, verdict = words.split_top(96)[0].split_top(56)
        scene.text(self.looks[self._answer.piece].question, question, type_scale.PROSE)
        if self._has_met and self._answer.yes:
            scene.text(_("Yes!"), verdict, type_scale.HEADING, palette.FOREST)
        elif self._has_met:
            scene.text(_("No"), verdict, type_scale.HEADING, palette.BERRY)
        self._draw_punches(scene, punches)

    def speech(self) -> Sequence[str]:
        look = self.looks[self._answer.piece]
        if not self._has_met:
            return [look.question]
        if self._answer.yes:
            return [Say.YES.words, look.statement, Say.FLIP_OTHERS.words]
        return [Say.NO.words, Say.FLIP_IT.words]

    def say_again(self) -> None:
        super().say_again()
        if self._has_met:
            self.timers.reset("linger")

    def _meet(self) -> None:
        self._has_met = True
        self.timers.set("linger", LINGER_SECONDS, self._go_on)
        self.table.sound("yes" if self._answer.yes else "no")

    def on_tag(self, uid: str) -> None:
        """Once the answer has shown, laying a tile goes straight on to the next question."""
        if self._has_met:
            self._go_on()
            self.table.screen.on_tag(uid)

    def _go_on(self) -> None:
        if self.evidence.night:
            self.table.sound("chime")
        self.play.show()

    def _draw_halves(self, scene: Scene) -> None:
        age, yes, is_star = self.age, self._answer.yes, self._about is About.DOUDOU
        apart = (60 if is_star else 30) * (1 - progress(age, 0.4, MEET_SECONDS - 0.4))
        if not yes:
            apart += 16 * hop(age, MEET_SECONDS, 0.9, times=2) + 5 * progress(age, MEET_SECONDS, 1)
        joy = 18 * yes * hop(age, MEET_SECONDS, 1.5, times=3)
        shake = 0 if yes else 8 * wobble(age, MEET_SECONDS, 0.9)
        whole = Box.around(_CENTRE, 200 if is_star else 220).moved(shake, -joy)
        across, down = (-1, 0) if is_star else (0, 1)
        for sign, half in zip((1, -1), _HALVES[self._about, yes], strict=True):
            place = whole.moved(sign * across * apart, sign * down * apart)
            size = (_SIDE + 12, 230) if is_star else (250, _SIDE)
            tile = Box.around(place.centre, *size)
            tile = tile.moved(sign * across * size[0] / 2, sign * down * size[1] / 2)
            scene.plate(tile, palette.DEEP_BLUE, radius=16, outline=palette.INK, thickness=4)
            for corner in (-1, 1):
                spot = (sign * across or corner) * 0.33, (sign * down or corner) * 0.33
                twinkle = tile.moved(spot[0] * size[0], spot[1] * size[1])
                scene.picture("icons/sparkle", Box.around(twinkle.centre, 30))
            self._draw_half(scene, half, place, tile, is_telltale=(sign < 0) == is_star)
        if yes:
            burst(scene, Box.around(_CENTRE, 400, 320), age, MEET_SECONDS)
        if self._has_met:
            mark = left_of(_PAGE, gap=24, width=96, top=8, height=96)
            scene.plate(mark, palette.WHITE, radius=48, outline=palette.INK)
            scene.picture("icons/yes" if yes else "icons/no", mark.inset(16))

    def _draw_half(self, scene: Scene, half: str, place: Box, tile: Box, is_telltale: bool) -> None:
        """Draws a half. The one that gives the answer away stays hidden until the last moment."""
        shown = progress(self.age, MEET_SECONDS - 0.5, 0.3) if is_telltale else 1
        if shown:
            scene.picture(half, place, opacity=shown)
        if shown < 1:
            scene.picture("icons/help", Box.around(tile.centre, 104), opacity=1 - shown)

    def _draw_punches(self, scene: Scene, box: Box) -> None:
        before, age = self.play.states[-2].evidence, self.age
        places = zip(PIECES[self._about], five_places(box), strict=True)
        for number, (piece, place) in enumerate(places):
            turned = 0.0
            if not before.face_up(piece):
                turned = 1.0
            elif not self.evidence.face_up(piece):
                start = _FLIPS_AT + 0.25 * number * self._answer.yes
                turned = progress(age, start, FLIP_SECONDS)
                place = place.moved(0, -22 * hop(age, start, FLIP_SECONDS))
            if piece is self._answer.piece:
                place = place.moved(0, -14 * self._answer.yes * hop(age, MEET_SECONDS, 3, times=6))
                scene.plate(place.inset(-6), palette.YELLOW, radius=place.width)
            draw_punch(scene, place, self.looks[piece].art, turned)
