"""Someone at a virtual Pi. Every verb that looks waits until it sees, or fails with what it saw."""

import itertools
import time
from contextlib import contextmanager

from companion.cli.settings import schemas
from companion.kiosk.staff_door import HOLD_SECONDS
from companion.settings.load import load_settings
from companion.settings.table import TableSettings
from companion.table.guard import CALM_SECONDS
from companion.table.lines import wordings_of
from companion.ui.strip import LOOKS
from hardware.keys import FIVE_KEYS, Key
from tests.virtual_pi import ears
from tests.virtual_pi.build.installed import STICKERS
from tests.virtual_pi.eyes import Sight
from tests.virtual_pi.machine import Machine

PINS = load_settings(schemas(), None).of("table", TableSettings).pins
PIN = FIVE_KEYS
HOME = "Which game shall we play?"
PATIENCE_SECONDS = 120
BOOT_SECONDS = 400
_JOURNAL = "journalctl --no-pager -n 80 -u 'table-companion*' -u 'cloud*'"
_ENOUGH_OF_A_PHRASE = 0.4
_GLANCE_SECONDS = 0.4
_MOST_PAGES = 8
# The table ignores a key that follows too closely on another, or on a new screen.
_PACE_SECONDS = CALM_SECONDS + 0.1
_REACTION_SECONDS = 0.5
# The kernel reads a line's level some time after its edge, and a busy host makes that long.
_PRESS_SECONDS = 0.3


