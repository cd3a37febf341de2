"""A sealed bid, and the bids revealed together."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from companion.games.doodads.amounts import SecretSpan, Span
from companion.games.doodads.dealer.notes import AUCTION_SEEN
from companion.games.doodads.dealer.pictures.cards import card_art
from companion.games.doodads.dealer.rules.moves import Bid
from companion.games.doodads.dealer.rules.state import Auction
from companion.games.doodads.dealer.screens.base import DealerScreen
from companion.games.doodads.dealer.screens.secret import SecretScreen, Step
from companion.games.doodads.dealer.seats import send, state_of
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import dollars
from companion.games.doodads.phrases import Prompt, SeatPrompt, verdict
from companion.games.doodads.pictures.bids import draw_amounts
from companion.games.doodads.pictures.pieces import row_of
from companion.games.doodads.rules.moves import First
from companion.games.doodads.screens.seat_choice import SeatChoice
from companion.table.screen import Action
from companion.ui.scene import Scene
from companion.ui.widgets import title
from companion.words import _
from hardware.keys import Key


class DealerBid(SecretScreen):
    spare_picture = "doodads/sealed-bid"  # All keys look alike, to hide the amount.

    def first_step(self) -> Step:
        return self._narrow(SecretSpan.up_to(self.mine.me.money))

    def _narrow(self, span: Span) -> Step:
        lot = self.public.current_lot
        prize = row_of(
            "doodads/gavel", *(map(card_art, lot.cards) if lot else ["doodads/turn-order"])
        )
        if span.amount is not None:
            change = Action(_("Change"), "icons/undo", self.start_again)
            seal = partial(self.finish, Bid(self.seat, span.amount))
            keys = [change, None, None, None, Action(_("Seal it"), "icons/lock", seal)]
            return Step(
                _("Seal a bid of {amount}?").format(amount=dollars(span.amount)), keys, prize
            )
        parts = [
            Action(span_label(part), "doodads/sealed-bid", self.ask(self._narrow, part))
            for part in span.parts()
        ]
        return Step(_("Choose your secret bid. Zero is a pass."), parts, prize)


def span_label(span: Span) -> str:
    return dollars(span.low) + ("" if span.low == span.high else f"–{span.high}")


def unseen_auction(play: DoodadsPlay) -> Auction | None:
    return None if play.notes[AUCTION_SEEN] == _auction_name(play) else state_of(play).auction


def _auction_name(play: DoodadsPlay) -> str:
    return f"{play.state.turn}/{play.state.phase}/{play.state.lots_settled}"


class AuctionResult(DealerScreen):
    deaf_seconds = 0.4

    def __init__(self, play: DoodadsPlay, auction: Auction) -> None:
        super().__init__(play)
        self._auction = auction
        self.open_with_sound("gavel")

    def prompt(self) -> str:
        return verdict(self._auction.winner, is_for_order=self._auction.lot is None)

    def speech(self) -> Sequence[str]:
        return [Prompt.BIDS_ARE_IN.words, self.prompt()]

    def actions(self) -> Mapping[Key, Action]:
        return {Key.MOON: Action(_("Go on"), "icons/next", self._close)}

    def undo_step(self) -> Callable[[], None] | None:
        return None

    def draw(self, scene: Scene) -> None:
        self.draw_room(scene, self._auction.winner)
        title(scene, self.prompt())
        draw_amounts(scene, self._auction.bids, self._auction.winner)
        if self._auction.winner in [each.seat for each in self.triggered[-1:]]:
            self.draw_fx(scene)

    def _close(self) -> None:
        self.play.notes[AUCTION_SEEN] = _auction_name(self.play)
        self.play.show()


class WhoGoesFirst(SeatChoice, DealerScreen):
    is_aside = False

    def __init__(self, play: DoodadsPlay, chooser: str) -> None:
        prompt = partial(SeatPrompt.PICK_FIRST.to, chooser)
        super().__init__(play, prompt, play.state.money, lambda seat: send(play, First(seat)))

    def is_outdated(self) -> bool:
        return self.state.chooser is None
