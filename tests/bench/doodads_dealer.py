"""Plays audited games between bots, and prints the tables of docs/measurements.md.

python -m tests.bench.doodads_dealer [--games N] [--copies N] [--amount FX N]
"""

import argparse
from collections import defaultdict
from statistics import fmean, median, stdev

from companion.games.doodads.dealer.options import new_game_options
from companion.games.doodads.dealer.rules.cards import Doodad
from tests.games.doodads.dealer.audit import audited
from tests.games.doodads.dealer.bots import SEATS, SETTINGS, play

PILES = ("thing_fx", "doodad_fx")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="for each number of players")
    parser.add_argument("--copies", type=int, help="of each ingredient, in place of the setting")
    parser.add_argument("--amount", nargs=2, metavar=("FX", "N"), help="try another amount")
    arguments = parser.parse_args()
    defaults = new_game_options(SETTINGS, SEATS)
    options = {pile: defaults[pile] for pile in PILES}
    if arguments.copies:
        options["copies"] = arguments.copies
    if arguments.amount:
        fx, amount = arguments.amount
        (options["thing_fx"] | options["doodad_fx"])[fx]["amount"] = int(amount)
    games = {
        players: [audited(play(seed, players, **options)) for seed in range(arguments.games)]
        for players in range(2, len(SEATS) + 1)
    }
    print_lengths(games)
    print_fx([game for each in games.values() for game in each], options)


def print_lengths(games):
    print(
        "| Players | Copies | Median turns | Range | 5–9 turns | With a doodad | Doodads a game |"
    )
    print("|---|---|---|---|---|---|---|")
    for players, ends in games.items():
        turns = [end.turn for end in ends]
        built = [sum(a.worked and isinstance(a.item, Doodad) for a in e.attempts) for e in ends]
        print(
            f"| {players} | {ends[0].box.copies} | {median(turns):g} | {min(turns)}–{max(turns)} "
            f"| {fmean(5 <= n <= 9 for n in turns):.0%} | {fmean(map(bool, built)):.0%} "
            f"| {fmean(built):.1f} |"
        )


def print_fx(ends, options):
    """FX are dealt at random and bots ignore them, so a gap between rows is the FX's doing."""
    wins = defaultdict(list)
    for end in ends:
        first_builders = {a.item: a.player for a in reversed(end.attempts) if a.worked}
        for item, player in first_builders.items():
            wins[end.fx[item].id].append((player in end.winners) / len(end.winners))
    print("\n| FX | Effect | Games built | First builder wins | Against the rest of its pile |")
    print("|---|---|---|---|---|")
    for pile in PILES:
        for fx, card in options[pile].items():
            rest = [won for other in options[pile] if other != fx for won in wins[other]]
            margin = 1.96 * stdev(wins[fx]) / len(wins[fx]) ** 0.5
            print(
                f"| `{fx}` | {card['effect']} {card['amount']} | {len(wins[fx])} "
                f"| {fmean(wins[fx]):.0%} ± {margin * 100:.0f} "
                f"| {(fmean(wins[fx]) - fmean(rest)) * 100:+.1f} |"
            )


if __name__ == "__main__":
    main()
