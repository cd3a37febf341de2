"""Asks for a player. Each seat answers with the key of its own colour."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import SEAT_KEYS, portrait, seat_name
from companion.games.doodads.screens.base import DoodadsScreen
from companion.games.doodads.screens.key_cards import KeyCard, key_cards
from companion.table.screen import Action
from companion.ui.layout import under
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE, title
from hardware.keys import FIVE_KEYS, Key

_CARDS = under(TITLE, gap=26, width=760, height=196)


class SeatChoice(DoodadsScreen):
    is_aside = True

    def __init__(
        self,
        play: DoodadsPlay,
        prompt: Callable[[], str],
        seats: Iterable[str],
        then: Callable[[str], None],
    ) -> None:
        super().__init__(play)
        self._prompt, self._seats, self._then = prompt, tuple(seats), then

    def prompt(self) -> str:
        return self._prompt()

    def actions(self) -> Mapping[Key, Action]:
        return {
            SEAT_KEYS[seat]: Action(seat_name(seat), portrait(seat), partial(self._then, seat))
            for seat in self._seats
        }

    def draw(self, scene: Scene) -> None:
        self.draw_room(scene)
        title(scene, self.prompt())
        actions = self.actions()
        in_order = {key: actions[key] for key in FIVE_KEYS if key in actions}
        cards = {key: KeyCard(each.picture, each.label) for key, each in in_order.items()}
        key_cards(scene, _CARDS, cards, width=180)
