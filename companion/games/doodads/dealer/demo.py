"""The Dealer's part of the demo, by players who go by their own notebooks."""

from companion.games.doodads.dealer.names import item_name
from companion.games.doodads.dealer.notebook import likely_pairs
from companion.games.doodads.dealer.rules.cards import Card, Item, Thing
from companion.games.doodads.dealer.screens.base import DealerScreen
from companion.games.doodads.dealer.screens.building import SecretBuild
from companion.games.doodads.dealer.screens.open_build import OpenBuild
from companion.games.doodads.dealer.screens.secret import SecretScreen
from companion.games.doodads.dealer.view import SeatView, view
from companion.games.doodads.names import SEAT_KEYS
from companion.games.doodads.rules.market import Ingredient
from companion.table.simulated.player import Player
from companion.words import _
from hardware.keys import FIVE_KEYS, Key

STAR, HEART, LEAF, CLOUD, MOON = FIVE_KEYS
_SHELF = 4


def play(table: Player) -> None:
    table.press(Key.MENU, _("Help"), _("Next"), _("Next"), Key.MENU, _("Resume"))
    play_until(table, "open-harvest")
    table.press(MOON)
    table.look("dealer-no-harvest")
    table.press(_("None"), Key.MENU, _("Not done"), STAR)
    play_until(table, "dealer-trade")
    _trade_in_the_open(table)
    _trade_in_secret(table)
    table.press(_("All done"), Key.MENU, _("More"), _("Turn order"))
    while table.screen.name != "dealer-result" and not _may_harvest_in_secret(table):
        step(table)
    if _may_harvest_in_secret(table):
        table.press(MOON, _("In secret"), _("Only me"), Key.MENU)
        table.press(_("My hand"), STAR, _("Things"))
        table.look("dealer-notes")
        table.press(_("Done"), _("More"), _("End game"), _("We agree"))
    table.press(_("Recipes"))


def play_until(table: Player, screen: str) -> None:
    while table.screen.name not in (screen, "dealer-result"):
        step(table)


def step(table: Player) -> None:
    """Gives a sensible answer to whatever the screen asks."""
    screen = table.screen
    live = [key for key in FIVE_KEYS if table.keys.get(key, "–") != "–"]
    if isinstance(screen, OpenBuild):
        _build(table, screen)
    elif isinstance(screen, SecretScreen) and table.keys[MOON] not in (_("Done"), _("Seal it")):
        _answer_in_secret(table, screen, live)
    elif screen.name == "open-harvest":
        table.press(LEAF if LEAF in live else live[0])
    elif screen.name == "buy-dice":
        table.press(live[:4][-1])
    elif screen.name == "last-bid":
        table.press(STAR)
    else:
        table.press(next(key for key in (MOON, *live) if _goes_on(table, key)))


def keys_for(card: Card) -> list[Key]:
    shelf, place = divmod([*type(card)].index(card), _SHELF)
    return [FIVE_KEYS[shelf]] * isinstance(card, Ingredient) + [FIVE_KEYS[place]]


def _goes_on(table: Player, key: Key) -> bool:
    return key in table.keys and table.keys[key] not in (_("My hand"), _("Not done"), _("Change"))


def _answer_in_secret(table: Player, screen: SecretScreen, live: list[Key]) -> None:
    place = screen.public.order.index(screen.seat)
    if screen.name == "dealer-bid":
        is_keen = (place + screen.public.lots_settled) % len(screen.public.order) == 1
        table.press(live[:2][-1] if is_keen and "–" not in table.keys[STAR] else STAR)
    elif table.keys[STAR] in (_("Things"), _("Thing's part")):
        table.press(STAR)
    else:
        table.press(live[place % len(live)])


def _build(table: Player, screen: OpenBuild) -> None:
    """Builds what it knows. The game's first try is a guess, to show a failure too."""
    mine = view(screen.state, screen.player)
    known = [note.item for note in mine.notebook if note.can_be_built_from(mine.cards)]
    guesses = [item for item in Thing if likely_pairs(mine.notebook, item, mine.cards)]
    item = next(iter(known if mine.table.attempts else known + guesses), None)
    if item is None:
        table.press(_("Done"))
        return
    label = item_name(item, screen.settings)
    while label not in table.keys.values() and _("More") in table.keys.values():
        table.press(_("More"))
    if label in table.keys.values():
        table.press(label)
    else:
        table.press(_("In secret"), _("Only me"))
        _try_in_secret(table, item)


def _try_in_secret(table: Player, item: Item) -> None:
    if isinstance(table.screen, SecretBuild) and table.keys[STAR] == _("Things"):
        table.press(STAR if isinstance(item, Thing) else HEART)
    table.press(*keys_for(item))
    table.look("dealer-build-it")
    table.press(STAR)


def _may_harvest_in_secret(table: Player) -> bool:
    return table.screen.name == "open-harvest" and table.keys[MOON] == _("Other")


def _trade_in_the_open(table: Player) -> None:
    ours, theirs = _seat(table, "yellow").ingredients[0], _seat(table, "red").ingredients[-1]
    shelf, card = keys_for(ours)
    table.press(HEART if shelf is STAR else LEAF, card, SEAT_KEYS["yellow"])
    table.press(*keys_for(theirs), _("Add more"), HEART)
    table.look("dealer-swap")
    table.press(SEAT_KEYS["red"])
    table.look("dealer-swapped")


def _trade_in_secret(table: Player) -> None:
    card = _seat(table, "yellow").ingredients[0]
    table.press(_("Look or sell"), STAR, _("Offer"), HEART)
    table.press(*keys_for(card), STAR, MOON, STAR, HEART)
    table.look("dealer-offer")
    table.press(_("Offer it"), _("Only me"), _("Accept"))
    table.press(_("Look or sell"), HEART, _("Sell"), *keys_for(card))
    table.look("dealer-sale")
    table.press(_("Sell"))


def _seat(table: Player, seat: str) -> SeatView:
    screen = table.screen
    if not isinstance(screen, DealerScreen):
        raise LookupError(f"{screen.name} is no screen of the Dealer's")
    return view(screen.state, seat)
