"""Money that changes hands: between players, with the bank, and for cards sold."""

from collections.abc import Callable
from functools import partial

from companion.games.doodads.amounts import Span
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import portrait
from companion.games.doodads.phrases import Prompt, SeatPrompt
from companion.games.doodads.pictures.pieces import row_of
from companion.games.doodads.rules.moves import Move, Pay, Sell
from companion.games.doodads.rules.options import BANK
from companion.games.doodads.screens.amount_entry import AskAmount, Question
from companion.games.doodads.screens.seat_choice import SeatChoice

_MOST_WITH_THE_BANK = 99


def solvent(play: DoodadsPlay) -> list[str]:
    return [seat for seat, has in play.state.money.items() if has]


def spend(play: DoodadsPlay, *moves: Move) -> None:
    play.table.sound("coin")
    play.make(*moves)


def pay_a_player(play: DoodadsPlay) -> None:
    def ask_payee(payer: str) -> None:
        others = [seat for seat in play.state.options.players if seat != payer]
        if len(others) == 1:
            _ask_dollars(play, payer, others[0])
        else:
            _ask_who(play, Prompt.WHO_IS_PAID, others, partial(_ask_dollars, play, payer))

    _ask_who(play, Prompt.WHO_PAYS, solvent(play), ask_payee)


def pay_the_bank(play: DoodadsPlay) -> None:
    _ask_who(play, Prompt.WHO_PAYS, solvent(play), lambda seat: _ask_dollars(play, seat, BANK))


def take_from_the_bank(play: DoodadsPlay) -> None:
    _ask_who(play, Prompt.WHO_IS_PAID, list(play.state.money), partial(_ask_dollars, play, BANK))


def sell_cards(play: DoodadsPlay) -> None:
    def ask_cards(seat: str) -> None:
        question = Question(
            "sale",
            partial(SeatPrompt.SALE.to, seat),
            row_of(portrait(seat), "doodads/sell", portrait(BANK)),
            Span(1, _MOST_WITH_THE_BANK),
            "doodads/card-back",
            seat,
        )
        play.table.open(AskAmount(play, question, lambda cards: spend(play, Sell(seat, cards))))

    _ask_who(play, Prompt.WHO_SELLS, list(play.state.money), ask_cards)


def _ask_who(
    play: DoodadsPlay, prompt: Prompt, seats: list[str], then: Callable[[str], None]
) -> None:
    play.table.open(SeatChoice(play, lambda: prompt.words, seats, then))


def _ask_dollars(play: DoodadsPlay, payer: str, payee: str) -> None:
    def pay(amount: int) -> None:
        if BANK not in (payer, payee):
            play.clock.restart()
        spend(play, Pay(payer, payee, amount))

    question = Question(
        "payment",
        lambda: Prompt.HOW_MUCH.words,
        row_of(portrait(payer), "doodads/pay", portrait(payee)),
        Span(1, _MOST_WITH_THE_BANK if payer == BANK else play.state.money[payer]),
        seat=payee if payer == BANK else payer,
    )
    play.table.open(AskAmount(play, question, pay))
