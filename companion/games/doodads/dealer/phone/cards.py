"""The Dealer's cards as a phone shows them."""

from collections.abc import Iterable

from companion.games.doodads.dealer.names import item_art, item_name
from companion.games.doodads.dealer.rules.cards import Card, Goods
from companion.games.doodads.names import dollars
from companion.games.doodads.phone.tiles import ingredient_tile, times
from companion.games.doodads.rules.market import Ingredient
from companion.games.doodads.settings import Settings
from companion.table.phones import Tile
from companion.table.table import Table
from companion.words import _


def card_tile(table: Table, card: Card, count: int = 1) -> Tile:
    if isinstance(card, Ingredient):
        return ingredient_tile(table, card, count)
    name = item_name(card, table.settings.of("doodads", Settings))
    return Tile(item_art(card), name, badge=times(count))


def card_tiles(table: Table, cards: Iterable[Card]) -> tuple[Tile, ...]:
    pile = list(cards)
    return tuple(card_tile(table, card, pile.count(card)) for card in dict.fromkeys(pile))


def goods_tiles(table: Table, goods: Goods) -> tuple[Tile, ...]:
    money = (Tile("doodads/coins", dollars(goods.dollars)),) if goods.dollars else ()
    return (*money, *card_tiles(table, goods.cards)) or (Tile("doodads/pass", _("Nothing")),)
