"""What the Dealer keeps outside the rules."""

from msgspec import Struct

from companion.table.notes import Note


class OfferDrafts(Struct, frozen=True):
    turn: int
    takers: dict[str, str]
    """For each seat that is making an offer on its phone, whom the offer is for."""


DRAFTS = Note[OfferDrafts | None]("drafts", default=None)
AUCTION_SEEN = Note[str]("auction_seen", default="")
"""The last auction whose result the table has dismissed."""
