"""What has happened so far in a phase, as one seat may know it."""

from collections.abc import Iterator
from dataclasses import replace

from companion.games.doodads.dealer.phone.cards import card_tiles
from companion.games.doodads.dealer.phone.notes import (
    note_tile,
)
from companion.games.doodads.dealer.phone.reference import (
    attempt_tile,
    useful_tiles,
)
from companion.games.doodads.dealer.phone.seat import PhoneSeat
from companion.games.doodads.dealer.rules.moves import Look, Peek
from companion.games.doodads.dealer.rules.state import Attempt
from companion.games.doodads.level import moves_of_this_phase
from companion.games.doodads.rules.moves import Roll
from companion.table.phones import Section, Tile
from companion.words import _, ngettext


def news(phone: PhoneSeat) -> Iterator[Section]:
    mine = phone.mine
    if mine.drawn:
        yield Section("drawn", _("Your harvest"), tiles=useful_tiles(phone, mine.drawn))
    latest_first = reversed(moves_of_this_phase(phone.play))
    own = [move for move in latest_first if getattr(move, "player", "") == phone.seat]
    if roll := next((move for move in own if isinstance(move, Roll)), None):
        yield _dice(roll, mine.me.looks)
    studied = {move.item for move in own if isinstance(move, Peek | Look)}
    if notes := tuple(
        note_tile(phone.table, note) for note in mine.notebook if note.item in studied
    ):
        yield Section("studied", _("Now in your notebook"), rows=notes)
    if tried := last_try(phone):
        yield _outcome(phone, tried)


def builds_of_the_turn(phone: PhoneSeat) -> Iterator[Section]:
    public = phone.mine.table
    if built := [attempt for attempt in public.attempts if attempt.turn == public.turn]:
        rows = tuple(attempt_tile(phone, attempt) for attempt in reversed(built))
        yield Section("built", _("Built this turn"), rows=rows, folded_under="doodads/build")


def last_try(phone: PhoneSeat) -> Attempt | None:
    public = phone.mine.table
    own = (a for a in reversed(public.attempts) if (a.turn, a.player) == (public.turn, phone.seat))
    return next(own, None)


def _dice(roll: Roll, looks: int) -> Section:
    dice = tuple(Tile(f"icons/die-{face}", str(face)) for face in roll.dice)
    if looks:
        words = ngettext("You have {count} look.", "You have {count} looks.", looks)
    else:
        words = _("You have no looks left.") if roll.looks else _("No 5 or 6, so no look.")
    return Section("dice", rows=(Tile("icons/dice", words.format(count=looks), parts=dice),))


def _outcome(phone: PhoneSeat, tried: Attempt) -> Section:
    note = next(note for note in phone.mine.notebook if note.item is tried.item)
    tile = replace(note_tile(phone.table, note), parts=card_tiles(phone.table, tried.parts))
    if tried.worked:
        words = _("It is yours, and its FX works while you hold it.")
        return Section("outcome", words=words, rows=(replace(tile, is_lit=True),))
    words = _("That pair is not its recipe, and the parts are gone.")
    return Section("outcome", words=words, rows=(replace(tile, detail="", is_dim=True),))
