"""The rules as a phone teaches them, with the house rules that are in force."""

from companion.games.doodads.names import dollars
from companion.games.doodads.rules.options import Options, ScoreTypes
from companion.games.doodads.rules.scoring import (
    DOLLARS_A_POINT,
    POINTS_A_DOODAD_TYPE,
    POINTS_A_THING_TYPE,
)
from companion.table.phones import Section, Tab, Tile
from companion.words import N_, _

CLUSTER_BID = N_(
    "Everyone bids in secret for these cards. Only the top bidder pays, and takes them all. "
    "After a tie, nobody does."
)
ORDER_BID = N_(
    "The top bidder pays, and picks who goes first. You then play this phase one at a time. "
    "A tie changes nothing."
)
_COUNTED = {
    ScoreTypes.HELD: N_(
        "Only what you hold at the end counts, so a thing that goes into a doodad no longer "
        "scores. A second copy scores nothing."
    ),
    ScoreTypes.BUILT: N_(
        "Each kind that you hold at the end or have ever built counts, even if you have used it "
        "up or traded it. A second copy scores nothing."
    ),
}


def goal() -> str:
    return _(
        "Finish with the most points. Two ingredients make a thing, and two things make a "
        "doodad, but the recipes are secret and new in every game."
    )


def what_counts(options: Options) -> str:
    return _(_COUNTED[options.score_types])


def prices_in_points() -> tuple[Tile, ...]:
    money = _("Every {amount}").format(amount=dollars(DOLLARS_A_POINT))
    return (
        Tile("doodads/doodad", _("Each kind of doodad"), badge=str(POINTS_A_DOODAD_TYPE)),
        Tile("doodads/thing", _("Each kind of thing"), badge=str(POINTS_A_THING_TYPE)),
        Tile("doodads/cards", _("Each ingredient"), badge="1"),
        Tile("doodads/coins", money, badge="1"),
    )


def topic(picture: str, heading: str, words: str) -> Section:
    return Section(f"help/{heading}", heading, words, folded_under=picture)


def help_tab(options: Options, *topics: Section) -> Tab:
    ending = _(
        "The game ends after the turn in which the deck runs out, or sooner if you all agree. "
        "A tie goes to whoever has more doodads, then things, then ingredients, then dollars."
    )
    sections = (
        Section("goal", _("The goal"), goal()),
        Section("points", _("Points"), what_counts(options), rows=prices_in_points()),
        *topics,
        topic("doodads/turn-order", _("Turn order"), _(ORDER_BID)),
        topic("icons/trophy", _("The end"), ending),
    )
    return Tab(_("Help"), "icons/help", sections)
