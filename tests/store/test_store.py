import math
import os
import sqlite3
import threading
from datetime import date, timedelta

import pytest

from companion.store.archive import Archive
from companion.store.errors import FolderInUse, NotAFolder
from companion.store.values import Status, Tag


def play(store, game="dodo", outcome="won", seconds=10):
    game_id = store.begin(game, 1, {})
    store.append(game_id, {"built": 1})
    store.finish(game_id, outcome, {}, seconds)
    return game_id


def test_a_new_folder_is_empty_and_saving(store):
    assert (store.unfinished("dodo"), store.tags(), store.recall("pin")) == (None, {}, None)
    assert store.is_saving
    assert store.notices == []


def test_everything_comes_back_after_a_restart(used_folder, open_store):
    store = open_store()
    game = store.unfinished("dodo")
    assert (game.id, game.rules_version, game.options) == (2, 1, {"egg": "real"})
    assert game.moves == ({"release": 0},)
    assert store.unfinished("doudou") is None
    assert store.tags() == {"04A1": Tag("red box", "bear")}
    assert store.recall("language") == "fr"
    assert store.begin("doodads", 1, {}) == 3


def test_a_new_game_abandons_only_its_own_kind_and_deletes_nothing(store, folder):
    first = store.begin("dodo", 1, {})
    store.append(first, "release")
    store.begin("doudou", 1, {})
    store.begin("dodo", 1, {})
    assert store.flush(30)
    assert [game.status for game in Archive(folder).games()] == ["abandoned", "playing", "playing"]
    assert Archive(folder).game(first).moves == ("release",)


def test_undo_reopens_a_game_that_has_just_finished(store, folder):
    game = play(store)
    assert store.flush(30)
    store.truncate(game, 0)
    store.append(game, "another")
    assert store.flush(30)
    assert store.unfinished("dodo").moves == ("another",)
    assert Archive(folder).game(game) == store.unfinished("dodo")
    assert store.statistics() == []


def test_a_game_set_aside_is_not_offered_but_can_be_exported(used_folder, open_store):
    with open_store() as store:
        store.set_aside(2, "Move 1 is unknown.")
        store.truncate(2, 0)
        assert store.unfinished("dodo") is None
    game = Archive(used_folder).game(2)
    assert (game.status, game.reason) == (Status.SET_ASIDE, "Move 1 is unknown.")
    assert game.moves == ({"release": 0},)


def test_a_late_change_to_an_earlier_game_is_ignored(store, folder):
    earlier, later = play(store), store.begin("dodo", 1, {})
    store.truncate(earlier, 0)
    store.append(999, "stray")
    assert store.flush(30)
    assert store.unfinished("dodo").id == later
    assert Archive(folder).game(earlier).status == Status.FINISHED


def test_callers_cannot_alter_what_is_stored(store):
    value = {"seats": ["Ann"]}
    store.append(store.begin("doodads", 1, value), value)
    store.remember("last", value)
    value["seats"].append("Bo")
    store.recall("last")["seats"].clear()
    store.unfinished("doodads").options["seats"].clear()
    game = store.unfinished("doodads")
    assert game.options == game.moves[0] == store.recall("last") == {"seats": ["Ann"]}


@pytest.mark.parametrize("value", ["'); DROP TABLE games", "\0🎲\ud800", 2**80, "007", False, []])
def test_awkward_values_come_back_exactly(open_store, value):
    with open_store() as store:
        store.append(store.begin("dodo", 1, {}), value)
        store.remember("note", value)
    store = open_store()
    assert repr(store.recall("note")) == repr(store.unfinished("dodo").moves[0]) == repr(value)


def test_values_that_cannot_be_stored_do_not_hold_up_the_rest(store, folder):
    game = store.begin("dodo", 1, {})
    store.append(game, math.nan)
    store.append(game, {1})
    store.finish(game, "won", {}, math.nan)
    store.enrol("04A1", "box \ud800", "bear")
    assert store.flush(30)
    assert Archive(folder).game(game).moves == ({"not JSON": "nan"}, {"not JSON": "{1}"})
    assert Archive(folder).tags() == store.tags() == {"04A1": Tag("box ?", "bear")}


def test_a_new_sticker_replaces_the_lost_one_in_that_box_only(store, folder):
    store.enrol("0001", "red", "bear")
    store.enrol("0002", "blue", "bear")
    store.enrol("0003", "red", "bear")
    assert store.flush(30)
    assert Archive(folder).tags() == {"0002": Tag("blue", "bear"), "0003": Tag("red", "bear")}


def test_tags_and_notes_can_be_removed(used_folder, open_store):
    with open_store() as store:
        store.replace_tags({})
        store.remember("language", None)
    store = open_store()
    assert (store.tags(), store.recall("language")) == ({}, None)


