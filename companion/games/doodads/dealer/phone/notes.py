"""A notebook's entries on a phone, and the choice of what to peek or look at."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from companion.games.doodads.dealer.names import fx_description, fx_name
from companion.games.doodads.dealer.notebook import NotebookEntry
from companion.games.doodads.dealer.phone.cards import card_tile
from companion.games.doodads.dealer.rules.cards import ITEMS, Item, Slot, Thing
from companion.games.doodads.dealer.rules.moves import Look
from companion.games.doodads.rules.scoring import POINTS_A_DOODAD_TYPE, POINTS_A_THING_TYPE
from companion.games.doodads.settings import Settings
from companion.table.phones import Answers, Pick, Refusal, Tile
from companion.table.table import Table
from companion.words import N_, _

_SLOTS = {Slot.FIRST: N_("First part"), Slot.SECOND: N_("Second part"), Slot.FX: N_("FX")}


def recipe_tile(table: Table, note: NotebookEntry) -> Tile:
    unknown = Tile("doodads/card-back", _("Unknown"))
    parts = tuple(card_tile(table, part) if part else unknown for part in note.parts)
    return replace(card_tile(table, note.item), parts=parts)


def note_tile(table: Table, note: NotebookEntry) -> Tile:
    detail = ""
    if note.fx:
        name, effect = (
            fx_name(note.fx, table.settings.of("doodads", Settings)),
            fx_description(note.fx),
        )
        detail = _("FX {name}: {effect}").format(name=name, effect=effect)
    return replace(recipe_tile(table, note), detail=detail)


def peek_field(table: Table) -> Pick:
    def tile(item: Item) -> Tile:
        points = POINTS_A_THING_TYPE if isinstance(item, Thing) else POINTS_A_DOODAD_TYPE
        worth = _("{points} points").format(points=points)
        return replace(card_tile(table, item), detail=worth)

    return Pick(
        "item",
        _("One free peek, at one of the four things or the four doodads"),
        tuple(map(tile, ITEMS)),
    )


def look_fields(
    table: Table, seat: str, notes: Sequence[NotebookEntry]
) -> tuple[tuple[Pick, Pick], Callable[[Answers], Look]]:
    """Returns the two questions, and the function that makes a move of their answers."""

    def move(given: Answers) -> Look:
        note, slot = notes[given["item"]], list(Slot)[given["slot"]]
        if slot not in note.unknown:
            raise Refusal(_("You know that card already. Choose another."))
        return Look(seat, note.item, slot)

    items = Pick("item", _("Which will you study?"), tuple(recipe_tile(table, n) for n in notes))
    faces = ("icons/die-1", "icons/die-2", "doodads/fx")
    cards = tuple(Tile(face, _(words)) for face, words in zip(faces, _SLOTS.values(), strict=True))
    slots = Pick("slot", _("Which card?"), cards)
    return (items, slots), move
