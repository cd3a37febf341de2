"""What an FX can do for the player who holds it."""

from enum import StrEnum


class Effect(StrEnum):
    INCOME = "income"
    DISCOUNT = "discount"
    EXTRA_CARDS = "extra-cards"
    REBATE = "rebate"
    EXTRA_DICE = "extra-dice"
    CONSOLATION = "consolation"
