"""The test: two halves slide together, meet or miss, and the pictures turn over."""

from collections.abc import Mapping, Sequence

from companion.games.doudou.case import Case
from companion.games.doudou.looks import PIECES, kind_of
from companion.games.doudou.phrases import Say
from companion.games.doudou.pictures.characters import Pose, posed
from companion.games.doudou.pictures.effects import FLIP_SECONDS, burst
from companion.games.doudou.pictures.pieces import draw_piece, five_places
from companion.games.doudou.pictures.room import draw_room, music_for
from companion.games.doudou.reasoning import reasoning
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
"""The halves take at least this long to meet, and longer if the question takes longer to say."""
_FLIP_DELAY_SECONDS = 1.2
_LINGER_SECONDS = 5.0
_PUT_AWAY_SECONDS = 4.0
_PAUSE_SECONDS = 1.0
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


class _AfterAnAnswer(CaseScreen):
    """It goes on to the board by itself. Laying a tile goes straight on to the next question."""

    takes_tiles = True

    def own_actions(self) -> Mapping[Key, Action]:
        return {Key.MOON: Action(_("Go on"), "icons/next", self._go_on)}

    def on_tag(self, uid: str) -> None:
        self._go_on()
        self.table.screen.on_tag(uid)

    def _go_on(self) -> None:
        if self.evidence.night:
            self.table.sound("chime")
        self.play.show()


class PutAway(_AfterAnAnswer):
    def draw(self, scene: Scene) -> None:
        self.draw_page(scene, "doudou/put-away", Say.PUT_AWAY.words, Key.MOON)

    def speech(self) -> Sequence[str]:
        return [Say.PUT_AWAY.words]

    def keep_up(self) -> None:
        over_at = max(self.opened_at + _PUT_AWAY_SECONDS, self.table.quiet_at + _PAUSE_SECONDS)
        self.timers.set_at("over", over_at, self._go_on)


class Meeting(_AfterAnAnswer):
    def __init__(self, play: Case) -> None:
        super().__init__(play)
        self._before, self._answer = play.states[-2].evidence, self.evidence.answers[-1]
        self._about, self._look = kind_of(self._answer.piece), self.looks[self._answer.piece]
        self._meets_at = max(MEET_SECONDS, 0.4 + self.table.seconds_to_say(self._look.question))
        self.moving_seconds = self._meets_at + _FLIP_DELAY_SECONDS + 2.0
        self._has_met = False
        self.timers.set("meet", self._meets_at, self._meet)

    def own_actions(self) -> Mapping[Key, Action]:
        return super().own_actions() if self._has_met else {}

    def draw(self, scene: Scene) -> None:
        draw_room(scene, len(self.evidence.answers) - 1)
        self._draw_halves(scene)
        card(scene, _PAGE, palette.PAPER)
        words, punches = _PAGE.inset(12).split_top(116)
        question, verdict = words.split_top(96)[0].split_top(56)
        scene.text(self._look.question, question, type_scale.PROSE)
        if self._has_met and self._answer.yes:
            scene.text(_("Yes!"), verdict, type_scale.HEADING, palette.FOREST)
        elif self._has_met:
            scene.text(_("No"), verdict, type_scale.HEADING, palette.BERRY)
        self._draw_punches(scene, punches)

    def speech(self) -> Sequence[str]:
        if not self._has_met:
            return [self._look.question]
        return reasoning(self._before, self.evidence, self.looks, self.has_real_pieces)

    def music_track(self) -> str:
        return music_for(len(self._before.answers))

    def keep_up(self) -> None:
        if self._has_met:
            seen_at = self.opened_at + self._meets_at + _LINGER_SECONDS
            over_at = max(seen_at, self.table.quiet_at + _PAUSE_SECONDS)
            self.timers.set_at("linger", over_at, self._tidy_up)

    def _meet(self) -> None:
        self._has_met = True
        is_found = self._answer.yes and self._about is About.DOUDOU
        self.table.sound(self._look.sound if is_found else "yes" if self._answer.yes else "no")

    def _tidy_up(self) -> None:
        # If the clue still lies on the reader, the board asks for it to be put away.
        if self.has_real_pieces and not (self.can_lay_tiles and self.table.resting_tag):
            self.table.replace(PutAway(self.play))
        else:
            self._go_on()

    def on_tag(self, uid: str) -> None:
        if self._has_met:
            super().on_tag(uid)

    def _draw_halves(self, scene: Scene) -> None:
        age, yes, is_star = self.age, self._answer.yes, self._about is About.DOUDOU
        meets_at, lively = self._meets_at, not self.table.is_calm
        apart = (60 if is_star else 30) * (1 - progress(age, 0.4, meets_at - 0.4))
        if not yes:
            apart += 16 * lively * hop(age, meets_at, 0.9, times=2) + 5 * progress(age, meets_at, 1)
        joy = 18 * (yes and lively) * hop(age, meets_at, 1.5, times=3)
        shake = 8 * (lively and not yes) * wobble(age, meets_at, 0.9, times=2)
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
        if yes and lively:
            burst(scene, Box.around(_CENTRE, 400, 320), age, meets_at)
        if self._has_met:
            mark = left_of(_PAGE, gap=24, width=96, top=8, height=96)
            scene.plate(mark, palette.WHITE, radius=48, outline=palette.INK)
            scene.picture("icons/yes" if yes else "icons/no", mark.inset(16))

    def _draw_half(self, scene: Scene, half: str, place: Box, tile: Box, is_telltale: bool) -> None:
        """Draws a half. The one that gives the answer away stays hidden until the last moment."""
        shown = progress(self.age, self._meets_at - 0.5, 0.3) if is_telltale else 1
        if shown:
            scene.picture(half, place, opacity=shown)
        if shown < 1:
            scene.picture("icons/help", Box.around(tile.centre, 104), opacity=1 - shown)

    def _draw_punches(self, scene: Scene, box: Box) -> None:
        before, age, lively = self._before, self.age, not self.table.is_calm
        places = zip(PIECES[self._about], five_places(box), strict=True)
        for number, (piece, place) in enumerate(places):
            turned = 0.0
            if not before.face_up(piece):
                turned = 1.0
            elif not self.evidence.face_up(piece):
                start = self._meets_at + _FLIP_DELAY_SECONDS + 0.25 * number * self._answer.yes
                turned = progress(age, start, FLIP_SECONDS)
                place = place.moved(0, -22 * lively * hop(age, start, FLIP_SECONDS))
            look = self.looks[piece]
            pose = look.art
            if piece is self._answer.piece:
                if self._has_met:
                    pose = posed(look.art, Pose.HAPPY if self._answer.yes else Pose.ASLEEP)
                joy = (self._answer.yes and lively) * hop(age, self._meets_at, 3, times=6)
                place = place.moved(0, -14 * joy)
                scene.plate(place.inset(-6), palette.YELLOW, radius=place.width)
            draw_piece(scene, place, look, pose, turned)
