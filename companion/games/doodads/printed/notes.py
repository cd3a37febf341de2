"""Slips on which players note what they have learnt and built."""

from functools import partial

from companion.games.doodads.dealer.names import item_art, item_name
from companion.games.doodads.dealer.rules.cards import ITEMS
from companion.games.doodads.settings import Settings
from companion.printing import print_scale
from companion.printing.sheets import Piece, Sheet, cut_sheets
from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.scene import Scene
from companion.words import _

_SLIP = (90, 80)
_SLIPS_A_SHEET = 6


def sheets(settings: Settings) -> list[Sheet]:
    return cut_sheets(_("Notebook"), [Piece(partial(_slip, settings))] * _SLIPS_A_SHEET, _SLIP)


def _slip(settings: Settings, scene: Scene, box: Box) -> None:
    head, body = box.inset(3).split_top(6)
    headings = (_("Notebook"), _("Recipes"), _("FX"), _("Made"))
    for heading, cell in zip(headings, _cells(head), strict=True):
        scene.text(heading, cell, print_scale.FINE, palette.SLATE)
    for item, row in zip(ITEMS, body.rows(len(ITEMS)), strict=True):
        label, *blanks = _cells(row)
        picture, name = label.split_left(row.height)
        scene.picture(item_art(item), picture.inset(0.6))
        scene.text(item_name(item, settings), name, print_scale.FINE, align="left")
        for blank in blanks:
            scene.plate(blank.inset(0.4), None, radius=1, outline=palette.GREY, thickness=0.2)


def _cells(row: Box) -> tuple[Box, Box, Box, Box]:
    label, rest = row.split_left(33)
    recipe, rest = rest.split_left(25)
    return label, recipe, *rest.split_left(16)
