"""What the seats, the ingredients and the phases are called, and how they look."""

from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.rules.market import Ingredient
from companion.games.doodads.rules.options import BANK
from companion.games.doodads.rules.state import Phase
from companion.games.doodads.settings import Settings
from companion.table.table import Table
from companion.words import N_, _, ngettext
from hardware.keys import FIVE_KEYS

_SEAT_NAMES = {
    "yellow": N_("Yellow"),
    "red": N_("Red"),
    "green": N_("Green"),
    "white": N_("White"),
    "blue": N_("Blue"),
}
SEATS = tuple(_SEAT_NAMES)
SEAT_KEYS = dict(zip(SEATS, FIVE_KEYS, strict=True))

_INGREDIENT_NAMES = {
    Ingredient.CABBAGE: N_("Cabbage"),
    Ingredient.DUCT_TAPE: N_("Duct tape"),
    Ingredient.TODDLER: N_("Toddler"),
    Ingredient.SPRING: N_("Spring"),
    Ingredient.MAGNET: N_("Magnet"),
    Ingredient.SOCK: N_("Sock"),
    Ingredient.CANDLE: N_("Candle"),
    Ingredient.BALLOON: N_("Balloon"),
}
_PHASE_NAMES = {
    Phase.INCOME: N_("Income"),
    Phase.HARVEST: N_("Harvest"),
    Phase.MARKET: N_("Market"),
    Phase.TRADE: N_("Trade"),
    Phase.RESEARCH: N_("Research"),
    Phase.BUILD: N_("Build"),
}
_EFFECT_NAMES = {
    Effect.INCOME: N_("Income"),
    Effect.DISCOUNT: N_("Discount"),
    Effect.REBATE: N_("Money back"),
    Effect.EXTRA_DICE: N_("Free dice"),
}
PHASE_OF = {
    Effect.INCOME: Phase.INCOME,
    Effect.DISCOUNT: Phase.HARVEST,
    Effect.EXTRA_CARDS: Phase.HARVEST,
    Effect.REBATE: Phase.MARKET,
    Effect.EXTRA_DICE: Phase.RESEARCH,
    Effect.CONSOLATION: Phase.BUILD,
}


def seat_name(seat: str) -> str:
    return _(_SEAT_NAMES[seat])


def portrait(side: str) -> str:
    """The picture of a seat, or of the bank."""
    return "doodads/bank" if side == BANK else f"doodads/seats/{side}"


def ingredient_name(table: Table, card: Ingredient) -> str:
    return ingredient_name_in(table.settings.of("doodads", Settings), card)


def ingredient_name_in(settings: Settings, card: Ingredient) -> str:
    return settings.ingredients[card].name or _(_INGREDIENT_NAMES[card])


def ingredient_picture(card: Ingredient) -> str:
    return f"doodads/ingredients/{card}"


def phase_name(phase: Phase) -> str:
    return _(_PHASE_NAMES[phase])


def effect_name(effect: Effect) -> str:
    """Only the effects that the Banker can be told of have a name."""
    return _(_EFFECT_NAMES[effect])


def effect_picture(effect: Effect) -> str:
    return f"doodads/{PHASE_OF[effect]}"


def effect_strength(effect: Effect, amount: int) -> str:
    """What a player gets, in a few words."""
    match effect:
        case Effect.INCOME:
            words = _("${amount} more income")
        case Effect.DISCOUNT:
            words = _("${amount} off a harvest")
        case Effect.EXTRA_CARDS:
            words = ngettext("{amount} free card", "{amount} free cards", amount)
        case Effect.REBATE:
            words = _("${amount} back on a cluster")
        case Effect.EXTRA_DICE:
            words = ngettext("{amount} free die", "{amount} free dice", amount)
        case Effect.CONSOLATION:
            words = _("${amount} for a failed build")
    return words.format(amount=amount)


def dollars(amount: int | str) -> str:
    return _("${amount}").format(amount=amount)
