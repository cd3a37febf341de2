"""The market's clusters in the order of sale, with the current one lit."""

import math
from collections.abc import Sequence

from companion.games.doodads.names import dollars, portrait
from companion.games.doodads.pictures.pieces import face_up
from companion.games.doodads.rules.market import Lot
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.scene import Scene
from companion.ui.widgets import card

_GAP, _MARGIN, _TAG = 14, 6, 32
_CARD_SHAPE = 1.1
"""Cards are squarer than real ones, so that twelve can be read from across the table."""


def clusters(
    scene: Scene, box: Box, lots: Sequence[Lot], settled: int, *, shows_returns: bool
) -> None:
    """Draws the lots. With `shows_returns`, a settled lot with no winner shows as returned."""
    room = box.width - _GAP * (len(lots) - 1) - 2 * _MARGIN * len(lots)

    def card_width(rows: int) -> float:
        columns = sum(math.ceil(len(lot.cards) / rows) for lot in lots)
        return min(110, room / columns, (box.height - _TAG - 2 * _MARGIN) / rows / _CARD_SHAPE)

    rows = max((1, 2), key=card_width)
    width = card_width(rows)
    widths = [math.ceil(len(lot.cards) / rows) * width + 2 * _MARGIN for lot in lots]
    height = rows * width * _CARD_SHAPE + _TAG + 2 * _MARGIN
    rest = Box.around(box.centre, sum(widths) + _GAP * (len(lots) - 1), height)
    for number, lot in enumerate(lots):
        tray, rest = rest.split_left(widths[number])
        rest = rest.split_left(_GAP)[1]
        is_lit, is_gone = number == settled, number < settled
        fill = palette.YELLOW if is_lit else palette.MIST if is_gone else palette.PAPER
        card(scene, tray, fill, lit=is_lit)
        cards, tag = tray.inset(_MARGIN).split_top(height - _TAG - 2 * _MARGIN)
        _lay_cards(scene, cards, lot, width, 0.4 if is_gone else 1)
        if lot.winner and lot.price:
            head, price = Box.around(tag.centre, min(tag.width, 84), _TAG).split_left(28)
            scene.picture(portrait(lot.winner), head)
            scene.text(dollars(lot.price), price, type_scale.NOTE)
        elif is_gone:
            scene.picture("doodads/deck" if shows_returns else "icons/yes", tag.inset(0, 1))
        elif is_lit:
            scene.picture("doodads/gavel", tag.inset(0, 1))
        else:
            scene.text(str(number + 1), tag, type_scale.PROSE, palette.SLATE)


def _lay_cards(scene: Scene, box: Box, lot: Lot, width: float, opacity: float) -> None:
    across = round(box.width / width)
    lines = [lot.cards[start : start + across] for start in range(0, len(lot.cards), across)]
    rows = Box.around(box.centre, box.width, len(lines) * width * _CARD_SHAPE).rows(len(lines))
    for line, row in zip(lines, rows, strict=True):
        for ingredient, cell in zip(line, row.centred_row(len(line), width), strict=True):
            face_up(scene, cell.inset(2), ingredient, opacity)
