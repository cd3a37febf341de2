"""The cards beside the mountain."""

from companion.games.dodo.rules.game import PIECES
from companion.ui import palette, type_scale
from companion.ui.geometry import STAGE, Box
from companion.ui.layout import corner, inside, under
from companion.ui.motion import Motion, steady
from companion.ui.palette import Colour
from companion.ui.scene import Scene, remembered
from companion.ui.strip import key_badge
from companion.ui.widgets import bar, card, minutes_and_seconds
from companion.words import _
from hardware.keys import Key

SIDE = inside(STAGE, right=14, top=28, bottom=16, width=252)
CLOCK = inside(SIDE, top=0, height=204)
SPACES = under(CLOCK, gap=12, height=58)
OVERALL = under(SPACES, gap=12, height=54)
WHOLE_SIDE = inside(SIDE, bottom=OVERALL.bottom - SPACES.bottom)
_DIE = corner(STAGE, 112, left=22, top=30)
_DROP = Motion(-22.5).to(0, 0.25, steady)


def draw_clock(
    scene: Scene, piece: int, heading: str, seconds: float, share: float, colour: Colour
) -> None:
    card(scene, CLOCK)
    top, rest = CLOCK.inset(14, 10).split_top(44)
    icon, words = top.split_left(48)
    scene.picture("dodo/boat" if piece == PIECES - 1 else "dodo/bridge-icon", icon)
    scene.text(heading, words.inset(4, 0), type_scale.HEADING)
    digits, rest = rest.split_top(114)
    ink = palette.BERRY if colour == palette.RED else palette.INK
    scene.text(minutes_and_seconds(seconds), digits, type_scale.CLOCK, ink)
    bar(scene, rest.split_top(20)[0], share, colour)


@remembered
def draw_spaces(scene: Scene, spaces: int, skulls: int) -> None:
    card(scene, SPACES, palette.TAN)
    for number, cell in enumerate(SPACES.inset(10, 8).centred_row(spaces + skulls, 42, gap=3)):
        space = Box.around(cell.centre, cell.width)
        scene.plate(space, palette.PAPER, radius=space.width, outline=palette.BARK)
        if number >= spaces:
            scene.picture("dodo/skull", space.inset(space.width * 0.14))


def draw_overall(scene: Scene, seconds: float) -> None:
    card(scene, OVERALL)
    icon, rest = OVERALL.inset(12, 6).split_left(42)
    words, time = rest.split_left(100)
    scene.picture("icons/clock", icon)
    scene.text(_("To the boat"), words.inset(4, 0), type_scale.SMALL, palette.SLATE)
    scene.text(minutes_and_seconds(seconds), time, type_scale.HEADING, align="right")


def draw_message(scene: Scene, picture: str, words: str, box: Box = WHOLE_SIDE) -> None:
    card(scene, box)
    above, below = box.inset(14).split_top(150)
    scene.picture(picture, above)
    scene.text(words, below, type_scale.LEAD)


def draw_question(scene: Scene, picture: str, words: str, yes_key: Key) -> None:
    card(scene, WHOLE_SIDE)
    above, rest = WHOLE_SIDE.inset(14, 10).split_top(112)
    question, answer = rest.split_top(60)
    scene.picture(picture, above)
    scene.text(words, question, type_scale.PROSE)
    badge, tick = answer.centred_row(2, 82, gap=12)
    key_badge(scene, yes_key, badge.inset(14))
    scene.picture("icons/yes", tick.inset(10))
    scene.touchable(answer, yes_key)


def draw_die(scene: Scene, material: str, seconds_since_roll: float) -> None:
    """Drops the die into place, so that players see a new roll even if the face is the same."""
    die = _DIE.moved(0, round(_DROP.at(seconds_since_roll)))
    card(scene, die)
    scene.picture(f"dodo/{material}", die.inset(12))


def draw_hint(scene: Scene, picture: str, words: str) -> None:
    box = SPACES._replace(height=OVERALL.bottom - SPACES.y)
    card(scene, box)
    left, right = box.inset(12).split_left(70)
    scene.picture(picture, left)
    scene.text(words, right, type_scale.NOTE)
