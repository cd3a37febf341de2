"""A seat's notebook and hand, and the cards of a trade."""

from collections import Counter
from collections.abc import Sequence

from companion.games.doodads.dealer.names import fx_description, fx_name, item_art, item_name
from companion.games.doodads.dealer.notebook import NotebookEntry
from companion.games.doodads.dealer.rules.cards import Card, Goods, Item
from companion.games.doodads.dealer.view import SeatView
from companion.games.doodads.names import dollars, ingredient_picture, portrait
from companion.games.doodads.pictures.pieces import coin, grid
from companion.games.doodads.rules.market import Ingredient
from companion.games.doodads.settings import Settings
from companion.ui import palette, type_scale
from companion.ui.geometry import STAGE, Box
from companion.ui.layout import corner, inside
from companion.ui.scene import Scene, draw
from companion.ui.widgets import card
from companion.words import _

_HAND = inside(STAGE, bottom=8, width=772, height=60)
_MOST_FAILURES = 4


def card_art(each: Card) -> str:
    return ingredient_picture(each) if isinstance(each, Ingredient) else item_art(each)


def count_badge(scene: Scene, box: Box, count: int) -> None:
    """Draws the count in the box's lower right corner."""
    disc = corner(box, 24, right=0, bottom=0)
    scene.plate(disc, palette.INK, radius=24)
    scene.text(str(count), disc, type_scale.SMALL, palette.WHITE)


def hand(scene: Scene, seat: SeatView) -> None:
    """Draws a place for every ingredient, so that hands of any size look alike from afar."""
    card(scene, _HAND, palette.PAPER)
    head, purse, *cells = _HAND.inset(8, 4).columns(len(Ingredient) + 2, gap=6)
    scene.picture(portrait(seat.me.name), head)
    draw(scene, coin(dollars(seat.me.money)), purse)
    for each, cell in zip(Ingredient, cells, strict=True):
        count = seat.ingredients.count(each)
        scene.picture(ingredient_picture(each), cell, opacity=1 if count else 0.2)
        if count:
            count_badge(scene, cell, count)


def notebook(
    scene: Scene,
    box: Box,
    notes: Sequence[NotebookEntry],
    settings: Settings,
    held: Sequence[Item] = (),
    lit: Item | None = None,
) -> None:
    """Draws the things in the upper row, and the doodads in the lower."""
    cells = [cell for row in box.rows(2, gap=9) for cell in row.columns(4, gap=8)]
    for note, cell in zip(notes, cells, strict=True):
        card(scene, cell, palette.YELLOW if note.item is lit else palette.WHITE)
        name, rest = cell.inset(8, 4).split_top(22)
        recipe, fx = rest.split_top(rest.height - 20)
        scene.text(item_name(note.item, settings), name, type_scale.SMALL)
        _recipe(scene, recipe, note, held.count(note.item))
        words = fx_name(note.fx, settings) if note.fx else _("FX unknown")
        scene.text(words, fx, type_scale.SMALL, palette.BERRY if note.fx else palette.SLATE)


def notes_in_full(
    scene: Scene, box: Box, notes: Sequence[NotebookEntry], settings: Settings
) -> None:
    for note, row in zip(notes, box.rows(len(notes), gap=7), strict=True):
        card(scene, row)
        name, rest = row.inset(10, 3).split_left(110)
        recipe, rest = rest.split_left(150)
        fx, failures = rest.split_left(260)
        scene.text(item_name(note.item, settings), name, type_scale.SMALL)
        _recipe(scene, recipe, note, 0)
        words = fx_description(note.fx) if note.fx else _("FX unknown")
        ink = palette.BERRY if note.fx else palette.SLATE
        scene.text(words, fx.inset(6, 0), type_scale.SMALL, ink)
        failed = () if note.recipe else note.failed[-_MOST_FAILURES:]
        for pair, cell in zip(failed, failures.columns(_MOST_FAILURES, gap=3), strict=False):
            scene.plate(cell, palette.PINK, radius=8)
            for part, half in zip(pair, cell.split_top(30)[0].columns(2), strict=True):
                scene.picture(card_art(part), half)
            scene.picture("icons/no", cell.split_top(27)[1])


def goods(scene: Scene, box: Box, heading: str, side: Goods) -> None:
    card(scene, box)
    top, rest = box.inset(10, 6).split_top(30)
    scene.text(heading, top, type_scale.PROSE, palette.BERRY)
    counts = Counter(side.cards)
    if side == Goods():
        empty_hand, words = rest.split_top(rest.height - 40)
        scene.picture("doodads/pass", empty_hand.inset(10), opacity=0.5)
        scene.text(_("Nothing"), words, type_scale.PROSE, palette.SLATE)
        return
    cells = grid(rest, len(counts) + bool(side.dollars), 100)
    if side.dollars:
        draw(scene, coin(dollars(side.dollars)), cells.pop().inset(2))
    for (each, count), cell in zip(counts.items(), cells, strict=True):
        scene.picture(card_art(each), cell.inset(3))
        if count > 1:
            count_badge(scene, cell, count)


def _recipe(scene: Scene, box: Box, note: NotebookEntry, held: int) -> None:
    made, *parts = box.columns(3, gap=6)
    scene.picture(item_art(note.item), made)
    if held:
        count_badge(scene, made, held)
    for part, cell in zip(note.parts, parts, strict=True):
        scene.plate(cell.inset(0, 1), palette.PAPER if part else palette.MIST, radius=9)
        if part:
            scene.picture(card_art(part), cell.inset(2))
        else:
            scene.text("?", cell, type_scale.LEAD, palette.SLATE)
