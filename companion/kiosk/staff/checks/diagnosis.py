"""Works out from what each key and light did which wire is wrong, and on which pin."""

from collections.abc import Collection, Iterator, Mapping

from companion.kiosk.health import Verdict, key_list
from companion.kiosk.staff.checks.check_result import CheckResult
from companion.system import header
from companion.words import _
from hardware.keys import PANEL_KEYS, Key

Answers = Mapping[Key, frozenset[Key]]
"""For each key that was tried, the keys that answered: itself alone, if all is well."""


def of_buttons(
    gpios: Mapping[Key, int], heard: Answers, down: Collection[Key]
) -> list[CheckResult]:
    """Diagnoses the buttons.

    `heard` has the inputs that each real button closed. Those in `down` never opened.
    """
    pins = _positions(gpios)
    faults = [_always_down(key, pins[key]) for key in pins if key in down]
    silent = [key for key in PANEL_KEYS if key in heard and not heard[key]]
    if len(silent) == len(PANEL_KEYS):
        fix = _("Check the ground wire that they share, on pin {pin}.")
        faults.append(_shared(_("No key works."), fix, header.BUTTONS_GROUND))
    else:
        faults += [_dead_button(key, pins[key]) for key in silent]
    faults += _misplaced(heard, pins)
    if Key.BIG in heard and not heard[Key.BIG]:
        words = _("The six keys work. The big button was not pressed.")
        fix = _("If there is one, check its cord, from pin {pin} to the ground on pin {ground}.")
        pin, ground = pins[Key.BIG], header.BIG_BUTTON_GROUND
        unpressed = CheckResult(
            Verdict.UNCHECKED if faults else Verdict.GOOD,
            _("The big button was not pressed.") if faults else words,
            fix.format(pin=pin, ground=ground),
            {pin: Key.BIG, ground: "GND"},
        )
        return [*faults, unpressed]
    return faults or [CheckResult(Verdict.GOOD, _("Every key works."))]


def of_lights(gpios: Mapping[Key, int], seen: Answers, mute: Collection[Key]) -> list[CheckResult]:
    """Diagnoses the lights.

    `seen` has the real keys that each output lit. A key in `mute` could not answer.
    """
    pins = _positions(gpios)
    wired_to = {key: frozenset(out for out in seen if key in seen[out]) for key in PANEL_KEYS}
    found = list(_misplaced({key: wired_to[key] for key in pins}, pins))
    # These outputs lit a key that should have no light.
    strays = [out for out in seen if seen[out] - pins.keys()]
    unknown = [key for key in pins if not wired_to[key] and key in mute]
    dark = [key for key in pins if not wired_to[key] and key not in mute]
    if len(dark) == len(pins) > 1 and not strays:
        fix = _("Check the lights' own supply, and the ULN2803's ground on pin {pin}.")
        found.append(_shared(_("No light blinked."), fix, header.DRIVER_GROUND))
    else:
        found += [_dark_light(key, pins[key]) for key in pins if key in dark or key in strays]
    if unknown:
        words = _("Not tested, because its key does not work: {keys}.")
        found.append(CheckResult(Verdict.UNCHECKED, words.format(keys=_names(*unknown))))
    return found or [CheckResult(Verdict.GOOD, _("Every light works."))]


def _misplaced(wired_to: Answers, pins: Mapping[Key, int]) -> Iterator[CheckResult]:
    """Finds wires that touch or are misplaced. `wired_to` has the pins that each part reaches."""
    told: set[frozenset[Key]] = set()
    for key, reached in wired_to.items():
        for other in (other for other in pins if other in reached - {key}):
            if (pair := frozenset({key, other})) in told:
                continue
            told.add(pair)
            names = _names(key, other)
            if key in reached:
                words = _("Two wires touch: {keys}.")
                fix = _("Part the wires of pins {pin} and {other}.")
            elif key in wired_to.get(other, ()):
                words = _("Two wires are swapped: {keys}.")
                fix = _("Swap the wires on pins {pin} and {other}.")
            else:
                words, names = _("A wire is on the wrong pin: {keys}."), _names(key)
                fix = _("Move it from pin {other} to pin {pin}.")
            yield CheckResult(
                Verdict.FAULT,
                words.format(keys=names),
                fix.format(pin=pins[key], other=pins[other]),
                {pins[key]: key, pins[other]: other},
            )


def _always_down(key: Key, pin: int) -> CheckResult:
    fix = _("Pin {pin} is joined to ground. Look for a short, a jammed key, or a wire on NC.")
    return _fault(_("Stuck down: {keys}."), fix, key, pin)


def _dead_button(key: Key, pin: int) -> CheckResult:
    fix = _("Follow the wire from pin {pin}, through its resistor and the switch, to ground.")
    return _fault(_("No press came from: {keys}."), fix, key, pin)


def _dark_light(key: Key, pin: int) -> CheckResult:
    fix = _(
        "Is the LED the right way round? "
        "Follow pin {pin} to the ULN2803's leg {input}, and leg {output} to the LED's minus."
    )
    # The chip's 18 legs face each other in pairs: 1 and 18, 2 and 17.
    leg = PANEL_KEYS.index(key) + 1
    return _fault(_("This light did not blink: {keys}."), fix, key, pin, input=leg, output=19 - leg)


def _fault(words: str, fix: str, key: Key, pin: int, **more: int) -> CheckResult:
    words, fix = words.format(keys=_names(key)), fix.format(pin=pin, **more)
    return CheckResult(Verdict.FAULT, words, fix, {pin: key})


def _shared(words: str, fix: str, ground: int) -> CheckResult:
    return CheckResult(Verdict.FAULT, words, fix.format(pin=ground), {ground: "GND"})


def _positions(gpios: Mapping[Key, int]) -> dict[Key, int]:
    return {key: header.position_of(gpio) for key, gpio in gpios.items()}


def _names(*keys: Key) -> str:
    return key_list([key.value for key in keys])
