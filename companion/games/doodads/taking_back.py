"""Undo says what it took back, since the last step may have been someone else's, on a phone."""

from collections.abc import Callable

from companion.games.doodads.phrases import Prompt, SeatPrompt
from companion.games.doodads.rules import moves
from companion.games.doodads.rules.moves import Move
from companion.table.table import Table


def announced(table: Table, words: str, undo: Callable[[], None]) -> Callable[[], None]:
    def undo_and_tell() -> None:
        undo()
        table.tell(words, "icons/undo")

    return undo_and_tell


def taken_back(move: Move) -> str:
    match move:
        case moves.Harvest(player) | moves.Research(player):
            return SeatPrompt.UNDID_PURCHASE.to(player)
        case moves.Sell(player):
            return SeatPrompt.UNDID_SALE.to(player)
        case _:
            return _TAKEN_BACK[type(move)].words


_TAKEN_BACK: dict[type, Prompt] = {
    moves.Next: Prompt.UNDID_PHASE,
    moves.Market: Prompt.UNDID_CARD,
    moves.Bids: Prompt.UNDID_AUCTION,
    moves.WinCluster: Prompt.UNDID_AUCTION,
    moves.NextCluster: Prompt.UNDID_AUCTION,
    moves.OrderBids: Prompt.UNDID_AUCTION,
    moves.First: Prompt.UNDID_FIRST,
    moves.Pay: Prompt.UNDID_PAYMENT,
    moves.StandingFx: Prompt.UNDID_FX,
    moves.Join: Prompt.UNDID_SEATS,
    moves.Leave: Prompt.UNDID_SEATS,
    moves.Finish: Prompt.UNDID_RESULT,
}
