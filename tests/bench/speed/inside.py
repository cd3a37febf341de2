"""What the probe can do inside Table Companion alone. Each function is handed the probe."""

import time
from functools import cache

import pygame
from route import View

from companion.table.cues import Beep
from companion.table.loop import Loop
from companion.table.screen import FRAME_SECONDS, Screen, key_actions
from companion.table.screens.oops import Oops
from hardware.debounce import Pressed
from hardware.sim.pins import SimulatedPins

_press_seconds = []


@cache
def _loop(probe):
    return probe.instance(Loop)


def _on_the_loop(probe, question):
    answers = []
    _loop(probe).table.later(lambda: answers.append(question(_loop(probe).table)))
    for _ in range(5000):
        if answers:
            return answers[0]
        time.sleep(0.001)
    raise TimeoutError("the loop gave no answer")


def is_well(probe):
    screen = _on_the_loop(probe, lambda table: table.screen)
    return screen.table.can_read_tiles and not isinstance(screen, Oops)


def pin_of(probe, label):
    actions = _on_the_loop(probe, lambda table: key_actions(table.screen))
    pins = _loop(probe).table.own_settings.pins.button_pins()
    return {action.label: pins[key] for key, action in reversed(actions.items())}[label]


def watch_for_tag(probe):
    table = _loop(probe).table
    probe.watch(lambda: table.resting_tag)


def watch_for_screen(probe):
    table = _loop(probe).table
    before = table.screen
    probe.watch(lambda: table.screen is before)


def watch_for_bid(probe):
    play = _loop(probe).table.play
    before = play.revision
    probe.watch(lambda: play.revision == before)


def web_port(probe):
    return _on_the_loop(probe, lambda table: table.phones.listening.port)


def view(probe):
    return _on_the_loop(probe, View.of)


def time_presses(probe):
    """From now on, notes the time from a press's edge to the frame that answers it."""

    def note(inputs):
        pressed = any(isinstance(each, Pressed) for each in inputs)
        if pressed and probe.shown_at > loop.table.now:
            _press_seconds.append(probe.shown_at - probe.pressed_at)

    loop = _loop(probe)
    loop.after_frame.insert(0, note)


def press_seconds(_probe):
    return _press_seconds


def frame_costs(probe, seconds):
    """The CPU time of each step of the loop that showed a frame: (drawing, presenting)."""
    loop, update = _loop(probe), pygame.display.update
    step, costs, presenting = loop.step, [], []

    def timed_update(*areas):
        began = time.thread_time()
        update(*areas)
        presenting.append(time.thread_time() - began)

    def timed_step():
        presenting.clear()
        began = time.thread_time()
        step()
        if presenting:
            costs.append((time.thread_time() - began - presenting[0], presenting[0]))

    pygame.display.update, loop.step = timed_update, timed_step
    time.sleep(seconds)
    pygame.display.update, loop.step = update, step
    return costs


class _SlowScreen(Screen):
    """Beeps on time, while each of its frames spends its CPU in Python, holding the GIL."""

    def __init__(self, table, beeps, frame_seconds):
        super().__init__(table)
        self._beeps, self._frame_seconds = beeps, frame_seconds
        self.frames = 0

    def actions(self):
        return {}

    def draw(self, scene):
        self.frames += 1
        until = time.thread_time() + self._frame_seconds
        while time.thread_time() < until:
            sum(range(200))

    def redraw_in(self):
        return FRAME_SECONDS

    def beeps(self):
        return self._beeps


def buzzer_delays(probe, count, frame_seconds):
    """How long after each beep's deadline the buzzer's pin began to sound."""
    table, gap = _loop(probe).table, 0.047
    pin = probe.instance(SimulatedPins).pin(table.own_settings.pins.buzzer)
    change, sounded = pin._change_state, []

    def noted(value):
        if value and not pin.state:
            sounded.append(time.monotonic())
        return change(value)

    pin._change_state = noted
    first = time.monotonic() + 1
    beeps = [Beep(first + number * gap, gap / 2, 880) for number in range(count)]
    screen = _SlowScreen(table, beeps, frame_seconds)
    table.later(lambda: table.start_over(screen))
    time.sleep(beeps[-1].at + gap - time.monotonic())
    table.later(table.home)
    assert screen.frames > 1
    # A beep that was lost counts as late as the next one that was heard.
    return [min(at for at in [*sounded, time.monotonic()] if at >= b.at) - b.at for b in beeps]
