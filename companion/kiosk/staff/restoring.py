"""Choosing a backup on the stick, and how much of it to restore."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from babel.dates import format_date

from companion.kiosk.kiosk import Kiosk
from companion.kiosk.languages import locale_in_use
from companion.kiosk.pictures import vignette
from companion.kiosk.restore import Wish, stage_restore
from companion.kiosk.restore_files import discard_staging
from companion.kiosk.restore_order import Part
from companion.kiosk.staff.base import Failed, StaffCards, StaffScreen, work_then
from companion.kiosk.staged_restore import confirm_restore
from companion.kiosk.stick import Saved
from companion.system.requests import System
from companion.table.screen import Action, Screen
from companion.table.screens.choice import Option
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.layout import corner, inside
from companion.ui.scene import Scene, draw
from companion.ui.widgets import STORY_PICTURE, numeral, story
from companion.words import _
from hardware.keys import Key

RESTART_SECONDS = 3.0

_LABEL = inside(STORY_PICTURE, bottom=-16, width=380, height=38)
_PICTURES = {Part.ALL: "icons/undo", Part.TILES: "icons/sticker", Part.SETTINGS: "icons/cog"}


@dataclass(frozen=True)
class _Chosen:
    """A backup on the stick, and what staff have said about it so far."""

    kiosk: Kiosk
    system: System
    saved: Saved
    part: Part = Part.ALL
    takes_name: bool = False

    @property
    def own_name(self) -> str:
        return self.kiosk.table.own_settings.table_name

    @property
    def is_foreign(self) -> bool:
        return self.saved.table not in (None, self.own_name)

    @property
    def label(self) -> str:
        return _clipped(self.saved.place.name.removeprefix("table-backup-"), 32)

    def ask(self) -> None:
        self.kiosk.table.open(AnotherTable(self) if self.is_foreign else ConfirmRestore(self))

    def confirming(self, part: Part) -> Callable[[], None]:
        return lambda: self.kiosk.table.open(ConfirmRestore(replace(self, part=part)))

    def part_keys(self) -> dict[Key, Action]:
        labels = {
            Key.HEART: (_("Only tiles"), Part.TILES),
            Key.LEAF: (_("Only settings"), Part.SETTINGS),
        }
        return {
            key: Action(label, _PICTURES[part], self.confirming(part))
            for key, (label, part) in labels.items()
        }

    def stage(self) -> Path:
        with self.system.usb_stick() as stick:
            wish = Wish(stick / self.saved.place, self.part, self.takes_name)
            return stage_restore(wish, self.kiosk.data, self.kiosk.config)


class WhichBackup(StaffCards):
    def __init__(self, kiosk: Kiosk, system: System, found: Sequence[Saved]) -> None:
        super().__init__(kiosk)
        backups = (_Chosen(kiosk, system, saved) for saved in found)
        self._backups = sorted(backups, key=lambda each: each.is_foreign)

    def question(self) -> str:
        if self._backups[0].is_foreign != self._backups[-1].is_foreign:
            return _("Which backup? This table's are first")
        return _("Which backup? The newest is first")

    def options(self) -> Sequence[Option]:
        return [
            Option(_day(each.saved), partial(_draw_saved, each), each.ask) for each in self._backups
        ]


class AnotherTable(StaffScreen):
    deaf_seconds = 0.4

    def __init__(self, chosen: _Chosen) -> None:
        super().__init__(chosen.kiosk)
        self._chosen = chosen

    def actions(self) -> Mapping[Key, Action]:
        return {
            Key.STAR: Action(_("Cancel"), "icons/no", self.table.back),
            **self._chosen.part_keys(),
            Key.MOON: Action(_("Everything"), "icons/undo", self._chosen.confirming(Part.ALL)),
        }

    def draw(self, scene: Scene) -> None:
        chosen = self._chosen
        words = _('This backup is from "{other}". You are at "{own}". What shall be copied?')
        words = words.format(
            other=_clipped(chosen.saved.table or ""), own=_clipped(chosen.own_name)
        )
        picture = vignette("icons/warning", "icons/usb", "kiosk/cafe", palette.PINK)
        story(scene, picture, _("From another table"), words)
        _draw_label(scene, chosen.label)


class ConfirmRestore(StaffScreen):
    deaf_seconds = 0.4

    def __init__(self, chosen: _Chosen) -> None:
        super().__init__(chosen.kiosk)
        self._chosen = chosen

    def actions(self) -> Mapping[Key, Action]:
        chosen = self._chosen
        label = _("Restore") if chosen.part is Part.ALL else _("Copy")
        return {
            Key.STAR: Action(_("Cancel"), "icons/no", self.table.back),
            **(self._choices() if chosen.part is Part.ALL else {}),
            Key.MOON: Action(label, _PICTURES[chosen.part], self._restore, is_final=True),
        }

    def draw(self, scene: Scene) -> None:
        chosen = self._chosen
        picture = vignette(_PICTURES[chosen.part], "icons/usb", "kiosk/sd-card", palette.PINK)
        story(scene, picture, *self._wording())
        label = chosen.label
        if chosen.is_foreign and chosen.part is Part.ALL:
            name = chosen.saved.table if chosen.takes_name else chosen.own_name
            label = _("Name afterwards: {name}").format(name=_clipped(name or ""))
        _draw_label(scene, label)

    def _choices(self) -> Mapping[Key, Action]:
        chosen = self._chosen
        if not chosen.is_foreign:
            return chosen.part_keys()
        label = _("Keep name") if chosen.takes_name else _("Take name")
        return {Key.LEAF: Action(label, "icons/again", self._switch_name)}

    def _switch_name(self) -> None:
        self._chosen = replace(self._chosen, takes_name=not self._chosen.takes_name)

    def _wording(self) -> tuple[str, str]:
        match self._chosen.part:
            case Part.TILES:
                words = _("This table forgets its own tiles, and learns those in the backup.")
                return _("Copy the tiles?"), words
            case Part.SETTINGS:
                words = _("The table keeps its games, tiles, name and PIN.")
                return _("Copy the settings?"), words
        words = _("Games, tiles, settings and the PIN all become those in the backup.")
        return _("Restore this backup?"), words

    def _restore(self) -> None:
        def when_staged(ready: Path) -> Screen:
            # If the table has stopped waiting, guests may have played since staff agreed.
            return (Restarting if self.table.screen is waiting else StillRestore)(self.kiosk, ready)

        work_then(self.kiosk, self._chosen.stage, when_staged)
        waiting = self.table.screen


class StillRestore(StaffScreen):
    deaf_seconds = 0.4

    def __init__(self, kiosk: Kiosk, ready: Path) -> None:
        super().__init__(kiosk)
        self._ready = ready

    def actions(self) -> Mapping[Key, Action]:
        return {
            Key.STAR: Action(_("Cancel"), "icons/no", self._cancel),
            Key.MOON: Action(_("Restore"), "icons/undo", self._restore, is_final=True),
        }

    def menu_action(self) -> Action:
        return Action(_("Back"), "icons/back", self._cancel)

    def draw(self, scene: Scene) -> None:
        words = _("The stick was slow, so nothing has changed yet. The table must restart.")
        picture = vignette("icons/undo", "icons/stopwatch", "kiosk/sd-card", palette.PINK)
        story(scene, picture, _("Restore it now?"), words)

    def _restore(self) -> None:
        self.table.replace(Restarting(self.kiosk, self._ready))

    def _cancel(self) -> None:
        if self._ready.exists():
            self.table.in_background(partial(discard_staging, self.kiosk.data, self.kiosk.config))
        self.table.back()


class Restarting(StaffScreen):
    is_harmless = True

    def __init__(self, kiosk: Kiosk, ready: Path) -> None:
        super().__init__(kiosk)
        self.timers.set("confirm", 0, partial(self._confirm, ready))

    def actions(self) -> Mapping[Key, Action]:
        return {}

    def menu_action(self) -> None:
        return None

    def draw(self, scene: Scene) -> None:
        words = _("You can pull the stick out. The table will be back in a moment.")
        story(scene, vignette("icons/again", "icons/usb", "icons/yes"), _("Restarting"), words)

    def _confirm(self, ready: Path) -> None:
        try:
            confirm_restore(ready, self.kiosk.data)
        except OSError as error:
            cause = _("The backup could not be restored. {cause}").format(cause=error.strerror)
            self.table.replace(Failed(self.kiosk, cause))
        else:
            self.timers.set("restart", RESTART_SECONDS, self.kiosk.stop)


def _day(saved: Saved) -> str:
    return format_date(saved.made, "short", locale=locale_in_use()) if saved.made else "?"


def _clipped(name: str, longest: int = 20) -> str:
    """Drops the middle of a long name, since tables often differ only in a closing number."""
    name = "".join(letter if letter.isprintable() else " " for letter in name)
    half = longest // 2
    return name if len(name) <= longest else f"{name[: half - 1]}…{name[-half:]}"


def _draw_label(scene: Scene, words: str) -> None:
    scene.plate(_LABEL, palette.WHITE, radius=_LABEL.height, outline=palette.INK)
    scene.text(words, _LABEL.inset(14, 3), type_scale.NOTE)


def _draw_saved(chosen: _Chosen, scene: Scene, box: Box) -> None:
    saved, is_card = chosen.saved, box.height > 100
    if is_card and saved.table:
        box, below = box.split_top(box.height - 44)
        fill = palette.PINK if chosen.is_foreign else palette.MINT
        scene.plate(below, fill, radius=12)
        words = (_clipped(word, 12) for word in _clipped(saved.table).split())
        scene.text(" ".join(words), below.inset(4, 2), type_scale.SMALL)
    scene.picture("icons/usb" if saved.made else "icons/warning", box)
    if is_card and saved.number:
        draw(
            scene,
            numeral(str(saved.number)),
            corner(Box.around(box.centre, 140, box.height), 52, right=0, bottom=0),
        )
