"""The three phases in which the Guide only says what to do."""

from collections.abc import Mapping
from functools import partial

from companion.games.doodads.guide.score_sheet import ScoreSheet
from companion.games.doodads.guide.screens.phase_page import PhasePage
from companion.games.doodads.names import dollars, portrait
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.pictures.pieces import coin, price_list, row_of, sign
from companion.games.doodads.rules.game import INCOME
from companion.table.screen import Action
from companion.ui.geometry import Box
from companion.ui.scene import Scene, draw
from companion.words import _
from hardware.keys import Key


class IncomePage(PhasePage):
    def prompt(self) -> str:
        return Prompt.TAKE_INCOME.words

    def draw_detail(self, scene: Scene, box: Box) -> None:
        seats = self.state.options.players
        for seat, column in zip(seats, box.centred_row(len(seats), 90, 4), strict=True):
            above, below = column.rows(2, gap=2)
            scene.picture(portrait(seat), above)
            draw(scene, coin(dollars(INCOME)), below)


class HarvestPage(PhasePage):
    def prompt(self) -> str:
        return Prompt.HARVEST.words

    def draw_detail(self, scene: Scene, box: Box) -> None:
        price_list(scene, box)


class BuildPage(PhasePage):
    def prompt(self) -> str:
        return Prompt.BUILD.words

    def own_actions(self) -> Mapping[Key, Action]:
        end = partial(ScoreSheet.begin, self.play)
        return {Key.STAR: Action(_("Deck is empty"), "doodads/deck-empty", end)}

    def draw_detail(self, scene: Scene, box: Box) -> None:
        # Nothing here is a card of the game, or players would take it for a recipe.
        recipes = (("card-back", "card-back", "thing"), ("thing", "thing", "doodad"))
        for recipe, row in zip(recipes, box.rows(2, gap=4), strict=True):
            one, other, made = (f"doodads/{part}" for part in recipe)
            draw(scene, row_of(one, sign("plus"), other, sign("next"), made), row)

    def go_on(self) -> None:
        self.table.sound("coin")
        super().go_on()
