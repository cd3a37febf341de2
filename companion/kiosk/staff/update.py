"""Updating from a USB stick, and going back to the version before."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial

from babel.dates import format_datetime

from companion.kiosk.kiosk import Kiosk
from companion.kiosk.languages import locale_in_use
from companion.kiosk.pictures import vignette
from companion.kiosk.staff.base import (
    Message,
    StaffCards,
    StaffScreen,
    Working,
    shortened,
    work_then,
)
from companion.kiosk.update_news import is_unread, mark_read, news_of
from companion.system.releases import Outcome, Release
from companion.system.requests import System
from companion.table.game import Page
from companion.table.screen import Action
from companion.table.screens.choice import Option
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.layout import inside, under
from companion.ui.scene import Scene
from companion.ui.widgets import STORY_PICTURE, TITLE, card, story, title
from companion.words import _
from hardware.keys import Key

SWITCH_SECONDS = 6.0
_VERSIONS = under(TITLE, gap=18, width=720, height=176)
_ADVICE = under(_VERSIONS, gap=16, height=80)


def open_updates(kiosk: Kiosk, system: System) -> None:
    table, versions = kiosk.table, system.versions()

    def on_trial() -> Page:
        words = _("The table is checking version {version}. Look again in a minute.")
        picture = vignette("kiosk/parcel", "icons/stopwatch", "icons/health", palette.SKY)
        return Page(picture, _("Update"), words.format(version=versions.running.version))

    if versions.is_on_trial:
        table.open(Message(kiosk, "update-on-trial", on_trial))
        return
    table.open(Updates(kiosk, system))
    if versions.outcome and is_unread(versions.outcome, table.store):
        table.open(UpdateNews(kiosk, versions.outcome))


class Updates(StaffCards):
    deaf_seconds = 0.4

    def __init__(self, kiosk: Kiosk, system: System) -> None:
        super().__init__(kiosk)
        self._system, self._versions = system, system.versions()

    def question(self) -> str:
        return _("This table has version {version}").format(version=self._versions.running.version)

    def options(self) -> Sequence[Option]:
        kiosk, system = self.kiosk, self._system
        find = partial(work_then, kiosk, system.find_update, partial(ConfirmSwitch, kiosk, system))
        options = [Option(_("Update"), "kiosk/parcel", find, caption=_("Update from a USB stick"))]
        if previous := self._versions.previous:
            caption = _("Go back to {version}").format(version=previous.version)
            ask = partial(self._ask_to_go_back, previous)
            options.append(Option(_("Roll back"), "icons/undo", ask, caption=caption))
        return options

    def _ask_to_go_back(self, previous: Release) -> None:
        self.table.open(ConfirmSwitch(self.kiosk, self._system, previous, back=True))


class ConfirmSwitch(StaffScreen):
    """Shows both versions."""

    deaf_seconds = 0.4

    def __init__(self, kiosk: Kiosk, system: System, other: Release, back: bool = False) -> None:
        super().__init__(kiosk)
        self._system, self._is_going_back = system, back
        self._running, self._other = system.versions().running, other

    def actions(self) -> Mapping[Key, Action]:
        label = _("Roll back") if self._is_going_back else _("Update")
        return {
            Key.STAR: Action(_("Cancel"), "icons/no", self.table.back),
            Key.MOON: Action(label, self._picture, self._go, is_final=True),
        }

    def draw(self, scene: Scene) -> None:
        scene.backdrop("table/backdrop")
        if self._is_going_back:
            title(scene, _("Go back to the version before?"))
            advice = _(
                "Games and settings are kept if that version can open them. "
                "If it cannot, they go back too, so make a backup first."
            )
        else:
            title(scene, _("Update this table?"))
            advice = _("It takes a few minutes. Games and settings are kept.")
        now, then = _VERSIONS.columns(2, gap=100)
        _draw_version(scene, now, "kiosk/sd-card", _("Now"), self._running, lit=False)
        scene.picture("icons/next", Box.around(_VERSIONS.centre, 64))
        _draw_version(scene, then, self._picture, _("Afterwards"), self._other, lit=True)
        card(scene, _ADVICE, palette.PAPER)
        scene.text(advice, _ADVICE.inset(16, 6), type_scale.NOTE)

    @property
    def _picture(self) -> str:
        return "icons/undo" if self._is_going_back else "kiosk/parcel"

    def _go(self) -> None:
        kiosk, system = self.kiosk, self._system
        if self._is_going_back:
            self.table.replace(Switching(kiosk, system, back=True))
        else:
            self.table.back()
            work_then(kiosk, system.build_update, lambda _none: Switching(kiosk, system, False))


class Switching(StaffScreen):
    is_harmless = True  # Staff have agreed already, and may have gone on to the next table.

    def __init__(self, kiosk: Kiosk, system: System, back: bool) -> None:
        super().__init__(kiosk)
        self._switch = partial(system.switch_release, back=back)
        self.timers.set("switch", SWITCH_SECONDS, self._begin)

    def actions(self) -> Mapping[Key, Action]:
        return {}

    def menu_action(self) -> None:
        return None

    def draw(self, scene: Scene) -> None:
        words = _(
            "The table restarts, and checks itself for a minute. "
            "If anything is wrong, it goes back by itself."
        )
        story(scene, vignette("icons/again", "kiosk/parcel", "icons/yes"), _("Restarting"), words)

    def _begin(self) -> None:
        self.table.back()
        work_then(self.kiosk, self._switch, lambda _nothing: Working(self.kiosk))


class UpdateNews(StaffScreen):
    deaf_seconds = 0.4

    def __init__(self, kiosk: Kiosk, outcome: Outcome) -> None:
        super().__init__(kiosk)
        self._outcome = outcome

    def actions(self) -> Mapping[Key, Action]:
        return {Key.MOON: Action(_("Done"), "icons/yes", self._done)}

    def draw(self, scene: Scene) -> None:
        if failure := self._outcome.failure:
            story(scene, "table/oops", _("That did not work"), news_of(self._outcome))
            note = inside(STORY_PICTURE, bottom=-20, width=400, height=64)
            card(scene, note, palette.PAPER)
            scene.text(shortened(_(failure), 30)[:120], note.inset(12, 4), type_scale.SMALL)
        else:
            picture = vignette("kiosk/parcel", "icons/star", "icons/yes")
            story(scene, picture, _("All is well"), news_of(self._outcome))

    def _done(self) -> None:
        mark_read(self._outcome, self.table.store)
        self.table.back()


def _draw_version(
    scene: Scene, box: Box, picture: str, when: str, release: Release, lit: bool
) -> None:
    card(scene, box, lit=lit)
    left, words = box.inset(12).split_left(100)
    scene.picture(picture, left)
    heading, rest = words.split_top(40)
    number, made = rest.split_top(70)
    scene.text(when, heading, type_scale.PROSE, palette.BERRY)
    scene.text(release.version, number, type_scale.BANNER)
    with suppress(ValueError):  # A release that `make install` built has no date.
        moment = datetime.fromisoformat(release.made).astimezone()
        scene.text(format_datetime(moment, "short", locale=locale_in_use()), made, type_scale.SMALL)
