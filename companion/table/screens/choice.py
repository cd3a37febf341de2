"""A question answered with pictures, one for each key."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from companion.table.screen import Action, Screen
from companion.ui.layout import under
from companion.ui.scene import Scene
from companion.ui.strip import choice_card
from companion.ui.widgets import TITLE, title
from hardware.keys import Key

_CARDS = under(TITLE, gap=18, width=760, height=252)


@dataclass(frozen=True)
class Option(Action):
    caption: str = ""
    """The words on the card, which can be longer than the key's label."""


class Choice(Screen):
    backdrop = "table/backdrop"

    @abstractmethod
    def question(self) -> str: ...

    def draw(self, scene: Scene) -> None:
        scene.backdrop(self.backdrop)
        title(scene, self.question())
        options = _options(self.actions())
        for box, (key, option) in zip(
            _CARDS.centred_row(len(options), 270, gap=14), options.items(), strict=True
        ):
            choice_card(scene, box, key, option.picture, option.caption or option.label)
            scene.touchable(box, key)

    def speech(self) -> Sequence[str]:
        return [self.question()]


def _options(actions: Mapping[Key, Action]) -> dict[Key, Option]:
    """Only an `Option` gets a card; a plain `Action` stays in the strip."""
    return {key: action for key, action in actions.items() if isinstance(action, Option)}
