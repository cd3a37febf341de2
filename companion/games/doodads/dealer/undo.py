"""What an undo takes back at the Dealer level: only a move that showed nobody anything new."""

from collections.abc import Sequence

from companion.games.doodads.dealer.rules.cards import items_among
from companion.games.doodads.dealer.rules.moves import (
    Accept,
    Bid,
    Build,
    CallOrderBid,
    ComeBack,
    Decline,
    Done,
    SellCards,
    Swap,
    Withdraw,
)
from companion.games.doodads.dealer.rules.state import DealerState
from companion.games.doodads.phrases import Prompt, SeatPrompt
from companion.games.doodads.rules.moves import DealerMove, First, Join, Leave, Move, Next
from companion.games.doodads.rules.state import Phase


def undone(state: DealerState, moves: Sequence[Move]) -> list[Move] | None:
    """Returns the moves without the last, or None if that one cannot be undone.

    The answer lights a key on the table, so it depends only on what is public.
    """
    if moves and state.scores is None and _can_take_back(moves[-1], state):
        return list(moves[:-1])
    return None


def _can_take_back(move: Move, after: DealerState) -> bool:
    match move:
        case Done() | First() | CallOrderBid() | SellCards() | Decline() | Withdraw():
            return True
        case ComeBack() | Join() | Leave():
            return True
        case Bid():
            return bool(after.sealed)
        case Accept(offer) | Swap(offer):
            # An item shows its FX to its new holder.
            return not items_among(offer.gives.cards + offer.wants.cards)
        case Build(player, item):
            *earlier, this = after.attempts
            recipe_was_known = any(each.worked and each.item is item for each in earlier)
            fx_was_known = item in after.face_up or after.built_by(player).count(item) > 1
            return this.worked and recipe_was_known and fx_was_known
        case Next():
            # Income shows which FX pay, and which do not.
            return after.phase is not Phase.INCOME
        case _:
            return False


def taken_back(move: Move) -> str | None:
    """What to tell the players about one of the Dealer's own moves."""
    match move:
        case Bid(player):
            return SeatPrompt.UNDID_BID.to(player)
        case Done(player):
            return SeatPrompt.UNDID_PASS.to(player)
        case SellCards(player):
            return SeatPrompt.UNDID_SALE.to(player)
        case CallOrderBid():
            return Prompt.UNDID_BIDDING.words
        case Build():
            return Prompt.UNDID_BUILD.words
        case ComeBack():
            return Prompt.UNDID_COMING_BACK.words
        case DealerMove():
            return Prompt.UNDID_TRADE.words
        case _:
            return None
