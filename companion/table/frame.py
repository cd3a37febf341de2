"""Puts a whole frame together: the screen, the strip of keys, a notice and the warning signs."""

from collections.abc import Iterator

from companion.table.core import Core
from companion.table.screen import key_actions
from companion.table.state.announcements import Notice
from companion.table.table import Table
from companion.ui import palette, strip, type_scale
from companion.ui.geometry import BACKDROP, SIGNS, STAGE, Box
from companion.ui.scene import Scene, draw
from companion.ui.widgets import card
from companion.words import _

_SIGN_WIDTH = 200


def compose(core: Core) -> Scene:
    scene, table, screen = Scene(), core.table, core.screens.top
    screen.draw(scene)
    actions = key_actions(screen)
    for badge, key in scene.key_badges:
        if key in actions and actions[key].needs_grown_up:
            strip.ring_badge(scene, badge, core.gesture.progress(key, screen, table.now) or 0)
    if table.notice:
        draw_notice(scene, table.notice)
    strip.draw_band(scene)
    for key in strip.LOOKS:
        if (action := actions.get(key)) is None:
            strip.draw_idle_key(scene, key)
        elif action.needs_grown_up:
            progress = core.gesture.progress(key, screen, table.now)
            label = action.label if progress is None else _("Hold")
            strip.draw_held_key(scene, key, label, action.picture, progress or 0)
        else:
            strip.draw_key(scene, key, action.label, action.picture)
    for number, (picture, words) in enumerate(_signs(table), start=1):
        _draw_sign(scene, SIGNS.right - number * (_SIGN_WIDTH + 4), picture, words)
    return scene


def draw_notice(scene: Scene, notice: Notice) -> None:
    scene.plate(BACKDROP, palette.INK, radius=0, opacity=0.85)
    scene.targets.clear()
    box = STAGE.inset(70, 62)
    card(scene, box, palette.PAPER)
    left, right = box.inset(18).split_left(300)
    draw(scene, notice.picture, left.inset(6))
    scene.text(notice.words, right.inset(8, 0), type_scale.HEADING)


def _signs(table: Table) -> Iterator[tuple[str, str]]:
    if not table.store.is_saving:
        yield "icons/not-saving", _("Not saving")
    if table.reader_fault is not None:
        yield "icons/reader-off", _("Tile reader is off")
    if table.stuck:
        yield "icons/warning", _("A key is stuck")


def _draw_sign(scene: Scene, x: float, picture: str, words: str) -> None:
    box = Box(x, 1, _SIGN_WIDTH, SIGNS.height - 1)
    scene.plate(box, palette.BERRY, radius=box.height)
    left, right = box.inset(8, 1).split_left(20)
    scene.picture(picture, left)
    scene.text(words, right, type_scale.FINE, palette.WHITE)
