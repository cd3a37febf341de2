"""Draws tiles, and the round tokens that show one piece each."""

from collections.abc import Collection
from functools import partial

from companion.games.doudou.looks import Look, Looks
from companion.games.doudou.pictures.characters import Pose, posed
from companion.games.doudou.pictures.effects import width_when_turned
from companion.games.doudou.rules.tiles import TILES, About, Doudou, Hideaway, Tile
from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.scene import Drawing, Scene

TILE_BACK = "doudou/tile-back"


def square(box: Box) -> Box:
    return Box.around(box.centre, min(box.width, box.height))


def face(looks: Looks, tile: Tile) -> Drawing:
    return partial(draw_tile, looks=looks, tile=tile)


def draw_tile(
    scene: Scene, box: Box, looks: Looks, tile: Tile, turned: float = 0, jump: float = 0
) -> None:
    """`turned` runs from 0, face up, to 1, face down. At a `jump` of 1 the Doudou is in the air."""
    box, squeeze = square(box), width_when_turned(turned)
    if turned > 0.5:
        scene.picture(TILE_BACK, box, squeeze=squeeze)
        return
    side, (x, y) = box.width, box.centre
    scene.plate(
        Box.around(box.centre, side * 0.93 * squeeze, side * 0.93),
        palette.PAPER,
        radius=side * 0.11,
        outline=palette.INK,
        thickness=max(1.5, side * 0.028),
    )
    # The Doudou stands to one side, so that no hideaway covers its face.
    toy = Box.around((x - side * 0.13 * squeeze, y - side * (0.1 + 0.16 * jump)), side * 0.6)
    hideaway = Box.around((x + side * 0.15 * squeeze, y + side * 0.15), side * 0.53)
    scene.picture(looks[tile.doudou].art, toy, squeeze=squeeze, angle=-9 * jump)
    scene.picture(looks[tile.hideaway].art, hideaway, squeeze=squeeze)


def draw_slot(scene: Scene, box: Box) -> None:
    """Draws the empty place for a tile."""
    box = square(box)
    place = box.inset(box.width * 0.04)
    scene.plate(place, palette.WHITE, radius=box.width * 0.11, outline=palette.SLATE, opacity=0.45)


def draw_punch(
    scene: Scene, box: Box, art: str, turned: float = 0, sleeper: str | None = None
) -> None:
    """The picture `sleeper`, if any, shows faintly on the back."""
    box, squeeze = square(box), width_when_turned(turned)
    if turned > 0.5:
        scene.picture("doudou/punch-back", box, squeeze=squeeze)
        if sleeper:
            scene.picture(sleeper, box.inset(box.width * 0.2), opacity=0.5, squeeze=squeeze)
        return
    disc = Box.around(box.centre, box.width * squeeze, box.height)
    scene.plate(disc, palette.WHITE, radius=box.width, outline=palette.INK)
    scene.picture(art, box.inset(box.width * 0.13), squeeze=squeeze)


def draw_piece(scene: Scene, box: Box, look: Look, pose: str, turned: float) -> None:
    """Draws a piece's token with the picture `pose`. A Doudou that is ruled out goes to sleep."""
    sleeper = posed(look.art, Pose.ASLEEP) if look.about is About.DOUDOU else None
    draw_punch(scene, box, pose, turned, sleeper)


def five_places(box: Box) -> list[Box]:
    """Returns five squares, three in the upper row and two in the lower."""
    above, below = box.rows(2)
    side = min(above.height, box.width / 3) - 4
    return [square(at) for at in (*above.centred_row(3, side, 6), *below.centred_row(2, side, 6))]


def draw_every_tile(
    scene: Scene, box: Box, looks: Looks, missing: Collection[Tile], lit: Tile | None = None
) -> None:
    cells = [cell for row in square(box).rows(len(Doudou)) for cell in row.columns(len(Hideaway))]
    for tile, cell in zip(TILES, cells, strict=True):
        if tile == lit:
            scene.plate(cell.inset(-2), palette.YELLOW, radius=10, outline=palette.INK)
        if tile in missing:
            draw_slot(scene, cell.inset(2))
        else:
            draw_tile(scene, cell, looks, tile)
