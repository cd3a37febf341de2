"""What everyone knows of each seat at the Dealer level, and who is still thinking."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from companion.games.doodads.dealer.names import fx_description, fx_name, item_art
from companion.games.doodads.dealer.pictures.cards import card_art, count_badge
from companion.games.doodads.dealer.rules.cards import Item
from companion.games.doodads.dealer.triggered_fx import TriggeredFx
from companion.games.doodads.dealer.view import Player, TableView
from companion.games.doodads.names import SEAT_KEYS, portrait
from companion.games.doodads.pictures.pieces import grid, row_of, sign
from companion.games.doodads.rules.state import Phase
from companion.games.doodads.settings import Settings
from companion.ui import palette, type_scale
from companion.ui.geometry import STAGE, Box
from companion.ui.layout import inside
from companion.ui.scene import Drawing, Scene, draw
from companion.ui.strip import LOOKS
from companion.ui.widgets import card
from companion.words import _

_COUNTED_ITEM = 56
_FX = inside(STAGE, bottom=61, width=720, height=29)


class _Parts(NamedTuple):
    head: Box
    hand: Box
    items: Box
    news: Box
    status: Box


def seat_rows(scene: Scene, room: Box, table: TableView, triggered: Sequence[TriggeredFx]) -> None:
    """Draws each seat as an upright card, or as a long row once anyone's items would not fit."""
    count = len(table.players)
    places = room.centred_row(count, 170, 6)
    most_kinds = max(len(set(player.items)) for player in table.players)
    is_upright = most_kinds * _COUNTED_ITEM <= places[0].width
    if not is_upright:
        places = Box.around(room.centre, room.width, min(room.height, 76 * count)).rows(count, 4)
    has_news = any(_news(table, player) for player in table.players)
    for player, place in zip(table.players, places, strict=True):
        is_thinking = player.name in table.waiting_for
        fill = palette.WHITE if is_thinking else palette.PAPER
        scene.plate(place, fill, radius=14, outline=palette.INK, thickness=2)
        parts = (
            _upright(place, most_kinds > 0, has_news)
            if is_upright
            else _lengthwise(place, has_news)
        )
        scene.plate(parts.head, LOOKS[SEAT_KEYS[player.name]].colour, radius=10, opacity=0.45)
        scene.picture(portrait(player.name), parts.head.inset(1))
        back, cards = Box.around(parts.hand.centre, 66, parts.hand.height).split_left(30)
        scene.picture("doodads/card-back", back.inset(0, 2))
        scene.text(str(player.ingredients), cards, type_scale.NOTE)
        lit = {each.item for each in triggered if each.seat == player.name}
        _draw_items(scene, parts.items, Counter(player.items), lit)
        draw(scene, row_of(*_news(table, player)), parts.news)
        if is_thinking:
            scene.text(_("Thinking"), parts.status, type_scale.SMALL, palette.BERRY)
        elif table.first and table.waiting_for and not player.is_done:
            scene.picture("icons/clock", Box.around(parts.status.centre, 28))
        elif table.order_bid_open:
            scene.picture("doodads/sealed-bid", Box.around(parts.status.centre, 28))
        else:
            scene.picture("icons/yes", Box.around(parts.status.centre, 28))


def thinkers(scene: Scene, box: Box, table: TableView) -> None:
    """Draws in one line the seats that are still thinking, for the market's screen."""
    card(scene, box, palette.PAPER)
    words, heads = box.inset(8, 2).split_left(100)
    scene.text(_("Thinking"), words, type_scale.SMALL, palette.BERRY)
    draw(scene, row_of(*map(portrait, table.waiting_for)), heads)


def fx_banner(scene: Scene, triggered: TriggeredFx, settings: Settings) -> None:
    scene.plate(_FX, palette.LILAC, radius=_FX.height, outline=palette.INK, thickness=2)
    who, words = _FX.inset(10, 1).split_left(96)
    draw(scene, row_of(portrait(triggered.seat), item_art(triggered.item), "doodads/fx"), who)
    news = f"{fx_name(triggered.fx, settings)} · {fx_description(triggered.fx)}"
    scene.text(news, words, type_scale.SMALL)


def _upright(place: Box, has_items: bool, has_news: bool) -> _Parts:
    """Lays out an upright card. The portrait takes whatever room is left."""
    content = place.inset(5)
    items_height, news_height = 40 * has_items, 28 * has_news
    head, rest = content.split_top(content.height - 56 - items_height - news_height)
    hand, rest = rest.split_top(32)
    items, rest = rest.split_top(items_height)
    return _Parts(head, hand, items, *rest.split_top(news_height))


def _lengthwise(place: Box, has_news: bool) -> _Parts:
    head, rest = place.inset(6, 1).split_left(min(60, place.height + 6))
    hand, rest = rest.split_left(66)
    news_width = 90 * has_news
    items, rest = rest.split_left(rest.width - 86 - news_width)
    return _Parts(head.inset(2), hand, items, *rest.split_left(news_width))


def _draw_items(scene: Scene, box: Box, held: Counter[Item], lit: set[Item]) -> None:
    """Draws the items, with a count of copies that is smaller in a crowded row."""
    if not held:
        return
    has_room = len(held) * _COUNTED_ITEM <= box.width
    cells = box.centred_row(len(held), _COUNTED_ITEM) if has_room else grid(box, len(held), 56)
    for (item, copies), cell in zip(held.items(), cells, strict=True):
        if item in lit:
            scene.plate(cell.inset(1), palette.YELLOW, radius=12)
        scene.picture(item_art(item), cell)
        if copies > 1 and has_room:
            count_badge(scene, cell.inset(4), copies, type_scale.SMALL)
        elif copies > 1:
            foot = Box.around(cell.centre, cell.width, min(box.height, cell.height + 16))
            count_badge(scene, foot.inset(4), copies, type_scale.FINE)


def _news(table: TableView, player: Player) -> Sequence[Drawing]:
    tried = [
        each for each in table.attempts if (each.turn, each.player) == (table.turn, player.name)
    ]
    if table.phase is Phase.BUILD and tried:
        return [card_art(tried[-1].item), _verdict(tried[-1].worked)]
    if takers := [taker for maker, taker in table.offers if maker == player.name]:
        return ["doodads/trade", sign("next"), *map(portrait, takers)]
    return ["icons/eye"] * min(player.looks, 3)


def _verdict(worked: bool) -> str:
    return "icons/yes" if worked else "icons/no"
