"""The Research phase."""

from collections.abc import Mapping

from companion.games.doodads.amounts import Span
from companion.games.doodads.guide.screens.phase_page import PhasePage
from companion.games.doodads.level import moves_of_this_phase
from companion.games.doodads.names import dollars
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.pictures.dice import draw_roll, draw_rows
from companion.games.doodads.pictures.pieces import coin, row_of, sign
from companion.games.doodads.rules.game import DIE_FACES, DIE_PRICE
from companion.games.doodads.rules.moves import Roll
from companion.games.doodads.screens.amount_entry import AskAmount, Question
from companion.table.screen import Action
from companion.table.table import Table
from companion.ui.geometry import Box
from companion.ui.scene import Scene, draw
from companion.words import _
from hardware.keys import Key

DIE = "icons/die-1"
DICE_IN_A_ROW = 12
_MOST_DICE_UNPAID = 49


def roll(table: Table, count: int, seat: str | None = None) -> Roll:
    table.sound("dice")
    return _roll(table, count, seat)


def _roll(table: Table, count: int, seat: str | None) -> Roll:
    return Roll(tuple(table.chance.randint(1, DIE_FACES) for _die in range(count)), seat)


class ResearchPage(PhasePage):
    def prompt(self) -> str:
        if self.state.roll and self.state.roll.looks:
            return Prompt.TAKE_LOOKS.words
        return Prompt.RESEARCH.words

    def draw_detail(self, scene: Scene, box: Box) -> None:
        if self.state.roll:
            draw_roll(scene, box, self.state.roll)
            return
        price, prize = box.rows(2, gap=4)
        draw(scene, row_of(coin(dollars(DIE_PRICE)), sign("next"), "icons/die-3"), price)
        draw(scene, row_of("icons/die-5", "icons/die-6", sign("next"), "icons/eye"), prize)


class GuideResearch(ResearchPage):
    """One press rolls a row of dice for every seat, of which each counts as many as it paid for."""

    def prompt(self) -> str:
        if self.state.roll is None:
            return Prompt.PAY_THEN_ROLL.words
        return Prompt.READ_YOUR_ROW.words if self._shows_rows else super().prompt()

    def own_actions(self) -> Mapping[Key, Action]:
        if self.state.roll is None:
            return {Key.STAR: Action(_("Roll"), "icons/dice", self._roll_for_everyone)}
        return {Key.STAR: Action(_("More dice"), "icons/dice", self._ask_dice)}

    def draw_body(self, scene: Scene) -> None:
        if not self._shows_rows:
            super().draw_body(scene)
            return
        moves = moves_of_this_phase(self.play)
        draw_rows(scene, self.draw_prompt_above(scene), [m for m in moves if isinstance(m, Roll)])

    @property
    def _shows_rows(self) -> bool:
        return self.state.roll is not None and self.state.roll.player is not None

    def _roll_for_everyone(self) -> None:
        self.table.sound("dice")
        seats = self.state.options.players
        self.play.make(*(_roll(self.table, DICE_IN_A_ROW, seat) for seat in seats))

    def _ask_dice(self) -> None:
        question = Question(
            "dice",
            lambda: Prompt.HOW_MANY_DICE.words,
            row_of("doodads/research", "icons/dice"),
            Span(1, _MOST_DICE_UNPAID),
            DIE,
        )
        self.table.open(
            AskAmount(self.play, question, lambda dice: self.play.make(roll(self.table, dice)))
        )
