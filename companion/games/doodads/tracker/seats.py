"""What the tracker's screens and phones share."""

from typing import cast

from companion.games.doodads.dealer.notebook import NotebookEntry, notebook
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.tracker.rules.state import TrackerState
from companion.words import _, ngettext


def state_of(play: DoodadsPlay) -> TrackerState:
    return cast(TrackerState, play.state)


def notes_of(play: DoodadsPlay, seat: str) -> tuple[NotebookEntry, ...]:
    """All that a seat's screen or phone may show of the recipes comes from here."""
    state = state_of(play)
    return notebook(state, state.seen[seat])


def looks_prompt(state: TrackerState, seat: str) -> str:
    left = state.looks_left(seat)
    if left is None or seat not in state.looks_rolled:
        return _("Take one look for each five or six that you rolled.")
    return ngettext("You have {count} look.", "You have {count} looks.", left).format(count=left)
