"""The self-test's steps for the keys and their lights: one at a time, so that a swap shows."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from companion.kiosk.health import KEY_NAMES
from companion.kiosk.staff.checks import diagnosis
from companion.kiosk.staff.checks.pictures import draw_key
from companion.kiosk.staff.checks.step import Run, Step
from companion.settings.table import TableSettings
from companion.table.cues import Lights
from companion.table.screen import Action
from companion.table.table import Table
from companion.ui import palette, type_scale
from companion.ui.layout import inside, right_of, under
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE, bar, card, pips, title
from companion.words import N_, _
from hardware.keys import PANEL_KEYS, Key

TURN_SECONDS = 12.0
BLINK_SECONDS = 0.25
JAMMED_SECONDS = 4.0
# Long enough for a second key whose wire touches the first, and for a double press.
_GATHER_SECONDS = 0.3
_CARD = under(TITLE, gap=18, width=752, height=264)
_ROW = inside(_CARD, left=12, right=12, top=10, height=146)
_HINT = under(_ROW, gap=8, left=8, width=490, height=58)
_GAUGE = under(_HINT, gap=10, width=458, height=14)
_NOTHING = right_of(_HINT, gap=16, width=208, top=8, height=72)


class _InTurn(Step):
    """Asks about each key in turn, and gathers the answer to each."""

    def __init__(self, run: Run, keys: Sequence[Key]) -> None:
        super().__init__(run)
        self.keys = keys
        self.answers: dict[Key, frozenset[Key]] = {}
        self.begin_turn()

    @abstractmethod
    def finish(self) -> None: ...

    @property
    def asked(self) -> Key:
        return next(key for key in self.keys if key not in self.answers)

    def begin_turn(self) -> None:
        self.asked_at = self.table.now
        self.gathered: dict[Key, float] = {}

    def gather(self, key: Key) -> None:
        self.gathered.setdefault(key, self.table.now)

    def turn_ends_at(self) -> float:
        if self.gathered:
            return min(self.gathered.values()) + _GATHER_SECONDS
        return self.asked_at + TURN_SECONDS

    def keep_up(self) -> None:
        self.timers.set_at("turn", self.turn_ends_at(), self.end_turn)

    def end_turn(self) -> None:
        self.answers[self.asked] = frozenset(self.gathered)
        if len(self.answers) == len(self.keys):
            self.finish()
        else:
            self.begin_turn()

    def redraw_in(self) -> float:
        return 1.0

    def draw_page(self, scene: Scene, heading: str, hint: str, nothing: str) -> None:
        scene.backdrop("table/backdrop")
        title(scene, heading)
        card(scene, _CARD)
        scene.text(hint, _HINT, type_scale.NOTE, palette.SLATE)
        bar(scene, _GAUGE, 1 - int(self.table.now - self.asked_at) / TURN_SECONDS, palette.TEAL)
        card(scene, _NOTHING, palette.PAPER)
        cross, words = _NOTHING.inset(10, 6).split_left(44)
        scene.picture("icons/no", cross.inset(2))
        scene.text(nothing, words, type_scale.NOTE)
        scene.touchable(_NOTHING, self.end_turn)


class TestKeys(_InTurn):
    topic, picture = N_("Keys"), "icons/press"

    def __init__(self, run: Run) -> None:
        table = run.kiosk.table
        self._gpios = table.own_settings.pins.button_pins()
        self._down = _jammed(table)
        # One turn is kept even if every key is down, so that there is something to show.
        super().__init__(run, [key for key in self._gpios if key not in self._down] or [Key.STAR])

    def actions(self) -> Mapping[Key, Action]:
        return {key: self._action(key) for key in self._gpios}

    def menu_action(self) -> Action:
        return self._action(Key.MENU)

    def lights(self) -> Sequence[Lights]:
        """Lights no key, since a light on the wrong wire would point at the wrong key."""
        return ()

    def turn_ends_at(self) -> float:
        if still_held := [at for key, at in self.gathered.items() if key in self.table.held]:
            return min(still_held) + JAMMED_SECONDS
        return super().turn_ends_at()

    def end_turn(self) -> None:
        self._down |= _jammed(self.table)
        was_another_key = self.gathered and self.gathered.keys() <= self._down - {self.asked}
        if was_another_key:
            self.begin_turn()
        else:
            super().end_turn()

    def finish(self) -> None:
        self.run.heard = {
            key: heard - self._down for key, heard in self.answers.items() if key not in self._down
        }
        self.conclude(*diagnosis.of_buttons(self._gpios, self.run.heard, self._down))

    def draw(self, scene: Scene) -> None:
        heading = _("Press this key: {key}").format(key=_(KEY_NAMES[self.asked.value]))
        hint = _("Press the real key, not the screen. If nothing happens, wait.")
        if self.asked is Key.BIG:
            hint = _("If this table has no big button, skip it.")
        self.draw_page(scene, heading, hint, _("Nothing happens"))
        for cell, key in zip(_ROW.columns(len(self._gpios), gap=4), self._gpios, strict=True):
            mark = "icons/warning" if key in self._down else None
            if key in self.answers:
                mark = "icons/yes" if self.answers[key] == {key} else "icons/warning"
            draw_key(scene, cell, key, mark, is_asked=key is self.asked)

    def _action(self, key: Key) -> Action:
        # The big button may be miswired to the input of any key that has not yet answered.
        is_known = key is not Key.BIG and any(key in heard for heard in self.answers.values())
        if self.asked is Key.BIG and is_known:
            label = _("Next") if key is Key.MENU else _("Skip")  # Menu's label has less room.
            return Action(label, "icons/next", self.end_turn)
        return Action(_("Press"), "icons/press", partial(self.gather, key))


class TestLights(_InTurn):
    topic, picture = N_("Lights"), "icons/hint"

    def __init__(self, run: Run) -> None:
        self._gpios = run.kiosk.table.own_settings.pins.leds.by_key()
        super().__init__(run, list(self._gpios))
        # The keys' step showed which real key each input comes from, however they are wired.
        sources = [(heard, key) for key in PANEL_KEYS for heard in run.heard.get(key, ())]
        counts = Counter(heard for heard, _key in sources)
        self._real = {heard: key for heard, key in sources if counts[heard] == 1}
        self._denied: set[Key] = set()

    @staticmethod
    def absence(settings: TableSettings) -> str | None:
        return None if settings.pins.leds.by_key() else _("This table has no lights.")

    def actions(self) -> Mapping[Key, Action]:
        return {
            heard: Action(_("Press"), "icons/press", partial(self.gather, key))
            for heard, key in self._real.items()
        }

    def menu_action(self) -> Action | None:
        return self.actions().get(Key.MENU)

    def lights(self) -> Sequence[Lights]:
        """Blinks the light, so that one that is always on cannot be mistaken for it."""
        lit = (frozenset({self.asked}), frozenset[Key]())
        blinks = range(round(TURN_SECONDS / BLINK_SECONDS))
        return [Lights(self.asked_at + n * BLINK_SECONDS, lit[n % 2]) for n in blinks]

    def finish(self) -> None:
        mute = set(PANEL_KEYS) - set(self._real.values()) - self._denied
        self.conclude(*diagnosis.of_lights(self._gpios, self.answers, mute))

    def draw(self, scene: Scene) -> None:
        hint = _("Press the real key, or touch its picture. If none blinks, wait.")
        self.draw_page(scene, _("Press the key that blinks"), hint, _("None blinks"))
        scene.touchable(_NOTHING, self._deny)
        for cell, key in zip(_ROW.columns(len(PANEL_KEYS), gap=4), PANEL_KEYS, strict=True):
            draw_key(scene, cell, key, "icons/hint" if key in self.gathered else None)
            scene.touchable(cell, partial(self.gather, key))
        pips(scene, under(_CARD, gap=8, width=200, height=14), len(self.keys), len(self.answers))

    def _deny(self) -> None:
        self._denied.add(self.asked)
        self.end_turn()


def _jammed(table: Table) -> set[Key]:
    held_long = {key for key, since in table.held.items() if table.now >= since + JAMMED_SECONDS}
    return held_long | table.stuck
