"""The table with nobody at it: first inviting passers-by, then dim."""

from collections.abc import Mapping, Sequence

from companion.kiosk.kiosk import Kiosk
from companion.table.cues import Lights
from companion.table.screen import Action, Screen, TileWatch
from companion.ui import palette, type_scale
from companion.ui.geometry import BACKDROP, BLEED, SCREEN, STAGE
from companion.ui.layout import corner, inside, right_of, under
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE, TITLE_ROW, card, pips, title
from companion.words import _
from hardware.keys import FIVE_KEYS, Key

BEAT_SECONDS = 0.5
BEATS_A_GAME = 15
_DEAF_ON_WAKING_SECONDS = 0.4


class _Resting(Screen):
    """An idle screen. Any key or touch wakes the table, and does nothing else."""

    takes_tiles = True
    tile_watch = TileWatch.DOZING

    def __init__(self, kiosk: Kiosk) -> None:
        super().__init__(kiosk.table)
        self.kiosk = kiosk

    def on_tag(self, uid: str) -> None:
        self.kiosk.greet(uid)

    def menu_action(self) -> Action | None:
        return None

    def keep_up(self) -> None:
        if any(since >= self.opened_at for since in self.table.held.values()):
            self.wake()

    def wake(self) -> None:
        self.table.home()
        self.table.screen.deaf_seconds = _DEAF_ON_WAKING_SECONDS


class Attract(_Resting):
    """Shows the games in turn to passers-by, silently so as not to disturb other guests."""

    def __init__(self, kiosk: Kiosk) -> None:
        super().__init__(kiosk)
        self._games, self._patience = kiosk.offered, kiosk.settings.dim_after

    def actions(self) -> Mapping[Key, Action]:
        return dict.fromkeys(FIVE_KEYS, Action(_("Play"), "icons/play", self.wake))

    def draw(self, scene: Scene) -> None:
        number = self._beat // BEATS_A_GAME % len(self._games)
        game, sway = self._games[number], 1 if self._beat % 2 or self.table.is_calm else -1
        scene.backdrop("table/home")
        title(scene, _("Come and play!"), inside(TITLE, width=400))
        frame = under(TITLE_ROW, gap=18, left=24, width=408, height=270)
        card(scene, frame)
        scene.picture(game.cover, frame.inset(8))
        scene.picture("icons/sparkle", corner(frame, 48, left=8, top=8).inset(-4 * sway))
        scene.picture("icons/sparkle", corner(frame, 48, right=8, bottom=8).inset(4 * sway))
        page = right_of(frame, gap=16, width=328, top=0, height=196)
        card(scene, page)
        name, rest = page.inset(14, 12).split_top(58)
        scene.plate(name, game.colour, radius=14)
        scene.text(game.title, name.inset(8, 0), type_scale.BANNER)
        invitation, audience = rest.split_top(90)
        scene.text(game.invitation(), invitation.inset(0, 4), type_scale.PROSE)
        scene.text(game.audience(), audience, type_scale.SMALL, palette.SLATE)
        call = under(page, gap=16, height=58)
        scene.plate(call, palette.YELLOW, radius=call.height, outline=palette.INK)
        hand, words = call.inset(18, 6).split_left(48)
        scene.picture("icons/press", hand.moved(0, 2 * sway))
        scene.text(_("Press any key"), words.inset(4, 0), type_scale.LEAD)
        pips(scene, inside(frame, bottom=-7, width=200, height=14), len(self._games), number)
        scene.touchable(SCREEN.inset(-BLEED, 0), self.wake)

    def redraw_in(self) -> float:
        return BEAT_SECONDS - self.age % BEAT_SECONDS

    def lights(self) -> Sequence[Lights]:
        return [
            Lights(self.opened_at + beat * BEAT_SECONDS, frozenset({FIVE_KEYS[beat % 5]}))
            for beat in range(self._beat, self._beat + 4)
        ]

    def patience(self) -> float:
        return self._patience

    def on_idle(self) -> None:
        self.table.start_over(Dim(self.kiosk))

    @property
    def _beat(self) -> int:
        return int(self.age / BEAT_SECONDS)


class Dim(_Resting):
    is_dim = True

    def actions(self) -> Mapping[Key, Action]:
        return {}

    def draw(self, scene: Scene) -> None:
        scene.plate(BACKDROP, palette.NIGHT, radius=0)
        picture = inside(STAGE, top=44, width=360, height=260)
        scene.picture("table/resting", picture, opacity=0.3)
        words = under(picture, gap=10, width=500, height=40)
        scene.text(_("Press any key"), words, type_scale.LEAD, palette.SLATE)
        scene.touchable(SCREEN.inset(-BLEED, 0), self.wake)

    def patience(self) -> None:
        return None
