"""What Doudou remembers of a family: their team, and the Doudous that they have found."""

from functools import partial

from companion.games.doudou.boxes import Boxes
from companion.games.doudou.case import Case
from companion.games.doudou.lid import LID
from companion.games.doudou.looks import Looks
from companion.games.doudou.notes import DETECTIVES, IS_PICTURE_NEW, TEAM
from companion.games.doudou.pictures.characters import draw_in_hideaway
from companion.games.doudou.pictures.pieces import draw_slot
from companion.games.doudou.rules.tiles import TILES, Tile
from companion.rules import Outcome
from companion.table.family import Keepsake, earn_keepsake
from companion.table.table import Table
from companion.ui.geometry import Box
from companion.ui.scene import Scene


def remember(case: Case) -> None:
    case.table.family[TEAM] = case.notes[DETECTIVES]
    if case.state.outcome is Outcome.WON:
        case.notes[IS_PICTURE_NEW] = earn_keepsake(case.table, LID.name, str(case.state.solution))


def found_doudous(table: Table) -> list[Keepsake]:
    boxes = Boxes(table)
    looks = boxes.looks(boxes.first())
    return [_keepsake(looks, tile) for tile in TILES]


def _keepsake(looks: Looks, tile: Tile) -> Keepsake:
    doudou, hideaway = looks[tile.doudou], looks[tile.hideaway]
    return Keepsake(
        str(tile),
        partial(draw_in_hideaway, doudou=doudou.art, hideaway=hideaway.art),
        partial(_draw_empty, hideaway.art),
        [doudou.statement, hideaway.statement],
        doudou.sound,
    )


def _draw_empty(hideaway: str, scene: Scene, box: Box) -> None:
    draw_slot(scene, box)
    scene.picture(hideaway, box.inset(box.width * 0.2), opacity=0.2)
