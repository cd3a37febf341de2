"""From the settings to the options of a new Dealer game."""

from collections.abc import Mapping, Sequence

from companion.games.doodads.rules.options import FEWEST_PLAYERS, Level
from companion.games.doodads.settings import Fx, Settings, shared_options


def new_game_options(settings: Settings, players: Sequence[str]) -> dict[str, object]:
    copies = settings.dealer.copies[len(players) - FEWEST_PLAYERS]
    return {
        **shared_options(settings, Level.DEALER, players),
        "copies": copies,
        **fx_options(settings),
    }


def fx_options(settings: Settings) -> dict[str, object]:
    def pile(cards: Mapping[str, Fx]) -> object:
        return {name: {"effect": fx.effect, "amount": fx.amount} for name, fx in cards.items()}

    return {
        "thing_fx": pile(settings.dealer.thing_fx),
        "doodad_fx": pile(settings.dealer.doodad_fx),
    }
