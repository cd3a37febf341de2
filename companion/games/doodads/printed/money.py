"""Money for the Guide level, small enough to hide a bid in a fist."""

from collections import Counter
from functools import partial

from companion.games.doodads.names import dollars
from companion.printing import print_scale
from companion.printing.sheets import Piece, Sheet, cut_sheets
from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.scene import Scene
from companion.words import _

COIN = (30, 30)
_SUPPLY = Counter({1: 42, 5: 18, 10: 24, 20: 12})
"""How many coins there are of each value. They fill two sheets."""
_RIMS = {1: palette.TAN, 5: palette.TEAL, 10: palette.GOLD, 20: palette.PURPLE}


def sheets() -> list[Sheet]:
    coins = [Piece(partial(_coin, value)) for value in _SUPPLY.elements()]
    return cut_sheets(_("Money"), coins, COIN)


def _coin(value: int, scene: Scene, box: Box) -> None:
    disc = box.inset(2.5)
    scene.plate(disc, None, radius=disc.width, outline=_RIMS[value], thickness=1.2)
    picture, amount = disc.inset(3.5, 3).split_top(7.5)
    scene.picture("doodads/coin", picture)
    scene.text(dollars(value), amount, print_scale.AMOUNT)
