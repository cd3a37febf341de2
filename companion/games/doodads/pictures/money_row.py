"""Everyone's money, along the bench at the foot of the picture."""

from collections.abc import Collection, Mapping

from companion.games.doodads.names import SEAT_KEYS, dollars, portrait
from companion.ui import palette, type_scale
from companion.ui.geometry import STAGE
from companion.ui.layout import corner, inside
from companion.ui.scene import Scene
from companion.ui.strip import LOOKS

_ROW = inside(STAGE, bottom=6, width=772, height=42)


def money_row(
    scene: Scene,
    money: Mapping[str, int],
    before: Mapping[str, int],
    lit: str | None = None,
    away: Collection[str] = (),
) -> None:
    """Draws each seat's money, its change since `before`, and a sign if its phone is `away`."""
    for (seat, has), box in zip(money.items(), _ROW.centred_row(len(money), 150, 8), strict=True):
        if seat == lit:
            scene.plate(box.inset(-5), palette.YELLOW, radius=box.height, outline=palette.GOLD)
        scene.plate(box, palette.WHITE, radius=box.height, outline=palette.INK)
        head = corner(box, 51, left=-1, bottom=-1)
        scene.plate(head, LOOKS[SEAT_KEYS[seat]].colour, radius=51, outline=palette.INK)
        scene.picture(portrait(seat), head.inset(3))
        if seat in away:
            scene.picture("icons/warning", corner(head, 28, right=-8, top=-8))
        change = has - before.get(seat, 0)
        amount, tag = box.inset(5).split_left(45)[1].split_left(56 if change else 84)
        scene.text(dollars(has), amount, type_scale.LEAD)
        if change:
            scene.plate(tag.inset(0, 3), palette.FOREST if change > 0 else palette.BERRY)
            signed = f"{change:+}".replace("-", "−")
            scene.text(signed, tag.inset(1, 3), type_scale.SMALL, palette.WHITE)
