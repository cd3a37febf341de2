"""A roll of the research dice, and the looks that it earns."""

from collections.abc import Sequence

from companion.games.doodads.names import portrait
from companion.games.doodads.pictures.pieces import research_dice, row_of
from companion.games.doodads.rules.moves import Roll
from companion.games.doodads.rules.options import BANK
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.scene import Scene, draw
from companion.ui.widgets import card
from companion.words import _, ngettext


def draw_roll(scene: Scene, box: Box, rolled: Roll) -> None:
    if rolled.player:
        head, box = box.split_left(64)
        scene.picture(portrait(rolled.player), head)
    dice, result = box.split_left(box.width - 104)
    research_dice(scene, dice.inset(4, 0), rolled.dice)
    eye, words = Box.around(result.centre, result.width, 72).split_top(44)
    scene.picture("icons/eye" if rolled.looks else "icons/eye-shut", eye)
    looks = ngettext("{count} look", "{count} looks", rolled.looks).format(count=rolled.looks)
    scene.text(looks if rolled.looks else _("No looks"), words, type_scale.PROSE, palette.BERRY)


def draw_latest_roll(scene: Scene, box: Box, rolled: Roll | None, buyer: str) -> None:
    if rolled:
        result = box.inset(130, 2).moved(0, -2)
        card(scene, result, palette.PAPER)
        draw_roll(scene, result.inset(10, 6), rolled)
    else:
        draw(scene, row_of(portrait(buyer), "doodads/research"), box)


def draw_rows(scene: Scene, box: Box, rolls: Sequence[Roll]) -> None:
    """Draws each seat's dice in the order rolled, beneath numbers to count them by."""
    sheet = Box.around(box.centre, box.width, min(box.height, 56 * len(rolls) + 38))
    card(scene, sheet, palette.PAPER)
    numbers, rows = sheet.inset(10, 6).split_top(26)
    columns = len(rolls[0].dice) + 1
    for number, cell in enumerate(numbers.columns(columns)[1:], 1):
        scene.text(str(number), cell, type_scale.NOTE, palette.SLATE)
    for rolled, row in zip(rolls, rows.rows(len(rolls)), strict=True):
        head, *cells = row.columns(columns)
        scene.picture(portrait(rolled.player or BANK), head.inset(1))
        for face, cell in zip(rolled.dice, cells, strict=True):
            research_dice(scene, cell, [face])
