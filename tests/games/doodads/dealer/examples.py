"""A game with a known deal, for tests that set up one situation."""

from dataclasses import replace
from functools import reduce

from companion.games.doodads.dealer.rules import hands
from companion.games.doodads.dealer.rules.cards import ITEMS
from companion.games.doodads.record import REFEREE
from companion.games.doodads.rules.market import Ingredient
from companion.games.doodads.rules.state import Phase

CABBAGE, TAPE, TODDLER, SPRING, MAGNET, SOCK, CANDLE, BALLOON = Ingredient
WHIRLIGIG, HONKER, SNOOZER, ZAPPER, HOPPER, ROBOT, CATCHER, ENGINE = ITEMS

DEALT = {
    "whirligig": (["duct-tape", "cabbage"], "income", 2),
    "honker": (["toddler", "spring"], "discount", 2),
    "snoozer": (["magnet", "sock"], "extra-cards", 1),
    "zapper": (["candle", "balloon"], "rebate", 2),
    "moon-hopper": (["whirligig", "honker"], "income", 5),
    "tea-robot": (["snoozer", "snoozer"], "extra-dice", 2),
    "cloud-catcher": (["zapper", "whirligig"], "consolation", 8),
    "giggle-engine": (["honker", "zapper"], "discount", 5),
}
_FX = [(f"{item}-fx", {"effect": e, "amount": n}) for item, (_, e, n) in DEALT.items()]
OPTIONS = {
    "level": "dealer",
    "players": ["ada", "bo", "cy"],
    "thing_fx": dict(_FX[:4]),
    "doodad_fx": dict(_FX[4:]),
}
DEAL = {item: {"parts": parts, "fx": f"{item}-fx"} for item, (parts, *_) in DEALT.items()}


def game(phase="income", deck=None, options=None, **held):
    """Turn 1 at the start of a phase, with $10 each and the given hands."""
    state = REFEREE.start(OPTIONS | (options or {}))
    state = REFEREE.apply(state, REFEREE.read_move({"deal": DEAL}))
    for player, cards in held.items():
        state = hands.give(state, player, tuple(cards))
    return replace(state, phase=Phase(phase), deck=state.deck if deck is None else tuple(deck))


def after(state, *moves):
    return reduce(REFEREE.apply, moves, state)
