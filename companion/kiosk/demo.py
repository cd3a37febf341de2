"""The kiosk's part of `companion demo`: every screen between games, and the staff menu."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path

from companion.bundled import VERSION
from companion.kiosk.kiosk import Errand
from companion.kiosk.pin import FIRST_DELAY_SECONDS, FREE_TRIES
from companion.kiosk.settings import KioskSettings
from companion.kiosk.staff.base import StaffScreen, Working
from companion.kiosk.staff.restoring import StillRestore
from companion.kiosk.staff.shut_down import ShutDown
from companion.kiosk.staff_door import HOLD_SECONDS
from companion.system.releases import Outcome, Release, Versions
from companion.system.requests import Hotspot
from companion.table.screens.volume import FamilyVolume
from companion.table.simulated.player import Player
from companion.table.table import MENU_PATIENCE
from companion.words import _, language, languages, own_name
from hardware.debounce import STUCK_SECONDS
from hardware.keys import FIVE_KEYS, PANEL_KEYS, Key

PIN = FIVE_KEYS
_MOST_PAGES = 3
_UPDATED = Versions(Release(), Release("0.1.0"), outcome=Outcome("", VERSION, None, False))


@dataclass
class PretendSystem:
    """A folder stands in for the USB stick."""

    stick: Path
    is_shut_down: bool = False
    is_at_login: bool = False
    clock_set_to: datetime | None = None
    installed: Versions = _UPDATED
    is_update_built: bool = False
    switched: str | None = None
    wifi: Hotspot | None = None

    def shut_down(self) -> None:
        self.is_shut_down = True

    def set_clock(self, when: datetime) -> None:
        self.clock_set_to = when

    def open_login(self) -> None:
        self.is_at_login = True

    @contextmanager
    def usb_stick(self) -> Iterator[Path]:
        yield self.stick

    def versions(self) -> Versions:
        return self.installed

    def find_update(self) -> Release:
        return Release("99.0", "2099-01-31T12:00:00+00:00")

    def build_update(self) -> None:
        self.is_update_built = True

    def switch_release(self, *, back: bool) -> None:
        self.switched = "back" if back else "on"

    def hotspot(self, name: str, port: int) -> Hotspot | None:
        return self.wifi

    def start_hotspot(self, name: str, port: int) -> Hotspot:
        self.wifi = Hotspot(name, "pretendwords")
        return self.wifi

    def stop_hotspot(self) -> None:
        self.wifi = None

    def notices(self) -> list[str]:
        return []


def knock(table: Player) -> None:
    """Holds the Menu key long enough to ask for the staff menu."""
    table.wait(0.1)
    table.hold(Key.MENU, HOLD_SECONDS + 0.2)
    table.wait(0.5)


def pick(table: Player, label: str) -> None:
    """Presses a card's key, turning pages first if it must."""
    for _page in range(_MOST_PAGES):
        if label not in table.keys.values():
            table.press(_("More"))
    table.press(label)


def move_in_at_home(table: Player, code: str) -> None:
    """Answers a new table's first questions."""
    table.wait(1)
    pick(table, own_name(code))
    table.press(_("At home"), _("Later"))
    table.table.open(FamilyVolume(table.table))
    table.wait(0.5)
    table.press(_("Softer"))
    table.look("volume-to-keep")
    table.table.home()
    knock(table)
    table.press(*PIN, *PIN, _("Later"))


def tour(table: Player) -> None:
    """Tours an installed table that has finished a game, from its first boot to a restore."""

    def catch_the_wait() -> None:
        if table.screen.name == "working":
            table.look()

    table.on_step.append(catch_the_wait)
    table.wait(1)
    knock(table)
    table.press(*PIN, *PIN)
    table.press(_("Health"), _("Done"), _("Plays"), _("Lengths"))
    table.look("chart-lengths")
    table.press(Key.MENU, _("Settings"), _("Volume"), _("Speaker"), _("HDMI"))
    table.look("speaker-chosen")
    table.press(_("Automatic"), Key.MENU, _("Done"), _("Games"), Key.HEART)
    table.look("game-hidden")
    table.press(Key.HEART, Key.MENU, _("Language"), Key.MENU, _("More"))
    table.look("more-settings")
    pick(table, _("Hotspot"))
    table.press(_("Switch on"), _("Switch off"), _("Done"))
    table.press(Key.MENU)
    _self_test(table)
    table.press(_("Tiles"))
    _between_games(table)
    knock(table)
    table.press(*PIN, _("Shut down"), _("Shut down"))
    table.table.home()
    knock(table)
    table.press(*PIN)
    _date_and_name(table)
    _update(table)
    pick(table, _("Login"))
    table.press(Key.MENU)
    pick(table, _("Backup"))
    _restore(table)