def test_an_idle_hour_makes_no_write_and_no_log_line(used_folder, disk, open_store, files, caplog):
    store = open_store()
    store.append(2, {"built": 5})
    store.clock.advance(20)
    before = files(used_folder)
    disk.statements.clear()
    for _minute in range(60):
        store.remember("language", "fr")
        store.remember("never set", None)
        store.enrol("04A1", "red box", "bear")
        store.clock.advance(60)
    assert files(used_folder) == before
    assert (disk.statements, caplog.messages) == ([], [])


def test_a_restart_leaves_a_fresh_backup_alone(used_folder, open_store, files):
    before = files(used_folder)
    with open_store() as store:
        store.clock.advance(3600)
    assert files(used_folder) == before


def test_pruning_keeps_the_counts(open_store, folder):
    store = open_store(keep_games=2)
    unfinished = store.begin("doodads", 1, {})
    store.begin("dodo", 1, {})
    for outcome in ["won", "lost", "won"]:
        play(store, outcome=outcome)
    store.clock.wall += timedelta(days=1)
    for _game in range(4):
        play(store, "doudou", seconds=2.5)
    dodo, doudou = store.statistics()
    assert (dodo.day, dodo.plays, dodo.wins, dodo.seconds) == (date(2031, 3, 14), 3, 2, 30)
    assert dodo.outcomes == {"won": 2, "lost": 1, "abandoned": 1}
    assert (doudou.game, doudou.day, doudou.plays) == ("doudou", date(2031, 3, 15), 4)

    latest = store.begin("doudou", 1, {})
    assert store.statistics() == [dodo, doudou]
    latest_dodo = 5
    assert [game.id for game in Archive(folder).games()] == [unfinished, latest_dodo, 8, 9, latest]


def test_pruning_can_be_turned_off(open_store, folder):
    with open_store(keep_games=None) as store:
        for _game in range(1100):
            play(store)
            assert store.flush(30)
    assert len(Archive(folder).games()) == 1100


def test_a_wall_clock_that_jumps_back_does_not_prune_the_newest(open_store, folder):
    with open_store(keep_games=2) as store:
        for _game in range(5):
            play(store)
            store.clock.wall -= timedelta(days=1)
    assert [game.id for game in Archive(folder).games()] == [4, 5]


def test_ten_thousand_games_leave_threads_files_and_size_flat(open_store, folder):
    store = open_store(keep_games=50)

    def footprint(games):
        for number in range(games):
            play(store)
            if number % 100 == 0:
                assert store.flush(30)
        store.clock.advance(20)
        return threading.active_count(), len(os.listdir("/dev/fd"))  # noqa: PTH208

    assert footprint(500) >= footprint(9500)
    assert store.statistics()[0].plays == 10_000
    assert (folder / "companion.sqlite3").stat().st_size < 100_000


@pytest.fixture
def steps(monkeypatch):
    """Grows by one for each instruction that SQLite runs for the table, but not for its backup."""
    steps, connect = [], sqlite3.connect

    def counting_connect(*arguments, **options):
        db = connect(*arguments, **options)
        if threading.current_thread().name != "store-backups":
            db.set_progress_handler(lambda: steps.append(1), 1)
        return db

    monkeypatch.setattr(sqlite3, "connect", counting_connect)
    return steps


def test_opening_does_no_more_work_for_many_finished_games(steps, open_store):
    def steps_to_open_after(games):
        with open_store(keep_games=None) as store:
            for _game in range(games):
                play(store)
        steps.clear()
        with open_store():
            return len(steps)

    assert steps_to_open_after(1) == steps_to_open_after(150) > 0


def test_a_move_is_no_more_work_late_in_a_long_game(steps, store):
    game = store.begin("dodo", 1, {})

    def steps_of_a_move_after(others):
        for number in range(others):
            store.append(game, number)
        assert store.flush(30)
        steps.clear()
        store.append(game, "one more")
        assert store.flush(30)
        return len(steps)

    assert steps_of_a_move_after(5) == steps_of_a_move_after(500) > 0


def test_a_second_copy_is_refused_until_the_first_closes(store, open_store):
    with pytest.raises(FolderInUse, match="Another copy"):
        open_store()
    play(store)
    store.close()
    assert open_store().statistics()[0].plays == 1


@pytest.mark.parametrize("below", ["", "data"])
def test_a_file_in_place_of_the_folder_is_refused(open_store, folder, below):
    folder.write_text("menu")
    with pytest.raises(NotAFolder, match="a file is in the folder's place"):
        open_store(folder / below)
    assert folder.read_text() == "menu"
