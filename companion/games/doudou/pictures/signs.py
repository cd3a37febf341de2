"""Pictures that say what to do next, for players who cannot read."""

from companion.games.doudou.rules.tiles import About
from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.offers import draw_press
from companion.ui.scene import Drawing, Scene, draw
from hardware.keys import Key

ANY_TILE = "doudou/any-tile"
GUESS = "doudou/magnifier"
TEST_KEYS = {About.DOUDOU: Key.STAR, About.HIDEAWAY: Key.MOON}


def onto_reader(tile: Drawing = ANY_TILE, nudge: float = 0, lift: bool = False) -> Drawing:
    """Returns a drawing of a tile that goes down onto the reader, or is lifted off it."""

    def drawing(scene: Scene, box: Box) -> None:
        unit, x = min(box.height, box.width * 0.85), box.centre[0]
        top = box.centre[1] - unit / 2
        scene.picture("doudou/reader", Box.around((x, top + unit * 0.79), unit * 0.84, unit * 0.42))
        held = Box.around((x, top + unit * (0.32 + 0.12 * nudge)), unit * 0.62)
        draw(scene, tile, held)
        arrow = Box.around((held.right + unit * 0.13, held.centre[1]), unit * 0.42)
        scene.picture("doudou/arrow", arrow, angle=180 * lift)

    return drawing


def draw_asking(scene: Scene, box: Box) -> None:
    """Draws how to ask: lay a clue on the reader, then press the key of either test."""
    scene.plate(box.inset(6), palette.SKY, radius=80)
    reader, keys = box.inset(28, 24).split_left(box.width * 0.6)
    draw(scene, onto_reader(), reader.inset(8))
    for key, place in zip(TEST_KEYS.values(), keys.rows(len(TEST_KEYS), gap=10), strict=True):
        draw_press(scene, place, key)


def answer_mark(known: bool | None) -> str:
    """The icon for a question whose answer is yes, no, or still open."""
    return {True: "icons/yes", False: "icons/no", None: "icons/help"}[known]


def ticked(picture: Drawing, mark: str) -> Drawing:
    """A picture with an icon at its corner."""

    def drawing(scene: Scene, box: Box) -> None:
        side = min(box.width, box.height)
        x, y = box.centre
        draw(scene, picture, Box.around(box.centre, side * 0.9))
        scene.picture(mark, Box.around((x + side * 0.42, y - side * 0.34), side * 0.34))

    return drawing
