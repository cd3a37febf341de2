"""How the last update ended, until staff have read it."""

from companion.store.store import Store
from companion.system.releases import Outcome
from companion.words import _

_READ_NOTE = "kiosk/update-read"


def is_unread(outcome: Outcome, store: Store) -> bool:
    return store.recall(_READ_NOTE) != outcome.id


def mark_read(outcome: Outcome, store: Store) -> None:
    store.remember(_READ_NOTE, outcome.id)


def news_of(outcome: Outcome) -> str:
    if outcome.failure:
        words = _("Version {version} did not start properly, so the table went back as it was.")
    elif outcome.has_older_data:
        words = _("Version {version} is back, with the games and settings that it last had.")
    else:
        words = _("Version {version} is working, and has all the games and settings.")
    return words.format(version=outcome.version)
