"""An auction in which players call their bids, and then enter the result."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from companion.games.doodads.amounts import Span
from companion.games.doodads.banker.screens.payments import solvent
from companion.games.doodads.banker.sealed_bids import settlement
from companion.games.doodads.guide import side_steps
from companion.games.doodads.guide.screens.countdown import Countdown
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import portrait
from companion.games.doodads.phrases import Prompt, SeatPrompt
from companion.games.doodads.pictures.pieces import row_of
from companion.games.doodads.screens.amount_entry import AskAmount, Question
from companion.games.doodads.screens.seat_choice import SeatChoice
from companion.table.screen import Action
from companion.ui.scene import Scene
from companion.words import _
from hardware.keys import Key


class _CalledCountdown(Countdown):
    """The Banker's players have no coins to hide in a fist."""

    get_ready, at_last = Prompt.CHOOSE_BIDS, Prompt.CALL_BIDS
    picture = "doodads/phase-market"


class OpenAuction(SeatChoice):
    """Counts down, then asks who won. Players who already know need not wait."""

    def __init__(self, play: DoodadsPlay) -> None:
        super().__init__(play, lambda: Prompt.WHO_WON.words, solvent(play), self._ask_price)
        self._countdown = _CalledCountdown(self)

    def prompt(self) -> str:
        return self._countdown.call if self._countdown.count else super().prompt()

    def actions(self) -> Mapping[Key, Action]:
        return {Key.MOON: no_sale(self.play), **super().actions()}

    def menu_action(self) -> Action | None:
        """When a seat needs the moon, the answer "nobody won" moves to the sixth key."""
        if Key.MOON in super().actions():
            return replace(no_sale(self.play), label=_("Nobody"))
        return super().menu_action()

    def draw(self, scene: Scene) -> None:
        if self._countdown.count:
            self.draw_room(scene)
            self._countdown.draw(scene)
        else:
            super().draw(scene)

    def _ask_price(self, seat: str) -> None:
        self._countdown.skip()
        question = Question(
            "price",
            partial(SeatPrompt.PRICE.to, seat),
            row_of(portrait(seat), "doodads/gavel", "doodads/cards"),
            Span(1, self.state.money[seat]),
            seat=seat,
        )
        self.table.open(
            AskAmount(self.play, question, lambda price: _settle(self.play, {seat: price}))
        )


def no_sale(play: DoodadsPlay) -> Action:
    return Action(_("No sale"), "doodads/tie", lambda: _settle(play, {}))


def _settle(play: DoodadsPlay, bids: dict[str, int]) -> None:
    play.table.sound("gavel" if bids else "flip")
    moves = settlement(play, bids)
    if moves:
        play.record(*moves)
    else:
        side_steps.add(play, side_steps.UNSOLD)
    play.show()
