"""What the tracker adds to a seat's phone: its notebook, its peek and its looks."""

from dataclasses import replace

from companion.games.doodads.dealer.phone.notes import look_fields, note_tile, peek_field
from companion.games.doodads.dealer.rules.cards import ITEMS, Item
from companion.games.doodads.dealer.rules.moves import Look, Peek
from companion.games.doodads.level import DoodadsPlay, moves_of_this_phase
from companion.games.doodads.rules.moves import Move
from companion.games.doodads.tracker.seats import looks_prompt, notes_of, state_of
from companion.table.phones import Answers, Form, PhonePage, Section, Tab
from companion.words import _


def with_notebook(page: PhonePage, play: DoodadsPlay, seat: str) -> PhonePage:
    first, *others = page.tabs
    rows = tuple(note_tile(play.table, note) for note in notes_of(play, seat))
    notebook = Tab(_("Notebook"), "doodads/notebook", (Section("notes", rows=rows),))
    if asked := _question(play, seat):
        prompt, form = asked
        first = replace(first, sections=(Section("study", forms=(form,)), *first.sections))
        page = replace(page, prompt=prompt)
    if item := _latest_studied(play, seat):
        learnt = Section("learnt", _("Now in your notebook"), rows=(rows[ITEMS.index(item)],))
        first = replace(first, sections=(learnt, *first.sections))
    return replace(page, tabs=(first, notebook, *others))


def _latest_studied(play: DoodadsPlay, seat: str) -> Item | None:
    studied = (move for move in moves_of_this_phase(play) if isinstance(move, Peek | Look))
    return next(reversed([move.item for move in studied if move.player == seat]), None)


def _question(play: DoodadsPlay, seat: str) -> tuple[str, Form] | None:
    def make(move: Move) -> None:
        play.record(move)
        play.show_politely()

    def peek(given: Answers) -> None:
        make(Peek(seat, ITEMS[given["item"]]))

    state, table = state_of(play), play.table
    if state.may_peek(seat):
        form = Form("peek", _("Peek"), "icons/eye", peek, (peek_field(table),))
        return _("Which recipe will you read?"), form
    notes = [note for note in notes_of(play, seat) if note.unknown]
    if not (state.may_look(seat) and notes):
        return None
    fields, look = look_fields(table, seat, notes)
    name = f"look/{state.turn}/{state.looks_taken.get(seat, 0)}/{len(notes)}"
    form = Form(name, _("Look"), "icons/eye", lambda given: make(look(given)), fields)
    return looks_prompt(state, seat), form
