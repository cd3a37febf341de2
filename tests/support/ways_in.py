"""Every way in which someone at the table can press a key."""

from companion.table.controls import KEYBOARD, Controls
from companion.ui.display import Typed
from companion.ui.strip import LOOKS

TAP = 0.06


def on_the_panel(table, key, seconds=TAP):
    table.hold(key, seconds)
    table.wait(0)


def on_the_strip(table, key, seconds=TAP):
    table.touch(LOOKS[key].box.centre, then_wait=0, seconds=seconds)


def on_its_picture(table, key, seconds=TAP):
    """Where the screen has no picture for the key, the strip's is touched."""
    boxes = [box for box, target in table.scene.targets if target is key]
    table.touch([*boxes, LOOKS[key].box][0].centre, then_wait=0, seconds=seconds)


def on_the_keyboard(table, key, seconds=TAP):
    name = next(name for name, typed in KEYBOARD.items() if typed is key)
    controls = Controls(table.loop.inbox, table.clock)
    controls.handle(Typed(name, True))
    table.wait(seconds)
    controls.handle(Typed(name, False))
    table.wait(0)


WAYS_IN = (on_the_panel, on_the_strip, on_its_picture, on_the_keyboard)


def scan_a_barcode(table, key):
    """A scanner that poses as a keyboard types the key's digit, ten times."""
    name = next(name for name, typed in KEYBOARD.items() if typed is key)
    controls = Controls(table.loop.inbox, table.clock)
    for _ in range(10):
        controls.handle(Typed(name, True))
        controls.handle(Typed(name, False))
        table.wait(0.005)
    table.wait(0.3)
