"""FX that the Banker is told of once, and then applies every turn."""

from collections.abc import Mapping
from functools import partial

from companion.games.doodads.amounts import Span
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import effect_name, effect_picture, effect_strength, portrait
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.pictures.pieces import row_of
from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.rules.game import BANKERS_EFFECTS
from companion.games.doodads.rules.moves import StandingFx
from companion.games.doodads.screens.amount_entry import MONEY, AskAmount, Question
from companion.games.doodads.screens.seat_choice import SeatChoice
from companion.table.screen import Action
from companion.table.screens.choice import Choice, Option
from companion.words import _
from hardware.keys import FIVE_KEYS, Key

_STRONGEST = 99


def standing_fx_option(play: DoodadsPlay) -> Option:
    def ask_which(seat: str) -> None:
        play.table.open(WhichEffect(play, seat))

    def ask_whose() -> None:
        seats = play.state.options.players
        play.table.open(SeatChoice(play, lambda: Prompt.WHOSE_FX.words, seats, ask_which))

    return Option(_("FX"), "doodads/fx", ask_whose, caption=_("FX for every turn"))


class WhichEffect(Choice):
    backdrop = "doodads/workshop"

    def __init__(self, play: DoodadsPlay, seat: str) -> None:
        super().__init__(play.table)
        self._play, self._seat = play, seat

    def question(self) -> str:
        return Prompt.WHICH_EFFECT.words

    def actions(self) -> Mapping[Key, Action]:
        return {
            key: self._option(each) for key, each in zip(FIVE_KEYS, BANKERS_EFFECTS, strict=False)
        }

    def _option(self, effect: Effect) -> Option:
        amount = self._play.state.fx_amount(self._seat, effect)
        caption = effect_strength(effect, amount) if amount else ""
        ask = partial(self._ask_amount, effect)
        return Option(effect_name(effect), effect_picture(effect), ask, caption=caption)

    def _ask_amount(self, effect: Effect) -> None:
        play, seat = self._play, self._seat
        question = Question(
            "fx-amount",
            lambda: Prompt.HOW_STRONG.words,
            row_of(portrait(seat), "doodads/fx", effect_picture(effect)),
            Span(0, _STRONGEST),
            "icons/die-1" if effect is Effect.EXTRA_DICE else MONEY,
            seat,
        )
        self.table.open(
            AskAmount(play, question, lambda amount: play.make(StandingFx(seat, effect, amount)))
        )
