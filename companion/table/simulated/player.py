"""Someone at a simulated table, on virtual time. The demo and the tests play in these verbs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from companion.table.controls import Controls
from companion.table.cue_player import CuePlayer
from companion.table.game import Game
from companion.table.guard import CALM_SECONDS
from companion.table.loop import Loop
from companion.table.screen import Action, Screen, key_actions
from companion.table.state.gesture import HOLD_SECONDS
from companion.table.table import Table
from companion.ui.display import Offscreen, Pointed
from companion.ui.dozing_speaker import Route
from companion.ui.geometry import Point
from companion.ui.scene import Picture, Scene, Text
from hardware.keys import PANEL_KEYS, Key
from hardware.readers.presence import GONE_SECONDS
from hardware.readers.watcher import EAGER_POLL_SECONDS
from hardware.sim.pins import SimulatedPins
from hardware.sim.pn532 import Pn532Emulator
from hardware.sound_cards import Kind, SoundCard

TAP_SECONDS = 0.06
BREATH_SECONDS = 0.44
_LONGEST_SCENE_SECONDS = 40.0
PRETEND_CARDS = (
    SoundCard("Device", Kind.USB, "USB Audio Device"),
    SoundCard("vc4hdmi0", Kind.HDMI, "vc4-hdmi-0"),
    SoundCard("Headphones", Kind.JACK, "bcm2835 Headphones"),
)


class VirtualClock:
    def __init__(self) -> None:
        self.now = 1000.0

    def __call__(self) -> float:
        return self.now


class Ear:
    """Stands in for the speaker and the voice, and remembers what it heard."""

    def __init__(self) -> None:
        self.works = True
        self.sounds: list[str] = []
        self.phrases: list[str] = []
        self.music: str | None = None
        """The track that plays now."""
        self.tracks: list[str] = []
        """Each track that was started."""
        self.cards = list(PRETEND_CARDS)
        """What is plugged in, best first."""
        self.route = Route(None)

    def use(self, cards: Sequence[SoundCard]) -> None:
        self.works, self.route = bool(cards), Route(cards[0] if cards else None)

    def retry(self) -> None:
        """No pretend card refuses."""

    def stay_awake(self) -> None:
        """It never dozes."""

    def play(self, sound: str, volume: float) -> None:
        self.sounds.append(sound)

    def play_music(self, track: str | None, volume: float) -> None:
        track = track if volume else None
        if track and track != self.music:
            self.tracks.append(track)
        self.music = track

    def say(self, phrases: Sequence[str], volume: float) -> None:
        self.phrases += phrases


@dataclass
class Player:
    loop: Loop
    cues: CuePlayer
    clock: VirtualClock
    display: Offscreen
    ear: Ear
    pins: SimulatedPins
    reader: Pn532Emulator
    games: Mapping[str, Game[Any, Any]]
    uids: Mapping[str, str]
    """The sticker on each tile."""
    presses: int = 0
    on_step: list[Callable[[], None]] = field(default_factory=list)
    on_look: list[Callable[[str | None], None]] = field(default_factory=list)

    @property
    def table(self) -> Table:
        return self.loop.table

    @property
    def screen(self) -> Screen:
        return self.loop.core.screens.top

    @property
    def scene(self) -> Scene:
        return self.loop.scene

    @property
    def keys(self) -> dict[Key, str]:
        """The label of each key that does something."""
        return {key: action.label for key, action in key_actions(self.screen).items()}

    @property
    def lit(self) -> set[Key]:
        leds = self.table.own_settings.pins.leds.by_key()
        return {key for key, pin in leds.items() if self.pins.is_lit(pin)}

    @property
    def tone(self) -> float | None:
        buzzer = self.table.own_settings.pins.buzzer
        return None if buzzer is None else self.pins.tone(buzzer)

    def shows(self, words: str) -> bool:
        return any(words in text for text in self.scene.texts)

    def open(self, game: str) -> None:
        """From the home screen."""
        self.press(self.games[game].title)

    def press(self, *keys: Key | str, then_wait: float = BREATH_SECONDS) -> None:
        """Presses each key in turn. A string is the label that the key has on the strip.

        Someone who reads the label also sees a grown-up's ring, and holds the key until it fills.
        """
        for key in keys:
            is_held = isinstance(key, str) and self._action(key).needs_grown_up
            self.hold(key, HOLD_SECONDS + TAP_SECONDS if is_held else TAP_SECONDS)
            self.wait(then_wait)

    def hold(self, key: Key | str, seconds: float) -> None:
        found = key if isinstance(key, Key) else self._labelled(key)
        if isinstance(key, str) and self._action(key).is_final:
            self.wait(CALM_SECONDS)  # Someone who reads the label stops to think.
        self.presses += 1
        self.set_button(found, down=True)
        self._pass(seconds)
        self.set_button(found, down=False)

    def set_button(self, key: Key, down: bool) -> None:
        """One edge on the key's pin. No time passes."""
        self.pins.set_button(self.table.own_settings.pins.button_pins()[key], down)

    def touch(
        self, target: Point | str, then_wait: float = BREATH_SECONDS, seconds: float = TAP_SECONDS
    ) -> None:
        """A string is words on the screen, or a picture's name."""
        point = self._find(target) if isinstance(target, str) else target
        controls = Controls(self.loop.inbox, self.clock)
        controls.handle(Pointed(point, down=True))
        self._pass(seconds)
        controls.handle(Pointed(point, down=False))
        self.wait(then_wait)

    def lay(self, tile: str) -> None:
        """Lays a tile, or a UID, on the reader, beside any that is already there."""
        self.reader.lay(self.uids.get(tile, tile))
        self.poll_for(6 * EAGER_POLL_SECONDS)

    def lift(self) -> None:
        self.reader.lift()
        self.poll_for(GONE_SECONDS + 3 * EAGER_POLL_SECONDS)

    def scan(self, *tiles: str) -> None:
        for tile in tiles:
            self.lay(tile)
            self.lift()

    def poll_for(self, seconds: float) -> None:
        """Waits, with the reader polled as often as on a real table."""
        for _ in range(round(seconds / EAGER_POLL_SECONDS)):
            if self.loop.watcher:
                self.loop.watcher.step()
            self._pass(EAGER_POLL_SECONDS)
        self.look()

    def wait(self, seconds: float) -> None:
        """Lets time pass. To stay quick, this neither animates nor polls the reader."""
        self._pass(seconds)
        self.look()

    def wait_for(self, label: str) -> None:
        """Waits until a key has this label, as after a scene whose length follows its speech."""
        give_up = self.clock.now + _LONGEST_SCENE_SECONDS
        while label not in self.keys.values() and self.clock.now < give_up:
            self._pass(0.25)
        self._labelled(label)
        self.wait(max(0, self.screen.deaf_seconds - self.screen.age + TAP_SECONDS))

    def look(self, name: str | None = None) -> None:
        """Tells the onlookers to look. With a name, the demo saves a picture of this moment."""
        for onlooker in self.on_look:
            onlooker(name)

    def _pass(self, seconds: float) -> None:
        end = self.clock.now + seconds
        while True:
            self.loop.step()
            next_cue = self.cues.step()
            for onlooker in self.on_step:
                onlooker()
            if self.clock.now >= end:
                return
            due = min(end, self.loop.next_event(), next_cue or end)
            self.clock.now = max(due, self.clock.now + 1e-6)

    def _action(self, label: str) -> Action:
        return key_actions(self.screen)[self._labelled(label)]

    def _labelled(self, label: str) -> Key:
        keys = self.keys
        for key in PANEL_KEYS:
            if keys.get(key) == label:
                return key
        raise LookupError(f"{self.screen.name} has no {label!r}, only {[*keys.values()]}")

    def _find(self, target: str) -> Point:
        for shape in self.scene.shapes:
            is_words = isinstance(shape, Text) and shape.words == target
            if is_words or (isinstance(shape, Picture) and shape.name == target):
                return shape.box.centre
        raise LookupError(f"{self.screen.name} does not show {target!r}")
