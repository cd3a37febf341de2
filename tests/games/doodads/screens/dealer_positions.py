"""Three seats at the Dealer, put straight into one situation of a game with a known deal."""

from dataclasses import replace

from companion.games.doodads.dealer.rules.state import Attempt
from companion.games.doodads.rules.state import Phase
from tests.games.doodads.dealer.examples import game

SEATS = ("yellow", "red", "green")
DEALT = game()


def plant(table, **changes):
    play = table.screen.play
    play.states[-1] = replace(play.state, **changes)


def position(sit_down, phase, *, data="data", known=(), changes=None, **hands):
    """The phase's page. `known` are the items whose recipes Green has shown to everyone."""
    table = sit_down("Dealer", len(SEATS), data=data)
    plant(
        table,
        phase=Phase(phase),
        recipes=DEALT.recipes,
        fx=DEALT.fx,
        hands={seat: tuple(hands.get(seat, ())) for seat in SEATS},
        attempts=tuple(Attempt(0, "green", item, DEALT.recipes[item], True) for item in known),
    )
    plant(table, **changes or {})
    table.table.table.later(table.screen.play.show)
    table.wait(0.5)
    return table


def build_phase(sit_down, **details):
    """Yellow's turn to build."""
    table = position(sit_down, "build", **details)
    table.press("Start")
    return table


def trade_phase(sit_down, **details):
    return position(sit_down, "trade", **details)
