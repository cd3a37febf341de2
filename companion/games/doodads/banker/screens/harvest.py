"""One seat's harvest."""

from collections.abc import Mapping
from functools import partial

from companion.games.doodads.banker.screens.buying import buy
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import dollars, portrait
from companion.games.doodads.phrases import SeatPrompt
from companion.games.doodads.pictures.fx_notes import draw_fx_notes, fx_notes
from companion.games.doodads.pictures.pieces import coin, fan, row_of
from companion.games.doodads.rules.game import HARVEST_PRICES, harvest_price
from companion.games.doodads.rules.moves import Harvest
from companion.games.doodads.screens.base import DoodadsScreen
from companion.games.doodads.screens.key_cards import KeyCard, key_cards
from companion.table.screen import Action
from companion.ui.geometry import Box
from companion.ui.layout import inside, under
from companion.ui.scene import Drawing, Scene, draw
from companion.ui.widgets import TITLE, title
from companion.words import _, ngettext
from hardware.keys import FIVE_KEYS, Key

_BIGGEST = max(HARVEST_PRICES)
_BUYER = under(TITLE, gap=8, width=752, height=80)
_FX = inside(_BUYER, right=0, width=280, height=40)
_CHOICES = under(_BUYER, gap=4, width=760, height=140)


class SeatHarvest(DoodadsScreen):
    """Offers a key for each size of harvest. The fifth means five or none, and asks if need be."""

    def __init__(self, play: DoodadsPlay, seat: str) -> None:
        super().__init__(play)
        self._seat = seat

    def prompt(self) -> str:
        return SeatPrompt.HARVEST.to(self._seat)

    def actions(self) -> Mapping[Key, Action]:
        actions = {
            key: self._size(cards)
            for key, cards in zip(FIVE_KEYS, HARVEST_PRICES, strict=True)
            if self._price(cards) <= self.state.money[self._seat]
        }
        if Key.MOON not in actions:
            return {**actions, Key.MOON: self._size(0)}
        either = Action(
            _("{count} or none").format(count=_BIGGEST),
            fan(_BIGGEST),
            lambda: self.table.open(BiggestOrNone(self.play, self._seat)),
        )
        return {**actions, Key.MOON: either}

    def draw(self, scene: Scene) -> None:
        self.draw_room(scene, self._seat)
        title(scene, self.prompt())
        draw(scene, row_of(portrait(self._seat), "doodads/harvest"), _BUYER)
        draw_fx_notes(scene, _FX, fx_notes(self.state, [self._seat]))
        cards = {
            key: KeyCard(
                _priced(action.picture, self._price(FIVE_KEYS.index(key) + 1)), action.label
            )
            for key, action in self.actions().items()
        }
        key_cards(scene, _CHOICES, cards)

    def _price(self, cards: int) -> int:
        return harvest_price(self.state, self._seat, cards)

    def _size(self, cards: int) -> Action:
        if not cards:
            return Action(_("None"), "doodads/pass", partial(buy, self.play, self._seat))
        label = ngettext("{count} card", "{count} cards", cards).format(count=cards)
        return Action(label, fan(cards), partial(self._buy, cards))

    def _buy(self, cards: int) -> None:
        self.table.sound("coin")
        buy(self.play, self._seat, Harvest(self._seat, cards))


class BiggestOrNone(SeatHarvest):
    is_aside = True

    def prompt(self) -> str:
        return SeatPrompt.FIVE_OR_NONE.to(self._seat)

    def actions(self) -> Mapping[Key, Action]:
        return {Key.CLOUD: self._size(0), Key.MOON: self._size(_BIGGEST)}


def _priced(picture: Drawing, price: int) -> Drawing:
    if isinstance(picture, str):
        return picture

    def drawing(scene: Scene, box: Box) -> None:
        hand, tag = box.split_left(box.width - 48)
        draw(scene, picture, hand)
        draw(scene, coin(dollars(price)), tag)

    return drawing
