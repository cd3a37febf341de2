"""The Trade phase's clock, over what the bank pays."""

from companion.games.doodads.names import dollars
from companion.games.doodads.pictures.pieces import coin, row_of, sign
from companion.games.doodads.rules.game import SALE_PRICE
from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.scene import Scene, draw
from companion.ui.widgets import bar

_NEARLY_OVER_SECONDS = 5


def trade_gauge(scene: Scene, box: Box, seconds: int, length: float | None) -> None:
    colour = palette.RED if seconds <= _NEARLY_OVER_SECONDS else palette.MINT
    left, rest = box.split_left(box.height)
    scene.plate(left, colour, radius=left.width, outline=palette.INK, thickness=4)
    scene.text(str(seconds), left.inset(6), left.height * 0.56)
    gauge, sale = Box.around(rest.centre, rest.width - 16, 92).moved(8, 0).split_top(26)
    bar(scene, gauge, seconds / length if length else 0, colour)
    price = row_of("doodads/card-back", sign("next"), coin(dollars(SALE_PRICE)))
    draw(scene, price, sale.inset(0, 6).moved(0, 6))
