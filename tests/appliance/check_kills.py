"""Kills tables at random moments of each game, on a disk by turns sound, slow and failing."""

import errno
import os
import random
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import reduce

from companion.cli.games import GAMES, catalogue
from tests.appliance.guest import NOT_SAVING, TOWARDS_THE_EGG
from tests.appliance.rig import Fault, Rig

KILLS = int(os.environ.get("KILLS", "200"))
FURTHEST_BACK_MS = 5000
DISKS = {
    "sound": {},
    "slow writes": {"write": Fault(50, delay_ms=40)},
    "slow syncs": {"sync": Fault(60, delay_ms=400)},
    "failing writes": {"write": Fault(15, error=errno.ENOSPC)},
    "failing syncs": {"sync": Fault(40, error=errno.EIO)},
}


class Dodo:
    referee = catalogue().referees()["dodo"]
    way_in = TOWARDS_THE_EGG

    def play(self, guest, chance, is_watching):
        move = "Go on" if is_watching else chance.choice(("Built!", "Pause"))
        guest.press_one_of("Go on", move, *self.way_in)

    def promised(self, moves):
        """A clock's move shows nothing, so it is not promised."""
        return [move for move in map(self.referee.read_move, moves) if move.action != "clock"]

    def check_resumed(self, first, promise):
        if first["built"] < 7:
            assert first["screen"] == "paused"
        assert first["built"] >= promise["built"]
        assert first["rolled_ms"] >= promise["rolled_ms"] - FURTHEST_BACK_MS

    def check_stored(self, state, promise):
        assert state.rolled_ms >= promise["rolled_ms"] - FURTHEST_BACK_MS


class PlayedAtRandom:
    """It presses the first of its favourite keys that is on offer, or else any that goes on."""

    _DETOURS = ("Menu", "Back", "More", "Phones", "My hand", "Say it again", "Score sheet", "–")

    def __init__(self, name, *way_in, favourites):
        self.referee = catalogue().referees()[name]
        self.way_in = ("Later", name.title(), "Continue", "Play", "Play again", *way_in)
        self._favourites = (*self.way_in, *favourites)

    def play(self, guest, chance, is_watching):
        keys = guest.frames[-1]["keys"] if guest.frames else {}
        others = [label for label in keys if label not in self._DETOURS]
        chance.shuffle(others)
        guest.press_one_of(*self._favourites, *others, holding=("Reveal",))

    def promised(self, moves):
        return [self.referee.read_move(move) for move in moves]

    def check_resumed(self, first, promise):
        """Its moves are all that it must bring back."""

    def check_stored(self, state, promise):
        """The same holds here."""


DOUDOU = PlayedAtRandom("doudou", "Deal for us", favourites=("Go on", "Ask", "Reveal", "Guess"))
BANKER = PlayedAtRandom("doodads", "Banker", "The board", "2 players", favourites=("Start",))
DEALER = PlayedAtRandom("doodads", "Dealer", "2 players", favourites=("Done", "Seal it", "Next"))
TABLES = (Dodo(), Dodo(), Dodo(), DOUDOU, DOUDOU, DOUDOU, BANKER, DEALER)


def test_every_move_shown_without_the_sign_survives(tmp_path):
    with ThreadPoolExecutor(len(TABLES)) as pool:
        runs = [
            pool.submit(torment, game, tmp_path / str(n), n, len(range(n, KILLS, len(TABLES))))
            for n, game in enumerate(TABLES)
        ]
        by_game = defaultdict(Counter)
        for game, run in zip(TABLES, runs, strict=True):
            by_game[game.referee.name] += run.result()
    for name, tally in by_game.items():
        print(f"\n{name}", *(f"{what}: {n}" for what, n in sorted(tally.items())), sep="\n  ")
    assert set(by_game) == set(GAMES)
    for tally in by_game.values():
        assert tally["kills in a game"] > tally["kills"] / 3
        assert tally["resumed"] > tally["kills"] / 3
        assert tally["kills after a new move"] > tally["kills"] / 10
    tally = sum(by_game.values(), Counter())
    assert tally["kills"] == KILLS
    assert tally["kills under the sign"] and tally["calls spoilt"]


def torment(game, folder, seed, kills):
    rig, chance, tally = Rig(folder), random.Random(seed), Counter()
    promise = None
    for _kill in range(kills):
        rig.spoil(**DISKS[chance.choice(list(DISKS))])
        try:
            live_a_while(game, rig, chance)
        finally:
            rig.kill()
        frames = [frame for frame in rig.guest.frames if "game" in frame]
        if promise and frames and frames[0]["game"] == promise["game"]:
            check_moves(game, frames[0]["moves"], promise)
            game.check_resumed(frames[0], promise)
            tally["resumed"] += 1
        unsigned = [frame for frame in frames if NOT_SAVING not in frame["texts"]]
        promise = unsigned[-1] if unsigned else promise
        if promise:
            check_stored(game, rig.stored(promise["game"]), promise)
        tally["kills"] += 1
        tally["kills in a game"] += bool(frames)
        tally["kills after a new move"] += (
            bool(frames) and frames[0]["moves"] != frames[-1]["moves"]
        )
        tally["kills under the sign"] += bool(frames) and NOT_SAVING in frames[-1]["texts"]
    assert "Traceback" not in rig.log, rig.log
    assert not (rig.data / "set-aside").exists(), rig.log
    tally["calls spoilt"] = rig.calls_spoilt
    return tally


def live_a_while(game, rig, chance):
    """Some lives end while starting, some amid presses, and some are long: the egg just rolls."""
    process, guest = rig.start(), rig.guest
    kind = chance.choices(("starting", "busy", "long"), (15, 65, 20))[0]
    if kind != "starting":
        guest.until(lambda frame: "game" in frame, pressing=game.way_in)
    end = time.monotonic() + chance.uniform(0, {"starting": 3, "busy": 2.5, "long": 9}[kind])
    while (left := end - time.monotonic()) > 0:
        guest.look(min(left, 0.05))
        game.play(guest, chance, is_watching=kind == "long")
    assert process.poll() is None, rig.log


def check_stored(game, stored, promise):
    assert stored is not None, promise
    check_moves(game, stored.moves, promise)
    moves, start = map(game.referee.read_move, stored.moves), game.referee.start(stored.options)
    game.check_stored(reduce(game.referee.apply, moves, start), promise)


def check_moves(game, kept, promise):
    shown = game.promised(promise["moves"])
    assert game.promised(kept)[: len(shown)] == shown
