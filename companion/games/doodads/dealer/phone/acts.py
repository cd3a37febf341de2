"""Builds the forms for whatever a Dealer seat can do now on its phone."""

from collections.abc import Iterator
from dataclasses import replace

from companion.games.doodads.dealer.phone.cards import card_tile, card_tiles
from companion.games.doodads.dealer.phone.reference import attempt_tile, note_tile, recipe_tile
from companion.games.doodads.dealer.phone.seat import PhoneSeat
from companion.games.doodads.dealer.phone.trading import drafted_offer, trade_sections
from companion.games.doodads.dealer.rules.cards import (
    ITEMS,
    PARTS_A_RECIPE,
    Card,
    Doodad,
    Slot,
    Thing,
    holds,
)
from companion.games.doodads.dealer.rules.moves import Bid, Build, CallOrderBid, Done, Look, Peek
from companion.games.doodads.dealer.view import Act
from companion.games.doodads.names import dollars
from companion.games.doodads.phone import tiles
from companion.games.doodads.phrases import Prompt, SeatPrompt
from companion.games.doodads.rules.game import DIE_PRICE
from companion.games.doodads.rules.moves import First, Harvest, Research, Roll
from companion.games.doodads.rules.state import Phase
from companion.table.phones import Answers, Counter, Counters, Pick, Refusal, Section, Tile
from companion.words import N_, _, ngettext

_SLOTS = {Slot.FIRST: N_("First part"), Slot.SECOND: N_("Second part"), Slot.FX: N_("FX")}
_PROMPTS = {
    Act.ANSWER: N_("You have an offer."),
    Act.PEEK: N_("Which recipe will you read?"),
    Act.HARVEST: N_("Will you buy cards?"),
    Act.RESEARCH: N_("Buy dice. Each 5 or 6 gives you a look."),
    Act.LOOK: N_("Which card will you turn over?"),
    Act.BUILD: N_("What will you build?"),
}


def turn_sections(phone: PhoneSeat) -> tuple[str, list[Section]]:
    """The prompt, and the sections of the first tab."""
    mine, public = phone.mine, phone.mine.table
    if Act.BID in mine.may:
        return tiles.bid_prompt(mine.bid), _bid(phone)
    if (chooser := phone.play.state.chooser) and chooser != phone.seat:
        return SeatPrompt.PICK_FIRST.to(chooser), []
    if Act.FIRST in mine.may:
        return _("You won the bid. Who goes first?"), [_first(phone)]
    if draft := drafted_offer(phone):
        return _("The clock waits while you make your offer."), [draft]
    sections = list(_news(phone))
    if public.phase is Phase.TRADE:
        sections += trade_sections(phone)
    else:
        offered = {Act.PEEK: _peek, Act.HARVEST: _harvest, Act.RESEARCH: _research, Act.LOOK: _look}
        sections += [offered[act](phone) for act in mine.may if act in offered]
        sections += _builds(phone) if Act.BUILD in mine.may else ()
    if phone.seat not in public.waiting_for:
        sections += tiles.thinkers(public.waiting_for)
    return _prompt(phone), [*sections, *_closing(phone)]


def _prompt(phone: PhoneSeat) -> str:
    mine, public = phone.mine, phone.mine.table
    own = [a for a in public.attempts if (a.turn, a.player) == (public.turn, phone.seat)]
    if own and Act.DONE in mine.may:
        verdict = (
            _("{item}: yes, it works!") if own[-1].worked else _("{item}: no, it falls apart!")
        )
        return verdict.format(item=card_tile(phone.table, own[-1].item).words)
    if words := next((words for act, words in _PROMPTS.items() if act in mine.may), None):
        return _(words)
    if Act.DONE in mine.may:
        is_trade = public.phase is Phase.TRADE
        return _("Will you trade?") if is_trade else _("There is nothing more for you to do here.")
    if public.waiting_for:
        return _("Waiting for the others.")
    if public.phase is Phase.INCOME and not public.is_opening:
        return Prompt.INCOME_PAID.words
    return _("All done. Press Next at the table.")


