"""An animated ending. No key can cut it short, and the choices come once it has been told."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from companion.table.play import Play
from companion.table.referee import Move, State
from companion.table.screen import FRAME_SECONDS, Action
from companion.table.screens.in_play import PlayScreen
from companion.ui.blinking import seconds_to_next_blink
from companion.ui.geometry import STAGE
from companion.ui.layout import inside
from companion.ui.offers import draw_offer
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE, card, title
from hardware.keys import Key

_OFFERS = inside(STAGE, right=12, bottom=14, width=180, height=192)
_MOST_OFFERS = 2
_CHARACTERS = 2
_MOST_OVERTIME_SECONDS = 6.0


class Beat(NamedTuple):
    """A moment of the scene, in seconds from its start, that has a sound or words."""

    at: float
    sound: str | None
    phrases: Sequence[str] = ()


class Ending(PlayScreen[State, Move]):
    def __init__(self, play: Play[State, Move]) -> None:
        super().__init__(play)
        self.is_settled = False
        self._beats_played = 0
        self._told: Sequence[str] = ()

    @abstractmethod
    def scene_seconds(self) -> float: ...

    @abstractmethod
    def beats(self) -> Sequence[Beat]:
        """In order of time."""

    @abstractmethod
    def heading(self) -> str: ...

    @abstractmethod
    def draw_scene(self, scene: Scene, age: float) -> None: ...

    @abstractmethod
    def choices(self) -> Mapping[Key, Action]: ...

    @abstractmethod
    def offers(self) -> Mapping[Key, str]:
        """The one or two choices that are pictured, each with the words that explain it."""

    def actions(self) -> Mapping[Key, Action]:
        return self.choices() if self.is_settled else {}

    def menu_action(self) -> Action | None:
        return super().menu_action() if self.is_settled else None

    def draw(self, scene: Scene) -> None:
        self.draw_scene(scene, self.age)
        if self._told or self.is_settled:
            title(scene, self.heading(), inside(TITLE, width=620))
        if self.is_settled:
            choices = self.choices()
            places = reversed(_OFFERS.rows(_MOST_OFFERS, gap=12))
            for key, place in zip(reversed([*self.offers()]), places, strict=False):
                card(scene, place)
                draw_offer(scene, place.inset(4), key, choices[key].picture)

    def speech(self) -> Sequence[str]:
        return list(self.offers().values()) if self.is_settled else self._told

    def redraw_in(self) -> float | None:
        if self.age < self.scene_seconds():
            return FRAME_SECONDS
        return seconds_to_next_blink(self.age, _CHARACTERS)

    def keep_up(self) -> None:
        beats, quiet_at = self.beats()[self._beats_played :], self.table.quiet_at
        if beats:
            self.timers.set_at("beat", self.opened_at + beats[0].at, partial(self._play, beats[0]))
        elif not self.is_settled:
            # An idle press repeats the words, which must not put the choices off for ever.
            seen_at = self.opened_at + self.scene_seconds()
            heard_at = min(quiet_at, seen_at + _MOST_OVERTIME_SECONDS)
            self.timers.set_at("beat", max(seen_at, heard_at), self.settle)

    def settle(self) -> None:
        # Whoever drummed on a key all through the scene has not seen the choices yet.
        self.is_settled, self.deaf_seconds = True, self.age + 0.4

    def _play(self, beat: Beat) -> None:
        self._beats_played += 1
        self._told = beat.phrases or self._told
        if beat.sound:
            self.table.sound(beat.sound)
