"""A guest who presses, touches and lays tiles at random, on virtual time.

To be quick, the loop takes one step for each input and meets the deadlines between them late, but
in order, as it does after a slow frame.
"""

from companion.table.controls import Controls
from companion.table.screen import key_actions
from companion.table.screens.lobby import Lobby
from companion.table.state.gesture import HOLD_SECONDS
from companion.ui.display import Pointed
from companion.ui.geometry import SCREEN
from companion.words import _
from hardware.keys import FIVE_KEYS, Key
from hardware.readers.presence import GONE_SECONDS, PHONE_GONE_SECONDS
from hardware.readers.watcher import ERRORS_TO_FAIL, RETRY_SECONDS

STRANGER = "04A1B2C3D4E5F6"
_TAP_SECONDS, _AFTER_A_TAP_SECONDS = 0.06, 0.03
_GAPS = {0.05: 8, 0.5: 50, 2: 25, 8: 12, 40: 4.8, 400: 0.18, 4000: 0.02}
"""Seconds between inputs, and how often in a hundred."""


class Guest:
    def __init__(self, player, chance, after_step):
        self._player, self._chance, self._after_step = player, chance, after_step
        self._controls = Controls(player.loop.inbox, player.clock)
        self._pins = player.table.own_settings.pins.button_pins()
        self._tiles = list(player.uids.values())
        self.inputs = 0

    def do_anything(self):
        takes_tiles = self._player.table.screen.takes_tiles
        deeds = {
            self._press_a_lit_key: 70,
            self._press_any_key: 6,
            self._touch_a_picture: 8,
            self._touch_anywhere: 3,
            self._scan_a_tile: 70 if takes_tiles else 1,
            self._misuse_the_reader: 4 if takes_tiles else 0.1,
            self._mash: 0.5,
            self._hold_a_key: 0.5,
        }
        self._pick(deeds)()
        self.inputs += 1
        self.wait(self._pick(_GAPS) * self._chance.uniform(0.8, 1.2))

    def look_for_the_way_out(self):
        """One press, as by someone who wants the home screen and can read."""
        actions = key_actions(self._player.table.screen)
        ways = [key for key, action in actions.items() if action.label == _("Leave")]
        if not ways and Key.MENU in actions and self._chance.random() < 0.9:
            ways = [Key.MENU]
        self._press(self._chance.choice(ways or list(actions) or FIVE_KEYS))
        self.inputs += 1
        self.wait(0.5)

    def wait(self, seconds):
        self._player.clock.now += seconds
        self._player.loop.step()
        self._player.cues.step()
        self._after_step()

    def _press_a_lit_key(self):
        screen = self._player.table.screen
        weights = dict.fromkeys(screen.actions() or FIVE_KEYS, 1)
        if isinstance(screen, Lobby):  # Or half of all presses would turn the pages of the help.
            weights |= {Key.STAR: 12, Key.HEART: 12}
        key = self._pick(weights)
        action = screen.actions().get(key)
        is_held = action and action.needs_grown_up and self._chance.random() < 0.7
        self._press(key, seconds=HOLD_SECONDS + 0.1 if is_held else _TAP_SECONDS)

    def _press_any_key(self):
        self._press(self._chance.choice(list(self._pins)))

    def _mash(self):
        self._press(*self._chance.sample(list(self._pins), self._chance.randint(2, 5)))

    def _hold_a_key(self):
        self._press(self._chance.choice(list(self._pins)), seconds=self._chance.choice((1, 4, 35)))

    def _press(self, *keys, seconds=_TAP_SECONDS):
        for down, then in ((True, seconds), (False, _AFTER_A_TAP_SECONDS)):
            for key in keys:
                self._player.pins.set_button(self._pins[key], down)
            self._player.clock.now += then

    def _touch_a_picture(self):
        if targets := self._player.scene.targets:
            self._touch(self._chance.choice(targets)[0].centre)
        else:
            self._press_a_lit_key()

    def _touch_anywhere(self):
        self._touch((self._chance.uniform(0, SCREEN.width), self._chance.uniform(0, SCREEN.height)))

    def _touch(self, point):
        for down in (True, False):
            self._controls.handle(Pointed(point, down))
            self._player.clock.now += _TAP_SECONDS

    def _scan_a_tile(self):
        self._player.reader.lay(self._chance.choice(self._tiles))
        self._poll(1, 0.05)
        self._player.reader.lift()
        self._poll(2, GONE_SECONDS + 0.01)

    def _misuse_the_reader(self):
        reader, (one, other) = self._player.reader, self._chance.sample(self._tiles, 2)
        match self._chance.choice(("stranger", "phone", "pile", "unplug", "noise")):
            case "stranger":
                reader.lay(STRANGER)
            case "phone":
                reader.lay_phone()
            case "pile":
                reader.lay(one)
                reader.lay(other)
            case "unplug":
                reader.unplug()
            case "noise":
                reader.send_bad_checksum()
        self._poll(ERRORS_TO_FAIL + 1, 0.05)
        self.wait(0.5)
        self._press_a_lit_key()
        reader.plug_in()
        reader.lift()
        self._poll(3, max(RETRY_SECONDS, PHONE_GONE_SECONDS) + 0.01)

    def _poll(self, times, seconds):
        for _time in range(times):
            self._player.loop.watcher.step()
            self._player.clock.now += seconds

    def _pick(self, weights):
        return self._chance.choices(list(weights), list(weights.values()))[0]
