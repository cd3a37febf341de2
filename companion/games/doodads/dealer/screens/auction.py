"""A sealed bid, and the bids revealed together."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from companion.games.doodads.amounts import SecretSpan, Span
from companion.games.doodads.dealer.notes import AUCTION_SEEN
from companion.games.doodads.dealer.pictures.cards import card_art
from companion.games.doodads.dealer.rules.moves import Bid
from companion.games.doodads.dealer.rules.state import Auction
from companion.games.doodads.dealer.screens.base import DealerScreen, OpenAmount
from companion.games.doodads.dealer.screens.questions import Step
from companion.games.doodads.dealer.screens.secret import SecretCurtain, SecretScreen
from companion.games.doodads.dealer.seats import panel_seats, send, state_of
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import SEAT_KEYS, dollars
from companion.games.doodads.phrases import Prompt, SeatPrompt, verdict
from companion.games.doodads.pictures.bids import draw_amounts
from companion.games.doodads.pictures.pieces import row_of
from companion.games.doodads.rules.market import Lot
from companion.games.doodads.rules.moves import First
from companion.games.doodads.screens.seat_choice import SeatChoice
from companion.table.screen import Action
from companion.ui.geometry import Box
from companion.ui.scene import Scene
from companion.ui.widgets import title
from companion.words import _
from hardware.keys import Key


class DealerBid(SecretScreen):
    spare_picture = "doodads/sealed-bid"  # All keys look alike, to hide the amount.

    def first_step(self) -> Step:
        return self._narrow(SecretSpan.up_to(self.mine.me.money))

    def _narrow(self, span: Span) -> Step:
        prize = _prize(self.state.current_lot)
        if span.amount is not None:
            change = Action(_("Change"), "icons/undo", self.start_again)
            seal = partial(self.finish, Bid(self.seat, span.amount))
            keys = [change, None, None, None, Action(_("Seal it"), "icons/lock", seal)]
            return Step(
                _("Seal a bid of {amount}?").format(amount=dollars(span.amount)), keys, prize
            )
        parts = [
            Action(span_label(part), "doodads/sealed-bid", self._choose(part))
            for part in span.parts()
        ]
        return Step(_("Choose your secret bid. Zero is a pass."), parts, prize)

    def _choose(self, span: Span) -> Callable[[], None]:
        """Only the last bidder confirms. The others still have time to change their bids."""
        if span.amount is not None and self._another_will_be_asked():
            return partial(self.finish, Bid(self.seat, span.amount))
        return self.ask(self._narrow, span)

    def _another_will_be_asked(self) -> bool:
        others = {*self.state.waiting_for} & {*panel_seats(self.play)} - {self.seat}
        return any(self.state.money[seat] for seat in others)


class BidCurtain(SecretCurtain):
    """While the next bidder is called, anyone at the panel who has bid may bid again."""

    def actions(self) -> Mapping[Key, Action]:
        changes = {
            SEAT_KEYS[seat]: Action(_("Change"), "icons/undo", partial(self._change, seat))
            for seat in panel_seats(self.play)
            if seat in self.state.sealed and self.state.money[seat]
        }
        return {**changes, **super().actions()}

    def _change(self, seat: str) -> None:
        self.table.replace(BidCurtain(DealerBid(self.play, seat, self.secret.then)))


class LastBid(OpenAmount, DealerScreen):
    """The bid that settles an auction. It is shown at once, so it needs no curtain."""

    is_aside = True
    deaf_seconds = 0.4
    seat: str

    def __init__(self, play: DoodadsPlay, seat: str, then: Callable[[], None]) -> None:
        super().__init__(play, Span(0, play.state.money[seat]))
        self.seat, self._then = seat, then

    def is_outdated(self) -> bool:
        return super().is_outdated() or not may_bid_openly(self.play, self.seat)

    def prompt(self) -> str:
        return SeatPrompt.LAST_BID.to(self.seat)

    def draw_subject(self, scene: Scene, box: Box) -> None:
        _prize(self.state.current_lot)(scene, box)

    def on_amount(self, amount: int) -> None:
        send(self.play, Bid(self.seat, amount))
        self._then()


def may_bid_openly(play: DoodadsPlay, seat: str) -> bool:
    """Whether nobody else can still bid. A phone could change its bid, so there must be none.

    The first cluster keeps its curtain, behind which the seat sees what it harvested.
    """
    state = state_of(play)
    is_last = all(each == seat or not state.money[each] for each in state.waiting_for)
    is_first_cluster = state.current_lot is not None and not state.lots_settled
    return is_last and not is_first_cluster and not play.table.phones.seated


def _prize(lot: Lot | None) -> Callable[[Scene, Box], None]:
    return row_of("doodads/gavel", *(map(card_art, lot.cards) if lot else ["doodads/turn-order"]))


def span_label(span: Span) -> str:
    return dollars(span.low) + ("" if span.low == span.high else f"–{span.high}")


def unseen_auction(play: DoodadsPlay) -> Auction | None:
    return None if play.notes[AUCTION_SEEN] == _auction_name(play) else state_of(play).auction


def _auction_name(play: DoodadsPlay) -> str:
    return f"{play.state.turn}/{play.state.phase}/{play.state.lots_settled}"


class AuctionResult(DealerScreen):
    deaf_seconds = 0.4

    def __init__(self, play: DoodadsPlay, auction: Auction, onward: Action | None) -> None:
        """`onward` is a key of the page that follows, which can be pressed from here."""
        super().__init__(play)
        self._auction, self._onward = auction, onward
        self.open_with_sound("gavel")

    def prompt(self) -> str:
        return verdict(self._auction.winner, is_for_order=self._auction.lot is None)

    def speech(self) -> Sequence[str]:
        return [Prompt.BIDS_ARE_IN.words, self.prompt()]

    def actions(self) -> Mapping[Key, Action]:
        if not (onward := self._onward):
            return {Key.MOON: Action(_("Go on"), "icons/next", self._close)}
        return {
            Key.CLOUD: Action(_("Go on"), "doodads/market", self._close),
            Key.MOON: replace(onward, do=partial(self._close, onward.do)),
        }

    def undo_step(self) -> Callable[[], None] | None:
        return None

    def draw(self, scene: Scene) -> None:
        self.draw_room(scene, self._auction.winner)
        title(scene, self.prompt())
        draw_amounts(scene, self._auction.bids, self._auction.winner)
        if self._auction.winner in [each.seat for each in self.triggered[-1:]]:
            self.draw_fx(scene)

    def _close(self, then: Callable[[], None] | None = None) -> None:
        self.play.notes[AUCTION_SEEN] = _auction_name(self.play)
        (then or self.play.show)()


class WhoGoesFirst(SeatChoice, DealerScreen):
    is_aside = False

    def __init__(self, play: DoodadsPlay, chooser: str) -> None:
        prompt = partial(SeatPrompt.PICK_FIRST.to, chooser)
        super().__init__(play, prompt, play.state.money, lambda seat: send(play, First(seat)))

    def is_outdated(self) -> bool:
        return self.state.chooser is None
