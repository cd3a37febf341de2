"""Coins, cards and dice."""

import math
from collections.abc import Callable, Sequence

from companion.games.doodads.names import dollars, ingredient_picture
from companion.games.doodads.rules.game import HARVEST_PRICES
from companion.games.doodads.rules.market import Ingredient
from companion.games.doodads.rules.moves import LOWEST_FACE_TO_LOOK
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.scene import Drawing, Scene, draw

CARD_SHAPE = 1.3
"""A card's height over its width."""


def coin(words: str) -> Drawing:
    def drawing(scene: Scene, box: Box) -> None:
        size = min(box.width, box.height)
        disc = Box.around(box.centre, size)
        scene.plate(disc, palette.GOLD, radius=size, outline=palette.INK)
        scene.plate(disc.inset(size * 0.12), palette.YELLOW, radius=size)
        scene.text(words, disc.inset(size * 0.08), size * 0.4)

    return drawing


def fan(count: int) -> Drawing:
    """Face-down cards, as held in a hand."""

    def drawing(scene: Scene, box: Box) -> None:
        size = min(box.height * 0.9, box.width * 0.72)
        for number in range(count):
            spread = number - (count - 1) / 2
            place = Box.around(box.centre, size).moved(spread * size * 0.15, abs(spread) * 2)
            scene.picture("doodads/card-back", place, angle=spread * 9)

    return drawing


def row_of(*pictures: Drawing) -> Callable[[Scene, Box], None]:
    def drawing(scene: Scene, box: Box) -> None:
        for picture, cell in zip(
            pictures, box.centred_row(len(pictures), box.height, 4), strict=True
        ):
            draw(scene, picture, cell)

    return drawing


def sign(icon: str) -> Drawing:
    """A plus or an arrow, smaller than the pictures that it stands between."""
    return lambda scene, box: scene.picture(f"icons/{icon}", box.inset(box.width * 0.22))


def price_list(scene: Scene, box: Box) -> None:
    columns = box.columns(len(HARVEST_PRICES), gap=4)
    for (cards, price), column in zip(HARVEST_PRICES.items(), columns, strict=True):
        above, below = column.split_top(column.height - 50)
        hand = Box.around(above.centre, above.width, 64)
        draw(scene, fan(cards), hand)
        count = Box.around(hand.centre, 30).moved((cards - 1) * 4, 0)
        scene.plate(count, palette.WHITE, radius=30, outline=palette.INK, thickness=2)
        scene.text(str(cards), count, type_scale.NOTE)
        draw(scene, coin(dollars(price)), below)


def face_up(scene: Scene, box: Box, card: Ingredient, opacity: float = 1) -> None:
    radius = box.width * 0.14
    scene.plate(box, palette.WHITE, radius=radius, outline=palette.INK, opacity=opacity)
    scene.picture(ingredient_picture(card), box.inset(box.width * 0.08), opacity=opacity)


def grid(box: Box, count: int, largest: float) -> list[Box]:
    """Returns `count` squares in the middle of the box, as big as they can be."""

    def size_in(rows: int) -> float:
        return min(largest, box.height / rows, box.width / math.ceil(count / rows))

    rows = max(range(1, count + 1), key=size_in)
    size, across = size_in(rows), math.ceil(count / rows)
    lines = Box.around(box.centre, box.width, size * rows).rows(rows)
    return [
        cell
        for number, line in enumerate(lines)
        for cell in line.centred_row(max(0, min(across, count - number * across)), size)
    ]


def research_dice(scene: Scene, box: Box, faces: Sequence[int]) -> None:
    """Draws the dice. Those that earn a look come first, and glow."""
    for face, cell in zip(sorted(faces, reverse=True), grid(box, len(faces), 84), strict=True):
        earns_a_look = face >= LOWEST_FACE_TO_LOOK
        if earns_a_look:
            scene.plate(cell.inset(1), palette.YELLOW, radius=cell.width * 0.24)
        die = cell.inset(cell.width * 0.07)
        scene.picture(f"icons/die-{face}", die, opacity=1 if earns_a_look else 0.6)
