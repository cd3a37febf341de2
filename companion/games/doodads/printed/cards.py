"""The cards that players hold: ingredients, things and doodads."""

from companion.games.doodads.dealer.names import item_art, item_name
from companion.games.doodads.dealer.rules.cards import ITEMS, Item, Thing
from companion.games.doodads.names import ingredient_name_in, ingredient_picture
from companion.games.doodads.rules.market import Ingredient
from companion.games.doodads.settings import Settings
from companion.printing import print_scale
from companion.printing.sheets import Piece, Sheet, cut_sheets
from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.scene import Scene
from companion.words import _

CARD = (44, 58)
SAFE_EDGE = 3
"""A card is blank this near its edge, so that a crooked cut spoils nothing."""
_ITEM_COPIES = 7
"""One for each seat is too few, because players hold spare things to build doodads from."""


def sheets(settings: Settings) -> list[Sheet]:
    ingredients = [_ingredient(each, settings) for each in _deck(max(settings.dealer.copies))]
    items = [_item(item, settings) for item in ITEMS] * _ITEM_COPIES
    return cut_sheets(_("Cards"), ingredients + items, CARD)


def _deck(copies: int) -> list[Ingredient]:
    """Mixes the ingredients, so that no sheet's smudge or slip can mark one kind from behind."""
    kinds = list(Ingredient)
    return [kinds[(copy + n) % len(kinds)] for copy in range(copies) for n in range(len(kinds))]


def _ingredient(ingredient: Ingredient, settings: Settings) -> Piece:
    def face(scene: Scene, box: Box) -> None:
        top, rest = box.inset(SAFE_EDGE).split_top(9)
        picture, name = rest.split_top(31)
        scene.picture(ingredient_picture(ingredient), top.split_left(9)[0])  # For a fanned hand.
        scene.picture(ingredient_picture(ingredient), picture)
        scene.text(ingredient_name_in(settings, ingredient), name, print_scale.HEADING)

    def back(scene: Scene, box: Box) -> None:
        scene.picture("doodads/card-back", box.inset(0, 6))

    return Piece(face, back)


def _item(item: Item, settings: Settings) -> Piece:
    def face(scene: Scene, box: Box) -> None:
        is_thing = isinstance(item, Thing)
        # The frames differ in weight as well, for a printer that has only black.
        colour, weight = (palette.ORANGE, 0.6) if is_thing else (palette.PURPLE, 1.6)
        frame = box.inset(SAFE_EDGE)
        scene.plate(frame, None, radius=3, outline=colour, thickness=weight)
        kind, rest = frame.inset(2.5).split_top(6)
        picture, name = rest.split_top(30)
        scene.text(_("Thing") if is_thing else _("Doodad"), kind, print_scale.SMALL, palette.SLATE)
        scene.picture(item_art(item), picture)
        scene.text(item_name(item, settings), name, print_scale.NAME)

    return Piece(face)
