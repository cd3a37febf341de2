"""What the Dealer's page tells a player who has no rulebook."""

import json
from dataclasses import replace
from functools import cache

import pytest

from companion.bundled import bundled
from companion.games.doodads.dealer.names import fx_description
from companion.games.doodads.dealer.notes import AUCTION_SEEN
from companion.games.doodads.dealer.rules.cards import ITEMS, holds
from companion.games.doodads.dealer.rules.game import apply
from companion.games.doodads.dealer.rules.moves import Build, End
from companion.games.doodads.dealer.view import Act, view
from companion.games.doodads.phone.scores import result_page
from companion.games.doodads.rules.options import Options
from companion.games.doodads.rules.scoring import Score
from companion.phones import wire
from tests.games.doodads.dealer import bots
from tests.games.doodads.screens.party import Party
from tests.support.phones import words_in


@cache
def history(**options):
    steps = list(bots.play(3, 3, **options))
    return [move for _, move, _ in steps], [steps[0][0], *(after for _, _, after in steps)]


def said(part):
    return words_in(json.loads(wire.write(part, 0)))


@pytest.fixture
def pages(switch_on):
    """Yields the last move, the state and Red's page, wherever a bots' game meets a condition."""
    party = Party(switch_on)
    party.press("Play", "Dealer", "3 players")
    play = party.table.table.play

    def where(is_wanted, **options):
        moves, states = history(**options)
        wanted = [n for n in range(1, len(states)) if not states[n].due and is_wanted(states[n])]
        assert wanted
        for count in wanted:
            play.moves, play.states, state = moves[:count], states[: count + 1], states[count]
            play.notes[AUCTION_SEEN] = f"{state.turn}/{state.phase}/{state.lots_settled}"
            yield moves[count - 1], state, play.game.phone_page(play, "red")

    return where


def test_whoever_must_act_is_told_the_rule(pages):
    hints = {page.hint for _, _, page in pages(lambda s: "red" in s.to_play and not s.offers)}
    hints |= {page.hint for _, _, page in pages(lambda state: state.is_bidding)}
    assert "" not in hints
    assert len(hints) == 8  # The opening, five phases, a look and the turn order.


@pytest.mark.parametrize(("counted", "words"), [("held", "Only what you hold"), ("built", "ever")])
def test_the_goal_and_the_points_are_told_first_with_the_rule_in_force(pages, counted, words):
    _, _, page = next(pages(lambda state: state.is_opening, score_types=counted))
    play, hand, *_, help_tab = map(said, page.tabs)
    assert "most points" in page.hint
    assert "Each kind of doodad 25 Each kind of thing 5 Each ingredient 1 Every $5 1" in play
    assert all(words in tab for tab in (play, hand, help_tab))


@pytest.mark.parametrize(("rule", "words"), [("together", "one more"), ("apart", "sold alone")])
def test_the_help_has_the_markets_rule_in_force(pages, rule, words):
    _, _, page = next(pages(lambda state: state.is_opening, solitary_cards=rule))
    assert words in said(page.tabs[-1])


@pytest.mark.parametrize("counted", ["held", "built"])
def test_the_score_so_far_is_what_ending_now_would_give(pages, counted):
    for _, state, page in pages(lambda state: state.phase == "build", score_types=counted):
        ended = state if state.scores else apply(state, End())
        assert page.score == str(ended.scores["red"].total)


def test_the_last_turn_is_announced_and_no_other(pages):
    last = history()[1][-1].turn
    for _, state, page in pages(lambda state: not state.scores):
        is_called_last = page.warning.startswith("Last turn")
        assert is_called_last == (not state.deck and not state.current_lot)
        assert state.turn == last or not is_called_last
        assert page.warning or state.turn < last
        assert state.turn > 1 or not page.warning


def test_what_can_be_built_is_in_the_notebook_and_is_one_tap(pages):
    def ready(state):
        notes = view(state, "red").notebook
        return [n.item for n in notes if n.recipe and holds(state.hands["red"], n.recipe)]

    for _, state, page in pages(lambda state: ready(state) and not (state.scores or state.chooser)):
        first = page.tabs[2].sections[0]
        assert [row.picture.rpartition("/")[2] for row in first.rows] == ready(state)
        taps = [f for f in wire.forms_on(page).values() if f.label == "Build it" and not f.fields]
        assert len(taps) == len(ready(state)) * (Act.BUILD in view(state, "red").may)
    assert any("You still need" in said(page) for _, _, page in pages(lambda s: s.turn == 2))


def test_a_build_shows_the_parts_that_were_tried_and_a_success_its_fx(pages):
    outcomes = set()
    for move, state, page in pages(lambda state: state.phase == "build"):
        if isinstance(move, Build) and move.player == "red" and not state.scores:
            outcome = said(page.tabs[0].sections[0])
            outcomes.add(worked := state.attempts[-1].worked)
            assert "Unknown" not in outcome
            assert all(part.replace("-", " ").capitalize() in outcome for part in move.parts)
            assert (fx_description(state.fx[move.item]) in outcome) == worked
    assert outcomes == {True, False}


def test_each_fx_that_is_held_is_told_in_its_phase(pages):
    told = {said(page.tabs[0]) for _, _, page in pages(lambda state: not state.scores)}
    states = [state for state in history()[1] if state.phase == "income"]
    held = {item for state in states for item in state.hands["red"] if item in ITEMS}
    assert held
    for item in held:
        effect = fx_description(states[-1].fx[item])
        assert any(effect in page.partition("Your FX in this phase")[2] for page in told)


BASE = Score(dollars=10, ingredients=3, things=1, thing_types=1, doodads=0, doodad_types=0)


@pytest.mark.parametrize(
    ("mine", "theirs", "why"),
    [
        (
            replace(BASE, ingredients=9),
            replace(BASE, doodads=1, doodad_types=1),
            "Yellow wins! You finished 19 points behind Yellow. Doodads made the most difference: "
            "you scored 0, and Yellow scored 25.",
        ),
        (
            replace(BASE, dollars=15),
            BASE,
            "You win! You finished 1 point ahead of Yellow. Money made the most difference: "
            "you scored 3, and Yellow scored 2.",
        ),
        (replace(BASE, things=2), BASE, "You win! Red wins the tie with more things!"),
        (BASE, BASE, "The win is shared! "),
    ],
)
def test_the_result_says_why(mine, theirs, why):
    page = result_page({"yellow": theirs, "red": mine}, Options(("yellow", "red")), "red")
    assert f"{page.prompt} {page.hint}" == why


@pytest.mark.parametrize("picture", ["phase-build", "help-goal"])
def test_a_picture_of_building_shows_no_real_recipe(picture):
    def shapes(path):
        lines = path.read_text(encoding="utf-8").splitlines()
        return {line.split('"')[1] for line in lines if line.startswith("<path d=")}

    art = bundled("assets") / "art" / "doodads"
    drawn = shapes(art / f"{picture}.svg")
    for card in [*art.glob("ingredients/*"), *art.glob("things/*"), *art.glob("doodads/*")]:
        assert len(shapes(card) & drawn) <= len(shapes(card)) / 2, card.name
