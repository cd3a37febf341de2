import pytest

from companion.games.dodo.best_times import build_times_ms
from companion.games.dodo.phrases import Say
from hardware.keys import Key
from tests.support.dodo import build, listen, release, wait_until
from tests.support.speech import lines_said


@pytest.mark.parametrize(
    ("verdict", "result"), [("Egg is safe", "The egg is safe!"), ("It fell", "The egg fell")]
)
def test_a_whole_game_needs_no_press_before_the_verdict(table, verdict, result):
    released_at = release(table, "Real egg")
    heard, before = listen(table), len(table.ear.phrases)
    wait_until(table, released_at + 310)
    assert lines_said(table)[before:] == [
        *(f"Nearing bridge {number}." for number in range(1, 7)),
        "Nearing the boat.",
        "Did the egg reach the boat?",
        Say.VERDICT_KEYS.words,
    ]
    assert [(round(at - released_at, 3), hertz) for at, hertz in heard] == [
        (second, 523) for second in (20, 65, 110, 155, 200, 245, 290)
    ]
    assert "warning" not in table.ear.sounds
    table.press(verdict, "Yes")
    table.wait_for("Play again")
    assert table.shows(result)


def test_a_reported_bridge_brings_alarms_until_the_reports_stop(table):
    released_at = release(table, "Real egg")
    build(table, 10)
    heard = listen(table)
    wait_until(table, released_at + 75)
    assert len(heard) == 20
    assert lines_said(table)[-2:] == ["Build bridge 2!", "Hurry, the gap is close!"]
    wait_until(table, released_at + 119)
    assert len(heard) == 21
    assert lines_said(table)[-1] == "Nearing bridge 3."


def test_it_cannot_be_paused_even_by_the_menu(table):
    released_at = release(table, "Real egg")
    assert "Pause" not in table.keys.values()
    table.press(Key.MENU)
    wait_until(table, released_at + 50)
    table.press("Resume")
    assert table.shows("Bridge 2") and table.shows("0:25")


def test_the_boat_does_not_win_by_itself(table):
    release(table, "Real egg")
    build(table, *[10] * 7)
    assert table.shows("Watch the egg!")
    assert table.table.store.unfinished("dodo")


@pytest.mark.parametrize("key", [Key.HEART, Key.MOON, Key.BIG])
def test_no_one_key_gives_a_verdict(table, key):
    release(table, "Real egg")
    table.press(*[key] * 12, then_wait=3.5)
    assert table.table.store.unfinished("dodo")


def test_an_unconfirmed_verdict_lapses(table):
    release(table, "Real egg")
    table.press("It fell")
    table.wait(15)
    table.hold(Key.CLOUD, 3)
    assert table.shows("Bridge 1")


def test_a_verdict_can_be_undone(table):
    released_at = release(table, "Real egg")
    table.press("It fell", "Yes")
    wait_until(table, released_at + 20)
    table.press(Key.MENU, "Undo")
    assert table.shows("Bridge 1") and table.shows("0:09")


def test_two_minutes_past_its_estimate_it_is_put_aside(table):
    released_at = release(table, "Real egg")
    wait_until(table, released_at + 300)
    heard = listen(table)
    wait_until(table, released_at + 419)
    assert table.shows("Did the egg reach the boat?")
    table.wait(2)
    assert table.shows("Which game") and heard == []
    table.open("dodo")
    table.press("Continue")
    table.wait(100)
    table.press("Egg is safe", "Yes")
    assert table.shows("The egg is safe!")
    table.wait_for("Times")
    table.press("Times")
    assert table.shows("Next, try fewer jokers")


def test_the_buzzer_keeps_time_beneath_the_menu_and_the_game_is_not_cut_short(switch_on):
    table = switch_on({"dodo": "stage_seconds: [60, 60, 60, 60, 60, 60, 60]"})
    released_at = release(table, "Real egg")
    table.press(Key.MENU, "Help")
    heard = listen(table)
    wait_until(table, released_at + 415)
    assert [round(at - released_at) for at, _hertz in heard] == list(range(50, 420, 60))
    table.press("Back", "Resume")
    assert table.shows("The boat")


@pytest.mark.parametrize(
    ("reports", "built"),
    [([35], 1), ([45], 2), ([140], 4), ([330], 7), ([10, 100], 2), ([10, 190], 5)],
)
def test_a_report_is_about_the_gap_that_the_egg_has_yet_to_cross(table, reports, built):
    released_at = release(table, "Real egg")
    for second in reports:
        wait_until(table, released_at + second)
        before = table.screen.state.built
        table.press("Built!")
    assert table.screen.state.built == built
    table.press(Key.MENU, "Undo")
    assert table.screen.state.built == before


def test_pieces_that_nobody_reported_get_no_time_and_no_close_call(table):
    released_at = release(table, "Real egg")
    for second in (140, 180):
        wait_until(table, released_at + second)
        table.press("Built!")
    table.press("Egg is safe", "Yes")
    table.wait_for("Times")
    table.press("Times")
    assert table.shows("Closest call: Bridge 4, 25 s to spare")
    assert build_times_ms(table.screen.state) == [None, None, None, None, 40_000]


def test_a_tap_on_yes_is_told_again_to_hold_and_a_late_hold_still_counts(table):
    release(table, "Real egg")
    table.press("It fell", Key.CLOUD)
    assert (
        lines_said(table)[-6:]
        == ["Did it really fall?", Say.HOLD_FOR_YES.words, Say.IF_NOT.words] * 2
    )
    table.wait(8)
    table.press("Yes")
    assert table.screen.name == "rescue"
