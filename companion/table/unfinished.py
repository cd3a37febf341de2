"""Games that were left before their result, and those of them that were scored on paper."""

from companion.store.store import Store
from companion.store.values import ON_PAPER, DayStatistics, Status
from companion.table.bookmark import read_bookmark
from companion.table.notes import Note

IS_BEING_SCORED = Note[bool]("is_being_scored", default=False)
"""Only the adding up remains. Players who leave now are taken to have done that on paper."""


def length_if_on_paper(store: Store, game: str) -> float | None:
    """The length of the waiting game, if it was left while being scored."""
    bookmark = read_bookmark(store, game)
    if not (bookmark and bookmark.notes.get(IS_BEING_SCORED.name)):
        return None
    waiting = store.unfinished(game)
    return bookmark.seconds if waiting and waiting.id == bookmark.id else None


def waiting_statistics(store: Store, game: str) -> list[DayStatistics]:
    """How the waiting game, if there is one, will count unless someone continues it."""
    waiting = store.unfinished(game)
    if waiting is None:
        return []
    outcome = Status.ABANDONED if length_if_on_paper(store, game) is None else ON_PAPER
    return [DayStatistics(game, waiting.begun_at.date(), {outcome: 1}, seconds=0)]
