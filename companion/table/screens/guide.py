"""Leads up to a first game, a step at a time, with the real pieces."""

from collections.abc import Mapping, Sequence
from typing import Any

from companion.table.game import Game
from companion.table.lines import Script
from companion.table.screen import Action, Screen
from companion.ui import palette, type_scale
from companion.ui.geometry import STAGE
from companion.ui.layout import inside
from companion.ui.motion import hop
from companion.ui.offers import draw_offer
from companion.ui.scene import Scene, draw
from companion.ui.widgets import STORY_PAGE, STORY_PICTURE, card, pips
from companion.words import N_, _
from hardware.keys import Key


class GuideSays(Script):
    OFFER = N_("Is this your first game? Press the red heart, and I will show you how.")
    OR_PLAY = N_("If you know how to play, press the yellow star.")
    HOLD_TO_BE_SHOWN = N_("To be shown how to play, hold the red heart.")
    SKIP = N_("If you know the game already, press the white cloud.")
    NEXT = (
        N_("Press the yellow star to go on."),
        N_("Ready? Press the yellow star."),
        N_("Then press the yellow star."),
        N_("The yellow star takes us on."),
    )


class Guide(Screen):
    moving_seconds = 3.0

    def __init__(self, game: Game[Any, Any], step: int = 0) -> None:
        super().__init__(game.table)
        self._game, self._step = game, step

    @property
    def name(self) -> str:
        return f"guide-{self._step + 1}"

    def actions(self) -> Mapping[Key, Action]:
        actions = {
            Key.STAR: Action(_("Next"), "icons/next", lambda: self._turn(1)),
            Key.LEAF: Action(_("Say it again"), "icons/speak", self.table.repeat),
            Key.CLOUD: Action(_("Skip"), "icons/skip", self._skip),
        }
        if self._step:
            actions[Key.HEART] = Action(_("Previous"), "icons/back", lambda: self._turn(-1))
        return actions

    def draw(self, scene: Scene) -> None:
        pages = self._game.guide_pages()
        picture, heading, words = pages[self._step]
        scene.backdrop("table/backdrop")
        draw(scene, picture, STORY_PICTURE)
        card(scene, STORY_PAGE)
        top, rest = STORY_PAGE.inset(16, 10).split_top(44)
        middle, offer = rest.split_top(148)
        scene.text(heading, top, type_scale.LEAD, palette.BERRY)
        scene.text(words, middle.inset(0, 4), type_scale.PROSE)
        nudge = 0 if self.table.is_calm else hop(self.age, 0.6, 2.4, times=3)
        draw_offer(scene, offer.inset(30, 0), Key.STAR, "icons/yes", nudge)
        pips(scene, inside(STAGE, bottom=8, width=400, height=16), len(pages), self._step)

    def draw_what_may_follow(self, scene: Scene) -> None:
        if self._step + 1 < len(self._game.guide_pages()):
            Guide(self._game, self._step + 1).draw(scene)

    def speech(self) -> Sequence[str]:
        skip = [] if self._step else [GuideSays.SKIP.words]
        return [self._game.guide_pages()[self._step].words, GuideSays.NEXT.words, *skip]

    def _turn(self, by: int) -> None:
        game, step = self._game, self._step + by
        is_done = step == len(game.guide_pages())
        self.table.replace(game.guided_game_screen() if is_done else Guide(game, step))

    def _skip(self) -> None:
        self.table.replace(self._game.new_game_screen())