class Pi:
    def __init__(self, board, card, reader, folder):
        self.board, self.card, self.reader, self.folder = board, card, reader, folder
        self.machine = self.mirror = None
        self._boots = itertools.count(1)
        self._sight = None
        self._ready_at = 0.0
        self._heard_up_to = {}

    # The mains

    def switch_on(self, saved_state=None):
        folder = self.folder / f"boot-{next(self._boots)}"
        self.machine = Machine(
            self.board, self.card, folder, self.reader.port, saved_state, self.mirror
        )
        self._heard_up_to = {"jack": 0}
        self.plug_in_speaker()

    def boot(self, to=HOME):
        self.switch_on()
        self.sees(to, BOOT_SECONDS)

    def cut_power(self):
        if self.machine:
            self.machine.cut_power()
        self.machine = None

    def power_cut(self):
        """Off at the wall and on again, as far as the home screen."""
        self.cut_power()
        self.boot()

    def reboot_with(self, boot_option):
        self.run(f"sed -i '1s/$/ {boot_option}/' /boot/firmware/cmdline.txt && sync")
        self.power_cut()

    @contextmanager
    def switched_off_afterwards(self):
        """It always reports, since a fixture is not told whether its scenario failed."""
        try:
            yield self
        finally:
            try:
                if self.machine:
                    self.look().upright.save(self.folder / "last.png")
                    print(f"The last picture, the sound and the kernel's log are in {self.folder}.")
                    print(self.run(_JOURNAL))
            finally:
                self.cut_power()

    # Hands

    def press(self, *keys, then_wait=0):
        """A string is the label that a key has on the strip."""
        for key in keys:
            self.hold(key, _PRESS_SECONDS)
            self._pause(then_wait)

    def hold(self, key, seconds):
        pin = PINS.button_pins()[key if isinstance(key, Key) else self.offers(key)]
        self._act(lambda: self.machine.ask("press", pin, seconds))

    def touch(self, words):
        """Words on the stage, or a key's label."""

        def find():
            key = self.look().key_for(words)
            return LOOKS[key].box.centre if key else self.look().find(words)

        point = self.until(find, f"{words!r} to touch")
        self._act(lambda: self.machine.ask("touch", *self.look().on_the_panel(point)))

    def type(self, *chords):
        """QEMU's names for keys on a keyboard, such as `ctrl-alt-f2`."""
        self._wait_until_ready()
        for chord in chords:
            keys = [{"type": "qcode", "data": name} for name in chord.split("-")]
            self.machine.order("send-key", keys=keys)

    def type_line(self, line):
        self.type(*(letter.replace(" ", "spc") for letter in line), "ret")

    def scan_digits(self, digits):
        """As a scanner types them: all at once, and then Enter."""
        events = [
            {"type": "key", "data": {"down": down, "key": {"type": "qcode", "data": name}}}
            for name in (*digits, "ret")
            for down in (True, False)
        ]
        self.machine.order("input-send-event", events=events)
        self._pause(_PACE_SECONDS)

    def plug_in_speaker(self):
        self.machine.order("device_add", driver="usb-audio", id="speaker", audiodev="usb")
        self._heard_up_to["usb"] = 0  # QEMU starts its recording afresh.

    def pull_out_speaker(self):
        self.machine.order("device_del", id="speaker")

    def lay(self, tile):
        self.reader.lay(STICKERS[tile])

    def lift(self):
        self.reader.lift()

    def open_staff_menu(self, *cards):
        """From the home screen."""
        self.hold(Key.MENU, HOLD_SECONDS + 2)
        self.sees("Staff only")
        self.press(*PIN)
        self.sees("Staff menu")
        for card in cards:
            self.turn_to(card)
            self.press(card)

    def turn_to(self, card):
        """The page of a menu that has this card."""
        for _page in range(_MOST_PAGES):
            if self.until(lambda: self._card_or_more(card), repr(card)) == card:
                return
            self.press("More")
        raise AssertionError(f"No page has {card!r}.")

    def change_settings(self, **files):
        """As a maker would, over SSH. The table restarts."""
        for name, text in files.items():
            self.run(f"cat >/etc/table-companion/{name}.yaml <<'END'\n{text}\nEND")
        self.run("systemctl stop table-companion")
        self.forget_sounds()
        self.run("systemctl start table-companion")
        self.sees(HOME, BOOT_SECONDS)

    def run(self, command, check=True):
        return self.machine.run(command, check)

    # Eyes

    def look(self):
        sight = Sight(self.machine.picture())
        if self._sight is None or sight != self._sight:
            self._sight = sight
        return self._sight

    def sees(self, words, seconds=PATIENCE_SECONDS):
        self.until(lambda: self.look().find(words), f"the words {words!r}", seconds)
        self._pause(_REACTION_SECONDS)

    def offers(self, label):
        """The key that has this label."""
        key = self.until(lambda: self.look().key_for(label), f"a key for {label!r}")
        self._pause(_REACTION_SECONDS)
        return key

    def console_shows(self, words, seconds=PATIENCE_SECONDS):
        self.until(lambda: words in self.console(), f"{words!r} on the console", seconds)
        self._pause(_REACTION_SECONDS)

    def console(self):
        """Its words, if it is on the screen. They are the kernel's: Tesseract misreads them."""
        return self.run("cat /dev/vcs1") if self.look().is_a_console else ""

    def lit(self):
        leds = PINS.leds.by_key()
        levels = self.machine.ask("levels", [*leds.values()])
        return set(itertools.compress(leds, levels))

    def lights(self, *keys):
        self.until(lambda: self.lit() == set(keys), f"light in {[key.value for key in keys]}")

    # Ears

    def hears(self, phrase, on="usb"):
        """In any of its wordings, since the last phrase that was heard there.

        Returns which of its pieces came through.
        """

        def listen():
            sound = self.unheard(on)
            for wording in wordings_of(phrase):
                pieces = ears.pieces_heard(wording, sound)
                if sum(pieces) >= len(pieces) * _ENOUGH_OF_A_PHRASE:
                    self._heard_up_to[on] += len(sound)
                    return pieces
            return None

        return self.until(listen, f"{phrase!r} from the {on} speaker")

    def unheard(self, on="usb"):
        """QEMU records only while the card is open."""
        return ears.recorded(self.machine.folder / f"{on}.wav")[self._heard_up_to[on] :]

    def forget_sounds(self):
        for on in self._heard_up_to:
            self._heard_up_to[on] += len(self.unheard(on))

    def is_playing(self):
        """Whether any program has a sound card open."""
        return "state:" in self.run("cat /proc/asound/card*/pcm*p/sub*/status", check=False)

    def listen_to_the_buzzer(self):
        self.machine.ask("start_recording", PINS.buzzer)

    def beeps(self):
        return ears.beeps_in(self.machine.ask("recorded"))

    # Waiting

    def until(self, condition, what, seconds=PATIENCE_SECONDS):
        give_up_at = time.monotonic() + seconds
        while not (found := condition()):
            assert time.monotonic() < give_up_at, f"Waited for {what}, but {self.look()}"
            time.sleep(_GLANCE_SECONDS)
        return found

    def _act(self, do):
        """Waits for the picture to answer, so that the next label is not read from the old one."""
        self._wait_until_ready()
        before = self.look()
        do()
        self._pause(_PACE_SECONDS)
        self.until(lambda: self.look() != before, "the picture to change")

    def _pause(self, seconds):
        self._ready_at = max(self._ready_at, time.monotonic() + seconds)

    def _wait_until_ready(self):
        time.sleep(max(0, self._ready_at - time.monotonic()))

    def _card_or_more(self, card):
        return next((label for label in (card, "More") if self.look().key_for(label)), None)
