"""Choosing the house rules before a game."""

from collections.abc import Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from companion.games.doodads.house_rules import HouseRules, choose_rules, chosen_rules
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.pictures.pieces import face_up, grid
from companion.games.doodads.rules.market import Ingredient
from companion.games.doodads.rules.options import ScoreTypes, SolitaryCards
from companion.table.screen import Action
from companion.table.screens.choice import Choice, Option
from companion.table.table import Table
from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.layout import corner
from companion.ui.scene import Drawing, Scene, draw
from companion.words import _
from hardware.keys import Key

_ODD_CARDS = (Ingredient.CABBAGE, Ingredient.SOCK, Ingredient.CANDLE)


def house_rules_option(table: Table) -> Option:
    is_held = chosen_rules(table).score_types is ScoreTypes.HELD
    caption = _("Score what you hold") if is_held else _("Score all you build")
    return Option(
        _("House rules"), "icons/book", lambda: table.open(WhichRules(table)), caption=caption
    )


def scoring_rule(table: Table) -> str:
    is_held = chosen_rules(table).score_types is ScoreTypes.HELD
    return (Prompt.TYPES_HELD_SCORE if is_held else Prompt.TYPES_BUILT_SCORE).words


class WhichRules(Choice):
    """Two questions of two answers each. A tick marks the answers in force."""

    backdrop = "doodads/workshop"

    def question(self) -> str:
        return Prompt.WHICH_HOUSE_RULES.words

    def speech(self) -> Sequence[str]:
        return [self.question(), scoring_rule(self.table)]

    def actions(self) -> Mapping[Key, Action]:
        rules = chosen_rules(self.table)
        return {
            Key.STAR: self._option(
                replace(rules, score_types=ScoreTypes.HELD),
                _("Held"),
                _("Score the kinds that you hold"),
                "doodads/cards",
            ),
            Key.HEART: self._option(
                replace(rules, score_types=ScoreTypes.BUILT),
                _("Ever built"),
                _("Score every kind that you built"),
                "doodads/build",
            ),
            Key.LEAF: self._option(
                replace(rules, solitary_cards=SolitaryCards.TOGETHER),
                _("Together"),
                _("Sell odd cards as one cluster"),
                partial(_draw_odd_cards, are_together=True),
            ),
            Key.CLOUD: self._option(
                replace(rules, solitary_cards=SolitaryCards.APART),
                _("One by one"),
                _("Sell odd cards one by one"),
                partial(_draw_odd_cards, are_together=False),
            ),
            Key.MOON: Action(_("Done"), "icons/yes", self.table.back),
        }

    def _option(self, rules: HouseRules, label: str, caption: str, picture: Drawing) -> Option:
        if rules == chosen_rules(self.table):
            picture = partial(_draw_ticked, picture)
        return Option(label, picture, partial(choose_rules, self.table, rules), caption=caption)


def _draw_ticked(picture: Drawing, scene: Scene, box: Box) -> None:
    draw(scene, picture, box)
    mark = corner(box, min(box.width, box.height) * 0.42, right=-4, top=-4)
    scene.plate(mark, palette.WHITE, radius=mark.width, outline=palette.INK, thickness=2)
    scene.picture("icons/yes", mark.inset(mark.width * 0.14))


def _draw_odd_cards(scene: Scene, box: Box, are_together: bool) -> None:
    square = Box.around(box.centre, min(box.width, box.height))
    cells = grid(square, len(_ODD_CARDS), square.height)
    for tray in [square] if are_together else cells:
        scene.plate(tray.inset(1), palette.YELLOW, radius=square.width * 0.1, outline=palette.GOLD)
    for card, cell in zip(_ODD_CARDS, cells, strict=True):
        face_up(scene, cell.inset(cell.width * 0.13), card)
