"""The notes that the Banker keeps in addition to the Guide's."""

from enum import StrEnum

from msgspec import Struct

from companion.table.notes import Note


class Prize(StrEnum):
    CLUSTER = "cluster"
    ORDER = "order"


class OpenBids(Struct, frozen=True, omit_defaults=True):
    prize: Prize
    after: int
    """The count of moves that had been made when bidding opened."""
    bids: dict[str, int]
    is_revealed: bool = False


AUCTION = Note[OpenBids | None]("auction", default=None)
AUCTIONS_OPENED = Note[int]("auctions", default=0)
