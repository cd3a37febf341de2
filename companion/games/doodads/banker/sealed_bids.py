"""An auction's sealed bids, from the first that arrives until everyone has seen the result."""

from typing import Self

from msgspec.structs import replace

from companion.games.doodads.banker.notes import AUCTION, AUCTIONS_OPENED, OpenBids, Prize
from companion.games.doodads.guide import side_steps
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.rules.market import top_bidder
from companion.games.doodads.rules.moves import Bids, Move, OrderBids, WinCluster
from companion.games.doodads.rules.seating import without_player
from companion.rules import IllegalMove


class SealedBids:
    """Reads and writes the bids in the play's notes, so that each is stored as it arrives."""

    def __init__(self, play: DoodadsPlay) -> None:
        self._play = play

    @classmethod
    def of(cls, play: DoodadsPlay) -> Self | None:
        return cls(play) if play.notes[AUCTION] else None

    @classmethod
    def open(cls, play: DoodadsPlay, prize: Prize) -> Self:
        """Starts an auction. Money is public, so a seat with none passes without being asked."""
        penniless = {seat: 0 for seat, has in play.state.money.items() if not has}
        play.notes[AUCTION] = OpenBids(prize, len(play.moves), penniless)
        play.notes[AUCTIONS_OPENED] += 1
        return cls(play)

    @property
    def number(self) -> int:
        """A number that no other auction of this game has, even one that was called off."""
        return self._play.notes[AUCTIONS_OPENED]

    @property
    def prize(self) -> Prize:
        return self._kept.prize

    @property
    def waiting(self) -> list[str]:
        return [seat for seat in self._play.state.order if seat not in self._bids]

    @property
    def revealed(self) -> dict[str, int] | None:
        """The bids in seating order, once everyone may see them."""
        # A later move also means a reveal: older versions could store it without the flag.
        if self._kept.is_revealed or len(self._play.moves) > self._kept.after:
            return {seat: self._bids[seat] for seat in self._play.state.options.players}
        return None

    def bid_of(self, seat: str) -> int:
        """Returns a seat's bid, which only that seat may be shown."""
        return self._bids[seat]

    def add(self, seat: str, bid: int) -> None:
        if seat not in self.waiting:
            raise IllegalMove(f"{seat:.40} has no bid to make")
        has = self._play.state.money[seat]
        if not 0 <= bid <= has:
            raise IllegalMove(f"{seat} may bid from $0 to ${has}")
        self._play.notes[AUCTION] = replace(self._kept, bids={**self._bids, seat: bid})

    @property
    def sealed_at_the_panel(self) -> list[str]:
        """In the order in which they bid."""
        money, on_phones = self._play.state.money, self._play.table.phones.seated
        return [seat for seat in self._bids if money[seat] and seat not in on_phones]

    def unseal(self, seat: str) -> None:
        """Drops a bid unseen, so that its seat is asked again."""
        self._play.notes[AUCTION] = replace(self._kept, bids=without_player(self._bids, seat))

    def reveal(self) -> None:
        if self.waiting or self.revealed:
            raise IllegalMove("bids are revealed once, when all of them are in")
        self._play.record(*self._moves())
        self._play.notes[AUCTION] = replace(self._kept, is_revealed=True)

    def close(self) -> None:
        """Ends the auction. Before the reveal, this calls it off with its bids unseen."""
        if self.revealed:
            if self.prize is Prize.CLUSTER and top_bidder(self._bids) is None:
                side_steps.add(self._play, side_steps.UNSOLD)
            side_steps.add(self._play, side_steps.REVEALED)
        self._play.notes[AUCTION] = None

    @property
    def _bids(self) -> dict[str, int]:
        return self._kept.bids

    @property
    def _kept(self) -> OpenBids:
        kept = self._play.notes[AUCTION]
        if kept is None:
            raise IllegalMove("that auction has been closed")
        return kept

    def _moves(self) -> list[Move]:
        if self.prize is Prize.ORDER:
            return [OrderBids(self._bids)]
        return settlement(self._play, self._bids)


def settlement(play: DoodadsPlay, bids: dict[str, int]) -> list[Move]:
    """The moves that sell a cluster. If its cards were not entered, only money changes hands."""
    if play.state.current_lot:
        return [Bids(bids)]
    winner = top_bidder(bids)
    return [WinCluster(winner, bids[winner])] if winner else []
