"""The phones' part of the demo: a seat joins a Banker's auction, and comes back to the keys."""

from companion.games.doodads.names import seat_name
from companion.table.simulated.player import Player
from companion.words import _
from hardware.keys import Key


def play(table: Player) -> None:
    """Plays the phones' demo, starting from the first Income of a game for two."""
    # Imported late, since aiohttp is slow to load.
    from companion.table.simulated.phone import joining

    table.press(_("Phones"))
    with joining(table) as first, joining(table) as second:
        first.sit(1)
        table.look("phone-seated")
        second.sit(1)
        table.press(_("Yes"), _("Done"), _("More"), _("Turn order"), _("Sealed bids"))
        table.press(_("Only me"))
        while table.screen.is_secret:
            table.press(Key.STAR)
        table.press(_("Phones"), _("Use keys"), seat_name("red"), _("Done"))
    table.press(Key.MENU, _("Undo"))
