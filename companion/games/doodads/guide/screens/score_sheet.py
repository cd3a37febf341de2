"""Filling in the score sheet, and checking it."""

from collections.abc import Callable, Mapping
from functools import partial

from companion.games.doodads.amounts import LARGE, MIDDLING, Span
from companion.games.doodads.guide.notes import Count
from companion.games.doodads.guide.score_sheet import SCORED, TYPES_OF, ScoreSheet
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import dollars, portrait
from companion.games.doodads.phrases import Prompt, SeatPrompt
from companion.games.doodads.pictures.scores import SCORED_PICTURES, score_table
from companion.games.doodads.rules.options import ScoreTypes
from companion.games.doodads.screens.amount_entry import MONEY, AmountEntry
from companion.games.doodads.screens.base import DoodadsScreen
from companion.games.doodads.screens.seat_choice import SeatChoice
from companion.table.screen import Action, Screen
from companion.ui import type_scale
from companion.ui.geometry import Box
from companion.ui.layout import left_of, under
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE_ROW, card, title
from companion.words import _
from hardware.keys import Key

_TYPES = 4
_MOST_CARDS = 149
_MOST_DOLLARS = 999
_PICTURES = dict(zip(SCORED, SCORED_PICTURES, strict=True))
_SPANS = {
    Count.DOLLARS: Span(0, _MOST_DOLLARS, LARGE),
    Count.INGREDIENTS: Span(0, _MOST_CARDS, MIDDLING),
    Count.THING_TYPES: Span(0, _TYPES),
    Count.DOODAD_TYPES: Span(0, _TYPES),
}
_EVER_BUILT = {
    Count.THING_TYPES: SeatPrompt.THING_TYPES_BUILT,
    Count.DOODAD_TYPES: SeatPrompt.DOODAD_TYPES_BUILT,
}


def score_sheet_screen(play: DoodadsPlay, sheet: ScoreSheet) -> Screen:
    question = sheet.question
    return SheetEntry(play, sheet, *question) if question else SheetCheck(play, sheet)


class SheetEntry(AmountEntry):
    def __init__(self, play: DoodadsPlay, sheet: ScoreSheet, seat: str, count: Count) -> None:
        self._counts_built = play.state.options.score_types is ScoreTypes.BUILT
        self._column = TYPES_OF.get(count, count)
        fewest_copies = 0 if self._counts_built else sheet.line(seat).get(self._column, 0)
        super().__init__(play, _SPANS.get(count, Span(fewest_copies, _MOST_CARDS)))
        self._sheet, self._count = sheet, count
        self.seat = self._holder = seat
        self.unit = MONEY if count is Count.DOLLARS else _PICTURES[self._column]

    @property
    def name(self) -> str:
        return f"sheet-{self._count.replace('_', '-')}"

    def prompt(self) -> str:
        if self._counts_built and self._count in _EVER_BUILT:
            return _EVER_BUILT[self._count].to(self._holder)
        return SeatPrompt[self._count.name].to(self._holder)

    def undo_step(self) -> Callable[[], None] | None:
        return partial(_take_back, self.play, self._sheet)

    def draw_subject(self, scene: Scene, box: Box) -> None:
        head, rest = box.inset(16, 0).split_left(96)
        scene.picture(portrait(self._holder), head)
        cells = rest.inset(0, 13).columns(len(SCORED), gap=14)
        for count, words, cell in zip(SCORED, _line(self._sheet, self._holder), cells, strict=True):
            is_asked = count is self._column
            card(scene, cell, lit=is_asked)
            picture, number = cell.inset(7).split_left(52)
            scene.picture(_PICTURES[count], picture)
            scene.text("?" if is_asked else words, number, type_scale.LEAD)

    def on_amount(self, amount: int) -> None:
        self._sheet.answer(self._holder, self._count, amount)
        self.play.show()


class SheetCheck(DoodadsScreen):
    deaf_seconds = 0.4

    def __init__(self, play: DoodadsPlay, sheet: ScoreSheet) -> None:
        super().__init__(play)
        self._sheet = sheet

    def prompt(self) -> str:
        return Prompt.CHECK_SHEET.words

    def actions(self) -> Mapping[Key, Action]:
        return {
            Key.STAR: Action(_("Correct it"), "doodads/notebook", self._ask_whose),
            Key.MOON: Action(_("Add it up"), "icons/trophy", self._finish, is_final=True),
        }

    def undo_step(self) -> Callable[[], None] | None:
        return partial(_take_back, self.play, self._sheet)

    def draw(self, scene: Scene) -> None:
        scene.backdrop("doodads/workshop")
        title(scene, self.prompt())
        sheet = under(TITLE_ROW, gap=12, right=16, width=424, height=284)
        scene.picture("doodads/help-end", left_of(sheet, gap=10, width=340))
        lines = {seat: _line(self._sheet, seat) for seat in self.state.options.players}
        score_table(scene, sheet, SCORED_PICTURES, lines)

    def _ask_whose(self) -> None:
        seats = self.state.options.players
        self.table.open(
            SeatChoice(self.play, lambda: Prompt.WHOSE_IS_WRONG.words, seats, self._rub_out)
        )

    def _rub_out(self, seat: str) -> None:
        self._sheet.rub_out(seat)
        self.play.show()

    def _finish(self) -> None:
        self.table.sound("party")
        self.play.make(self._sheet.finish())


def _line(sheet: ScoreSheet, seat: str) -> list[str]:
    line = sheet.line(seat)
    written = {count: str(amount) for count, amount in line.items()}
    if Count.DOLLARS in line:
        written[Count.DOLLARS] = dollars(line[Count.DOLLARS])
    return [written.get(count, "") for count in SCORED]


def _take_back(play: DoodadsPlay, sheet: ScoreSheet) -> None:
    sheet.take_back()
    play.show()
