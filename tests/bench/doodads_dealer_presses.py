"""Counts the presses and curtains in whole Dealer games, for docs/measurements.md.

python -m tests.bench.doodads_dealer_presses [--games N] [--players N] [--asks-everyone]
"""

import argparse
import os
import tempfile
from pathlib import Path
from statistics import fmean, median, quantiles

from companion.cli.virtual_table import virtual_table
from companion.games.doodads.dealer.rules.moves import Accept, Swap
from companion.games.doodads.rules.state import Phase
from tests.games.doodads.dealer.people import Hands, People


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--asks-everyone", action="store_true", help="offer each trade to all")
    arguments = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    games = [play(seed, arguments) for seed in range(arguments.games)]
    print("| | Fewest | Median | 9 games in 10 | Most |\n|---|---|---|---|---|")
    print_spread("Presses", [game.presses.total() for game in games])
    print_spread("Curtains", [game.curtains.total() for game in games])
    print_spread("Turns", [game.state.turn for game in games])
    print_spread("Trades", [sum(isinstance(m, Swap | Accept) for m in g.play.moves) for g in games])
    print("\n| Phase | Mean presses | Mean curtains |\n|---|---|---|")
    for phase in Phase:
        presses = fmean(game.presses[phase] for game in games)
        curtains = fmean(game.curtains[phase] for game in games)
        print(f"| {phase.capitalize()} | {presses:.0f} | {curtains:.0f} |")
    within = sum(game.presses.total() <= 600 and game.curtains.total() <= 120 for game in games)
    print(f"\n{within} of {len(games)} games took at most 600 presses and 120 curtains.")


def play(seed, arguments):
    with tempfile.TemporaryDirectory() as scratch, virtual_table(Path(scratch), seed=seed) as table:
        people = People(
            Hands(table), seed, arguments.players, asks_everyone=arguments.asks_everyone
        )
        return people.play_to_the_end()


def print_spread(name, counts):
    slow = quantiles(counts, n=10, method="inclusive")[-1]
    print(f"| {name} | {min(counts)} | {median(counts):.0f} | {slow:.0f} | {max(counts)} |")


if __name__ == "__main__":
    main()
