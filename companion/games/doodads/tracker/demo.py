"""The demo's games in which the table keeps the recipes. They start and end on a result."""

from companion.games.doodads.dealer.rules.cards import Thing
from companion.games.doodads.names import ingredient_name, seat_name
from companion.games.doodads.rules.market import Ingredient
from companion.games.doodads.tracker.rules.state import TrackerState
from companion.table.guard import CALM_SECONDS
from companion.table.screens.in_play import PlayScreen
from companion.table.simulated.player import Player
from companion.words import _
from hardware.keys import Key


def play(table: Player) -> None:
    _begin(table, _("Guide"))
    table.press(*[_("Next")] * 4, _("Roll"))
    _look(table)
    table.press(_("Next"))
    _build(table, is_right=False)
    _build(table, is_right=True)
    table.press(_("More"), _("Hand over"), seat_name("yellow"), Key.STAR, seat_name("red"))
    table.look("who-holds-what")
    _end(table)

    _begin_with_a_phone(table, _("Banker"))
    table.press(_("Next"), _("None"), _("None"), _("Next"), _("Next"))
    table.press(_("Own dice"), Key.LEAF, Key.STAR, _("Next"))
    _end(table)


def _begin(table: Player, level: str) -> None:
    table.press(_("Play again"), level, _("The screen"), Key.HEART, _("Start"))
    for shelf in (_("Things"), _("Doodads")):
        _peek(table, shelf)


def _begin_with_a_phone(table: Player, level: str) -> None:
    """Red sits down on a phone, keeps the table waiting, and comes back to the keys."""
    # Imported late, since aiohttp is slow to load.
    from companion.table.simulated.phone import joining

    table.press(_("Play again"), level, _("The screen"), Key.HEART, _("Phones"))
    with joining(table) as phone:
        phone.sit(1)
        table.press(_("Done"), _("Start"))
        _peek(table, _("Things"))
        table.press(_("Phones"), _("Use keys"), seat_name("red"), _("Done"))
    _peek(table, _("Doodads"))


def _peek(table: Player, shelf: str) -> None:
    table.press(_("Only me"), shelf, Key.STAR)
    table.look("recipe-peeked")
    table.press(_("Done"))


def _look(table: Player) -> None:
    table.press(_("Look"), seat_name("yellow"), _("Only me"))
    table.look("tracked-notebook")
    table.press(_("Things"), Key.HEART, _("FX"))
    table.look("card-looked-at")
    table.press(_("Done"))
    table.look("looks-taken")


def _build(table: Player, is_right: bool) -> None:
    screen = table.screen
    assert isinstance(screen, PlayScreen) and isinstance(screen.state, TrackerState)
    parts = screen.state.recipes[Thing.WHIRLIGIG if is_right else Thing.HONKER]
    table.press(_("Build"), seat_name("yellow"), Key.STAR)
    for part in parts:
        name = ingredient_name(table.table, Ingredient(part))
        table.press(*([] if name in table.keys.values() else [_("Other four")]), name)
    table.look("parts-shown")
    table.press(_("Build it"))
    table.look("it-works" if is_right else None)
    table.press(_("Go on"))


def _end(table: Player) -> None:
    table.press(_("Deck is empty"))
    while _("Play again") not in table.keys.values():
        table.press(Key.STAR, then_wait=CALM_SECONDS)
