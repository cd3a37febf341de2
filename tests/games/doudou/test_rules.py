import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.doudou.record import REFEREE
from companion.games.doudou.rules.game import (
    Ask,
    AskByName,
    Clue,
    Hide,
    Propose,
    Reason,
    State,
    apply,
    refusal,
)
from companion.games.doudou.rules.tiles import TILES, About, Doudou, Hideaway
from companion.games.doudou.rules.tiles import TILES_BY_ID as TILE
from companion.rules import IllegalMove, Outcome

SOLUTION, SET_ASIDE, UNSEEN = TILE["frog/cubes"], TILE["lion/curtain"], TILE["teddy/wardrobe"]
THREE_LIONS = [TILE["lion/bed"], TILE["lion/cubes"], TILE["lion/toy-box"]]
OTHERS = [TILE["teddy/bed"], TILE["frog/curtain"], TILE["rabbit/curtain"], TILE["teddy/curtain"]]
KEPT = THREE_LIONS + OTHERS
HIDDEN = [Hide(SOLUTION)]
DEALING = [*HIDDEN, *map(Clue, [*THREE_LIONS, SET_ASIDE])]
DEALT = [*DEALING, *map(Clue, OTHERS)]
QUESTIONS = [Ask(clue, About.DOUDOU) for clue in KEPT]
BY_NAME = AskByName(Hideaway.BED)


def play(moves):
    state = State()
    for move in moves:
        state = apply(state, move)
    return state


def test_a_tile_set_aside_does_not_count_towards_three_of_a_kind():
    evidence = play(DEALT).evidence
    assert (evidence.clues, evidence.set_aside) == (tuple(KEPT), (SET_ASIDE,))


def test_a_question_spends_its_tile_even_if_the_answer_was_known():
    evidence = play(DEALT + QUESTIONS[:2]).evidence
    assert (evidence.spent, evidence.unspent) == (tuple(KEPT[:2]), tuple(KEPT[2:]))
    assert evidence.questions_left == 5


@pytest.mark.parametrize(
    ("tile", "outcome"), [("frog/cubes", "won"), ("frog/bed", "lost"), ("lion/cubes", "lost")]
)
@pytest.mark.parametrize("earlier", [HIDDEN, DEALT, DEALT + QUESTIONS])
def test_both_halves_must_match(earlier, tile, outcome):
    fields = REFEREE.fields(play([*earlier, Propose(TILE[tile])]))
    assert (fields["outcome"], fields["odds"]) == (outcome, None)


@pytest.mark.parametrize("earlier", [[], HIDDEN, DEALING, HIDDEN + QUESTIONS])
def test_there_are_no_odds_without_seven_clues(earlier):
    assert REFEREE.fields(play(earlier))["odds"] is None


def test_a_logged_state_or_move_keeps_the_secret():
    assert "frog" not in (repr(play(HIDDEN)) + repr(HIDDEN))


