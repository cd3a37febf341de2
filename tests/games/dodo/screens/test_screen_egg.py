from itertools import pairwise

import pytest

from hardware.keys import FIVE_KEYS, Key
from tests.support.dodo import build, count_in, listen, release, wait_until


def state(table):
    return table.table.screen.play.state


def test_a_whole_game_is_won(table):
    release(table)
    build(table, 20, 40, 40, 40, 40, 40, 40)
    assert table.shows("The boat is ready!")
    table.wait(3)
    assert table.shows("The egg is safe!")
    table.wait_for("Times")
    table.press("Times")
    assert table.shows("Closest call: Bridge 1, 10 s to spare")
    assert table.shows("Next, try Scramble")
    assert [s for s in table.ear.sounds if s != "click"] == [
        *("dodo-hello", "release", "warning"),
        *["bridge"] * 7,
        *("party", "crack", "chick"),
    ]
    [day] = table.table.store.statistics()
    assert (day.game, day.plays, day.wins) == ("dodo", 1, 1)


def test_a_whole_game_is_lost_and_one_press_plays_again(table):
    release(table)
    table.wait(31)
    assert table.shows("The egg fell")
    assert "fall" in table.ear.sounds
    table.wait_for("Play again")
    assert table.keys[Key.HEART] == "Easier" and "dodo/levels/stroll" in table.scene.pictures
    table.press("Play again")
    count_in(table, "Release")
    assert table.shows("Bridge 1") and table.shows("0:30") and table.shows("5:00")


def test_the_real_egg_is_offered_first_and_the_release_is_counted_in(table):
    table.open("dodo")
    table.press("Play")
    assert table.keys[Key.STAR] == "Real egg"
    table.press("Screen egg", "Release")
    table.wait(3)
    assert table.ear.phrases[-6:-1] == ["Three", "Two", "One", "Here it comes!", "Build bridge 1!"]


@pytest.mark.parametrize("gap", [0.1, 0.3, 0.8])
def test_a_double_press_builds_one_bridge(table, gap):
    release(table)
    table.wait(5)
    table.press("Built!", "Built!", then_wait=gap)
    assert state(table).built == 1


@pytest.mark.parametrize(("edge", "built"), [(29.999, 1), (29.9996, 1), (30.0, 0), (30.001, 0)])
@pytest.mark.parametrize("handled_after", [0, 0.2])
def test_a_press_is_judged_by_its_edge(table, edge, built, handled_after):
    released_at = release(table)
    wait_until(table, released_at + edge)
    table.set_button(Key.STAR, down=True)
    table.clock.now += handled_after  # A slow frame: the loop does not run.
    table.wait(0.1)
    assert state(table).built == built
    assert table.shows("Bridge 2" if built else "The egg fell")


@pytest.mark.parametrize("pause", ["Pause", Key.MENU])
def test_paused_time_does_not_count(table, pause):
    released_at = release(table)
    wait_until(table, released_at + 10)
    heard = listen(table)
    table.press(pause)
    table.wait(200)
    assert heard == []
    if pause is Key.MENU:
        table.press("Resume")
    table.press("Go on")
    assert table.shows("0:20")


def test_the_leds_drain_and_fill_again_with_a_bridge(table):
    released_at = release(table)
    for second, left in [(1, 5), (7, 4), (13, 3), (19, 2), (25, 1)]:
        wait_until(table, released_at + second)
        assert table.lit == {*FIVE_KEYS[:left], Key.MENU}
    table.press("Built!")
    assert table.lit == {*FIVE_KEYS, Key.MENU}


def test_the_buzzer_quickens_and_rises(table):
    released_at = release(table)
    heard = listen(table)
    wait_until(table, released_at + 29.9)
    times, pitches = zip(*heard, strict=True)
    gaps = [round(later - earlier, 3) for earlier, later in pairwise(times)]
    assert times[0] - released_at == pytest.approx(14)
    assert gaps == [2] * 4 + [1] * 4 + [0.5] * 4 + [0.25] * 7
    assert list(pitches) == sorted(pitches) and pitches[0] < pitches[-1]


def test_the_cues_keep_time_while_the_loop_is_held_up(table):
    released_at = release(table)
    beeps = 0
    while (due := table.cues.step()) and due < released_at + 30:
        beeps += table.tone is not None
        table.clock.now = due
    assert beeps >= 20
    assert table.lit == {Key.STAR, Key.MENU}


def test_a_restart_resumes_paused_at_most_five_seconds_back(table, switch_on):
    released_at = release(table)
    build(table, 10)
    wait_until(table, released_at + 41.9)
    table = switch_on()
    table.open("dodo")
    table.press("Continue")
    table.wait(60)
    assert state(table).paused and state(table).built == 1
    assert 36_900 <= state(table).rolled_ms <= 41_900
    rolled = state(table).rolled_ms / 1000
    table.press("Go on")
    table.wait(75 - rolled - 1)
    assert table.shows("0:01")
    table.wait(1)
    assert table.shows("The egg fell")


def test_undo_takes_back_a_bridge_but_not_the_time(table):
    released_at = release(table)
    build(table, 5)
    wait_until(table, released_at + 20)
    table.press(Key.MENU, "Undo", "Go on")
    assert table.shows("Bridge 1") and table.shows("0:10")


def test_undo_is_not_offered_once_the_egg_has_crossed_the_bridge(table):
    release(table)
    build(table, 5)
    table.wait(30)
    table.press(Key.MENU)
    assert "Undo" not in table.keys.values()


def test_a_win_can_be_undone_and_leaves_no_false_best_time(table):
    release(table)
    build(table, *[10] * 7)
    table.wait_for("Play again")
    table.press(Key.MENU, "Undo", "Go on")
    assert table.shows("The boat")
    assert table.table.store.unfinished("dodo")
    build(table, 20)
    table.wait_for("Play again")
    table.press("Play again")
    count_in(table, "Release")
    assert table.table.store.recall("dodo/best-times")["plain"][-1] > 30_000


def test_a_bridge_can_collapse(table):
    release(table)
    table.press("It fell", "Yes")
    assert table.shows("The egg fell")


def test_a_long_game_is_never_taken_for_idle(switch_on):
    table = switch_on({"dodo": "stage_seconds: [20m, 45, 45, 45, 45, 45, 45]"})
    release(table)
    table.wait(15 * 60)
    assert table.shows("5:00")


def test_the_result_compares_each_piece_with_the_tables_best(table):
    release(table)
    build(table, 12, 25)
    table.wait(100)
    table.press("Play again")
    count_in(table, "Release")
    build(table, 9, 31)
    table.wait(100)
    table.press("Times")
    chart = [words for words in table.scene.texts if words.isdigit()]
    assert chart[:6] == ["1", "9", "12", "2", "32", "26"]


def test_the_screen_die_shows_all_six_materials(table):
    release(table, "Real egg")
    materials = {f"dodo/{m}" for m in ("bamboo", "leaf", "hammer", "plank", "nails", "rope")}
    rolled = set()
    for _ in range(40):
        table.press("Roll")
        [face] = materials.intersection(table.scene.pictures)
        rolled.add(face)
    assert rolled == materials
