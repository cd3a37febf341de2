"""A seat's hand, and the cards of a trade."""

from collections import Counter
from collections.abc import Sequence

from companion.games.doodads.dealer.names import item_art
from companion.games.doodads.dealer.rules.cards import Card, Goods
from companion.games.doodads.dealer.rules.moves import Offer
from companion.games.doodads.dealer.view import SeatView
from companion.games.doodads.names import dollars, ingredient_picture, portrait
from companion.games.doodads.pictures.pieces import coin, grid, row_of
from companion.games.doodads.rules.market import Ingredient
from companion.ui import palette, type_scale
from companion.ui.geometry import STAGE, Box
from companion.ui.layout import inside
from companion.ui.scene import Drawing, Scene, draw
from companion.ui.widgets import card
from companion.words import _

_HAND = inside(STAGE, bottom=8, width=772, height=60)


def card_art(each: Card) -> str:
    return ingredient_picture(each) if isinstance(each, Ingredient) else item_art(each)


def count_badge(scene: Scene, box: Box, count: int, size: float = type_scale.LEAD) -> None:
    """Draws the count in the box's lower right corner."""
    digits, height = str(count), size + 6
    disc = inside(
        box, right=-4, bottom=-4, width=height + size / 2 * (len(digits) - 1), height=height
    )
    scene.plate(disc, palette.INK, radius=height)
    scene.text(digits, disc, size, palette.WHITE)


def deck_count(scene: Scene, pill: Box, cards: int) -> None:
    scene.plate(pill, palette.WHITE, radius=pill.height, opacity=0.9)
    deck, count = pill.inset(8, 0).split_left(32)
    scene.picture("doodads/deck" if cards else "doodads/deck-empty", deck)
    scene.text(str(cards), count, type_scale.NOTE)


def hand(scene: Scene, seat: SeatView) -> None:
    """Draws a place for every ingredient, so that hands of any size look alike from afar."""
    card(scene, _HAND, palette.PAPER)
    head, purse, *cells = _HAND.inset(8, 2).columns(len(Ingredient) + 2, gap=6)
    scene.picture(portrait(seat.me.name), head)
    scene.text(dollars(seat.me.money), purse.inset(-6, 0), type_scale.LEAD)
    for each, cell in zip(Ingredient, cells, strict=True):
        count = seat.ingredients.count(each)
        scene.picture(ingredient_picture(each), cell, opacity=1 if count else 0.2)
        if count:
            count_badge(scene, cell, count)


def shelf_picture(shelf: Sequence[Card]) -> Drawing:
    def drawing(scene: Scene, box: Box) -> None:
        for each, cell in zip(shelf, grid(box.inset(-3), len(shelf), box.height), strict=True):
            scene.picture(card_art(each), cell)

    return drawing


def exchange(left: tuple[str, Goods], right: tuple[str, Goods], scene: Scene, box: Box) -> None:
    """Draws the two sides of a trade, each under its heading."""
    for side, place in zip((left, right), box.columns(2, gap=90), strict=True):
        _goods(scene, place, *side)
    scene.picture("doodads/trade", Box.around(box.centre, 82))


def receipt(offer: Offer) -> Drawing:
    """A trade in one line: who gave what, and for what from whom."""

    def side(goods: Goods) -> list[Drawing]:
        cash = [coin(str(goods.dollars))] if goods.dollars else []
        return [*map(card_art, goods.cards), *cash]

    maker, taker = portrait(offer.maker), portrait(offer.taker)
    return row_of(
        "icons/yes", maker, *side(offer.gives), "doodads/trade", *side(offer.wants), taker
    )


def _goods(scene: Scene, box: Box, heading: str, side: Goods) -> None:
    card(scene, box)
    top, rest = box.inset(10, 6).split_top(34)
    scene.text(heading, top, type_scale.LEAD, palette.BERRY)
    counts = Counter(side.cards)
    if side == Goods():
        empty_hand, words = rest.split_top(rest.height - 40)
        scene.picture("doodads/pass", empty_hand.inset(10), opacity=0.5)
        scene.text(_("Nothing"), words, type_scale.PROSE, palette.SLATE)
        return
    cells = grid(rest, len(counts) + bool(side.dollars), 100)
    if side.dollars:
        draw(scene, coin(dollars(side.dollars)), cells.pop().inset(2))
    for (each, count), cell in zip(counts.items(), cells, strict=True):
        scene.picture(card_art(each), cell.inset(3))
        if count > 1:
            count_badge(scene, cell, count)
