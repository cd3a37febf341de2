"""A seat's harvest and research dice. Both are public, so they seldom need a curtain."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from companion.games.doodads.amounts import Span
from companion.games.doodads.dealer.rules.cards import items_among
from companion.games.doodads.dealer.rules.moves import Done
from companion.games.doodads.dealer.rules.state import DealerState
from companion.games.doodads.dealer.screens.base import DealerScreen
from companion.games.doodads.dealer.screens.secret import SecretScreen, Step
from companion.games.doodads.dealer.seats import panel_seats, send
from companion.games.doodads.dealer.view import HarvestChoice, view
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import dollars, portrait
from companion.games.doodads.phrases import SeatPrompt
from companion.games.doodads.pictures.dice import draw_latest_roll
from companion.games.doodads.pictures.pieces import coin, fan, row_of
from companion.games.doodads.rules.game import DIE_PRICE, HARVEST_PRICES
from companion.games.doodads.rules.moves import Harvest, Move, Research
from companion.games.doodads.screens.amount_entry import AmountEntry
from companion.games.doodads.screens.key_cards import KeyCard, key_cards
from companion.table.screen import Action
from companion.ui.geometry import Box
from companion.ui.layout import under
from companion.ui.scene import Scene, draw
from companion.ui.widgets import TITLE, title
from companion.words import _, ngettext
from hardware.keys import FIVE_KEYS, Key

_BIGGEST = max(HARVEST_PRICES)
_BUYER = under(TITLE, gap=6, width=752, height=66)
_CHOICES = under(_BUYER, gap=4, width=760, height=122)


def open_harvests(state: DealerState, seat: str) -> Sequence[HarvestChoice]:
    """Returns the harvests on offer as everyone knows them, ignoring any face-down FX."""
    shown = tuple(item for item in items_among(state.hands[seat]) if item in state.face_up)
    return view(replace(state, hands={**state.hands, seat: shown}), seat).harvests


def harvest_is_secret(state: DealerState, seat: str) -> bool:
    """Whether a face-down FX might bring a bigger harvest within reach."""
    has_hidden_fx = not state.face_up.issuperset(items_among(state.hands[seat]))
    return has_hidden_fx and len(open_harvests(state, seat)) < min(_BIGGEST, len(state.deck))


def _size_key(seat: str, choice: HarvestChoice, make: Callable[[Move], None]) -> Action:
    label = ngettext("{count} card", "{count} cards", choice.drawn).format(count=choice.drawn)
    return Action(label, coin(dollars(choice.price)), partial(make, Harvest(seat, choice.cards)))


def _none_key(seat: str, make: Callable[[Move], None]) -> Action:
    return Action(_("None"), "doodads/pass", partial(make, Done(seat)))


class SeatTurn(DealerScreen):
    is_aside = True
    buyer: str
    then: Callable[[], None]

    def is_outdated(self) -> bool:
        is_served = self.buyer in panel_seats(self.play) and self.buyer in self.state.to_play
        return super().is_outdated() or not is_served or self.buyer in self.state.bought

    def finish(self, move: Move) -> None:
        send(self.play, move)
        if not isinstance(move, Done):
            self.table.sound("dice" if isinstance(move, Research) else "flip")
        self.then()


class OpenHarvest(SeatTurn):
    """Sells a harvest in public. The seat sees the cards on its next secret screen."""

    def __init__(self, play: DoodadsPlay, seat: str, then: Callable[[], None]) -> None:
        super().__init__(play)
        self.buyer, self.then = seat, then
        self._asks_which = False

    def prompt(self) -> str:
        return (SeatPrompt.FIVE_OR_NONE if self._asks_which else SeatPrompt.HARVEST).to(self.buyer)

    def actions(self) -> Mapping[Key, Action]:
        choices = open_harvests(self.state, self.buyer)
        keys = {FIVE_KEYS[c.cards - 1]: _size_key(self.buyer, c, self.finish) for c in choices}
        none = _none_key(self.buyer, self.finish)
        if Key.MOON not in keys:
            return {**keys, Key.MOON: none}
        if self._asks_which:
            return {Key.CLOUD: none, Key.MOON: keys[Key.MOON]}
        either = _("{count} or none").format(count=choices[-1].drawn)
        return {**keys, Key.MOON: Action(either, keys[Key.MOON].picture, self._ask_which)}

    def draw(self, scene: Scene) -> None:
        self.draw_room(scene, self.buyer)
        title(scene, self.prompt())
        draw(scene, row_of(portrait(self.buyer), "doodads/harvest"), _BUYER)
        cards = {
            key: KeyCard(
                each.picture if isinstance(each.picture, str) else row_of(fan(size), each.picture),
                each.label,
            )
            for size, key in enumerate(FIVE_KEYS, 1)
            if (each := self.actions().get(key))
        }
        key_cards(scene, _CHOICES, cards)
        self.draw_fx(scene)

    def _ask_which(self) -> None:
        self._asks_which = True


class SecretHarvest(SecretScreen):
    def first_step(self) -> Step:
        buy = Action(_("Buy"), "doodads/harvest", self.ask(self._size))
        return Step(
            _("Will you buy cards?"), [buy, None, None, None, _none_key(self.seat, self.finish)]
        )

    def _size(self) -> Step:
        keys = [_size_key(self.seat, choice, self.finish) for choice in self.mine.harvests]
        return Step(_("How many cards?"), keys)


class BuyDice(AmountEntry, SeatTurn):
    unit = "icons/die-1"

    def __init__(self, play: DoodadsPlay, seat: str, then: Callable[[], None]) -> None:
        super().__init__(play, Span(0, play.state.money[seat] // DIE_PRICE))
        self.seat = self.buyer = seat
        self.then = then

    def prompt(self) -> str:
        return SeatPrompt.RESEARCH.to(self.buyer)

    def draw_subject(self, scene: Scene, box: Box) -> None:
        draw_latest_roll(scene, box, self.public.roll, self.buyer)

    def on_amount(self, amount: int) -> None:
        self.finish(Research(self.buyer, amount) if amount else Done(self.buyer))