@pytest.mark.parametrize(
    ("earlier", "move", "reason"),
    [
        ([], Clue(UNSEEN), Reason.NOTHING_HIDDEN),
        ([], BY_NAME, Reason.NOTHING_HIDDEN),
        ([], Propose(UNSEEN), Reason.NOTHING_HIDDEN),
        (HIDDEN, Hide(UNSEEN), Reason.ALREADY_HIDDEN),
        (HIDDEN, Clue(SOLUTION), Reason.IS_THE_SOLUTION),
        (HIDDEN, Ask(SOLUTION, About.DOUDOU), Reason.IS_THE_SOLUTION),
        ([*HIDDEN, BY_NAME], Clue(UNSEEN), Reason.QUESTIONS_BEGUN),
        (HIDDEN + QUESTIONS[:1], Ask(KEPT[0], About.HIDEAWAY), Reason.SPENT),
        (HIDDEN + QUESTIONS, BY_NAME, Reason.NIGHT),
        (HIDDEN + [BY_NAME] * 7, QUESTIONS[0], Reason.NIGHT),
        (DEALING, Clue(KEPT[0]), Reason.ALREADY_SHOWN),
        (DEALING, Clue(SET_ASIDE), Reason.ALREADY_SHOWN),
        (DEALING, QUESTIONS[0], Reason.CLUES_UNFINISHED),
        (DEALING, Propose(SOLUTION), Reason.CLUES_UNFINISHED),
        (DEALT, Clue(UNSEEN), Reason.ENOUGH_CLUES),
        (DEALT, Ask(UNSEEN, About.DOUDOU), Reason.NOT_A_CLUE),
        (DEALT, Ask(SOLUTION, About.DOUDOU), Reason.NOT_A_CLUE),
        (DEALT, Ask(SET_ASIDE, About.DOUDOU), Reason.NOT_A_CLUE),
        (DEALT, BY_NAME, Reason.NEEDS_A_CLUE),
        (DEALT + QUESTIONS[:1], QUESTIONS[0], Reason.SPENT),
        ([*HIDDEN, Propose(UNSEEN)], Propose(SOLUTION), Reason.GAME_OVER),
    ],
)
def test_illegal_moves(earlier, move, reason):
    state = play(earlier)
    with pytest.raises(IllegalMove) as refused:
        apply(state, move)
    assert refusal(state, move) is reason and str(refused.value) == reason.value


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("hide", "written like lion/cubes, not nothing"),
        ({"hide": "lion"}, "written like"),
        ({"clue": "bed/lion"}, "a Doudou cannot be 'bed'"),
        ({"clue": "lion/toybox"}, "did you mean 'toy-box'"),
        ({"ask": "lion/bed"}, "must be a mapping"),
        ({"ask": {"tile": "lion/bed"}}, "'about' is missing"),
        ({"ask": {"tile": "lion/bed", "about": "lion"}}, "expected doudou, hideaway"),
        ({"ask": {"doudou": "bed"}}, "a Doudou cannot be"),
        ({"ask": {"doudou": "lion", "hideaway": "bed"}}, "a key of ask"),
    ],
)
def test_wrongly_shaped_moves(written, cause):
    with pytest.raises(ValueError, match=cause):
        REFEREE.read_move(written)


def test_there_are_no_options():
    with pytest.raises(ValueError, match="must be empty, but has 'clues'"):
        REFEREE.start({"clues": 6})


@settings(derandomize=True, deadline=None, max_examples=50)
@given(box=st.permutations(TILES), with_clues=st.booleans(), data=st.data())
def test_invariants(box, with_clues, data):
    solution, *pile = box
    moves = [Hide(solution)]
    while with_clues and not play(moves).evidence.dealt:
        moves.append(Clue(pile.pop()))
    state = play(moves)
    kinds = Counter(piece for clue in state.evidence.clues for piece in str(clue).split("/"))
    assert all(copies <= 3 for copies in kinds.values())
    assert all(3 in (kinds[t.doudou], kinds[t.hideaway]) for t in state.evidence.set_aside)

    questions = [Ask(tile, about) for tile in TILES for about in About]
    questions += map(AskByName, [*Doudou, *Hideaway])
    for _ in range(7):
        move = data.draw(st.sampled_from([q for q in questions if not refusal(state, q)]))
        moves.append(move)
        state = apply(state, move)
        assert solution in state.evidence.suspects
    assert state.evidence.night

    for twin in TILES:
        if twin not in state.evidence.shown + state.evidence.spent:
            looks_the_same = play([Hide(twin), *moves[1:]]).evidence == state.evidence
            assert looks_the_same == (twin in state.evidence.suspects)
    moves.append(Propose(solution))
    assert play(moves).outcome is Outcome.WON
    stored = json.dumps([REFEREE.write_move(move) for move in moves])
    assert [REFEREE.read_move(written) for written in json.loads(stored)] == moves
