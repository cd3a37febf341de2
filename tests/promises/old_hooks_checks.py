"""Plays old_hooks_game.py. Run in a scratch tree, it prints each check's failure, or null."""

import json
import traceback
from importlib import import_module
from pathlib import Path

from hardware.keys import PANEL_KEYS, Key
from tests.promises.stored import Folders, assert_shows, phone_at

CHECKS = []
UID = "04A1B2C3D4E5F6"


def check(function):
    CHECKS.append(function)
    return function


@check
def a_deadline_is_met_once_and_at_its_own_time(table, game):
    table.wait(9)
    assert_shows(table, "7 left after 0")
    table.wait(1)
    assert_shows(table, "6 left after 1")
    assert game.calls == [("deadline", 10)]


@check
def a_move_puts_the_deadline_off(table, game):
    table.wait(8)
    table.press("Take")
    table.wait(8)
    assert_shows(table, "5 left after 1")
    assert game.calls == []


@check
def deadlines_follow_one_another_until_the_game_is_over(table, game):
    table.wait(100)
    assert_shows(table, "0 left after 7")
    assert game.calls == [("deadline", 10)] * 7


@check
def a_covered_screen_is_told_so_and_its_deadline_waits(table, game):
    table.press(Key.MENU)
    table.wait(15)
    assert game.calls == [("covered",)]
    table.press("Resume")
    assert_shows(table, "6 left after 1")


@check
def a_screen_can_keep_time_when_covered(table, game):
    game.Turn.keeps_time_when_covered = True
    try:
        table.press(Key.MENU)
        table.wait(10)
        assert game.calls == [("covered",), ("deadline", 10)]
    finally:
        del game.Turn.keeps_time_when_covered


@check
def lights_and_beeps_keep_to_their_times(table, game):
    assert (table.lit, table.tone) == ({Key.MOON}, None)
    table.wait(5)
    assert (table.lit, table.tone) == ({Key.CLOUD}, None)
    table.wait(2)
    assert table.tone == 880
    table.wait(1)
    assert table.tone is None


@check
def speech_is_said_once_for_each_screen(table, game):
    table.wait(2)
    table.press("Take")
    assert [words for words in table.ear.phrases if "to go" in words] == ["7 to go", "5 to go"]


@check
def tiles_reach_only_a_screen_that_takes_them(table, game):
    table.scan(UID)
    table.press("Peek")
    table.scan(UID)
    assert game.calls == [("tag", UID), ("tag left", UID), ("covered",)]


@check
def a_secret_screen_is_silent_with_every_key_lit(table, game):
    table.press("Peek")
    assert_shows(table, "A secret")
    assert "A secret" not in table.ear.phrases
    assert table.lit == set(PANEL_KEYS)


@check
def a_screen_is_deaf_at_first_and_names_its_menu_key(table, game):
    table.press("Peek", "Done")
    assert_shows(table, "A secret")
    table.wait(2)
    table.press("Hide")
    assert_shows(table, "7 left after 0")


@check
def a_screen_is_told_when_its_patience_runs_out(table, game):
    table.press("Peek")
    table.wait(39)
    assert_shows(table, "A secret")
    table.wait(2)
    assert game.calls == [("covered",), ("idle",)]
    assert_shows(table, "Which game shall we play?")


@check
def a_phone_is_refused_or_moves_and_waits_for_the_menu(table, game):
    table.press("Phones")
    origin = next(text for text in table.scene.texts if text.startswith("http://127.0.0.1:"))
    with phone_at(table, origin, code="".join(filter(str.isdigit, table.scene.texts))) as phone:
        phone.tap("Sit down", seat=0)
        assert phone.seat == "First"
        table.press("Done", Key.MENU)
        phone.tap("Take", count=0)
        assert phone.refusal == "Take at least one."
        phone.tap("Take", count=2)
        assert phone.shows("5 in the heap")
        table.press("Resume")
        assert_shows(table, "5 left after 1")


def failure_of(function):
    game = import_module("companion.games.pebbles.game")
    game.calls.clear()
    folders = Folders(Path(function.__name__).resolve())
    folders.config.mkdir(parents=True)
    (folders.config / "table.yaml").write_text("web: {host: 127.0.0.1, port: 0}")
    try:
        with folders.switched_on() as table:
            table.open("pebbles")
            table.press("Play")
            function(table, game)
    except Exception:
        return f"{traceback.format_exc()}The screens had noted {game.calls}"
    return None


if __name__ == "__main__":
    print(json.dumps({function.__name__: failure_of(function) for function in CHECKS}))
