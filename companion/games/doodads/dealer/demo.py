"""The Dealer's part of the demo, by players who go by their own notebooks."""

from companion.games.doodads.dealer.rules.cards import Card, Item, Thing, holds
from companion.games.doodads.dealer.screens.building import SecretBuild
from companion.games.doodads.dealer.screens.secret import SecretScreen
from companion.games.doodads.rules.market import Ingredient
from companion.table.simulated.player import Player
from companion.words import _
from hardware.keys import FIVE_KEYS, Key

STAR, HEART, LEAF, CLOUD, MOON = FIVE_KEYS
_SHELF = 4


def play(table: Player) -> None:
    table.press(Key.MENU, _("Help"), _("Next"), _("Next"), Key.MENU, _("Resume"))
    play_until(table, "dealer-harvest")
    table.press(_("More"), _("Turn order"))
    play_until(table, "dealer-trade")
    _trade(table)
    play_until(table, "secret-harvest")
    table.press(Key.MENU)
    if table.screen.name != "dealer-result":
        table.press(_("My hand"), STAR, _("Only me"), _("Things"))
        table.look("dealer-notes")
        table.press(_("Done"), _("More"), _("End game"), _("We agree"), _("Recipes"))


def play_until(table: Player, screen: str) -> None:
    while table.screen.name not in (screen, "dealer-result"):
        step(table)


def step(table: Player) -> None:
    """Gives a sensible answer to whatever the screen asks."""
    screen = table.screen
    live = [key for key in FIVE_KEYS if table.keys.get(key, "–") != "–"]
    if isinstance(screen, SecretBuild):
        _build(table, screen)
    elif isinstance(screen, SecretScreen) and table.keys[MOON] not in (_("Done"), _("Seal it")):
        _answer_in_secret(table, screen, live)
    elif screen.name == "open-harvest":
        table.press(LEAF if LEAF in live else live[0])
    elif screen.name == "buy-dice":
        table.press(live[:4][-1])
    else:
        table.press(live[-1])


def _answer_in_secret(table: Player, screen: SecretScreen, live: list[Key]) -> None:
    place = screen.public.order.index(screen.seat)
    if screen.name == "dealer-bid":
        is_keen = (place + screen.public.lots_settled) % len(screen.public.order) == 1
        table.press(live[:2][-1] if is_keen and "–" not in table.keys[STAR] else STAR)
    elif screen.name == "secret-looks" and not any(
        n.unknown for n in screen.mine.notebook[:_SHELF]
    ):
        table.press(_("Stop"))
    elif screen.name == "secret-harvest":
        table.press(live[:3][-1] if len(live) > 2 else STAR)
    else:
        table.press(STAR if table.keys[STAR] == _("Things") else live[place % len(live)])


def _build(table: Player, screen: SecretBuild) -> None:
    mine = screen.mine
    for note in mine.notebook:
        if note.recipe and holds((*mine.ingredients, *mine.me.items), note.recipe):
            build(table, note.item, note.recipe)
            return
    if not mine.table.attempts:
        build(table, Thing.HONKER, mine.ingredients[:2])
    else:
        table.press(_("Done"))


def build(table: Player, item: Item, parts: tuple[Card, ...]) -> None:
    table.press(STAR if isinstance(item, Thing) else HEART, *keys_for(item))
    for part in parts:
        table.press(*keys_for(part))
    table.look("dealer-build-it")
    table.press(_("Build it"))


def keys_for(card: Card) -> list[Key]:
    shelf, place = divmod([*type(card)].index(card), _SHELF)
    return [FIVE_KEYS[shelf]] * isinstance(card, Ingredient) + [FIVE_KEYS[place]]


def _trade(table: Player) -> None:
    table.press(_("Offer"), STAR, HEART, _("Only me"))
    table.press(*keys_for(_a_card(table)), STAR, MOON, STAR, HEART)
    table.look("dealer-offer")
    table.press(_("Offer it"), _("Only me"), _("Accept"))
    table.press(_("Sell"), STAR, _("Only me"))
    table.press(*keys_for(_a_card(table)))
    table.look("dealer-sale")
    table.press(_("Sell"))


def _a_card(table: Player) -> Card:
    screen = table.screen
    if not isinstance(screen, SecretScreen):
        raise LookupError(f"{screen.name} shows no hand")
    return screen.mine.ingredients[0]