def meet_faults(table: Player) -> None:
    """Shows how faults look. The table must have a PIN, and a mistake in its settings."""
    table.wait(1)
    table.look("home-with-a-fault")
    table.reader.unplug()
    table.poll_for(1)
    table.set_button(Key.BIG, down=True)
    table.wait(STUCK_SECONDS + 1)
    table.look("warning-signs")
    knock(table)
    table.press(*PIN, _("Health"))
    table.look("health-with-faults")
    table.press(_("Next"))
    table.look("health-of-the-reader")
    speaker = table.ear.cards.pop(0)
    table.touch(_("Sound"), then_wait=2)
    table.look("health-of-the-speaker")
    table.ear.cards.insert(0, speaker)
    table.press(_("Done"))
    pick(table, _("Backup"))
    table.set_button(Key.BIG, down=False)
    _outlast_the_menu(table)
    knock(table)
    table.press(*PIN[::-1] * FREE_TRIES)
    table.wait(FIRST_DELAY_SECONDS)
    table.press(Key.MENU)


def _restore(table: Player) -> None:
    """The table takes a new name, which makes its earlier backups those of another table."""
    table.table.choose("table.name", "Terrace")
    table.press(_("Restore"), _("Done"), _("Back up"), _("Done"), _("Back up"), _("Done"))
    table.table.choose("table.name", "Bar")
    table.press(_("Back up"), _("Done"), _("Restore"), Key.HEART)
    for label, moment in {
        _("Only tiles"): "copy-tiles",
        _("Only settings"): "copy-settings",
        _("Everything"): "copy-everything",
    }.items():
        table.press(label)
        table.look(moment)
        table.press(_("Cancel"))
    assert isinstance(table.screen, StaffScreen)
    kiosk = table.screen.kiosk
    table.table.replace(StillRestore(kiosk, kiosk.data / "nothing"))
    table.wait(0.5)
    table.press(_("Cancel"), Key.STAR)
    table.look("restore-own-backup")
    table.press(_("Restore"))


def _outlast_the_menu(table: Player) -> None:
    """Shows a task whose result comes after the staff menu has locked."""
    assert isinstance(table.screen, StaffScreen)
    kiosk, errand = table.screen.kiosk, Errand()
    kiosk.errands.append(errand)
    table.table.open(Working(kiosk, errand))
    table.wait(MENU_PATIENCE)
    table.table.later(partial(errand.end, partial(ShutDown, kiosk)))
    table.wait(2)
    table.press(_("Done"))
    kiosk.errands.clear()


def _update(table: Player) -> None:
    pick(table, _("Update"))
    table.press(_("Done"), _("Roll back"))
    table.look("confirm-going-back")
    table.press(_("Cancel"), _("Update"), _("Update"))
    table.table.home()
    knock(table)
    table.press(*PIN)


def _self_test(table: Player) -> None:
    pick(table, _("Self-test"))
    table.press(*PANEL_KEYS[:3])
    table.look("test-keys-half-done")
    table.press(*PANEL_KEYS[3:], Key.BIG)
    table.wait(0.3)
    # Answer as if the first two lights were swapped.
    table.press(Key.HEART, Key.STAR, *PANEL_KEYS[2:])
    table.wait(0.3)
    table.press(_("Yes"), _("No"))
    table.reader.lay_phone()
    table.poll_for(0.5)
    table.lift()
    table.scan(next(iter(table.uids)))
    table.press(_("Done"))


def _date_and_name(table: Player) -> None:
    pick(table, _("Date"))
    table.press(_("Save"), _("Done"))
    pick(table, _("About"))
    table.press(_("Name"), _("Next"), _("Save"))
    table.look("about-with-a-name")
    table.press(_("Licences"), _("Next"))
    table.look("licences-of-packages")
    table.press(_("Done"), _("Done"))


def _between_games(table: Player) -> None:
    table.table.home()
    table.wait(1)
    if len(languages()) > 1:
        table.press(_("Language"))
        table.look("guests-language")
        pick(table, own_name(language()))
    table.set_button(Key.MENU, down=True)
    table.wait(HOLD_SECONDS * 0.7)
    table.look("long-hold")
    table.set_button(Key.MENU, down=False)
    settings = table.table.settings.of("kiosk", KioskSettings)
    table.wait(settings.attract_after + 1)
    table.wait(settings.dim_after)
    table.press(Key.STAR)
