"""The notebook, drawn to be read from a metre: pictures for all the items, and words for one."""

from collections.abc import Sequence

from companion.games.doodads.dealer.names import fx_description, fx_name, item_art
from companion.games.doodads.dealer.notebook import NotebookEntry
from companion.games.doodads.dealer.pictures.cards import card_art
from companion.games.doodads.dealer.rules.card_set import Fx
from companion.games.doodads.dealer.rules.cards import Card, Item
from companion.games.doodads.names import dollars
from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.settings import Settings
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.layout import corner
from companion.ui.scene import Scene
from companion.ui.widgets import card
from companion.words import _

_FX_LINE = 34
_MOST_FAILURES = 4
_FX_PICTURES = {
    Effect.INCOME: "doodads/income",
    Effect.DISCOUNT: "doodads/harvest",
    Effect.EXTRA_CARDS: "doodads/card-back",
    Effect.REBATE: "doodads/gavel",
    Effect.EXTRA_DICE: "icons/dice",
    Effect.CONSOLATION: "icons/no",
}


def places(box: Box) -> list[Box]:
    """Returns a place for each item: the things in the upper row, and the doodads in the lower."""
    return [place for row in box.rows(2, gap=8) for place in row.columns(4, gap=6)]


def notebook(
    scene: Scene,
    box: Box,
    notes: Sequence[NotebookEntry],
    held: tuple[Card, ...] = (),
    lit: Item | None = None,
) -> None:
    """Draws every item, with the copies `held`, and a tick if those cards can build it."""
    for note, place in zip(notes, places(box), strict=True):
        is_ready = note.can_be_built_from(held)
        fill = palette.MINT if is_ready else palette.WHITE
        card(scene, place, palette.YELLOW if note.item is lit else fill)
        recipe, line = place.inset(5, 2).split_top(place.height - 4 - _FX_LINE)
        _recipe(scene, Box.around(recipe.centre, recipe.width, 58), note)
        copies, fx = line.split_left(line.width / 3)
        _fx_in_brief(scene, fx, note.fx)
        if note.item in held:
            scene.text(f"×{held.count(note.item)}", copies, type_scale.LEAD)
        if is_ready:
            tick = corner(place, 30, left=-4, top=-6)
            scene.plate(tick, palette.WHITE, radius=30, outline=palette.INK, thickness=2)
            scene.picture("icons/yes", tick.inset(3))


def notebook_page(scene: Scene, box: Box, note: NotebookEntry, settings: Settings) -> None:
    """Draws one item's recipe, its FX in words, and the latest pairs that failed."""
    card(scene, box)
    upper, lower = box.inset(12, 6).split_top(box.height - 12 - 68)
    recipe, fx = upper.split_left(270)
    _recipe(scene, Box.around(recipe.centre, recipe.width, 86), note)
    failed = () if note.recipe else note.failed[-_MOST_FAILURES:]
    if note.fx:
        name, words = fx.inset(8, 0).split_top(_FX_LINE + 4)
        scene.text(fx_name(note.fx, settings), name, type_scale.LEAD, palette.BERRY)
        scene.text(fx_description(note.fx), words, type_scale.LEAD)
    else:
        scene.text(_("FX unknown"), fx, type_scale.LEAD, palette.SLATE)
    for pair, place in zip(failed, lower.columns(_MOST_FAILURES, gap=8), strict=False):
        scene.plate(place, palette.PINK, radius=12)
        pictures = (*map(card_art, pair), "icons/no")
        for picture, third in zip(pictures, place.inset(3).columns(3), strict=True):
            scene.picture(picture, third)


def _recipe(scene: Scene, box: Box, note: NotebookEntry) -> None:
    made, tray = box.split_left(box.width / 3)
    scene.picture(item_art(note.item), made)
    scene.plate(tray, palette.MIST, radius=12)
    for part, place in zip(note.parts, tray.columns(2), strict=True):
        if part:
            scene.picture(card_art(part), place.inset(1))
        else:
            scene.text("?", place, type_scale.DISPLAY, palette.SLATE)


def _fx_in_brief(scene: Scene, line: Box, fx: Fx | None) -> None:
    """Draws where an FX acts, and by how much."""
    picture, words = line.split_left(_FX_LINE)
    if fx is None:
        scene.picture("doodads/fx", picture, opacity=0.4)
        scene.text("?", words, type_scale.LEAD, palette.SLATE)
        return
    is_a_count = fx.effect in (Effect.EXTRA_CARDS, Effect.EXTRA_DICE)
    sign = "−" if fx.effect is Effect.DISCOUNT else "+"
    scene.picture(_FX_PICTURES[fx.effect], picture)
    amount = str(fx.amount) if is_a_count else dollars(fx.amount)
    scene.text(sign + amount, words, type_scale.LEAD, palette.BERRY)
