"""Plays, wins and lengths by game and day, a week at a time."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from babel.dates import format_date, format_skeleton

from companion.kiosk.kiosk import Kiosk
from companion.kiosk.languages import locale_in_use
from companion.kiosk.staff.base import StaffScreen
from companion.store.values import DayStatistics
from companion.table.screen import Action
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.layout import inside, right_of, under
from companion.ui.palette import Colour
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE, TITLE_ROW, card, title
from companion.words import N_, _
from hardware.keys import Key

DAYS = 7
_COLOURS = (palette.BLUE, palette.PURPLE, palette.ORANGE, palette.GREEN, palette.RED)
_CARD = under(TITLE_ROW, gap=14, left=16, width=612, height=276)
_PLOT = inside(_CARD, left=14, right=12, top=6, bottom=66)
_KEY = inside(_CARD, left=30, right=14, bottom=8, height=22)
_LEGEND = right_of(_CARD, gap=8, width=150)


class Part(NamedTuple):
    """One layer of a bar."""

    of: Callable[[Sequence[DayStatistics]], int]
    label: str = ""
    strength: float = 0.85
    """How much of the game's colour it has."""

    def draw(self, scene: Scene, box: Box, colour: Colour) -> None:
        scene.plate(box, palette.WHITE, radius=6)
        scene.plate(box, colour, radius=6, opacity=self.strength)
        scene.plate(box, None, radius=6, outline=palette.INK, thickness=2)


class Measure(NamedTuple):
    label: str
    picture: str
    heading: str
    parts: Sequence[Part]


def _plays(days: Sequence[DayStatistics]) -> int:
    return sum(day.plays for day in days)


def _on_paper(days: Sequence[DayStatistics]) -> int:
    return sum(day.on_paper for day in days)


def _left(days: Sequence[DayStatistics]) -> int:
    return sum(day.unfinished - day.on_paper for day in days)


def _wins(days: Sequence[DayStatistics]) -> int:
    return sum(day.wins for day in days)


def _minutes(days: Sequence[DayStatistics]) -> int:
    plays = _plays(days)
    return max(1, round(sum(day.seconds for day in days) / plays / 60)) if plays else 0


_ENDINGS = (
    Part(_plays, N_("Finished")),
    Part(_on_paper, N_("Scored on paper"), strength=0.35),
    Part(_left, N_("Left unfinished"), strength=0),
)
_MEASURES = {
    Key.STAR: Measure(N_("Plays"), "icons/dice", N_("Games played, {first} to {last}"), _ENDINGS),
    Key.HEART: Measure(
        N_("Wins"), "icons/trophy", N_("Games won, {first} to {last}"), [Part(_wins)]
    ),
    Key.LEAF: Measure(
        N_("Lengths"), "icons/clock", N_("Minutes a game, {first} to {last}"), [Part(_minutes)]
    ),
}


class Chart(StaffScreen):
    def __init__(self, kiosk: Kiosk, days: Sequence[DayStatistics]) -> None:
        super().__init__(kiosk)
        self._days = days
        self._measure = _MEASURES[Key.STAR]
        # Only weeks with games are shown, so a jump of the clock adds no run of empty weeks.
        self._week_ends: list[date] = []
        for day in sorted({each.day for each in days}, reverse=True):
            if not self._week_ends or (self._week_ends[-1] - day).days >= DAYS:
                self._week_ends.append(day)
        self._week = 0

    def actions(self) -> Mapping[Key, Action]:
        if not self._week_ends:
            return {}
        actions = {
            key: Action(_(measure.label), measure.picture, partial(self._show, measure))
            for key, measure in _MEASURES.items()
        }
        if self._week < len(self._week_ends) - 1:
            actions[Key.CLOUD] = Action(_("Older"), "icons/back", partial(self._turn, 1), True)
        if self._week > 0:
            actions[Key.MOON] = Action(_("Newer"), "icons/next", partial(self._turn, -1), True)
        return actions

    def draw(self, scene: Scene) -> None:
        scene.backdrop("table/backdrop")
        if not self._week_ends:
            title(scene, _("No game has been played yet"))
            scene.picture("table/resting", under(TITLE, gap=16, width=400, height=280))
            return
        week = [self._week_ends[self._week] - timedelta(back) for back in reversed(range(DAYS))]
        first, last = format_skeleton("MMMd", week[0], locale=locale_in_use()), week[-1]
        until = format_date(last, "medium", locale=locale_in_use())
        title(scene, _(self._measure.heading).format(first=first, last=until))
        card(scene, _CARD)
        self._draw_bars(scene, week)
        self._draw_key(scene)
        self._draw_legend(scene, week)

    def _draw_bars(self, scene: Scene, week: Sequence[date]) -> None:
        games = self.kiosk.games
        values = [[self._values(game.name, [day]) for game in games] for day in week]
        highest = max(1, *(sum(parts) for row in values for parts in row))
        for number, (column, day) in enumerate(zip(_PLOT.columns(DAYS), week, strict=True)):
            if number % 2 == 0:
                scene.plate(inside(column, bottom=-32), palette.PAPER, radius=10)
            name = format_date(day, "EEE d", locale=locale_in_use())
            scene.text(name, under(column, gap=4, height=26), type_scale.SMALL)
            slots = column.inset(3, 0).columns(len(games))
            for slot, parts, colour in zip(slots, values[number], _COLOURS, strict=False):
                if any(parts):
                    self._draw_bar(scene, slot, parts, highest, colour)
        scene.plate(under(_PLOT, gap=-1, height=3), palette.INK, radius=2)

    def _draw_bar(
        self, scene: Scene, slot: Box, values: Sequence[int], highest: int, colour: Colour
    ) -> None:
        top = 0.0
        for part, value in zip(self._measure.parts, values, strict=True):
            if value:
                height = max(6, (slot.height - 34) * value / highest)
                part.draw(scene, inside(slot, left=1, right=1, bottom=top, height=height), colour)
                top += height
        scene.text(str(sum(values)), inside(slot, bottom=top + 1, height=21), type_scale.SMALL)

    def _draw_key(self, scene: Scene) -> None:
        parts = self._measure.parts
        for box, part in zip(_KEY.columns(len(parts), 8), parts, strict=True):
            if part.label:
                swatch, words = box.split_left(box.height)
                part.draw(scene, swatch, palette.SLATE)
                scene.text(_(part.label), inside(words, left=6), type_scale.SMALL, align="left")

    def _draw_legend(self, scene: Scene, week: Sequence[date]) -> None:
        games, parts = self.kiosk.games, self._measure.parts
        for box, game, colour in zip(_LEGEND.rows(len(games), 9), games, _COLOURS, strict=False):
            scene.plate(box, palette.WHITE, outline=colour, thickness=4)
            heading, totals = box.inset(9, 7).rows(2, gap=2)
            icon, name = heading.split_left(36)
            scene.picture(game.lid.icon, icon)
            scene.text(game.title, name, type_scale.NOTE)
            chips = totals.columns(len(parts), gap=3)
            for chip, part, value in zip(chips, parts, self._values(game.name, week), strict=True):
                part.draw(scene, chip, colour)
                scene.text(str(value) if value else "–", chip.inset(3, 0), type_scale.NOTE)

    def _values(self, game: str, days: Sequence[date]) -> list[int]:
        rows = [row for row in self._days if row.game == game and row.day in days]
        return [part.of(rows) for part in self._measure.parts]

    def _show(self, measure: Measure) -> None:
        self._measure = measure

    def _turn(self, weeks: int) -> None:
        self._week += weeks
