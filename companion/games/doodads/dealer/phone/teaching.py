"""The Dealer's rules, each told where it is met, and all together under Help."""

from collections.abc import Iterator
from dataclasses import replace

from companion.games.doodads.dealer.drafts import drafts
from companion.games.doodads.dealer.phone.notes import (
    note_tile,
)
from companion.games.doodads.dealer.phone.seat import PhoneSeat
from companion.games.doodads.dealer.view import Act, TableView
from companion.games.doodads.names import phase_name
from companion.games.doodads.phone import lessons
from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.rules.options import Options, SolitaryCards
from companion.games.doodads.rules.state import Phase
from companion.table.phones import Section, Tab
from companion.words import N_, _, ngettext

_PHASES = {
    Phase.INCOME: N_(
        "Every turn begins with $10 for everyone. Harvest, Market, Trade, Research and Build "
        "follow. Money that you do not spend is kept."
    ),
    Phase.HARVEST: N_(
        "Buy random ingredients from the deck, once a turn. You may want to keep money for the "
        "Market and for Research."
    ),
    Phase.MARKET: lessons.CLUSTER_BID,
    Phase.TRADE: N_(
        "Swap cards and money with the others, or sell ingredients to the bank. The clock waits "
        "while you make an offer or a sale."
    ),
    Phase.RESEARCH: N_(
        "Buy dice, once a turn. Each 5 or 6 shows you one secret card at once: a part of a "
        "recipe, or an FX."
    ),
    Phase.BUILD: N_(
        "Two ingredients make a thing, and two things make a doodad. Build as often as you "
        "like. Everyone sees what you try, so a success gives its recipe away."
    ),
}
_FX = N_(
    "An FX is a bonus that works by itself while you hold its thing or doodad. A second copy "
    "adds nothing."
)
_ACTS_IN = {
    Effect.INCOME: Phase.INCOME,
    Effect.DISCOUNT: Phase.HARVEST,
    Effect.EXTRA_CARDS: Phase.HARVEST,
    Effect.REBATE: Phase.MARKET,
    Effect.EXTRA_DICE: Phase.RESEARCH,
    Effect.CONSOLATION: Phase.BUILD,
}
_CLUSTERS = {
    SolitaryCards.TOGETHER: N_(
        "Two dice say how many cards are turned up. Matching cards make a cluster, and the odd "
        "ones out make one more."
    ),
    SolitaryCards.APART: N_(
        "Two dice say how many cards are turned up. Matching cards make a cluster, and each odd "
        "one out is sold alone."
    ),
}
_USUAL_MARKET, _USUAL_HARVEST = 7, 3


def hint(phone: PhoneSeat) -> str:
    public, may = phone.mine.table, phone.mine.may
    if phone.has_just_sat_down:
        return lessons.goal()
    if public.order_bid_open or Act.FIRST in may:
        return _(lessons.ORDER_BID)
    if Act.LOOK in may:
        return _(
            "Each thing or doodad has three secret cards: its two parts, and its FX, a bonus for "
            "whoever holds it. Looks cannot be saved."
        )
    if Act.ANSWER in may or phone.seat in drafts(phone.play):
        return ""
    has_a_say = phone.seat in public.waiting_for or Act.BID in may
    return _(_PHASES[public.phase]) if has_a_say or public.phase is Phase.INCOME else ""


def warning(public: TableView) -> str:
    """Warns of the end once a usual turn would empty the deck."""
    if public.deck > _USUAL_MARKET + _USUAL_HARVEST * len(public.players):
        return ""
    if public.deck:
        return ngettext(
            "{count} card is left. The turn that empties the deck is the last.",
            "{count} cards are left. The turn that empties the deck is the last.",
            public.deck,
        ).format(count=public.deck)
    if public.current_lot:
        return _("This is the last turn, unless some cards go unsold.")
    return _("Last turn! The game ends after Build.")


def fx_of_the_phase(phone: PhoneSeat) -> Iterator[Section]:
    mine = phone.mine
    rows = tuple(
        replace(note_tile(phone.table, note), parts=())
        for note in mine.notebook
        if note.item in mine.me.items and note.fx and _ACTS_IN[note.fx.effect] is mine.table.phase
    )
    if rows:
        yield Section("fx", _("Your FX in this phase"), rows=rows)


def help_tab(options: Options) -> Tab:
    told = {phase: _(words) for phase, words in _PHASES.items()}
    told[Phase.MARKET] = " ".join(
        (
            _(_CLUSTERS[options.solitary_cards]),
            _(
                "Everyone bids in secret for each cluster. Only the top bidder pays. After a tie, "
                "the cards go back into the deck."
            ),
        )
    )
    phases = (
        lessons.topic(f"doodads/{phase}", f"{number}. {phase_name(phase)}", words)
        for number, (phase, words) in enumerate(told.items(), 1)
    )
    recipes = _(
        "Each of the eight ingredients belongs to just one thing, and the order of the parts does "
        "not matter. Your notebook keeps all that you learn from your peek, from Research and "
        "from everyone's builds."
    )
    return lessons.help_tab(
        options,
        lessons.topic("doodads/notebook", _("Recipes"), recipes),
        *phases,
        lessons.topic("doodads/fx", _("Special effects"), _(_FX)),
    )
