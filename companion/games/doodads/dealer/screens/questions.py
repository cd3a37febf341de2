"""A screen that asks one question at a time on the keys. Back returns to the one before."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from companion.games.doodads.dealer.names import item_name
from companion.games.doodads.dealer.pictures.cards import card_art, shelf_picture
from companion.games.doodads.dealer.rules.cards import Card, Doodad, Item, Thing
from companion.games.doodads.dealer.screens.base import DealerScreen
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import ingredient_name
from companion.games.doodads.rules.market import Ingredient
from companion.table.screen import Action
from companion.ui.geometry import Box
from companion.ui.scene import Drawing, Scene
from companion.words import _
from hardware.keys import FIVE_KEYS, Key

SHELVES = (tuple(Ingredient)[:4], tuple(Ingredient)[4:])


class Step(NamedTuple):
    words: str
    keys: Sequence[Action | None]
    """The actions, starting at the star key."""
    caption: str | Callable[[Scene, Box], None] = ""
    body: Drawing | None = None
    """If set, this is drawn in place of the notebook."""
    lit: Item | None = None


class Questions(DealerScreen):
    """Each step is worked out afresh whenever it is shown, since a phone may have moved."""

    is_aside = True

    def __init__(self, play: DoodadsPlay) -> None:
        super().__init__(play)
        self._steps: list[Callable[[], Step]] = [self.first_step]
        self.remark = ""
        """Says why the questions started again, until the next answer."""

    @abstractmethod
    def first_step(self) -> Step: ...

    @property
    def step(self) -> Step:
        return self._steps[-1]()

    def prompt(self) -> str:
        return self.step.words

    def actions(self) -> Mapping[Key, Action]:
        return {key: each for key, each in zip(FIVE_KEYS, self.step.keys, strict=False) if each}

    def menu_action(self) -> Action | None:
        return Action(_("Back"), "icons/back", self._back)

    def ask(self, step: Callable[..., Step], *answers: object) -> Callable[[], None]:
        """Returns a key's callback, which goes on to `step` with these answers."""

        def go() -> None:
            self.remark = ""
            self._steps.append(partial(step, *answers))

        return go

    def start_again(self) -> None:
        del self._steps[1:]

    def done_key(self, do: Callable[[], None]) -> Action:
        return Action(_("Done"), "icons/yes", do)

    def card_key(self, card: Card, do: Callable[[], None]) -> Action:
        if isinstance(card, Ingredient):
            return Action(ingredient_name(self.table, card), card_art(card), do)
        return Action(item_name(card, self.settings), card_art(card), do)

    def shelf_keys(self, step: Callable[..., Step], *answers: object) -> list[Action]:
        """Returns a key for each group of four ingredients. `step` also gets that group."""
        return [
            Action(_("These four"), shelf_picture(shelf), self.ask(step, *answers, shelf))
            for shelf in SHELVES
        ]

    def kind_keys(self, step: Callable[..., Step], *answers: object) -> list[Action]:
        """Returns keys for things and for doodads. `step` is also given the chosen four items."""
        return [
            Action(_("Things"), "doodads/thing", self.ask(step, *answers, tuple(Thing))),
            Action(_("Doodads"), "doodads/doodad", self.ask(step, *answers, tuple(Doodad))),
        ]

    def _back(self) -> None:
        if len(self._steps) > 1:
            self._steps.pop()
        else:
            self.play.show()
