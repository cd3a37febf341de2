"""What Doudou says: hellos, known answers, hints, and its reasoning after an answer."""

from random import Random

import pytest

from companion.games.doudou.phrases import Say
from companion.games.doudou.rules.game import Ask, Clue, Hide, State, apply
from companion.games.doudou.rules.tiles import TILES, About
from hardware.keys import Key
from tests.support.speech import lines_said


def answer_to(table, tile, key):
    table.scan(tile)
    table.press(key)
    before = len(table.ear.phrases)
    table.wait_for("Go on")
    said = lines_said(table)[before:]
    table.press("Go on")
    return said


def test_a_tile_laid_outside_a_game_says_hello_and_the_table_goes_home_again(table):
    table.scan("frog/curtain")
    table.wait(2)
    assert table.ear.phrases[-2:] == ["It is the frog!", "Behind the curtain!"]
    assert "doudou-frog" in table.ear.sounds
    table.wait(15)
    assert table.screen.name == "home"


def test_while_a_tile_is_hidden_every_tile_is_hushed_alike(table, we):
    we.hide(table, "lion/cubes")
    table.press(Key.MENU, "Leave")
    outputs = []
    for tile in ("lion/cubes", "frog/bed"):
        table.ear.phrases.clear(), table.ear.sounds.clear()
        table.scan(tile)
        table.wait(2)
        outputs.append((table.scene.shapes, list(table.ear.phrases), list(table.ear.sounds)))
        table.press("Done")
    assert outputs[0] == outputs[1]
    assert outputs[0][1] == [Say.HUSH.words]


def test_a_tile_that_has_just_said_hello_cannot_be_the_solution(table, we):
    table.scan("frog/curtain")
    table.press("Done")
    we.hide(table, "frog/curtain")
    assert table.table.notice.words == Say.NO_SECRET.words
    table.scan("lion/cubes")
    assert we.moves(table) == [{"hide": "lion/cubes"}]


def test_the_detective_reasons_aloud_from_the_answer(table, we):
    we.hide(table, "lion/cubes")
    assert answer_to(table, "frog/bed", Key.STAR) == [
        *("No, they do not match.", "Not the frog!", "So the frog can go to sleep."),
        "Turn that picture over.",
    ]
    assert answer_to(table, "teddy/cubes", Key.MOON) == [
        *("Yes! They match!", "Behind the cubes!", "So we need not look anywhere else."),
        "Turn over every other hideaway.",
    ]


def test_the_last_one_left_is_named(table, we):
    we.hide(table, "lion/cubes")
    for doudou in ("frog", "teddy", "rabbit", "elephant"):
        said = answer_to(table, f"{doudou}/bed", Key.STAR)
    assert said[-2:] == ["And that leaves only one.", "It is the lion!"]


def test_a_known_answer_is_announced_and_then_nothing_is_said_to_turn_over(table, we):
    we.hide(table, "lion/cubes")
    we.ask(table, "frog/bed", Key.STAR)
    table.scan("frog/curtain")
    assert lines_said(table)[-4:-2] == ["Is it the frog?", Say.KNOWN_NO.words]
    table.press("Not yet")
    assert answer_to(table, "frog/curtain", Key.STAR)[2:] == [Say.NOTHING_NEW.words]


@pytest.mark.parametrize("seed", range(20))
def test_an_answer_that_is_called_known_is_the_one_that_comes(seed):
    chance = Random(seed)
    solution, *pile = chance.sample(TILES, len(TILES))
    state = apply(State(), Hide(solution))
    while not state.evidence.dealt:
        state = apply(state, Clue(pile.pop()))
    while not state.evidence.night:
        tile, about = state.evidence.unspent[0], chance.choice(list(About))
        piece = tile.piece(about)
        possible = {suspect.shows(piece) for suspect in state.evidence.suspects}
        known = state.evidence.known_answer(piece, tile)
        assert known is (possible.pop() if len(possible) == 1 else None)
        state = apply(state, Ask(tile, about))
        assert known in (None, state.evidence.answers[-1].yes)


def test_a_hint_is_spoken_shows_no_odds_and_stays_while_it_is_followed(table, we):
    we.hide(table, clues=we.clues)
    table.press("Hint")
    hinted = str(table.screen.tile)
    assert Say.FIND_THIS_CLUE.words in table.ear.phrases
    assert not any(letter.isdigit() for text in table.scene.texts for letter in text)
    table.wait(120)
    table.scan(next(clue for clue in we.clues if clue != hinted))
    assert table.table.notice.words == Say.NOT_THE_HINT.words
    table.scan(hinted)
    assert table.screen.name == "hint" and len({Key.STAR, Key.MOON} & table.lit) == 1


@pytest.mark.parametrize("is_lifted", [True, False])
def test_a_used_clue_is_to_be_put_away_wherever_it_lies(table, we, is_lifted):
    we.hide(table)
    (table.scan if is_lifted else table.lay)("frog/bed")
    table.press(Key.STAR)
    while not table.shows(Say.PUT_AWAY.words):
        assert table.screen.name == "meeting"
        table.wait(1)
    assert "doudou/put-away" in table.scene.pictures
    assert lines_said(table).count(Say.PUT_AWAY.words) == 1


def test_a_second_game_begins_with_setting_up_again(table, we):
    we.hide(table)
    table.press("Guess", "Lion", "Cubes", "Reveal")
    table.wait_for("Play again")
    table.press("Play again")
    assert table.ear.phrases[-1] == Say.SET_UP_AGAIN.words
    table.wait(20)
    assert lines_said(table)[-1] == Say.LAY_SOLUTION.words
