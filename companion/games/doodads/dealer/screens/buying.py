"""A seat's harvest and research dice. Both are public, so they seldom need a curtain."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from companion.games.doodads.amounts import Span
from companion.games.doodads.dealer.pictures.cards import deck_count
from companion.games.doodads.dealer.rules.cards import items_among
from companion.games.doodads.dealer.rules.moves import Done
from companion.games.doodads.dealer.rules.state import DealerState
from companion.games.doodads.dealer.screens.base import OpenAmount, SeatTurn
from companion.games.doodads.dealer.screens.questions import Step
from companion.games.doodads.dealer.screens.secret import SecretScreen, behind_curtain
from companion.games.doodads.dealer.view import HarvestChoice, view
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import dollars, portrait
from companion.games.doodads.phrases import Prompt, SeatPrompt
from companion.games.doodads.pictures.dice import draw_latest_roll
from companion.games.doodads.pictures.pieces import coin, fan, row_of
from companion.games.doodads.rules.game import DIE_PRICE, HARVEST_PRICES
from companion.games.doodads.rules.moves import Harvest, Move, Research
from companion.games.doodads.screens.key_cards import KeyCard, key_cards
from companion.table.screen import Action
from companion.ui.geometry import Box
from companion.ui.layout import inside, under
from companion.ui.scene import Scene, draw
from companion.ui.widgets import TITLE, title
from companion.words import _, ngettext
from hardware.keys import FIVE_KEYS, Key

_BIGGEST = max(HARVEST_PRICES)
_BUYER = under(TITLE, gap=6, width=752, height=66)
_DECK = inside(_BUYER, right=0, width=92, height=30)
_CHOICES = under(_BUYER, gap=4, width=760, height=122)


def open_harvests(state: DealerState, seat: str) -> Sequence[HarvestChoice]:
    """Returns the harvests on offer as everyone knows them, ignoring any face-down FX."""
    shown = tuple(item for item in items_among(state.hands[seat]) if item in state.face_up)
    return view(replace(state, hands={**state.hands, seat: shown}), seat).harvests


def hidden_fx_might_help(state: DealerState, seat: str) -> bool:
    """Whether a face-down FX might bring a bigger harvest within reach."""
    has_hidden_fx = not state.face_up.issuperset(items_among(state.hands[seat]))
    return has_hidden_fx and len(open_harvests(state, seat)) < min(_BIGGEST, len(state.deck))


def _size_key(seat: str, choice: HarvestChoice, make: Callable[[Move], None]) -> Action:
    label = ngettext("{count} card", "{count} cards", choice.drawn).format(count=choice.drawn)
    return Action(label, coin(dollars(choice.price)), partial(make, Harvest(seat, choice.cards)))


def _none_key(seat: str, make: Callable[[Move], None]) -> Action:
    return Action(_("None"), "doodads/pass", partial(make, Done(seat)))


class OpenHarvest(SeatTurn):
    """Sells a harvest in public. The seat sees the cards on its next secret screen."""

    def __init__(self, play: DoodadsPlay, seat: str, then: Callable[[], None]) -> None:
        super().__init__(play)
        self.player, self.then = seat, then
        self._asks_again = False

    def prompt(self) -> str:
        if not self._asks_again:
            return SeatPrompt.HARVEST.to(self.player)
        if len(open_harvests(self.state, self.player)) == _BIGGEST:
            return SeatPrompt.FIVE_OR_NONE.to(self.player)
        return (Prompt.NONE_OR_SECRET if self._secret_key() else Prompt.NO_HARVEST).words

    def actions(self) -> Mapping[Key, Action]:
        """The moon, which means "next" elsewhere, only asks again: it neither buys nor passes."""
        choices, buy = open_harvests(self.state, self.player), partial(self.finish, sound="flip")
        keys = {FIVE_KEYS[each.cards - 1]: _size_key(self.player, each, buy) for each in choices}
        none, biggest = _none_key(self.player, self.finish), keys.get(Key.MOON)
        secret = self._secret_key()
        if self._asks_again:
            other = biggest or secret
            return {Key.STAR: none} | ({Key.CLOUD: other} if other else {})
        if biggest:
            none = replace(biggest, label=_("{count} or none").format(count=choices[-1].drawn))
        elif secret:
            none = replace(none, label=_("Other"), picture="icons/more")
        return {**keys, Key.MOON: replace(none, do=partial(self._ask_again, True))}

    def menu_action(self) -> Action | None:
        if self._asks_again:
            return Action(_("Back"), "icons/back", partial(self._ask_again, False))
        return super().menu_action()

    def draw(self, scene: Scene) -> None:
        self.draw_room(scene, self.player)
        title(scene, self.prompt())
        draw(scene, row_of(portrait(self.player), "doodads/harvest"), _BUYER)
        deck_count(scene, _DECK, self.public.deck)
        cards = {}
        for key, action in self.actions().items():
            size = _BIGGEST if self._asks_again else FIVE_KEYS.index(key) + 1
            is_named = isinstance(action.picture, str)
            picture = action.picture if is_named else row_of(fan(size), action.picture)
            cards[key] = KeyCard(picture, action.label)
        key_cards(scene, _CHOICES, cards)
        self.draw_fx(scene)

    def _secret_key(self) -> Action | None:
        if not hidden_fx_might_help(self.state, self.player):
            return None
        return Action(_("In secret"), "doodads/notebook", self._go_behind_curtain)

    def _go_behind_curtain(self) -> None:
        behind_curtain(SecretHarvest(self.play, self.player, self.then))

    def _ask_again(self, asks_again: bool) -> None:
        self._asks_again = asks_again


class SecretHarvest(SecretScreen):
    def first_step(self) -> Step:
        buy = Action(_("Buy"), "doodads/harvest", self.ask(self._size))
        return Step(_("Will you buy cards?"), [buy, None, None, _none_key(self.seat, self.finish)])

    def _size(self) -> Step:
        keys = [_size_key(self.seat, choice, self.finish) for choice in self.mine.harvests]
        return Step(_("How many cards?"), keys)


class BuyDice(OpenAmount, SeatTurn):
    unit = "icons/die-1"

    def __init__(self, play: DoodadsPlay, seat: str, then: Callable[[], None]) -> None:
        super().__init__(play, Span(0, play.state.money[seat] // DIE_PRICE))
        self.seat = self.player = seat
        self.then = then

    def prompt(self) -> str:
        return SeatPrompt.RESEARCH.to(self.player)

    def draw_subject(self, scene: Scene, box: Box) -> None:
        draw_latest_roll(scene, box, self.public.roll, self.player)

    def on_amount(self, amount: int) -> None:
        if amount:
            self.finish(Research(self.player, amount), "dice")
        else:
            self.finish(Done(self.player))
