import logging

import pytest

from companion.games.dodo.screens.rolling import Rolling
from companion.table.screen import Screen
from hardware.keys import Key
from tests.support.dodo import build, listen, release


@pytest.mark.parametrize(
    "method",
    ["draw", "actions", "lights", "beeps", "speech", "deadline", "keep_up", "_do", "_build"],
)
def test_a_failing_screen_is_logged_and_its_game_goes_on(table, monkeypatch, caplog, method):
    release(table)
    build(table, 5)
    table.proofreader.expects_oops = True
    with monkeypatch.context() as broken:
        broken.setattr(Rolling, method, lambda *_: 1 / 0)
        table.wait(5)
        if method == "_build":
            table.press(Key.STAR)
    assert table.shows("Your game is safe")
    [record] = [record for record in caplog.records if record.levelno >= logging.ERROR]
    assert record.exc_info[0] is ZeroDivisionError
    table.wait(1)
    table.press("Go on", "Continue", "Go on")
    assert table.shows("Bridge 2")


def test_a_deadline_that_never_moves_cannot_hang_the_table(table):
    class Stubborn(Screen):
        actions = staticmethod(dict)

        def draw(self, scene):
            scene.backdrop("table/backdrop")

        def deadline(self):
            return self.opened_at

        def on_deadline(self):
            pass

    table.proofreader.expects_oops = True
    table.table.open(Stubborn(table.table))
    table.wait(1)
    assert table.shows("Oops")


def test_with_no_sound_device_the_buzzer_stands_in(table):
    table.ear.works = False
    heard = listen(table)
    release(table)
    table.wait(1)
    assert table.ear.sounds == []
    assert [hertz for _, hertz in heard[-2:]] == [784, 1047]


def test_the_menu_silences_everything_until_the_next_guests(table):
    release(table)
    table.press(Key.MENU, "Sound off")
    heard, before = listen(table), (list(table.ear.sounds), list(table.ear.phrases))
    table.press("Resume", "Go on")
    table.wait(40)
    assert heard == [] and (table.ear.sounds, table.ear.phrases) == before
    table.wait(300)
    assert table.shows("Which game") and not table.table.is_silent


def test_a_failed_reader_is_signed_and_the_timer_carries_on(table):
    release(table)
    table.reader.unplug()
    table.poll_for(1)
    assert table.shows("Tile reader is off")
    build(table, 5)
    assert table.shows("Bridge 2")
    table.reader.plug_in()
    table.poll_for(2)
    assert not table.shows("Tile reader is off")


def test_a_move_is_on_the_disk_before_it_is_shown(table, tmp_path):
    from companion.store.archive import Archive

    release(table)
    game_id, found = table.table.store.unfinished("dodo").id, []

    def check():
        if table.shows("Bridge 2") and not found:
            found.extend(Archive(tmp_path / "data").game(game_id).moves)

    table.on_step.append(check)
    build(table, 5)
    assert "built" in found[-1]


def test_other_threads_reach_the_state_through_the_queue(table):
    table.table.later(lambda: table.table.tell("One tile at a time, please.", "table/oops"))
    table.wait(1)
    assert table.shows("One tile at a time")
    table.wait(5)
    assert not table.shows("One tile at a time")


def test_going_to_rest_does_not_make_the_loop_busy(switch_on):
    table = switch_on({"kiosk": "attract_after: 20s"})
    table.wait(21)
    assert table.table.screen.name == "attract"
    assert not table.loop.is_busy(table.clock())
    table.press(Key.STAR)
    assert table.loop.is_busy(table.clock())


@pytest.mark.parametrize(("is_nudged", "naps"), [(False, 10), (True, 1)])
def test_a_resting_loop_polls_only_if_nothing_will_nudge_it(table, monkeypatch, is_nudged, naps):
    table.wait(11)
    loop, end, taken = table.loop, table.clock.now + 0.999, []

    def nap(seconds):
        taken.append(seconds)
        table.clock.now += seconds
        if table.clock.now > end:
            loop.stop()

    monkeypatch.setattr(loop.inbox, "wait", nap)
    loop.run(pump=lambda: None, on_round=lambda: None, will_be_nudged=lambda: is_nudged)
    assert len(taken) == naps


def test_a_nudge_ends_a_wait_but_is_no_input(table):
    inbox = table.loop.inbox
    for _twice in range(2):
        inbox.nudge()
    assert not inbox.wait(3600)
    assert inbox.take(table.clock()) == []


@pytest.mark.parametrize(
    ("presses", "seconds"),
    [((), 0.4), (("Dodo",), 2), (("Doodads",), 2), (("Doudou",), 0.4), (("Doudou", "Play"), 0.05)],
)
def test_the_reader_is_polled_as_seldom_as_the_screen_allows(table, presses, seconds):
    table.press(*presses)
    assert table.loop.watcher._pause() == seconds


def test_a_frame_that_the_disk_has_kept_waiting_carries_the_sign(table, monkeypatch):
    release(table)
    store, signs = table.table.store, []

    def give_up(_timeout):
        monkeypatch.setattr(type(store), "is_saving", False)

    monkeypatch.setattr(store, "flush", give_up)
    table.on_step.append(
        lambda: table.shows("Bridge 2") and signs.append(table.shows("Not saving"))
    )
    build(table, 5)
    assert signs and all(signs)


def test_a_clean_press_is_answered_three_milliseconds_after_its_edge(table):
    table.pins.set_button(table.table.own_settings.pins.button_pins()[Key.STAR], True)
    table.wait(0.0029)
    assert table.screen.name == "home"
    table.wait(0.0002)
    assert table.shows("How to play")


def test_the_click_comes_before_the_picture_and_the_speech_after_it(table, monkeypatch):
    heard_by_then, spoken = [], len(table.ear.phrases)

    def show(shapes):
        if table.screen.name != "home":
            heard_by_then.append((table.ear.sounds[-1:], len(table.ear.phrases)))

    monkeypatch.setattr(table.display, "show", show)
    table.press(Key.STAR)
    assert heard_by_then[0] == (["click"], spoken)
    assert len(table.ear.phrases) > spoken
