"""What one seat, or the whole table, has learnt about the face-down cards."""

from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import dataclass
from itertools import combinations

from companion.games.doodads.dealer.rules.board import DOODAD_PARTS, THING_PARTS
from companion.games.doodads.dealer.rules.card_set import Fx
from companion.games.doodads.dealer.rules.cards import (
    ITEMS,
    PART_SLOTS,
    PARTS_A_RECIPE,
    Card,
    Item,
    Slot,
    Spot,
    Thing,
    holds,
    pile,
)
from companion.games.doodads.dealer.rules.state import BoardState


@dataclass(frozen=True)
class NotebookEntry:
    item: Item
    parts: tuple[Card | None, ...]
    """The item's first and second parts, with None for one that is not known."""
    fx: Fx | None
    failed: tuple[tuple[Card, ...], ...]
    """The pairs of parts with which anyone has failed to build the item."""

    @property
    def recipe(self) -> tuple[Card, ...] | None:
        return None if None in self.parts else pile(part for part in self.parts if part)

    @property
    def unknown(self) -> tuple[Slot, ...]:
        """The slots whose cards are still unknown, and so worth a look."""
        cards = (*self.parts, self.fx)
        return tuple(slot for slot, card in zip(Slot, cards, strict=True) if card is None)

    def can_be_built_from(self, cards: tuple[Card, ...]) -> bool:
        return self.recipe is not None and holds(cards, self.recipe)


def notebook(state: BoardState, seen: Set[Spot] = frozenset()) -> tuple[NotebookEntry, ...]:
    """Builds a notebook from what is public and the cards `seen`. At the end, all is public."""
    return tuple(_note(state, item, seen) for item in ITEMS)


def likely_pairs(
    notes: Sequence[NotebookEntry], item: Item, cards: tuple[Card, ...]
) -> list[tuple[Card, ...]]:
    """Returns the pairs among the cards that could be the item's recipe, going by the notes."""
    note = notes[ITEMS.index(item)]
    known = tuple(part for part in note.parts if part)
    elsewhere = Counter(part for each in notes if each is not note for part in each.parts if part)
    dealt = Counter(THING_PARTS if isinstance(item, Thing) else DOODAD_PARTS)
    usable = pile((Counter(cards) & (dealt - elsewhere)).elements())
    pairs = dict.fromkeys(combinations(usable, PARTS_A_RECIPE))
    return [pair for pair in pairs if holds(pair, known) and pair not in note.failed]


def _note(state: BoardState, item: Item, seen: Set[Spot]) -> NotebookEntry:
    tried = [attempt for attempt in state.attempts if attempt.item is item]
    is_over = state.scores is not None
    parts: tuple[Card | None, ...]
    if is_over or any(attempt.worked for attempt in tried):
        # A build shows the two parts, but not which of them lies first.
        parts = pile(state.recipes[item])
    else:
        parts = tuple(
            state.recipes[item][place] if (item, slot) in seen else None
            for place, slot in enumerate(PART_SLOTS)
        )
    knows_fx = is_over or item in state.face_up or (item, Slot.FX) in seen
    failed = dict.fromkeys(attempt.parts for attempt in tried if not attempt.worked)
    return NotebookEntry(item, parts, state.fx[item] if knows_fx else None, tuple(failed))
