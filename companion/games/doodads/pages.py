"""Doodads' set-up and rules, a picture at a time."""

from collections.abc import Iterable, Mapping

from companion.games.doodads.house_rules import HouseRules
from companion.games.doodads.names import SEAT_KEYS, SEATS, dollars, portrait
from companion.games.doodads.pictures.pieces import coin, grid, price_list, row_of, sign
from companion.games.doodads.pictures.scores import podium
from companion.games.doodads.rules.options import ScoreTypes, SolitaryCards
from companion.games.doodads.rules.scoring import (
    DOLLARS_A_POINT,
    POINTS_A_DOODAD_TYPE,
    POINTS_A_THING_TYPE,
)
from companion.table.game import Page
from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.scene import Drawing, Scene, draw
from companion.ui.strip import LOOKS
from companion.ui.widgets import card, numeral
from companion.words import _


def setup_pages() -> list[Page]:
    return [
        Page(
            "doodads/setup-parts",
            _("Four piles"),
            _(
                "Sort the cards into ingredients, things, thing FX and doodad FX. Put out the "
                "board, the money, two dice, and paper for notes."
            ),
        ),
        Page(
            "doodads/notebook",
            _("Or leave it to me"),
            _(
                "If I keep the recipes, you need no board and no FX cards. Skip the next two "
                "pages, and leave one of each ingredient in the box."
            ),
        ),
        Page(
            "doodads/setup-things",
            _("Recipes for things"),
            _(
                "Mix one card of each of the eight ingredients. Unseen, lay two on every "
                "thing's space, with one thing FX card."
            ),
        ),
        Page(
            "doodads/setup-doodads",
            _("Recipes for doodads"),
            _(
                "Mix two recipe cards of each thing. Unseen, lay two on every doodad's space, "
                "with one doodad FX card. Spare FX cards go back in the box."
            ),
        ),
        Page(
            _draw_seats,
            _("Take a seat"),
            _(
                "Take colours in the order of the keys, going round to the left. Shuffle "
                "the other ingredients into a deck. Everyone starts with nothing."
            ),
        ),
        Page(
            "doodads/setup-peek",
            _("One peek each"),
            _("Everyone picks one thing or doodad, and secretly reads its recipe."),
        ),
    ]


def help_pages(rules: HouseRules) -> list[Page]:
    return [
        Page(
            "doodads/help-goal",
            _("Become an inventor"),
            _(
                "Two ingredients make a thing, and two things make a doodad. The recipes are "
                "secret! Collect as many different ones as you can."
            ),
        ),
        Page(
            "doodads/phase-income",
            _("1. Income"),
            _(
                "A turn has six phases, and you all play each one together. It opens with ten "
                "dollars for everyone."
            ),
        ),
        Page(
            _draw_prices,
            _("2. Harvest"),
            _(
                "Once a turn you may buy up to five cards from the deck. If it runs out, pay "
                "only for those you get."
            ),
        ),
        Page("doodads/help-clusters", _("3. Market"), _market(rules.solitary_cards)),
        Page(
            "doodads/help-bids",
            _("Secret bids"),
            _(
                "Everyone hides a bid, and all are shown at once. Only the top bidder pays, and "
                "takes the cluster. An empty hand is a pass."
            ),
        ),
        Page(
            "doodads/help-tie",
            _("A tied bid"),
            _(
                "If the top bid is shared, or nobody bids, no one pays. Shuffle that cluster "
                "into the deck."
            ),
        ),
        Page(
            "doodads/phase-trade",
            _("4. Trade"),
            _(
                "Make any deal you like. The bank gives a dollar for an ingredient. Stop when "
                "you all agree, or when the clock runs out between trades."
            ),
        ),
        Page(
            "doodads/phase-research",
            _("5. Research"),
            _(
                "Dice cost a dollar each. Buy them all at once, and roll. For each five or six, "
                "look now at one face-down card on the board."
            ),
        ),
        Page(
            "doodads/phase-build",
            _("6. Build"),
            _(
                "Name a thing or doodad, show two parts, and check its recipe in secret. If "
                "they match, it is yours. Build as often as you like."
            ),
        ),
        Page(
            "doodads/help-fail",
            _("Parts are used up"),
            _(
                "Right or wrong, the parts leave the game. A thing that you have just made can "
                "go straight into a doodad."
            ),
        ),
        Page(
            "doodads/help-fx",
            _("Special effects"),
            _(
                "Read the FX card of what you build. It works while you hold that item. A "
                "second copy adds nothing, but different items add up."
            ),
        ),
        Page(
            "doodads/help-order",
            _("Who goes first?"),
            _(
                "When it matters, bid dollars as a phase begins. The winner pays and picks who "
                "starts, then play goes left. You will find this under More."
            ),
        ),
        Page(
            "doodads/help-end",
            _("The end"),
            _("The game is over when a turn ends with the deck empty, or sooner if you all agree."),
        ),
        Page(
            _draw_points,
            _("Points"),
            _(
                "Each kind of doodad is worth 25, and each kind of thing 5. Add a point for "
                "each ingredient, and one for every five dollars."
            ),
        ),
        _what_counts(rules.score_types),
        Page(
            _draw_winner,
            _("The winner"),
            _(
                "The top score wins. A tie goes to whoever has more doodads, then things, then "
                "ingredients, then dollars."
            ),
        ),
    ]


