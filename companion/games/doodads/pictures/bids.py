"""Everyone's bids, side by side."""

from collections.abc import Mapping

from companion.games.doodads.names import dollars, portrait
from companion.games.doodads.pictures.pieces import coin
from companion.ui.layout import corner, under
from companion.ui.scene import Drawing, Scene, draw
from companion.ui.widgets import TITLE, card

BIDS = under(TITLE, gap=26, width=760, height=186)


def draw_amounts(scene: Scene, bids: Mapping[str, int], winner: str | None) -> None:
    pictures = {seat: coin(dollars(bid)) if bid else "doodads/pass" for seat, bid in bids.items()}
    draw_bids(scene, pictures, winner)


def draw_bids(scene: Scene, bids: Mapping[str, Drawing], winner: str | None = None) -> None:
    for (seat, bid), box in zip(bids.items(), BIDS.centred_row(len(bids), 170, 16), strict=True):
        card(scene, box, lit=seat == winner)
        above, below = box.inset(10).rows(2, gap=4)
        scene.picture(portrait(seat), above)
        draw(scene, bid, below)
        if seat == winner:
            scene.picture("doodads/crown", corner(box, 56, right=-10, top=-22), angle=18)
