"""Turns the window's keyboard, mouse and touches into the panel's inputs."""

from collections.abc import Callable

from companion.table.inbox import Errand, Inbox, Input, Lifted, Touched
from companion.table.keystrokes import Keystroke
from companion.ui.display import Pointed, Typed
from companion.ui.strip import LOOKS
from hardware.debounce import Pressed, Released
from hardware.keys import FIVE_KEYS, Key

KEYBOARD = {str(number): key for number, key in enumerate(FIVE_KEYS, 1)} | {"escape": Key.MENU}


class Controls:
    def __init__(self, inbox: Inbox, clock: Callable[[], float]) -> None:
        self._inbox, self._clock = inbox, clock
        self._under_finger: Key | None = None

    def handle(self, event: Typed | Pointed) -> None:
        if isinstance(event, Typed):
            self.type(event)
            return
        if self._under_finger:
            self._move(self._under_finger, down=False)
            self._under_finger = None
        elif not event.down:
            self._inbox.put(Lifted(self._clock()))
        if event.down:
            key = next((key for key, look in LOOKS.items() if look.box.contains(event.point)), None)
            if key:
                self.touch_key(key)
            else:
                self._inbox.put(Touched(event.point, self._clock()))

    def type(self, event: Typed, shortcut: Callable[[], None] | None = None) -> None:
        """Queues a keystroke. If it is no panel key and a person typed it, `shortcut` will run."""
        now = self._clock()
        effect: Input | None = None
        if key := KEYBOARD.get(event.name):
            effect = (Pressed if event.down else Released)(key, now)
        elif shortcut and event.down:
            effect = Errand(shortcut, now)
        self._inbox.put(Keystroke(event.name, event.down, now, effect))

    def touch_key(self, key: Key) -> None:
        """Holds the key until the finger lifts."""
        self._under_finger = key
        self._move(key, down=True)

    def _move(self, key: Key, down: bool) -> None:
        self._inbox.put((Pressed if down else Released)(key, self._clock()))
