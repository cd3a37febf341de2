"""What a phone shows beyond a game's own page, and the words that its script needs."""

from collections.abc import Callable, Sequence, Set
from dataclasses import replace

from companion.phones.seating import CODE_DIGITS
from companion.table.phones import Answers, Digits, Form, PhonePage, Pick, Seat, Section, Tab, Tile
from companion.words import _

_JOIN = "table/phones"


def script_words() -> dict[str, str]:
    return {
        "offline": _("Looking for the table…"),
        "more": _("More: {what}"),
        "fewer": _("Fewer: {what}"),
        "tabs": _("Pages"),
        "language": _("Language"),
        "score": _("Your points so far"),
        "nothing": _("Nothing"),
    }


def ask_for_code(check: Callable[[str], None]) -> PhonePage:
    field = Digits("code", _("Code"), CODE_DIGITS)
    form = Form("code", _("Join"), "icons/next", lambda given: check(str(given["code"])), (field,))
    prompt = _("Press Phones at the table, then scan the square or type its code.")
    return _page(_("Welcome!"), prompt, _JOIN, Section("code", forms=(form,)))


def ask_for_seat(
    seats: Sequence[Seat], taken: Set[str], claim: Callable[[Seat], None]
) -> PhonePage:
    def sit(given: Answers) -> None:
        claim(seats[given["seat"]])

    def tile(seat: Seat) -> Tile:
        if seat.id in taken:
            return Tile(seat.picture, seat.name, _("Taken"), is_dim=True)
        return Tile(seat.picture, seat.name, _("At the table") if seat.has_secrets else _("Free"))

    pick = Pick("seat", _("Seats"), tuple(map(tile, seats)))
    form = Form("/".join(seat.id for seat in seats), _("Sit down"), "icons/yes", sit, (pick,))
    return _page(_("Welcome!"), _("Which seat is yours?"), _JOIN, Section("seat", forms=(form,)))


def await_consent(seat: Seat, number: int) -> PhonePage:
    prompt = _("Ask the table to say yes to phone {number}.").format(number=number)
    tile = Tile(seat.picture, seat.name, badge=str(number), is_lit=True)
    return _page(_("Nearly there"), prompt, _JOIN, Section("consent", tiles=(tile,)))


def put_aside() -> PhonePage:
    prompt = _("Your seat is kept. To play on, open the game at the table and press Continue.")
    return _page(_("Paused"), prompt, "table/resting")


def switched_off() -> PhonePage:
    return _page(_("Paused"), _("Phones are switched off. Play on at the table."), "table/resting")


def opened_elsewhere() -> PhonePage:
    prompt = _("Your seat is open on another page. Reload to play here.")
    return _page(_("Paused"), prompt, "table/resting")


def failed() -> PhonePage:
    prompt = _("This page went wrong. You can play on at the table.")
    return _page(_("Oops, we tripped!"), prompt, "table/oops")


def with_a_way_out(page: PhonePage, leave: Callable[[], None]) -> PhonePage:
    """Adds the giving up of the seat to the end of the last tab."""
    label = _("Leave this seat")
    form = Form("leave", label, "icons/back", lambda given: leave(), is_quiet=True, is_final=True)
    words = _("The seat stays in the game, for the table's keys or another phone.")
    section = Section("leave", _("Change seats"), words, forms=(form,), folded_under="icons/phone")
    *others, last = page.tabs or (Tab(page.heading, page.picture, ()),)
    return replace(page, tabs=(*others, replace(last, sections=(*last.sections, section))))


def with_the_same_seat(page: PhonePage, seat: Seat, claim: Callable[[Seat], None]) -> PhonePage:
    """Offers a seat in the new game, above the result of the last."""
    label = _("Play as {name} again").format(name=seat.name)
    form = Form("again", label, seat.picture, lambda given: claim(seat))
    section = Section("again", _("A new game has begun."), forms=(form,))
    first, *others = page.tabs or (Tab(page.heading, page.picture, ()),)
    return replace(page, tabs=(replace(first, sections=(section, *first.sections)), *others))


def _page(heading: str, prompt: str, picture: str, *sections: Section) -> PhonePage:
    return PhonePage(heading, prompt, picture, (Tab(heading, picture, sections),))
