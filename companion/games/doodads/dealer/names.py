"""Things, doodads and FX in the players' language. Staff's own names come first."""

from companion.games.doodads.dealer.rules.card_set import Fx
from companion.games.doodads.dealer.rules.cards import Doodad, Item, Thing
from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.settings import Settings
from companion.words import N_, _, ngettext

_ITEMS: dict[Item, str] = {
    Thing.WHIRLIGIG: N_("Whirligig"),
    Thing.HONKER: N_("Honker"),
    Thing.SNOOZER: N_("Snoozer"),
    Thing.ZAPPER: N_("Zapper"),
    Doodad.MOON_HOPPER: N_("Moon hopper"),
    Doodad.TEA_ROBOT: N_("Tea robot"),
    Doodad.CLOUD_CATCHER: N_("Cloud catcher"),
    Doodad.GIGGLE_ENGINE: N_("Giggle engine"),
}
_FX = {
    "pocket-money": N_("Pocket money"),
    "coupon": N_("Coupon"),
    "green-fingers": N_("Green fingers"),
    "haggler": N_("Haggler"),
    "spyglass": N_("Spyglass"),
    "scrap-heap": N_("Scrap heap"),
    "money-tree": N_("Money tree"),
    "golden-ticket": N_("Golden ticket"),
    "bumper-crop": N_("Bumper crop"),
    "silver-tongue": N_("Silver tongue"),
    "crystal-ball": N_("Crystal ball"),
    "safety-net": N_("Safety net"),
}


def item_name(item: Item, settings: Settings) -> str:
    chosen = {**settings.dealer.things, **settings.dealer.doodads}[item].name
    return chosen or _(_ITEMS[item])


def item_art(item: Item) -> str:
    return f"doodads/{'things' if isinstance(item, Thing) else 'doodads'}/{item}"


def fx_name(fx: Fx, settings: Settings) -> str:
    """Returns an FX's name, or its id if a stored game holds one that this version lacks."""
    card = {**settings.dealer.thing_fx, **settings.dealer.doodad_fx}.get(fx.id)
    if card and card.name:
        return card.name
    return _(_FX[fx.id]) if fx.id in _FX else fx.id


def fx_description(fx: Fx) -> str:
    match fx.effect:
        case Effect.INCOME:
            words = _("Your income is ${amount} higher.")
        case Effect.DISCOUNT:
            words = _("Your harvest costs ${amount} less.")
        case Effect.EXTRA_CARDS:
            words = ngettext(
                "Your harvest comes with {amount} free card.",
                "Your harvest comes with {amount} free cards.",
                fx.amount,
            )
        case Effect.REBATE:
            words = _("Win a cluster, and get up to ${amount} back.")
        case Effect.EXTRA_DICE:
            words = ngettext(
                "Your research comes with {amount} free die.",
                "Your research comes with {amount} free dice.",
                fx.amount,
            )
        case Effect.CONSOLATION:
            words = _("A failed build pays you ${amount}.")
    return words.format(amount=fx.amount)
