"""The pages that a Dealer seat can turn to at any time: its hand, its notebook and the table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from companion.games.doodads.dealer.notebook import NotebookEntry
from companion.games.doodads.dealer.phone.cards import card_tile, card_tiles
from companion.games.doodads.dealer.phone.notes import (
    note_tile,
)
from companion.games.doodads.dealer.phone.seat import PhoneSeat
from companion.games.doodads.dealer.rules.cards import Card, Doodad, Thing
from companion.games.doodads.dealer.rules.state import Attempt
from companion.games.doodads.dealer.view import Player
from companion.games.doodads.names import dollars, portrait, seat_name
from companion.games.doodads.phone.lessons import what_counts
from companion.games.doodads.phone.scores import sum_of
from companion.table.phones import Section, Tab, Tile
from companion.words import _, ngettext


def use_of(phone: PhoneSeat, card: Card) -> str:
    """Names the items that the card is known to go into."""
    items = (note.item for note in phone.mine.notebook if card in note.parts)
    names = ", ".join(card_tile(phone.table, item).words for item in items)
    return names and _("For: {items}").format(items=names)


def useful_tiles(phone: PhoneSeat, cards: Sequence[Card]) -> tuple[Tile, ...]:
    return tuple(
        replace(card_tile(phone.table, card, cards.count(card)), detail=use_of(phone, card))
        for card in dict.fromkeys(cards)
    )


def attempt_tile(phone: PhoneSeat, attempt: Attempt) -> Tile:
    words = _("{name} built it.") if attempt.worked else _("{name} tried, and it fell apart.")
    return replace(
        card_tile(phone.table, attempt.item),
        detail=words.format(name=seat_name(attempt.player)),
        parts=card_tiles(phone.table, attempt.parts),
        is_lit=attempt.worked,
    )


def failed_tiles(phone: PhoneSeat, notes: Sequence[NotebookEntry]) -> tuple[Tile, ...]:
    return tuple(
        replace(card_tile(phone.table, note.item), parts=card_tiles(phone.table, pair), is_dim=True)
        for note in notes
        if note.recipe is None
        for pair in note.failed
    )


def hand_tab(phone: PhoneSeat, receipts: Sequence[Section]) -> Tab:
    mine = phone.mine
    cards = useful_tiles(phone, mine.ingredients)
    items = tuple(
        replace(note_tile(phone.table, note), parts=(), badge=f"×{count}")
        for note in mine.notebook
        if (count := mine.me.items.count(note.item))
    )
    counted = what_counts(phone.play.state.options)
    sections = (
        Section("ingredients", _("Ingredients"), "" if cards else _("None yet."), cards),
        Section("items", _("Things and doodads"), "" if items else _("None yet."), rows=items),
        Section("sum", _("Your points so far"), counted, rows=sum_of(phone.mine.me.so_far)),
        *receipts,
    )
    return Tab(_("Hand"), "doodads/cards", sections)


def notebook_tab(phone: PhoneSeat) -> Tab:
    notes = phone.mine.notebook
    is_playing = phone.mine.table.winners is None
    ready = [n for n in notes if is_playing and n.can_be_built_from(phone.mine.cards)]

    def row(note: NotebookEntry) -> Tile:
        tile = note_tile(phone.table, note)
        if not (is_playing and note.recipe) or note in ready:
            return replace(tile, is_lit=note in ready)
        lacking = list((Counter(note.recipe) - Counter(phone.mine.cards)).elements())
        names = ", ".join(f"{t.words} {t.badge}".strip() for t in card_tiles(phone.table, lacking))
        need = _("You still need: {parts}").format(parts=names)
        return replace(tile, detail="\n".join(filter(None, (need, tile.detail))))

    things, doodads = (
        tuple(row(note) for note in notes if isinstance(note.item, kind) and note not in ready)
        for kind in (Thing, Doodad)
    )
    sections = (
        Section("ready", _("You have the parts for"), rows=tuple(map(row, ready))),
        Section("things", _("Things"), _("Each is made of two ingredients."), rows=things),
        Section(
            "doodads",
            _("Doodads"),
            _("Each is made of two things, which may be alike."),
            rows=doodads,
        ),
        Section("failed", _("Pairs that failed"), rows=failed_tiles(phone, notes)),
    )
    return Tab(_("Notebook"), "doodads/notebook", tuple(each for each in sections if each.rows))


def table_tab(phone: PhoneSeat) -> Tab:
    def row(player: Player) -> Tile:
        count = player.ingredients
        held = ngettext("{count} ingredient", "{count} ingredients", count).format(count=count)
        total = player.so_far.total
        held += " · " + ngettext("{count} point", "{count} points", total).format(count=total)
        items = card_tiles(phone.table, player.items)
        return Tile(
            portrait(player.name), seat_name(player.name), held, dollars(player.money), items
        )

    public = phone.mine.table
    deck = Tile("doodads/deck", _("Cards in the deck"), badge=str(public.deck))
    section = Section("players", rows=(*map(row, public.players), deck))
    return Tab(_("Table"), "icons/players", (section,))
