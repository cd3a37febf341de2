"""A seat's page at the Banker level: everyone's money, and sealed bids."""

from dataclasses import replace

from companion.games.doodads.banker.notes import Prize
from companion.games.doodads.banker.sealed_bids import SealedBids
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import dollars
from companion.games.doodads.phone import tiles
from companion.games.doodads.phrases import Prompt, verdict
from companion.games.doodads.rules.market import top_bidder
from companion.table.phones import PhonePage, Section, Tab
from companion.words import _


def banker_page(play: DoodadsPlay, seat: str) -> PhonePage:
    state = play.state
    heading, picture = tiles.heading(state.turn, state.phase), f"doodads/phase-{state.phase}"
    if state.scores and state.winners:
        heading, picture = _("Game over"), "doodads/help-end"
        prompt = tiles.result_prompt(state.winners, seat)
        sections = [tiles.scores(state.scores, state.winners)]
    elif bids := SealedBids.of(play):
        picture = "doodads/help-bids"
        prompt, sections = _auction(play, bids, seat)
    else:
        prompt = _("Play at the table. Sealed bids will appear here.")
        rows = (
            replace(tiles.seat_tile(who), badge=dollars(has)) for who, has in state.money.items()
        )
        sections = [Section("money", rows=tuple(rows))]
    tab = Tab(_("Play"), "icons/play", tuple(sections))
    return PhonePage(heading, prompt, picture, (tab,), dollars(state.money[seat]))


def _auction(play: DoodadsPlay, bids: SealedBids, seat: str) -> tuple[str, list[Section]]:
    def seal(amount: int) -> None:
        bids.add(seat, amount)
        if not bids.waiting:
            play.show_politely()

    is_for_order = bids.prize is Prize.ORDER
    if revealed := bids.revealed:
        prompt = verdict(top_bidder(revealed), is_for_order=is_for_order)
        return prompt, [tiles.revealed_bids(revealed)]
    prize = tiles.prize(play.table, play.state.current_lot, is_for_order=is_for_order)
    if seat in bids.waiting:
        form = tiles.bid_section(str(bids.number), play.state.money[seat], None, seal)
        return tiles.bid_prompt(None), [prize, form]
    if bids.waiting:
        return tiles.bid_prompt(bids.bid_of(seat)), [prize, *tiles.thinkers(bids.waiting)]
    return Prompt.BIDS_ARE_IN.words, [prize]
