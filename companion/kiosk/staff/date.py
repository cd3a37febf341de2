"""Setting the date and the time, which a Pi with no network cannot know."""

from calendar import monthrange
from collections.abc import Mapping
from datetime import datetime
from functools import partial
from typing import NamedTuple

from babel.dates import format_date, format_datetime

from companion.kiosk.date_check import note_date_set
from companion.kiosk.kiosk import Kiosk
from companion.kiosk.languages import locale_in_use
from companion.kiosk.pictures import vignette
from companion.kiosk.staff.base import Message, StaffScreen, work_then
from companion.system import dates
from companion.table.game import Page
from companion.table.screen import Action
from companion.ui import palette, type_scale
from companion.ui.layout import right_of, under
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE, card, title
from companion.words import N_, _
from hardware.keys import Key

_DATE = under(TITLE, gap=24, left=-20, width=450, height=168)
_TIME = right_of(_DATE, gap=36, width=274)
_ADVICE = under(_DATE, gap=24, left=0, width=760, height=82)


class _Dial(NamedTuple):
    label: str
    pattern: str
    values: range
    colour: palette.Colour


_DIALS = {
    "day": _Dial(N_("Day"), "d", range(1, 32), palette.PINK),
    "month": _Dial(N_("Month"), "LLL", range(1, 13), palette.PINK),
    "year": _Dial(N_("Year"), "y", dates.YEARS, palette.PINK),
    "hour": _Dial(N_("Hour"), "HH", range(24), palette.SKY),
    "minute": _Dial(N_("Minute"), "mm", range(60), palette.SKY),
}


class SetDate(StaffScreen):
    """Only an installed table offers it."""

    def __init__(self, kiosk: Kiosk) -> None:
        super().__init__(kiosk)
        now = dates.local_now()
        self._values = {name: getattr(now, name) for name in _DIALS}
        if now.year not in dates.YEARS:
            self._values["year"] = dates.YEARS[0]
        self._chosen = "day"

    def actions(self) -> Mapping[Key, Action]:
        return {
            Key.STAR: Action(_("Earlier"), "icons/minus", partial(self._turn, -1), True),
            Key.HEART: Action(_("Later"), "icons/plus", partial(self._turn, 1), True),
            Key.LEAF: Action(_("Previous"), "icons/back", partial(self._move, -1), True),
            Key.CLOUD: Action(_("Next"), "icons/next", partial(self._move, 1), True),
            Key.MOON: Action(_("Save"), "icons/yes", self._save),
        }

    def draw(self, scene: Scene) -> None:
        scene.backdrop("table/backdrop")
        title(scene, _("What are the date and the time?"))
        boxes = [*_DATE.columns(3, gap=16), *_TIME.columns(2, gap=16)]
        for box, (name, dial) in zip(boxes, _DIALS.items(), strict=True):
            card(scene, box, lit=name == self._chosen)
            band, value = box.inset(8).split_top(42)
            scene.plate(band, dial.colour, radius=12)
            scene.text(_(dial.label), band.inset(4), type_scale.PROSE)
            scene.text(_written(self._shown, dial.pattern), value, type_scale.BANNER)
            scene.touchable(box, partial(self._choose, name))
        card(scene, _ADVICE, palette.PAPER)
        picture, words = _ADVICE.inset(14, 8).split_left(76)
        scene.picture("kiosk/calendar", picture)
        advice = _("The table's time zone is {zone}. On the internet, it sets its own clock.")
        scene.text(advice.format(zone=self._shown.astimezone().tzname()), words, type_scale.NOTE)

    @property
    def _shown(self) -> datetime:
        """The 31st stays chosen while a shorter month goes by."""
        day, month, year, hour, minute = self._values.values()
        return datetime(year, month, min(day, monthrange(year, month)[1]), hour, minute)

    def _turn(self, steps: int) -> None:
        shown, values = self._shown, _DIALS[self._chosen].values
        if self._chosen == "day":
            values = values[: monthrange(shown.year, shown.month)[1]]
        place = values.index(getattr(shown, self._chosen))
        self._values[self._chosen] = values[(place + steps) % len(values)]

    def _move(self, steps: int) -> None:
        names = list(_DIALS)
        self._choose(names[(names.index(self._chosen) + steps) % len(names)])

    def _choose(self, name: str) -> None:
        self._chosen = name

    def _save(self) -> None:
        # The offset is that of the chosen day, which may be across a change to summer time.
        when = self._shown.astimezone()
        kiosk, table = self.kiosk, self.table

        def work() -> None:
            assert kiosk.system
            kiosk.system.set_clock(when)
            table.later(partial(note_date_set, table.store))

        table.back()
        work_then(kiosk, work, lambda _nothing: Message(kiosk, "date-saved", partial(_saved, when)))


def _saved(when: datetime) -> Page:
    picture = vignette("kiosk/calendar", "icons/clock", "icons/yes")
    words = _("The clock stands still while the table is off. With no internet, set it each day.")
    day = format_date(when, "medium", locale=locale_in_use())
    return Page(picture, f"{day}\n{when:%H:%M}", words)


def _written(when: datetime, pattern: str) -> str:
    return format_datetime(when, pattern, locale=locale_in_use())
