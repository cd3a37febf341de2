"""Whether the table's date can be believed, for the health page and `companion doctor`."""

from datetime import datetime, timedelta
from typing import NamedTuple

from companion.store.store import Store
from companion.system import dates

OVERRULED_NOTE = "kiosk/date-overruled"
"""The start of the last game before staff set the date, which then casts no doubt on it."""

# A Pi starts from the time that it last saved, and so may lose an hour to a power cut.
_LEEWAY = timedelta(days=1)


class DateFacts(NamedTuple):
    now: datetime
    is_from_the_network: bool
    is_plainly_wrong: bool


def date_facts(last_game_at: datetime | None, overruled: object) -> DateFacts:
    now, is_from_the_network = dates.local_now(), dates.is_from_the_network()
    has_gone_back = (
        last_game_at is not None
        and last_game_at.isoformat() != overruled
        and last_game_at - now > _LEEWAY
    )
    is_doubtful = has_gone_back or now.year not in dates.YEARS
    return DateFacts(now, is_from_the_network, is_doubtful and not is_from_the_network)


def note_date_set(store: Store) -> None:
    if store.last_game_at:
        store.remember(OVERRULED_NOTE, store.last_game_at.isoformat())