def retold(pages: Iterable[Page], words: Mapping[str, str]) -> list[Page]:
    """Gives other words to the pages with these pictures."""
    return [page._replace(words=words.get(str(page.picture), page.words)) for page in pages]


def _market(solitary_cards: SolitaryCards) -> str:
    if solitary_cards is SolitaryCards.APART:
        return _(
            "Two dice say how many cards to turn up. Matching cards make a cluster, and each "
            "odd one out is sold alone. The smallest is sold first."
        )
    return _(
        "Two dice say how many cards to turn up. Matching cards make a cluster, and the "
        "odd ones out make one more. The smallest is sold first."
    )


def _what_counts(score_types: ScoreTypes) -> Page:
    if score_types is ScoreTypes.BUILT:
        words = _(
            "Every kind that you ever built scores, even if you traded it away or built it into "
            "a doodad. So does every kind that you hold."
        )
        return Page("doodads/build", _("Ever built"), words)
    words = _(
        "Only the kinds that you hold at the end score. A thing that you traded away, or built "
        "into a doodad, no longer counts."
    )
    return Page("doodads/cards", _("Held at the end"), words)


def _draw_prices(scene: Scene, box: Box) -> None:
    picture, prices = box.split_top(170)
    scene.picture("doodads/phase-harvest", picture.inset(0, 2).moved(0, -4))
    card(scene, prices.inset(10, 0))
    price_list(scene, prices.inset(20, 7))


def _draw_points(scene: Scene, box: Box) -> None:
    worth: list[tuple[Drawing, int]] = [
        ("doodads/doodad", POINTS_A_DOODAD_TYPE),
        ("doodads/thing", POINTS_A_THING_TYPE),
        ("doodads/ingredients/cabbage", 1),
        (coin(dollars(DOLLARS_A_POINT)), 1),
    ]
    sheet = box.inset(30, 0)
    card(scene, sheet, palette.PAPER)
    for (picture, points), row in zip(worth, sheet.inset(10).rows(len(worth), 6), strict=True):
        draw(scene, row_of(picture, sign("next"), numeral(str(points)), "icons/trophy"), row)


def _draw_seats(scene: Scene, box: Box) -> None:
    for seat, cell in zip(SEATS, grid(box, len(SEATS), box.height), strict=True):
        card(scene, cell.inset(6), LOOKS[SEAT_KEYS[seat]].colour)
        scene.picture(portrait(seat), cell.inset(14))


def _draw_winner(scene: Scene, box: Box) -> None:
    podium(scene, box.centre, SEATS[:1])
