"""Builds the forms for whatever a Dealer seat can do now on its phone."""

from collections.abc import Iterator
from dataclasses import replace

from companion.games.doodads.dealer.phone.building import build_sections
from companion.games.doodads.dealer.phone.cards import card_tile, card_tiles
from companion.games.doodads.dealer.phone.drafting import countered, draft_section
from companion.games.doodads.dealer.phone.news import builds_of_the_turn, last_try, news
from companion.games.doodads.dealer.phone.notes import (
    look_fields,
    peek_field,
)
from companion.games.doodads.dealer.phone.reference import useful_tiles
from companion.games.doodads.dealer.phone.seat import PhoneSeat
from companion.games.doodads.dealer.phone.teaching import fx_of_the_phase
from companion.games.doodads.dealer.phone.trading import offers_received, trade_sections
from companion.games.doodads.dealer.rules.cards import ITEMS
from companion.games.doodads.dealer.rules.moves import Bid, CallOrderBid, ComeBack, Done, Peek
from companion.games.doodads.dealer.seats import state_of
from companion.games.doodads.dealer.view import Act
from companion.games.doodads.names import dollars
from companion.games.doodads.phone import lessons, tiles
from companion.games.doodads.phrases import Prompt, SeatPrompt
from companion.games.doodads.rules.game import DIE_PRICE
from companion.games.doodads.rules.moves import First, Harvest, Research
from companion.games.doodads.rules.state import Phase
from companion.table.phones import Answers, Counter, Counters, Pick, Section, Tile
from companion.words import N_, _, ngettext

_PROMPTS = {
    Act.ANSWER: N_("You have an offer."),
    Act.PEEK: N_("Which recipe will you read?"),
    Act.HARVEST: N_("Will you buy cards?"),
    Act.RESEARCH: N_("Will you buy dice?"),
    Act.LOOK: N_("Which card will you turn over?"),
    Act.BUILD: N_("What will you build?"),
    Act.OFFER: N_("Will you trade?"),
}


def turn_sections(phone: PhoneSeat) -> tuple[str, list[Section]]:
    """The prompt, and the sections of the first tab."""
    mine, public = phone.mine, phone.mine.table
    if Act.BID in mine.may:
        return tiles.bid_prompt(mine.bid, is_for_order=public.order_bid_open), _bid(phone)
    if (chooser := phone.play.state.chooser) and chooser != phone.seat:
        return SeatPrompt.PICK_FIRST.to(chooser), []
    if Act.FIRST in mine.may:
        return _("You won the bid. Who goes first?"), [_first(phone)]
    if draft := draft_section(phone):
        is_news = any(offer != countered(phone) for offer in mine.offers_received)
        prompt = _(_PROMPTS[Act.ANSWER]) if is_news else Prompt.TRADE_PAUSED.words
        return prompt, [*offers_received(phone), draft]
    sections = list(news(phone))
    if public.phase is Phase.TRADE:
        sections += trade_sections(phone)
    else:
        offered = {Act.PEEK: _peek, Act.HARVEST: _harvest, Act.RESEARCH: _research, Act.LOOK: _look}
        sections += [offered[act](phone) for act in mine.may if act in offered]
        sections += build_sections(phone) if Act.BUILD in mine.may else ()
    if phone.seat not in public.waiting_for:
        sections += tiles.thinkers(public.waiting_for)
    if phone.has_just_sat_down:
        counted = lessons.what_counts(phone.play.state.options)
        sections.append(Section("points", _("Points"), counted, rows=lessons.prices_in_points()))
    return _prompt(phone), [
        *sections,
        *_closing(phone),
        *fx_of_the_phase(phone),
        *builds_of_the_turn(phone),
    ]


def _prompt(phone: PhoneSeat) -> str:
    mine, public = phone.mine, phone.mine.table
    if (tried := last_try(phone)) and Act.DONE in mine.may:
        verdict = _("{item}: yes, it works!") if tried.worked else _("{item}: no, it falls apart!")
        return verdict.format(item=card_tile(phone.table, tried.item).words)
    if Act.ANSWER in mine.may or Act.DONE in mine.may:
        words = next((words for act, words in _PROMPTS.items() if act in mine.may), None)
        return _(words) if words else _why_not(phone)
    if public.first and public.waiting_for and not mine.me.is_done:
        return _("You are taking turns, and yours is still to come.")
    if public.waiting_for:
        return _("Waiting for the others.")
    if public.phase is Phase.INCOME and not public.is_opening:
        return _("Your income is in. Press Next at the table.")
    if public.phase in (Phase.HARVEST, Phase.MARKET) and not (public.deck or public.lots):
        return _("The deck is empty. Press Next at the table.")
    if public.phase is Phase.BUILD and not public.deck:
        return _("That was the last turn. Press Add it up at the table.")
    return _("All done. Press Next at the table.")


