"""One seat's research dice."""

from companion.games.doodads.amounts import Span
from companion.games.doodads.banker.screens.buying import buy
from companion.games.doodads.guide import side_steps
from companion.games.doodads.guide.screens.research import DIE, roll
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.phrases import SeatPrompt
from companion.games.doodads.pictures.dice import draw_latest_roll
from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.rules.game import DIE_PRICE
from companion.games.doodads.rules.moves import Move, Research
from companion.games.doodads.screens.amount_entry import AmountEntry
from companion.ui.geometry import Box
from companion.ui.scene import Scene


class SeatResearch(AmountEntry):
    """Asks how many dice to buy. The last seat's roll stays in view, which saves a press."""

    unit = DIE

    def __init__(self, play: DoodadsPlay, seat: str) -> None:
        super().__init__(play, Span(0, play.state.money[seat] // DIE_PRICE))
        self.seat = self._buyer = seat

    def prompt(self) -> str:
        return SeatPrompt.RESEARCH.to(self._buyer)

    def draw_subject(self, scene: Scene, box: Box) -> None:
        draw_latest_roll(scene, box, self.state.roll, self._buyer)

    def on_amount(self, amount: int) -> None:
        purchase: list[Move] = [Research(self._buyer, amount)] if amount else []
        free = self.state.fx_amount(self._buyer, Effect.EXTRA_DICE)
        if amount and side_steps.BUYING_SCREEN_DICE in side_steps.in_this_phase(self.play):
            purchase.append(roll(self.table, amount + free, self._buyer))
        elif amount:
            self.table.sound("coin")
        buy(self.play, self._buyer, *purchase)
