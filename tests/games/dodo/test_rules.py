import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.dodo.record import REFEREE
from companion.games.dodo.rules.game import Action, Egg, Move, apply
from companion.rules import IllegalMove, Outcome

ALL_BUILT = ", ".join(["release 0"] + ["built 1"] * 7)


def play(moves, **options):
    state = REFEREE.start(options)
    for move in filter(None, moves.split(", ")):
        action, time = move.split()
        state = apply(state, REFEREE.read_move({action: float(time)}))
    return state


def test_a_millisecond_decides():
    assert play("release 0, built 29.9994").spare_ms == (1,)
    assert play("release 0, built 29.9995").outcome is Outcome.LOST


@pytest.mark.parametrize("action", Action)
def test_any_late_move_only_loses_at_the_deadline(action):
    state = play(f"release 5, built 6, {action} 9000")
    assert not state.paused
    assert REFEREE.fields(state) == {"outcome": "lost", "built": 1, "rolled": 75, "spare": [29]}


def test_the_boat_wins_with_the_screen_egg_only():
    assert play(ALL_BUILT).outcome is Outcome.WON
    assert play(ALL_BUILT + ", clock 9000", egg="real").outcome is Outcome.PLAYING


@pytest.mark.parametrize(("verdict", "outcome"), [("safe", Outcome.WON), ("fell", Outcome.LOST)])
def test_a_verdict_may_come_during_a_pause(verdict, outcome):
    state = play(f"release 0, pause 4, {verdict} 900", egg="real")
    assert (state.outcome, state.rolled_ms) == (outcome, 4000)


def test_between_moves_only_the_screen_egg_stops_at_the_gap():
    assert play("").rolled_at(50_000) == 0
    assert play("release 10").rolled_at(12_000) == 2000
    assert play("release 10").rolled_at(50_000) == 30_000
    assert play("release 10", egg="real").rolled_at(50_000) == 40_000


@pytest.mark.parametrize(
    ("egg", "moves", "cause"),
    [
        ("screen", "built 99", "released first"),
        ("screen", "release 0, release 1", "already been released"),
        ("screen", "release 5, clock 4.999", "cannot go back"),
        ("screen", "release 0, pause 1, clock 50, resume 49", "cannot go back"),
        ("screen", "release 0, pause 1, pause 99", "already paused"),
        ("screen", "release 0, resume 1", "not paused"),
        ("screen", "release 0, safe 1", "only the real egg"),
        ("screen", "release 0, clock 30, clock 31", "over"),
        ("screen", ALL_BUILT + ", clock 2", "over"),
        ("real", ALL_BUILT + ", built 2", "already built"),
        ("real", "release 0, resume 99", "not paused"),
    ],
)
def test_illegal_moves(egg, moves, cause):
    earlier, _, _ = moves.rpartition(", ")
    play(earlier, egg=egg)
    with pytest.raises(IllegalMove, match=cause):
        play(moves, egg=egg)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"egg": "boiled"}, "expected screen, real"),
        ({"eggs": "real"}, "did you mean 'egg'"),
        ({"stage_seconds": 45}, "must be a list"),
        ({"stage_seconds": [45] * 6}, "7 stages, not 6"),
        ({"stage_seconds": [45] * 6 + [0.0004]}, "at least a millisecond"),
    ],
)
def test_invalid_options(options, cause):
    with pytest.raises(ValueError, match=cause):
        REFEREE.start(options)


def stored(value):
    return json.loads(json.dumps(value))


@settings(derandomize=True, deadline=None)
@given(
    egg=st.sampled_from(Egg),
    stages=st.lists(st.integers(1, 90_000), min_size=7, max_size=7),
    attempts=st.lists(
        st.tuples(st.sampled_from([*[Action.BUILT] * 4, *Action]), st.integers(0, 20_000)),
        min_size=10,
    ),
)
def test_invariants(egg, stages, attempts):
    state = REFEREE.start({"egg": egg, "stage_seconds": [stage / 1000 for stage in stages]})
    assert state.options.stage_ms == tuple(stages)
    assert REFEREE.start(stored(REFEREE.options(state))) == state
    state, now = apply(state, Move(Action.RELEASE, 0)), 0
    for action, wait in attempts:
        move = Move(action, now + wait)
        assert REFEREE.read_move(stored(REFEREE.write_move(move))) == move
        try:
            after = apply(state, move)
        except IllegalMove:
            continue
        rolled = state.rolled_ms + (0 if state.paused else wait)
        if egg is Egg.SCREEN:
            gap = sum(stages[: state.built + 1])
            assert after.rolled_ms == min(rolled, gap)
            assert (after.outcome is Outcome.LOST) == (rolled >= gap or action is Action.FELL)
            assert (after.outcome is Outcome.WON) == (after.built == 7)
            assert all(spare > 0 for spare in after.spare_ms)
        else:
            assert after.rolled_ms == rolled
            assert (after.outcome is Outcome.PLAYING) == (action not in ("safe", "fell"))
        assert after.spare_ms[: state.built] == state.spare_ms
        assert REFEREE.describe(state, move, after).startswith("At ")
        state, now = after, move.at_ms
