"""How to play with the Dealer: the game's own pages, less those that speak of cardboard."""

from companion.games.doodads.pages import help_pages
from companion.table.game import Page
from companion.words import _


def dealer_pages() -> list[Page]:
    retold = {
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
    goal, *rules = (
        page._replace(words=retold.get(str(page.picture), page.words)) for page in help_pages()
    )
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
