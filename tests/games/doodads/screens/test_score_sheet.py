from hardware.keys import FIVE_KEYS


def at_the_sheet(sit_down, players=2, **options):
    table = sit_down("Banker", players, **options)
    table.press("More", "End game", "We agree")
    return table


def test_agreeing_to_end_can_be_undone(sit_down):
    table = at_the_sheet(sit_down)
    table.enter(3)
    table.undo(2)
    assert table.shows("Turn 1: Income")


def test_only_those_who_share_the_lead_are_asked_for_copies(sit_down):
    table = at_the_sheet(sit_down, 3)
    table.enter(0, 1, 1, 0, 1, 0, 0, 1, 1)
    assert table.shows("A tie! Yellow, how many doodads")
    table.enter(1)
    assert table.shows("A tie! Green, how many doodads")
    table.enter(2)
    assert table.shows("Green wins the tie with more doodads!")


def test_a_win_can_be_shared(sit_down):
    table = at_the_sheet(sit_down, 5)
    table.enter(*[2, 0, 0] * 5)
    assert table.shows("The win is shared!")


def test_a_line_can_be_corrected_even_after_the_result(sit_down):
    table = at_the_sheet(sit_down)
    table.enter(9, 0, 0, 1, 0, 0)
    assert table.shows("Yellow wins!")
    table.undo()
    table.restart()
    table.press("Correct it", "Red", "Things")
    table.enter(2)
    table.press("Add it up")
    assert table.shows("Red wins!")


def test_a_setting_scores_the_types_ever_built(sit_down):
    table = at_the_sheet(sit_down, settings={"doodads": "score_types: built"})
    table.enter(0)
    assert table.shows("did you ever build?")
    table.enter(2, 0, 0, 2, 0, 0, 1)
    assert [score.total for score in table.state.scores.values()] == [12, 12]
    assert table.shows("Red wins the tie with more things!")


def test_the_banks_dollars_are_corrected_on_the_sheet(sit_down):
    table = at_the_sheet(sit_down)
    table.enter(1, 0, 0, 0, 0, 0)
    before = table.presses
    table.press("Score sheet", "Correct it", "Red", "Money")
    table.enter(23)
    table.press("Add it up")
    assert table.shows("Red wins!") and table.money == [10, 23]
    assert table.presses - before == 8


def test_the_guide_asks_for_odd_dollars_only_when_nothing_else_breaks_a_tie(sit_down):
    table = sit_down("Guide", 3)
    table.press("More", "End game", "We agree")
    table.enter(11, 1, 0, 0, 4, 0, 0, 0, 13, 1, 0, 0)
    assert table.shows("A tie! Yellow, exactly how many dollars?")
    assert [table.keys[key] for key in FIVE_KEYS] == ["$10", "$11", "$12", "$13", "$14"]
    table.enter(11, 13)
    assert table.shows("Green wins the tie with more dollars!")
