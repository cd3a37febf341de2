"""Building on a phone: a known recipe in one tap, or a guess."""

from collections.abc import Iterator
from dataclasses import replace

from companion.games.doodads.dealer.notebook import NotebookEntry
from companion.games.doodads.dealer.phone.cards import card_tile
from companion.games.doodads.dealer.phone.notes import (
    note_tile,
    recipe_tile,
)
from companion.games.doodads.dealer.phone.reference import (
    failed_tiles,
    useful_tiles,
)
from companion.games.doodads.dealer.phone.seat import PhoneSeat
from companion.games.doodads.dealer.rules import board
from companion.games.doodads.dealer.rules.cards import PARTS_A_RECIPE, Card, Doodad, Thing, holds
from companion.games.doodads.dealer.rules.game import holdings_of
from companion.games.doodads.dealer.rules.moves import Build
from companion.games.doodads.dealer.seats import state_of
from companion.games.doodads.rules.scoring import score
from companion.table.phones import Answers, Pick, Refusal, Section
from companion.words import _


def build_sections(phone: PhoneSeat) -> Iterator[Section]:
    mine = phone.mine
    for note in reversed(mine.notebook):
        if note.recipe and holds(phone.mine.cards, note.recipe):
            yield _known(phone, note, note.recipe)
    things = tuple(item for item in mine.me.items if isinstance(item, Thing))
    if len(mine.ingredients) >= PARTS_A_RECIPE:
        yield _guess(phone, Thing, mine.ingredients, _("Guess a thing"), "doodads/thing")
    if len(things) >= PARTS_A_RECIPE:
        yield _guess(phone, Doodad, things, _("Guess a doodad"), "doodads/doodad")


def _known(phone: PhoneSeat, note: NotebookEntry, parts: tuple[Card, ...]) -> Section:
    build = Build(phone.seat, note.item, parts)
    name = f"build/{note.item}/{_tries(phone)}"
    form = phone.form(name, _("Build it"), "doodads/build", lambda given: build)
    before, after = phone.mine.me.so_far.total, _points_after(phone, build)
    words = _("You have both parts. Your points would go from {before} to {after}.")
    return Section(
        f"known/{note.item}",
        _("{item}: ready to build").format(item=card_tile(phone.table, note.item).words),
        words.format(before=before, after=after),
        rows=(note_tile(phone.table, note),),
        forms=(replace(form, is_quiet=after < before),),
    )


def _points_after(phone: PhoneSeat, build: Build) -> int:
    """Trying the move out gives nothing away, since the seat knows that it works."""
    after = board.build(state_of(phone.play), build)
    return score(holdings_of(after, phone.seat), after.money[phone.seat]).total


def _guess(
    phone: PhoneSeat, kind: type[Thing | Doodad], hand: tuple[Card, ...], heading: str, picture: str
) -> Section:
    notes = [note for note in phone.mine.notebook if isinstance(note.item, kind)]
    cards = list(dict.fromkeys(hand))

    def move(given: Answers) -> Build:
        parts = (cards[given["one"]], cards[given["other"]])
        if not holds(hand, parts):
            raise Refusal(_("You have only one of those."))
        return Build(phone.seat, notes[given["item"]].item, parts)

    options = useful_tiles(phone, hand)
    form = phone.form(
        f"build/{kind.__name__.lower()}/{_tries(phone)}",
        _("Try it"),
        "doodads/build",
        move,
        Pick("item", _("What will you build?"), tuple(recipe_tile(phone.table, n) for n in notes)),
        Pick("one", _("First part"), options),
        Pick("other", _("Second part"), options),
    )
    words = _("Right or wrong, the parts are used up.")
    if kind is Thing:
        words += " " + _("A thing needs two different ingredients, which no other thing uses.")
    failed = tuple(
        replace(tile, detail=_("This pair failed.")) for tile in failed_tiles(phone, notes)
    )
    return Section(form.id, heading, words, rows=failed, forms=(form,), folded_under=picture)


def _tries(phone: PhoneSeat) -> int:
    return sum(attempt.player == phone.seat for attempt in phone.mine.table.attempts)
