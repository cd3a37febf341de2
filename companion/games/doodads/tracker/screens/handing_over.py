"""Telling the table that a thing or a doodad has changed hands."""

from collections.abc import Mapping
from functools import partial

from companion.games.doodads.dealer.names import item_art, item_name
from companion.games.doodads.dealer.rules.cards import Item
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.screens.seat_choice import SeatChoice
from companion.games.doodads.settings import Settings
from companion.games.doodads.tracker.rules.moves import HandOver
from companion.games.doodads.tracker.seats import state_of
from companion.table.screen import Action
from companion.table.screens.choice import Choice, Option
from companion.words import _
from hardware.keys import FIVE_KEYS, Key

_SHELF = len(FIVE_KEYS) - 1


def hand_over_key(play: DoodadsPlay, key: Key) -> dict[Key, Option]:
    """Returns the key, or no key while nobody holds a thing or a doodad."""

    def ask_who_gives() -> None:
        play.table.open(SeatChoice(play, lambda: Prompt.WHO_GIVES.words, holders, ask_which))

    def ask_which(giver: str) -> None:
        play.table.open(WhichItem(play, giver))

    holders = [seat for seat, items in state_of(play).items.items() if items]
    return {key: Option(_("Hand over"), "doodads/thing", ask_who_gives)} if holders else {}


class WhichItem(Choice):
    backdrop = "doodads/workshop"

    def __init__(self, play: DoodadsPlay, giver: str) -> None:
        super().__init__(play.table)
        self._play, self._giver = play, giver
        self._kinds = [*dict.fromkeys(state_of(play).items[giver])]

    def question(self) -> str:
        return Prompt.WHAT_IS_GIVEN.words

    def actions(self) -> Mapping[Key, Action]:
        settings = self.table.settings.of("doodads", Settings)
        actions: dict[Key, Action] = {
            key: Option(item_name(item, settings), item_art(item), partial(self._ask_whom, item))
            for key, item in zip(FIVE_KEYS, self._kinds[:_SHELF], strict=False)
        }
        if len(self._kinds) > _SHELF:
            actions[Key.MOON] = Action(_("More"), "icons/more", self._turn)
        return actions

    def _turn(self) -> None:
        self._kinds = self._kinds[_SHELF:] + self._kinds[:_SHELF]

    def _ask_whom(self, item: Item) -> None:
        def hand_over(taker: str) -> None:
            play.clock.restart()
            self.table.sound("flip")
            play.make(HandOver(self._giver, taker, item))

        play = self._play
        others = [seat for seat in play.state.options.players if seat != self._giver]
        self.table.open(SeatChoice(play, lambda: Prompt.WHO_TAKES.words, others, hand_over))
