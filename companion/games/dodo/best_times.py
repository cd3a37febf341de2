"""How long each piece took to build, and the table's best."""

from itertools import pairwise, zip_longest
from typing import Any

from companion.games.dodo.reports import reported_at_ms
from companion.games.dodo.rules.game import State
from companion.store.store import Store

_NOTE = "dodo/best-times"
_BELIEVABLE_MS = 2000
"""A shorter time means that the piece was reported late, not that it was built so fast."""


def build_times_ms(state: State) -> list[int | None]:
    """A piece has a time only if both it and the piece before were reported."""
    return [
        None if start is None or end is None else end - start
        for start, end in pairwise([0, *reported_at_ms(state)])
    ]


def has_best_times(store: Store) -> bool:
    return bool(_note(store))


def forget_best_times(store: Store) -> None:
    store.remember(_NOTE, None)


def best_times_ms(store: Store, skulls: bool) -> list[int | None]:
    """Returns each piece's best time in earlier games with the same `skulls` option."""
    return list(_note(store).get(_kind(skulls), []))


def note_latest(store: Store, state: State) -> None:
    """Stores this game's times apart from the best ones, since its result can still be undone."""
    latest = {"kind": _kind(state.options.skulls), "times": build_times_ms(state)}
    store.remember(_NOTE, _note(store) | {"latest": latest})


def admit_latest(store: Store) -> None:
    note = _note(store)
    if latest := note.pop("latest", None):
        pairs = zip_longest(note.get(latest["kind"], []), latest["times"])
        note[latest["kind"]] = [
            min((ms for ms in pair if ms and ms >= _BELIEVABLE_MS), default=None) for pair in pairs
        ]
        store.remember(_NOTE, note)


def _kind(skulls: bool) -> str:
    return "skulls" if skulls else "plain"


def _note(store: Store) -> dict[str, Any]:
    note = store.recall(_NOTE)
    return note if isinstance(note, dict) else {}
