"""The tracker board, and the recipe and FX cards that lie face down on it."""

from collections.abc import Mapping, Sequence
from functools import partial

from companion.games.doodads.dealer.names import fx_description, fx_name, item_art, item_name
from companion.games.doodads.dealer.rules.card_set import Fx
from companion.games.doodads.dealer.rules.cards import PARTS_A_RECIPE, Doodad, Item, Thing
from companion.games.doodads.printed.cards import CARD, SAFE_EDGE
from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.settings import Fx as FxSettings
from companion.games.doodads.settings import Settings
from companion.printing import print_scale
from companion.printing.paper import Size
from companion.printing.sheets import Piece, Sheet, cut_sheets, whole_sheet
from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.scene import Scene
from companion.words import _

TILE = (44, 44)
"""Recipe and FX cards are square, so that they cannot stray among the cards that players hold."""

_EFFECT_ART = {
    Effect.INCOME: "doodads/income",
    Effect.DISCOUNT: "doodads/coins",
    Effect.EXTRA_CARDS: "doodads/harvest",
    Effect.REBATE: "doodads/gavel",
    Effect.EXTRA_DICE: "doodads/research",
    Effect.CONSOLATION: "doodads/build",
}


def sheets(settings: Settings) -> list[Sheet]:
    recipe, thing_fx, doodad_fx = _("Recipe card"), _("Thing FX"), _("Doodad FX")
    tiles = [
        *[_recipe_card(recipe, thing, settings) for thing in Thing] * PARTS_A_RECIPE,
        *[_fx_card(thing_fx, fx, settings) for fx in _pile(settings.dealer.thing_fx)],
        *[_fx_card(doodad_fx, fx, settings) for fx in _pile(settings.dealer.doodad_fx)],
    ]
    for_things = [(_("Ingredient"), CARD)] * PARTS_A_RECIPE + [(thing_fx, TILE)]
    for_doodads = [(recipe, TILE)] * PARTS_A_RECIPE + [(doodad_fx, TILE)]
    return [
        *cut_sheets(_("Recipe and FX cards"), tiles, TILE),
        whole_sheet(_("Recipes for things"), partial(_board, [*Thing], for_things, settings)),
        whole_sheet(_("Recipes for doodads"), partial(_board, [*Doodad], for_doodads, settings)),
    ]


def _pile(cards: Mapping[str, FxSettings]) -> list[Fx]:
    return [Fx(name, Effect(card.effect), card.amount) for name, card in cards.items()]


def _recipe_card(pile: str, thing: Thing, settings: Settings) -> Piece:
    def face(scene: Scene, box: Box) -> None:
        picture, name = _under_label(scene, box, pile).split_top(24)
        scene.picture(item_art(thing), picture)
        scene.text(item_name(thing, settings), name, print_scale.NAME)

    return Piece(face, partial(_back, pile, "doodads/thing"))


def _fx_card(pile: str, fx: Fx, settings: Settings) -> Piece:
    def face(scene: Scene, box: Box) -> None:
        picture, words = _under_label(scene, box, pile).split_top(13)
        name, description = words.split_top(7)
        scene.picture(_EFFECT_ART[fx.effect], picture)
        scene.text(fx_name(fx, settings), name, print_scale.NAME)
        scene.text(fx_description(fx), description, print_scale.SMALL)

    return Piece(face, partial(_back, pile, "doodads/fx"))


def _back(pile: str, picture: str, scene: Scene, box: Box) -> None:
    scene.picture(picture, _under_label(scene, box.inset(2), pile))


def _under_label(scene: Scene, card: Box, pile: str) -> Box:
    """Names the card's pile, and returns the room that is left."""
    label, rest = card.inset(SAFE_EDGE).split_top(5)
    scene.text(pile, label, print_scale.SMALL, palette.SLATE)
    return rest


def _board(
    items: Sequence[Item],
    spaces: Sequence[tuple[str, Size]],
    settings: Settings,
    scene: Scene,
    box: Box,
) -> None:
    for item, row in zip(items, box.rows(len(items)), strict=True):
        head, rest = row.split_left(39)
        picture, name = head.inset(2, 8).split_top(32)
        scene.picture(item_art(item), picture)
        scene.text(item_name(item, settings), name, print_scale.HEADING)
        for (label, size), column in zip(spaces, rest.columns(len(spaces)), strict=True):
            space = Box.around(column.centre, *size)
            scene.plate(space, None, radius=3, outline=palette.SLATE, thickness=0.3)
            scene.text(label, space.inset(SAFE_EDGE), print_scale.PROSE, palette.SLATE)