def _why_not(phone: PhoneSeat) -> str:
    """Says why a seat whose turn it is can only pass."""
    if phone.mine.table.phase is Phase.BUILD:
        return _("You need two ingredients or two things to build.")
    if phone.mine.me.money < DIE_PRICE:
        return _("You have no money left.")
    return _("There is nothing more for you to do here.")


def _bid(phone: PhoneSeat) -> list[Section]:
    mine, public = phone.mine, phone.mine.table

    def seal(amount: int) -> None:
        if amount != mine.bid:
            phone.make(Bid(phone.seat, amount))

    prize = tiles.prize(phone.table, None, is_for_order=True)
    later: tuple[Tile, ...] = ()
    if public.current_lot and not public.order_bid_open:
        prize = Section("prize", tiles=useful_tiles(phone, public.current_lot.cards))
        later = tuple(
            Tile(
                "doodads/gavel",
                _so_many_cards(len(lot.cards)),
                parts=card_tiles(phone.table, lot.cards),
            )
            for lot in public.lots[public.lots_settled + 1 :]
        )
    return [
        prize,
        *([Section("later", _("Still to be sold"), rows=later)] if later else ()),
        tiles.bid_section(phone.moment, mine.me.money, mine.bid, seal),
        *(() if mine.bid is None else tiles.thinkers(public.waiting_for)),
        *fx_of_the_phase(phone),
    ]


def _first(phone: PhoneSeat) -> Section:
    seats = [player.name for player in phone.mine.table.players]
    pick = Pick("seat", _("Players"), tuple(map(tiles.seat_tile, seats)))
    form = phone.form(
        "/".join(("first", *seats)),
        _("Go first"),
        "doodads/turn-order",
        lambda given: First(seats[given["seat"]]),
        pick,
    )
    return Section("first", forms=(form,))


def _peek(phone: PhoneSeat) -> Section:
    form = phone.form(
        "peek",
        _("Peek"),
        "icons/eye",
        lambda given: Peek(phone.seat, ITEMS[given["item"]]),
        peek_field(phone.table),
    )
    return Section("peek", forms=(form,))


def _harvest(phone: PhoneSeat) -> Section:
    choices = phone.mine.harvests

    def move(given: Answers) -> Harvest:
        return Harvest(phone.seat, choices[given["size"]].cards)

    options = tuple(
        Tile(
            "doodads/cards" if each.drawn > 1 else "doodads/card-back",
            _so_many_cards(each.drawn),
            badge=dollars(each.price),
        )
        for each in choices
    )
    # A short deck changes the terms. They are in the name, so an outdated answer is refused.
    name = "harvest/" + "-".join(str(each.drawn) for each in choices)
    pick = Pick("size", _("How many cards?"), options)
    return Section("harvest", forms=(phone.form(name, _("Buy"), "doodads/harvest", move, pick),))


def _so_many_cards(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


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

    fields, move = look_fields(phone.table, phone.seat, notes)
    name = f"look/{phone.mine.me.looks}/{len(notes)}"
    form = phone.form(name, _("Look"), "icons/eye", move, *fields)
    return Section("look", forms=(form,))


def _closing(phone: PhoneSeat) -> Iterator[Section]:
    seat, may = phone.seat, phone.mine.may
    if Act.DONE in may and Act.PEEK not in may:
        is_buying = Act.HARVEST in may or Act.RESEARCH in may
        has_more = not {Act.LOOK, Act.BUILD}.isdisjoint(may)
        label = _("Give up my looks") if Act.LOOK in may else _("I am done")
        done = phone.form("done", label, "icons/yes", lambda given: Done(seat))
        skip = replace(done, label=_("Buy nothing"), picture="doodads/pass")
        form = replace(skip if is_buying else done, is_quiet=is_buying or has_more)
        yield Section("done", forms=(form,))
    if seat in state_of(phone.play).may_come_back:
        label = _("Change my mind")
        back = phone.form("back", label, "icons/undo", lambda given: ComeBack(seat), is_quiet=True)
        yield Section("back", forms=(back,))
    if Act.CALL_ORDER_BID in may:
        label, picture = _("Ask everyone to bid"), "doodads/turn-order"
        call = phone.form("order", label, picture, lambda given: CallOrderBid(seat), is_quiet=True)
        words = _("You all play at once, unless someone asks for bids on who goes first.")
        yield Section(
            "order",
            _("Turn order"),
            f"{words} {_(lessons.ORDER_BID)}",
            forms=(replace(call, is_final=True),),
            folded_under=picture,
        )
