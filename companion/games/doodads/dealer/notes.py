"""What the Dealer keeps outside the rules."""

from msgspec import Struct

from companion.table.notes import Note


class OfferDrafts(Struct, frozen=True):
    turn: int
    takers: dict[str, str]
    """For each seat that has a draft on its phone, whom it is for. A sale is for the bank."""
    countered: dict[str, str] = {}
    """For each seat whose draft answers an offer, the hash of that offer's terms."""


DRAFTS = Note[OfferDrafts | None]("drafts", default=None)
AUCTION_SEEN = Note[str]("auction_seen", default="")
"""The last auction whose result the table has dismissed."""
