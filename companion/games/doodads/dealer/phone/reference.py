"""The pages that a Dealer seat can turn to at any time: its hand, its notebook and the table."""

from dataclasses import replace

from companion.games.doodads.dealer.names import fx_description, fx_name
from companion.games.doodads.dealer.notebook import NotebookEntry
from companion.games.doodads.dealer.phone.cards import card_tile, card_tiles
from companion.games.doodads.dealer.phone.seat import PhoneSeat
from companion.games.doodads.dealer.rules.cards import Doodad, Thing
from companion.games.doodads.dealer.rules.state import Attempt
from companion.games.doodads.dealer.view import Player
from companion.games.doodads.names import dollars, portrait, seat_name
from companion.table.phones import Section, Tab, Tile
from companion.words import _, ngettext


def reference_tabs(phone: PhoneSeat) -> tuple[Tab, ...]:
    return (
        Tab(_("Hand"), "doodads/cards", _hand(phone)),
        Tab(_("Notebook"), "doodads/notebook", _notebook(phone)),
        Tab(_("Table"), "icons/players", _table(phone)),
    )


def recipe_tile(phone: PhoneSeat, note: NotebookEntry) -> Tile:
    unknown = Tile("doodads/card-back", _("Unknown"))
    parts = tuple(card_tile(phone.table, part) if part else unknown for part in note.parts)
    return replace(card_tile(phone.table, note.item), parts=parts)


def note_tile(phone: PhoneSeat, note: NotebookEntry) -> Tile:
    detail = ""
    if note.fx:
        name, effect = fx_name(note.fx, phone.settings), fx_description(note.fx)
        detail = _("{name}: {effect}").format(name=name, effect=effect)
    return replace(recipe_tile(phone, note), detail=detail)


def attempt_tile(phone: PhoneSeat, attempt: Attempt) -> Tile:
    words = _("{name} built it.") if attempt.worked else _("{name} tried, and it fell apart.")
    return replace(
        card_tile(phone.table, attempt.item),
        detail=words.format(name=seat_name(attempt.player)),
        parts=card_tiles(phone.table, attempt.parts),
        is_lit=attempt.worked,
    )


def _hand(phone: PhoneSeat) -> tuple[Section, ...]:
    mine = phone.mine
    cards = card_tiles(phone.table, mine.ingredients)
    items = tuple(
        replace(note_tile(phone, note), parts=(), badge=f"×{count}")
        for note in mine.notebook
        if (count := mine.me.items.count(note.item))
    )
    return (
        Section("ingredients", _("Ingredients"), "" if cards else _("None yet."), cards),
        Section("items", _("Things and doodads"), "" if items else _("None yet."), rows=items),
    )


def _notebook(phone: PhoneSeat) -> tuple[Section, ...]:
    notes = phone.mine.notebook
    things, doodads = (
        tuple(note_tile(phone, note) for note in notes if isinstance(note.item, kind))
        for kind in (Thing, Doodad)
    )
    failed = tuple(
        replace(card_tile(phone.table, note.item), parts=card_tiles(phone.table, pair))
        for note in notes
        if note.recipe is None
        for pair in note.failed
    )
    sections = (
        Section("things", _("Things"), rows=things),
        Section("doodads", _("Doodads"), rows=doodads),
        Section("failed", _("Pairs that failed"), rows=failed),
    )
    return tuple(section for section in sections if section.rows)


def _table(phone: PhoneSeat) -> tuple[Section, ...]:
    def row(player: Player) -> Tile:
        count = player.ingredients
        held = ngettext("{count} ingredient", "{count} ingredients", count).format(count=count)
        items = card_tiles(phone.table, player.items)
        return Tile(
            portrait(player.name), seat_name(player.name), held, dollars(player.money), items
        )

    public = phone.mine.table
    deck = Tile("doodads/deck", _("Cards in the deck"), badge=str(public.deck))
    return (Section("players", rows=(*map(row, public.players), deck)),)
