"""The egg's last moments: it hurries down to the boat, or it falls."""

from collections.abc import Mapping, Sequence

from companion.games.dodo.best_times import note_latest
from companion.games.dodo.pictures import gauges, mountain
from companion.games.dodo.pictures.characters import Mood, draw_dodo
from companion.games.dodo.rules.game import PIECES, Egg, Move, State
from companion.games.dodo.screens.result import Result
from companion.rules import Outcome
from companion.table.cues import Beep
from companion.table.play import Play
from companion.table.screen import Action
from companion.table.screens.in_play import PlayScreen
from companion.ui.geometry import Box
from companion.ui.motion import Motion, steady
from companion.ui.scene import Scene
from companion.words import _
from hardware.keys import Key

_HURRY_SECONDS = 3.0
_FALL_SECONDS = 2.0
_SEA_LEVEL = 350
_RUN = Motion(0).to(1, _HURRY_SECONDS, steady)


class Finale(PlayScreen[State, Move]):
    def __init__(self, play: Play[State, Move]) -> None:
        super().__init__(play)
        if self.state.options.egg is Egg.SCREEN:  # A real egg has just been seen to land or fall.
            self.moving_seconds = _HURRY_SECONDS if self._is_won else _FALL_SECONDS
        self.timers.set("result", self.moving_seconds, self._show_result)

    def actions(self) -> Mapping[Key, Action]:
        return {}

    def menu_action(self) -> Action | None:
        return None

    def draw(self, scene: Scene) -> None:
        progress = mountain.progress_at(self.state.options, self.state.rolled_ms)
        if self._is_won:
            self._draw_hurry(scene, progress)
        else:
            self._draw_fall(scene, progress)

    def beeps(self) -> Sequence[Beep]:
        return () if self._is_won or self.table.is_calm else [Beep(self.opened_at, 0.6, 220)]

    def _show_result(self) -> None:
        note_latest(self.table.store, self.state)
        self.table.replace(Result(self.play))

    @property
    def _is_won(self) -> bool:
        return self.state.outcome is Outcome.WON

    def _draw_hurry(self, scene: Scene, progress: float) -> None:
        mountain.draw_mountain(scene, PIECES, marked=None)
        draw_dodo(scene, mountain.dodo_place(), Mood.CHEERING, self.age, self.table.is_calm)
        on_path = mountain.egg_at(progress + (PIECES - progress) * _RUN.at(self.age))
        mountain.draw_egg(scene, on_path, self.age)
        gauges.draw_message(scene, "dodo/boat", _("The boat is ready!"))

    def _draw_fall(self, scene: Scene, progress: float) -> None:
        mountain.draw_mountain(scene, self.state.built, marked=None)
        draw_dodo(scene, mountain.dodo_place(), Mood.SAD, self.age, self.table.is_calm)
        x, y = mountain.egg_at(progress)
        y += 500 * self.age**2
        if y < _SEA_LEVEL:
            mountain.draw_egg(scene, (x, y), self.age * 3, "dodo/egg-worried")
        else:
            scene.picture("dodo/egg-splash", Box.around((x, _SEA_LEVEL), 64))
        gauges.draw_message(scene, "dodo/egg-splash", _("The egg fell"))
