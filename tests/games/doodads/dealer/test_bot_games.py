import json
from dataclasses import replace
from random import Random

import pytest
import yaml

from companion.cli.replay import replay
from companion.games.doodads.dealer.chance import with_chance
from companion.games.doodads.dealer.rules.cards import Doodad
from companion.games.doodads.dealer.rules.moves import Deal, Done, Draw, End
from companion.games.doodads.dealer.undo import undone
from companion.games.doodads.dealer.view import seat_of, view
from companion.games.doodads.record import REFEREE
from companion.games.doodads.rules.moves import Harvest, Market, Next, Roll
from tests.games.doodads.dealer.audit import audited
from tests.games.doodads.dealer.bots import play
from tests.games.doodads.dealer.examples import DEAL, OPTIONS, game

CHANCE = (Deal, Draw, Roll, Market)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_games_balance_their_books_last_five_to_nine_turns_and_see_doodads(players):
    for seed in range(5):
        end = audited(play(seed, players))
        assert 5 <= end.turn <= 9
        assert any(each.worked and isinstance(each.item, Doodad) for each in end.attempts)


def test_other_options_balance_too():
    assert audited(play(0, 5, copies=2, solitary_cards="apart", score_types="built")).deck == ()


def test_a_game_can_be_ended_whenever_no_draw_is_due():
    for _, _, state in play(1, 3):
        if not (state.due or state.scores):
            ended = REFEREE.apply(state, End())
            assert ended.winners
            assert (ended.waiting_for, view(ended, "red").may) == ((), ())


def test_only_a_seat_that_is_waited_for_owns_a_move():
    for before, move, _ in play(2, 4):
        owners = (None,) if isinstance(move, (*CHANCE, Next)) else before.waiting_for
        assert seat_of(before, move) in owners


def test_undo_never_takes_back_chance_or_anything_learnt():
    steps = [step for step in play(3, 3) if not step[2].due and undone(step[2], [step[1]]) == []]
    assert len(steps) > 50
    for before, move, after in steps:
        assert not isinstance(move, CHANCE)
        assert after.auction in (before.auction, None)
        for seat in before.options.players:
            assert view(before, seat).notebook == view(after, seat).notebook


def test_chance_follows_the_moves_that_call_for_it():
    def kinds(state, *moves):
        return [type(move) for move in with_chance(state, Random(0), *moves)]

    assert kinds(REFEREE.start(OPTIONS)) == [Deal]
    moves = Harvest("ada", 2), Done("bo"), Done("cy"), Next()
    assert kinds(game("harvest"), *moves) == [Harvest, Draw, Done, Done, Next, Roll, Market]


@pytest.mark.parametrize("as_json", [True, False])
def test_a_record_replays_to_the_same_end(tmp_path, capsys, as_json):
    steps = list(play(4, 5))
    end = steps[-1][2]
    moves = [REFEREE.write_move(move) for _, move, _ in steps]
    assert [REFEREE.read_move(m) for m in json.loads(json.dumps(moves))] == [s[1] for s in steps]
    assert REFEREE.start(REFEREE.options(end)) == steps[0][0]
    record = {"game": "doodads", "format": 1, "options": REFEREE.options(end), "moves": moves}
    (path := tmp_path / "game.yaml").write_text(yaml.safe_dump(record))
    assert replay([path], {"doodads": REFEREE}, as_json=as_json) == 0
    printed = capsys.readouterr().out
    if as_json:
        assert REFEREE.fields(end).items() <= json.loads(printed).items()
    else:
        assert f"Won by {end.winners[0]}" in printed


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"copies": 1}, "copies must be 2 to 50"),
        ({"thing_fx": None}, "thing_fx must be a mapping"),
        ({"doodad_fx": {}}, "doodad_fx needs 4 cards or more"),
        ({"thing_fx": {"a": {"effect": "incom", "amount": 1}}}, "did you mean 'income'"),
        ({"thing_fx": {c: {"effect": "income", "amount": 0} for c in "abcd"}}, "must be 1 to 20"),
        ({"level": "banker"}, "dealer level only"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(ValueError, match=cause):
        REFEREE.start(OPTIONS | options)


@pytest.mark.parametrize(
    ("honker", "cause"),
    [
        ({"parts": ["sock"]}, "honker must be dealt 2 parts"),
        ({"parts": ["sock", "spring"]}, "each ingredient once"),
        ({"fx": "whirligig-fx"}, "not in the pile for honker"),
        ({"fx": "tea-robot-fx"}, "not in the pile for honker"),
    ],
)
def test_bad_deals(honker, cause):
    deal = REFEREE.read_move({"deal": DEAL | {"honker": DEAL["honker"] | honker}})
    with pytest.raises(ValueError, match=cause):
        REFEREE.apply(REFEREE.start(OPTIONS), deal)


def test_the_banker_refuses_the_dealers_moves():
    with pytest.raises(ValueError, match="belongs to the dealer level"):
        REFEREE.apply(REFEREE.start({"players": ["ada", "bo"]}), Done("ada"))


@pytest.mark.parametrize("theft", [{"deck": ()}, {"money": {"yellow": 9, "red": 10}}])
def test_the_audit_notices_a_theft(theft):
    before, move, after = next(play(0, 2))
    with pytest.raises(AssertionError):
        audited([(before, move, replace(after, **theft))])
