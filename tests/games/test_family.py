"""What a table remembers of a family at home, and of a visit in a café."""

import pytest

from companion.table.family import keepsakes_earned
from hardware.keys import Key
from tests.support.dodo import build, count_in
from tests.support.kiosk import installed, let_in
from tests.support.speech import lines_said

HOME = {"table": "place: home"}


def begin(table, game):
    table.open(game)
    table.press("Play")
    if "Skip" in table.keys.values():
        table.press("Skip")


def win_dodo(table, *choices):
    begin(table, "dodo")
    table.press("Screen egg", *choices)
    count_in(table, "Release")
    build(table, *[5] * 7)
    table.wait_for("Play again")


def play_doudou(table, *team, guess=("Lion", "Cubes")):
    begin(table, "doudou")
    table.press(*team)
    table.scan("lion/cubes")
    table.press("Guess", *guess, "Reveal")
    table.wait_for("Play again")


def walk_away(table):
    table.wait(30 * 60)
    table.press(Key.STAR)
    assert table.screen.name == "home"


def test_a_new_family_starts_on_stroll_is_offered_the_next_level_and_keeps_it(switch_on):
    table = switch_on(HOME)
    win_dodo(table)
    assert table.screen.state.options.level == "stroll"
    table.press("Harder")
    count_in(table, "Release")
    build(table, *[5] * 7)
    table.wait_for("Play again")
    table = switch_on()
    begin(table, "dodo")
    table.press("Screen egg")
    assert table.shows("Ramble")
    assert keepsakes_earned(table.table, "dodo") == ["stroll", "ramble"]


def test_a_game_lost_at_once_does_not_change_the_familys_level(switch_on):
    table = switch_on(HOME)
    begin(table, "dodo")
    table.press("Screen egg", "Harder", "Harder", "Harder", "Harder")
    count_in(table, "Release")
    table.wait_for("Home")
    table.press("Home")
    begin(table, "dodo")
    table.press("Screen egg")
    assert table.shows("Stroll")


def test_at_home_the_team_and_the_album_outlast_a_restart(switch_on):
    table = switch_on(HOME)
    play_doudou(table, "Detectives", "Detectives")
    assert "That is a new picture for your album!" in table.ear.phrases
    table = switch_on()
    table.press("Album")
    assert table.ear.phrases[-2:] == ["It is the lion!", "Behind the cubes!"]
    table.press("Done")
    table.open("doudou")
    table.press("Play")
    assert "Three detectives." in lines_said(table)


def test_only_a_win_adds_a_picture_and_only_once(table):
    play_doudou(table, guess=("Lion", "Bed"))
    assert "Album" not in table.keys.values()
    for _ in range(2):
        table.press("Home")
        play_doudou(table)
    assert keepsakes_earned(table.table, "doudou") == ["lion/cubes"]
    assert sum("album" in phrase for phrase in table.ear.phrases) == 1


def test_the_album_has_a_page_for_each_game(table):
    win_dodo(table)
    table.press("Home")
    play_doudou(table)
    table.press("Home", "Album")
    assert "dodo/chicks/ramble" in table.scene.pictures
    assert table.scene.pictures.count("dodo/egg-empty") == 4
    table.press("Next page")
    assert table.screen.name == "album-doudou"
    assert len(table.games["doudou"].keepsakes()) == 25


def test_in_a_cafe_it_all_lasts_for_the_visit(table):
    win_dodo(table, "Harder")
    table.press("Home")
    assert "Album" in table.keys.values()
    walk_away(table)
    assert "Album" not in table.keys.values()
    assert table.table.store.recall("family") is None
    begin(table, "dodo")
    table.press("Screen egg")
    assert table.shows("Ramble")


def test_a_familys_album_is_hidden_while_the_table_is_in_a_cafe_and_then_comes_back(switch_on):
    win_dodo(switch_on(HOME))
    assert "Album" not in switch_on({"table": "place: cafe"}).keys.values()
    assert "Album" in switch_on(HOME).keys.values()


def test_the_album_is_in_the_backup(switch_on, tmp_path):
    stick = installed(tmp_path / "stick")
    table = switch_on({"table": "place: home\nlanguage: en"}, adapt=stick)
    table.press("Later")
    play_doudou(table)
    table.press("Home")
    let_in(table, "Backup", "Back up")
    table = switch_on(data="another", adapt=stick)
    let_in(table, "Backup", "Restore")
    table.press(Key.STAR, "Restore")
    assert keepsakes_earned(switch_on(data="another").table, "doudou") == ["lion/cubes"]


@pytest.mark.parametrize(
    "stored",
    [
        "text",
        {"album": 3, "played": "dodo", "doudou/team": "many", "dodo/plans": []},
        {"album": {"dodo": ["gone"]}, "doudou/team": 9},
        {"dodo/plans": {"screen": ["gone", 99, False]}, "doudou/team": -1},
    ],
)
def test_damaged_family_notes_do_not_stop_a_game(switch_on, stored):
    switch_on(HOME).table.store.remember("family", stored)
    table = switch_on()
    play_doudou(table)
    table.press("Home")
    win_dodo(table)
    table.press("Album")
    assert table.screen.name == "album-dodo"


def test_at_home_a_language_takes_a_hold_and_stays(switch_on):
    table = switch_on(HOME)
    table.press("Language", Key.HEART)
    assert table.screen.name == "languages"
    table.press("Deutsch")
    walk_away(table)
    assert switch_on().shows("Sprache")


def test_at_home_the_volume_lasts_for_the_evening_unless_a_grown_up_keeps_it(switch_on):
    table = switch_on(HOME)
    usual = table.table.volume
    for keys, kept in (([], usual), (["Keep"], usual - 20)):
        table.open("doudou")
        table.press("Continue" if keys else "Play")
        if not keys:
            table.press("Skip", "Deal for us", then_wait=10)
        table.press(Key.MENU, "Volume", "Softer", "Softer", *keys)
        assert table.table.volume == usual - 20
        table = switch_on()
        assert table.table.volume == kept
