"""Counts the presses of four people who play Doodads with printed cards.

    python -m tests.bench.doodads_turn_presses

They choose at random as people might, and now and then press a wrong key and take it back.
"""

import argparse
import os
import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path
from random import Random

from tests.games.doodads.screens.party import Party

SEATS = ("Yellow", "Red", "Green", "White")
SLIP_CHANCE = 0.02


def guide_turn(party, chance):
    """With the screen's dice for the market and for research."""
    party.press("Next", "Next", "Roll", "Next")
    _go_on(party, chance)
    party.press("Roll")
    if chance.random() < 0.05:  # Somebody has saved up for more dice than a row holds.
        party.press("More dice")
        party.enter(chance.randint(1, 6))
    _go_on(party, chance)
    party.press("Next")


def banker_turn(party, chance):
    """With two sealed auctions, up to two payments or sales, and the players' own dice."""
    party.press("Next")
    while party.state.phase == "harvest":
        _harvest(party, chance)
    for then in ("Sealed bids", "Next cluster"):
        if then in party.keys.values():
            party.press(then)
            _bid(party, chance)
    party.press("Trade")
    for _deal in range(chance.choice((0, 1, 1, 2))):
        _trade(party, chance)
    party.press("Next", "Own dice")
    while party.state.phase == "research" and party.screen.name == "seat-research":
        party.enter(chance.randint(0, min(6, party.state.money[party.screen.seat])))
    party.go_to("income")


def score_sheet(party, chance):
    """From the first question to the result."""
    for _seat in SEATS:
        dollars = [] if party.money else [chance.randint(0, 60)]
        party.enter(*dollars, chance.randint(0, 15), chance.randint(0, 4), chance.randint(0, 3))
    while not party.state.scores:
        party.press(party.keys[next(iter(party.keys))])


def _go_on(party, chance):
    if chance.random() < SLIP_CHANCE:
        party.press("More", "Back")
    party.press("Next")


def _harvest(party, chance):
    sizes = [label for label in party.keys.values() if "card" in label][:3]
    if chance.random() < SLIP_CHANCE and len(party.state.bought) < len(SEATS) - 1:
        party.press(sizes[0])
        party.undo()
    party.press(chance.choice(sizes))


def _bid(party, chance):
    while "Only me" in party.keys.values():
        party.press("Only me")
        has = party.state.money[party.screen.seat]
        party.enter(chance.randint(0, min(5, has)))
        if chance.random() < SLIP_CHANCE:
            party.press("Bid again")
    party.wait_for("Go on")


def _trade(party, chance):
    payer, payee = chance.sample(SEATS, 2)
    has = party.state.money[payer.lower()]
    if has and chance.random() < 0.6:
        party.press("Pay", payer, payee)
        party.enter(chance.randint(1, min(5, has)))
    else:
        party.press("Sell", payer)
        party.enter(chance.randint(1, 3))


def counted(switch_on, seed, turns=5):
    """One game at each level. Returns each kind of count, with a number for every time."""
    chance, counts = Random(seed), {}

    def count(name, play, party):
        before = party.presses
        play(party, chance)
        counts.setdefault(name, []).append(party.presses - before)

    for level, turn in (("Guide", guide_turn), ("Banker", banker_turn)):
        party = Party(switch_on, data=f"{level}-{seed}", seed=seed)
        party.on_look.clear()
        party.begin(level, len(SEATS))
        for _turn in range(turns):
            count(f"{level} turn", turn, party)
        party.press("More", "End game", "We agree")
        count(f"{level} score sheet", score_sheet, party)
    return counts


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from companion.cli.virtual_table import virtual_table

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    totals = {}
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as running:

        def switch_on(data, seed):
            running.close()
            return running.enter_context(virtual_table(Path(scratch, data), seed=seed))

        for seed in range(parser.parse_args().games):
            for name, counts in counted(switch_on, seed).items():
                totals.setdefault(name, []).extend(counts)
    print("| Count | Times | Median | 90th percentile | Most |\n|---|--:|--:|--:|--:|")
    for name, counts in totals.items():
        slow_end = statistics.quantiles(counts, n=10, method="inclusive")[-1]
        usual = statistics.median(counts)
        print(f"| {name} | {len(counts)} | {usual:g} | {slow_end:.0f} | {max(counts)} |")


if __name__ == "__main__":
    main()
