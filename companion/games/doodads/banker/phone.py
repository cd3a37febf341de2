"""A seat's page in a game with real cards: the help, and the Banker's money and sealed bids."""

from collections.abc import Iterator
from dataclasses import replace

from companion.games.doodads.banker.notes import Prize
from companion.games.doodads.banker.sealed_bids import SealedBids
from companion.games.doodads.house_rules import HouseRules
from companion.games.doodads.level import DoodadsPlay, level_of
from companion.games.doodads.names import dollars
from companion.games.doodads.phone import lessons, tiles
from companion.games.doodads.phone.scores import result_page
from companion.games.doodads.phrases import Prompt, verdict
from companion.games.doodads.rules.market import top_bidder
from companion.table.phones import PhonePage, Section, Tab
from companion.words import _


def banker_page(play: DoodadsPlay, seat: str) -> PhonePage:
    state = play.state
    help_tab = lessons.help_tab(state.options, *_topics(play))
    if state.scores:
        return result_page(state.scores, state.options, seat, help_tab)
    heading, picture = tiles.heading(state.turn, state.phase), f"doodads/phase-{state.phase}"
    hint = ""
    if bids := SealedBids.of(play):
        picture = "doodads/sealed-bid"
        hint = _(lessons.ORDER_BID if bids.prize is Prize.ORDER else lessons.CLUSTER_BID)
        prompt, sections = _auction(play, bids, seat)
    else:
        prompt = (
            _("Play at the table. Sealed bids will appear here.")
            if state.money
            else _("Play at the table.")
        )
        rows = (
            replace(tiles.seat_tile(who), badge=dollars(has)) for who, has in state.money.items()
        )
        sections = [Section("money", rows=tuple(rows))]
    tabs = (Tab(_("Play"), "icons/play", tuple(sections)), help_tab)
    purse = dollars(state.money[seat]) if state.money else ""
    return PhonePage(heading, prompt, picture, tabs, purse, hint=hint)


def _topics(play: DoodadsPlay) -> Iterator[Section]:
    """The table's own help, less the pages that the phone tells in its own words."""
    scoring = (_("Points"), _("Ever built"), _("Held at the end"), _("The winner"))
    retold = (*scoring, _("The end"), _("Who goes first?"))
    for page in level_of(play).help_pages(HouseRules.of(play.state.options)):
        picture = page.picture if isinstance(page.picture, str) else "icons/book"
        if page.heading not in retold:
            yield lessons.topic(picture, page.heading, page.words)


def _auction(play: DoodadsPlay, bids: SealedBids, seat: str) -> tuple[str, list[Section]]:
    def seal(amount: int) -> None:
        bids.add(seat, amount)
        if not bids.waiting:
            play.show_politely()

    is_for_order = bids.prize is Prize.ORDER
    if revealed := bids.revealed:
        prompt = verdict(top_bidder(revealed), is_for_order=is_for_order, has_real_cards=True)
        return prompt, [tiles.revealed_bids(revealed)]
    prize = tiles.prize(play.table, play.state.current_lot, is_for_order=is_for_order)
    if seat in bids.waiting:
        form = tiles.bid_section(str(bids.number), play.state.money[seat], None, seal)
        return tiles.bid_prompt(None, is_for_order=is_for_order), [prize, form]
    if bids.waiting:
        return tiles.bid_prompt(bids.bid_of(seat)), [prize, *tiles.thinkers(bids.waiting)]
    return Prompt.BIDS_ARE_IN.words, [prize]
