from dataclasses import replace
from itertools import combinations

import pytest

from companion.games.doodads.dealer.notebook import NotebookEntry, likely_pairs
from companion.games.doodads.dealer.pictures.cards import hand
from companion.games.doodads.dealer.pictures.notebook import notebook, notebook_page
from companion.games.doodads.dealer.rules.cards import ITEMS, Slot, Spot, Thing
from companion.games.doodads.dealer.rules.moves import Build
from companion.games.doodads.dealer.screens.secret import NOTEBOOK
from companion.games.doodads.dealer.view import view
from companion.games.doodads.rules.market import Ingredient
from companion.ui.lettering import lay_out
from companion.ui.scene import Picture, Scene, Text
from companion.words import languages, use_language
from tests.games.doodads.dealer.bots import SETTINGS, play
from tests.games.doodads.dealer.examples import (
    CABBAGE,
    HONKER,
    SOCK,
    SPRING,
    TAPE,
    TODDLER,
    WHIRLIGIG,
    after,
    game,
)

SMALLEST_LETTERS, SMALLEST_CARD = 26, 52
"""In pixels. On a 7-inch screen of 800×480 they are 5 mm and 10 mm."""


@pytest.mark.parametrize("language", languages())
def test_the_notebook_and_the_hand_can_be_read_from_a_metre(language):
    use_language(language)
    *_, (_, _, end) = play(0, 2, copies=2)
    mine, scene = view(end, "red"), Scene()
    mine = replace(mine, ingredients=tuple(Ingredient) * 12, me=replace(mine.me, money=100))
    hand(scene, mine)
    notebook(scene, NOTEBOOK, mine.notebook, ITEMS * 2)
    failed = tuple(combinations(Ingredient, 2))
    for fx in (None, *end.box.thing_fx, *end.box.doodad_fx):
        notebook_page(scene, NOTEBOOK, NotebookEntry(HONKER, (SOCK, None), fx, failed), SETTINGS)
    for shape in scene.shapes:
        if isinstance(shape, Text):
            room = (round(shape.box.width), round(shape.box.height))
            assert lay_out(shape.words, shape.size, room, 1).pixels >= SMALLEST_LETTERS, shape
        if isinstance(shape, Picture) and shape.name.endswith((*Ingredient, *ITEMS)):
            assert min(shape.box.width, shape.box.height) >= SMALLEST_CARD, shape


def test_likely_pairs_fit_all_that_the_notebook_says():
    state = game("build", ada=[CABBAGE, SOCK, SPRING, TAPE, TODDLER], bo=[SOCK, TODDLER])
    seen = {Spot(HONKER, Slot.FIRST), Spot(WHIRLIGIG, Slot.FIRST)}
    state = replace(state, seen={**state.seen, "ada": frozenset(seen)})
    ada = view(after(state, Build("bo", HONKER, (SOCK, TODDLER))), "ada")
    assert likely_pairs(ada.notebook, HONKER, ada.cards) == [(CABBAGE, TODDLER), (SPRING, TODDLER)]


def test_the_true_recipe_is_always_among_the_likely_pairs():
    for _, _, state in [*play(0, 3)][1::20]:
        notes = view(state, "red").notebook
        for item, parts in state.recipes.items():
            assert tuple(sorted(parts)) in likely_pairs(notes, item, (*Ingredient, *Thing, *Thing))