def _news(phone: PhoneSeat) -> Iterator[Section]:
    """Yields the sections that show what has happened so far in this phase."""
    mine, public, table = phone.mine, phone.mine.table, phone.table
    if mine.drawn:
        yield Section("drawn", _("Your harvest"), tiles=card_tiles(table, mine.drawn))
    if public.phase is Phase.RESEARCH and (roll := _own_roll(phone)):
        dice = tuple(Tile(f"icons/die-{face}", str(face)) for face in roll)
        looks = mine.me.looks
        words = ngettext("You have {count} look.", "You have {count} looks.", looks)
        words = words.format(count=looks) if looks else _("You have no looks left.")
        yield Section("dice", rows=(Tile("icons/dice", words, parts=dice),))
    studied = _studied(phone)
    if notes := tuple(note_tile(phone, note) for note in mine.notebook if note.item in studied):
        yield Section("studied", _("Now in your notebook"), rows=notes)
    built = [attempt for attempt in public.attempts if attempt.turn == public.turn]
    if built:
        rows = tuple(attempt_tile(phone, attempt) for attempt in reversed(built))
        yield Section("built", _("Built this turn"), rows=rows, folded_under="doodads/build")


def _own_roll(phone: PhoneSeat) -> tuple[int, ...]:
    rolls = (move for move in phone.moves_of_the_phase if isinstance(move, Roll))
    return next((roll.dice for roll in rolls if roll.player == phone.seat), ())


def _studied(phone: PhoneSeat) -> set[Card]:
    looks = (move for move in phone.moves_of_the_phase if isinstance(move, Peek | Look | Build))
    return {look.item for look in looks if look.player == phone.seat}


def _bid(phone: PhoneSeat) -> list[Section]:
    mine, public = phone.mine, phone.mine.table

    def seal(amount: int) -> None:
        if amount != mine.bid:
            phone.make(Bid(phone.seat, amount))

    return [
        *(() if mine.bid is None else tiles.thinkers(public.waiting_for)),
        tiles.prize(phone.table, public.current_lot, is_for_order=public.order_bid_open),
        tiles.bid_section(phone.moment, mine.me.money, mine.bid, seal),
    ]


def _first(phone: PhoneSeat) -> Section:
    seats = [player.name for player in phone.mine.table.players]
    pick = Pick("seat", _("Players"), tuple(map(tiles.seat_tile, seats)))
    form = phone.form(
        "first",
        _("Go first"),
        "doodads/turn-order",
        lambda given: First(seats[given["seat"]]),
        pick,
    )
    return Section("first", forms=(form,))


def _peek(phone: PhoneSeat) -> Section:
    options = tuple(card_tile(phone.table, item) for item in ITEMS)
    pick = Pick("item", _("Things and doodads"), options)
    form = phone.form(
        "peek", _("Peek"), "icons/eye", lambda given: Peek(phone.seat, ITEMS[given["item"]]), pick
    )
    return Section("peek", forms=(form,))


def _harvest(phone: PhoneSeat) -> Section:
    choices = phone.mine.harvests

    def move(given: Answers) -> Harvest:
        return Harvest(phone.seat, choices[given["size"]].cards)

    options = tuple(
        Tile(
            "doodads/cards" if each.drawn > 1 else "doodads/card-back",
            ngettext("{count} card", "{count} cards", each.drawn).format(count=each.drawn),
            badge=dollars(each.price),
        )
        for each in choices
    )
    # A short deck changes the terms. They are in the name, so an outdated answer is refused.
    name = "harvest/" + "-".join(str(each.drawn) for each in choices)
    pick = Pick("size", _("How many cards?"), options)
    return Section("harvest", forms=(phone.form(name, _("Buy"), "doodads/harvest", move, pick),))


