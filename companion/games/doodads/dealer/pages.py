"""How to play with the Dealer: the game's own pages, less those that speak of cardboard."""

from companion.games.doodads.house_rules import HouseRules
from companion.games.doodads.pages import help_pages, retold
from companion.table.game import Page
from companion.words import _


def dealer_pages(house_rules: HouseRules) -> list[Page]:
    words = {
        "doodads/help-bids": _(
            "Each of you seals a bid, and all are shown at once. Only the top bidder pays, and "
            "takes the cluster. Zero is a pass."
        ),
        "doodads/help-tie": _(
            "If the top bid is shared, or nobody bids, no one pays. The cluster goes back into "
            "the deck."
        ),
        "doodads/phase-trade": _(
            "Offer any mix of money and cards, for the other side to accept. The bank gives a "
            "dollar for an ingredient. Trading ends when the clock runs out."
        ),
        "doodads/phase-build": _(
            "Choose a thing or doodad, and two parts. Everyone sees them, and I answer yes or "
            "no. Build as often as you like."
        ),
    }
    goal, *rules = retold(help_pages(house_rules), words)
    secrets = _(
        "I hold all the cards. When I call your colour, the others look away, and your own key "
        "opens your secrets."
    )
    notes = _(
        "Your notebook remembers every recipe and FX that you have seen. Press My hand to read it."
    )
    shortcuts = _(
        "Agree a trade aloud, then enter it with Swap one. A recipe that everyone knows is "
        "built in one press. To bid for turn order, press Back and then More."
    )
    return [
        goal,
        Page("table/look-away", _("Look away"), secrets),
        Page("doodads/notebook", _("Your notebook"), notes),
        *rules,
        Page("doodads/trade", _("In the open"), shortcuts),
    ]
