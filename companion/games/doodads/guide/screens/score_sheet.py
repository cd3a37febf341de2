"""Filling in the score sheet, and correcting it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from companion.games.doodads.amounts import LARGE, MIDDLING, Span
from companion.games.doodads.guide.notes import Count
from companion.games.doodads.guide.score_sheet import COLUMN_OF, SCORED, ScoreSheet
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import dollars, portrait
from companion.games.doodads.phrases import Prompt, SeatPrompt
from companion.games.doodads.pictures.scores import SCORED_PICTURES, score_table
from companion.games.doodads.rules.options import ScoreTypes
from companion.games.doodads.rules.scoring import DOLLARS_A_POINT
from companion.games.doodads.screens.amount_entry import MONEY, AmountEntry
from companion.games.doodads.screens.base import DoodadsScreen
from companion.games.doodads.screens.result import Result
from companion.games.doodads.screens.seat_choice import SeatChoice
from companion.games.doodads.taking_back import announced
from companion.table.screen import Action, Screen
from companion.table.screens.choice import Choice, Option
from companion.ui import type_scale
from companion.ui.geometry import Box
from companion.ui.layout import left_of, under
from companion.ui.scene import Drawing, Scene
from companion.ui.widgets import TITLE_ROW, card, title
from companion.words import _
from hardware.keys import FIVE_KEYS, Key

_TYPES = 4
_MOST_CARDS = 149
_MOST_DOLLARS = 999
_PICTURES = dict(zip(SCORED, SCORED_PICTURES, strict=True))
_SPANS = {
    Count.FIVES: Span(0, _MOST_DOLLARS // DOLLARS_A_POINT, MIDDLING),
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
    """The last answer brings the result, from which the sheet can still be corrected."""

    def __init__(self, play: DoodadsPlay, sheet: ScoreSheet, seat: str, count: Count) -> None:
        super().__init__(play, _span(play, sheet.line(seat), count))
        self._sheet, self._count, self._column = sheet, count, COLUMN_OF.get(count, count)
        self.seat = self._holder = seat
        self.may_end_the_game = not self.is_aside and len(sheet.gaps) <= 1
        self.unit = MONEY if self._column is Count.FIVES else _PICTURES[self._column]

    @property
    def name(self) -> str:
        return f"sheet-{self._count.replace('_', '-')}"

    def prompt(self) -> str:
        options, count = self.state.options, self._count
        if options.score_types is ScoreTypes.BUILT and count in _EVER_BUILT:
            return _EVER_BUILT[count].to(self._holder)
        if self._column is Count.FIVES:
            is_a_tie = count is Count.DOLLARS and not options.keeps_money
            return (SeatPrompt.EXACT_DOLLARS if is_a_tie else SeatPrompt.DOLLARS).to(self._holder)
        return SeatPrompt[count.name].to(self._holder)

    def label(self, part: Span) -> str:
        return super().label(_in_dollars(part) if self._count is Count.FIVES else part)

    def picture(self, part: Span) -> Drawing:
        return super().picture(_in_dollars(part) if self._count is Count.FIVES else part)

    def undo_step(self) -> Callable[[], None] | None:
        return _undo_step(self.play, self._sheet)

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
        if self.is_aside or self._sheet.question:
            self.play.show()
        else:
            _finish(self.play, self._sheet)


class SheetCorrection(SheetEntry):
    is_aside = True


class SheetCheck(DoodadsScreen):
    deaf_seconds = 0.4

    def __init__(self, play: DoodadsPlay, sheet: ScoreSheet) -> None:
        super().__init__(play)
        self._sheet = sheet

    def prompt(self) -> str:
        return Prompt.CHECK_SHEET.words

    def actions(self) -> Mapping[Key, Action]:
        finish = partial(_finish, self.play, self._sheet)
        return {
            Key.STAR: Action(_("Correct it"), "doodads/notebook", self._ask_whose),
            Key.MOON: Action(_("Add it up"), "icons/trophy", finish, is_final=True),
        }

    def undo_step(self) -> Callable[[], None] | None:
        return _undo_step(self.play, self._sheet)

    def draw(self, scene: Scene) -> None:
        scene.backdrop("doodads/workshop")
        title(scene, self.prompt())
        sheet = under(TITLE_ROW, gap=12, right=16, width=424, height=284)
        scene.picture("doodads/help-end", left_of(sheet, gap=10, width=340))
        lines = {seat: _line(self._sheet, seat) for seat in self.state.options.players}
        score_table(scene, sheet, SCORED_PICTURES, lines)

    def _ask_whose(self) -> None:
        def ask_which(seat: str) -> None:
            self.table.open(WhichNumber(self.play, self._sheet, seat))

        seats = self.state.options.players
        self.table.open(
            SeatChoice(self.play, lambda: Prompt.WHOSE_IS_WRONG.words, seats, ask_which)
        )


class WhichNumber(Choice):
    backdrop = "doodads/workshop"

    def __init__(self, play: DoodadsPlay, sheet: ScoreSheet, seat: str) -> None:
        super().__init__(play.table)
        self._play, self._sheet, self._seat = play, sheet, seat

    def question(self) -> str:
        return Prompt.WHAT_IS_WRONG.words

    def actions(self) -> Mapping[Key, Action]:
        labels = (_("Money"), _("Ingredients"), _("Things"), _("Doodads"))
        columns = zip(FIVE_KEYS, SCORED, labels, _line(self._sheet, self._seat), strict=False)
        return {
            key: Option(label, _PICTURES[count], partial(self._ask, count), caption=written)
            for key, count, label, written in columns
        }

    def _ask(self, count: Count) -> None:
        if count is Count.FIVES and self._play.state.options.keeps_money:
            count = Count.DOLLARS
        self.table.open(SheetCorrection(self._play, self._sheet, self._seat, count))


class SheetResult(Result):
    def actions(self) -> Mapping[Key, Action]:
        check = Action(_("Score sheet"), "doodads/notebook", self.play.undo)
        return {**super().actions(), Key.STAR: check}


def _span(play: DoodadsPlay, line: Mapping[Count, int], count: Count) -> Span:
    options = play.state.options
    if count in _SPANS:
        return _SPANS[count]
    if count is not Count.DOLLARS:
        return Span(
            0 if options.score_types is ScoreTypes.BUILT else line[COLUMN_OF[count]], _MOST_CARDS
        )
    if options.keeps_money:
        return Span(0, _MOST_DOLLARS, LARGE)
    return _in_dollars(Span(line[Count.FIVES], line[Count.FIVES]))


def _in_dollars(fives: Span) -> Span:
    return replace(
        fives, low=fives.low * DOLLARS_A_POINT, high=(fives.high + 1) * DOLLARS_A_POINT - 1
    )


def _line(sheet: ScoreSheet, seat: str) -> list[str]:
    line = sheet.line(seat)
    written = {count: str(amount) for count, amount in line.items()}
    if Count.DOLLARS in line:
        written[Count.FIVES] = dollars(line[Count.DOLLARS])
    elif Count.FIVES in line:
        written[Count.FIVES] = dollars(f"{line[Count.FIVES] * DOLLARS_A_POINT}+")
    return [written.get(count, "") for count in SCORED]


def _finish(play: DoodadsPlay, sheet: ScoreSheet) -> None:
    play.table.sound("party")
    play.make(sheet.finish())


def _undo_step(play: DoodadsPlay, sheet: ScoreSheet) -> Callable[[], None]:
    def take_back() -> None:
        sheet.take_back()
        play.show()

    words = (Prompt.UNDID_ENDING if sheet.is_blank else Prompt.UNDID_NUMBER).words
    return announced(play.table, words, take_back)