def _research(phone: PhoneSeat) -> Section:
    def move(given: Answers) -> Research:
        return Research(phone.seat, given["dice"])

    label = _("Dice, at {price} each").format(price=dollars(DIE_PRICE))
    counter = Counter("dice", label, "icons/dice", phone.mine.me.money // DIE_PRICE, 1, 1)
    form = phone.form("research", _("Roll"), "icons/dice", move, Counters("", (counter,)))
    free = phone.mine.free_dice
    words = ngettext("You also get {count} free die.", "You also get {count} free dice.", free)
    return Section("research", words=words.format(count=free) if free else "", forms=(form,))


def _look(phone: PhoneSeat) -> Section:
    notes = [note for note in phone.mine.notebook if note.unknown]

    def move(given: Answers) -> Look:
        note, slot = notes[given["item"]], list(Slot)[given["slot"]]
        if slot not in note.unknown:
            raise Refusal(_("You know that card already. Choose another."))
        return Look(phone.seat, note.item, slot)

    items = Pick("item", _("Which will you study?"), tuple(recipe_tile(phone, n) for n in notes))
    faces = ("icons/die-1", "icons/die-2", "doodads/fx")
    cards = tuple(Tile(face, _(words)) for face, words in zip(faces, _SLOTS.values(), strict=True))
    slots = Pick("slot", _("Which card?"), cards)
    name = f"look/{phone.mine.me.looks}/{len(notes)}"
    form = phone.form(name, _("Look"), "icons/eye", move, items, slots)
    return Section("look", forms=(form,))


def _builds(phone: PhoneSeat) -> Iterator[Section]:
    mine = phone.mine
    things = tuple(item for item in mine.me.items if isinstance(item, Thing))
    if len(mine.ingredients) >= PARTS_A_RECIPE:
        yield _build(phone, Thing, mine.ingredients, _("Build a thing"), "doodads/thing")
    if len(things) >= PARTS_A_RECIPE:
        yield _build(phone, Doodad, things, _("Build a doodad"), "doodads/doodad")


def _build(
    phone: PhoneSeat, kind: type[Thing | Doodad], hand: tuple[Card, ...], heading: str, picture: str
) -> Section:
    notes = [note for note in phone.mine.notebook if isinstance(note.item, kind)]
    cards = list(dict.fromkeys(hand))

    def move(given: Answers) -> Build:
        parts = (cards[given["one"]], cards[given["other"]])
        if not holds(hand, parts):
            raise Refusal(_("You have only one of those."))
        return Build(phone.seat, notes[given["item"]].item, parts)

    options = card_tiles(phone.table, hand)
    tried = sum(attempt.player == phone.seat for attempt in phone.mine.table.attempts)
    form = phone.form(
        f"build/{kind.__name__.lower()}/{tried}",
        _("Build it"),
        "doodads/build",
        move,
        Pick("item", _("What will you build?"), tuple(recipe_tile(phone, n) for n in notes)),
        Pick("one", _("First part"), options),
        Pick("other", _("Second part"), options),
    )
    words = _("Right or wrong, the parts are used up.")
    return Section(form.id, heading, words, forms=(form,), folded_under=picture)


def _closing(phone: PhoneSeat) -> Iterator[Section]:
    seat, may, forms = phone.seat, phone.mine.may, []
    if Act.DONE in may and Act.PEEK not in may:
        is_buying = Act.HARVEST in may or Act.RESEARCH in may
        has_more = not {Act.LOOK, Act.BUILD, Act.OFFER}.isdisjoint(may)
        done = phone.form("done", _("I am done"), "icons/yes", lambda given: Done(seat))
        skip = replace(done, label=_("Buy nothing"), picture="doodads/pass")
        forms.append(replace(skip if is_buying else done, is_quiet=is_buying or has_more))
    if Act.CALL_ORDER_BID in may:
        call = phone.form(
            "order",
            _("Bid for turn order"),
            "doodads/turn-order",
            lambda given: CallOrderBid(seat),
            is_quiet=True,
        )
        forms.append(call)
    if forms:
        yield Section("closing", forms=tuple(forms))
