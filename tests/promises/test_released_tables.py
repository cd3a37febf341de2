"""Each released table, opened or restored, says what it said and plays on from where it stood."""

import csv
import json
import shutil

import pytest
import yaml

from tests.promises.stored import DATA, Folders, assert_shows, bid_in_secret

RELEASED = DATA / "released"
every_table = pytest.mark.parametrize("name", sorted(path.name for path in RELEASED.iterdir()))


@pytest.fixture(params=["opened", "restored"])
def folders(request, name, tmp_path):
    folders = Folders(tmp_path)
    if request.param == "opened":
        shutil.copytree(RELEASED / name / "config", folders.config)
        folders.load(RELEASED / name / "database.sql")
    else:
        folders.says("restore", RELEASED / name / "backup.zip")
    return folders


def known_part(now, then):
    """What is said now, less the fields that are new."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: known_part(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [known_part(*pair) for pair in zip(now, then, strict=True)]
    return now


def rows(text):
    return list(csv.DictReader(text.splitlines()))


def columns(text):
    return [dict(enumerate(line.split())) for line in text.splitlines()]


def record(text):
    return {"heading": text.splitlines()[0], **yaml.safe_load(text)}


def assert_says_what_it_said(folders, name):
    expected = json.loads((RELEASED / name / "expected.json").read_text(encoding="utf-8"))

    def same(now, then):
        assert known_part(now, then) == then

    same(columns(folders.says("export")), columns(expected["list"]))
    same(rows(folders.says("stats")), rows(expected["stats"]))
    same(rows(folders.says("tiles", "export")), rows(expected["tiles"]))
    same(json.loads(folders.says("config", "check", "--json")), expected["settings"])
    for number, game in expected["games"].items():
        same(record(folders.says("export", number)), record(game["record"]))
        same(folders.replay(number), game["replay"])


@every_table
def test_the_commands_say_what_they_said_before_and_after_the_table_has_run(folders, name):
    assert_says_what_it_said(folders, name)
    with folders.switched_on() as table:
        assert table.scene.texts.count("Continue") == 3
    assert_says_what_it_said(folders, name)


@every_table
def test_dodo_waits_at_the_fourth_bridge_with_its_time_left(folders):
    before = folders.moves("dodo")
    with folders.continuing("dodo") as table:
        table.wait(30)
        assert_shows(table, "The egg is waiting.", "2:24")
        table.press("Go on")
        assert_shows(table, "Bridge 4", "0:08")
        table.press("Built!")
        assert_shows(table, "Bridge 5")
    assert folders.moves("dodo")[: len(before)] == before
    assert folders.replay("dodo")["built"] == 4


@every_table
def test_doudou_keeps_its_answers_its_tiles_and_its_secret(folders):
    with folders.continuing("doudou") as table:
        assert_shows(table, "Lay a clue on the reader.")
        # Three answers have gone once round three detectives.
        assert "Red hat, your turn!" in table.ear.phrases
        table.scan("rabbit/curtain")
        table.press("Curtain")
        table.wait(5)
        table.press("Go on")
        assert "Yellow hat, your turn!" in table.ear.phrases
        table.press("Guess")
        assert_shows(table, "Flopsy")
        table.press("Lion", "Cubes")
        table.scan("lion/cubes")
        table.wait_for("Play again")
        assert_shows(table, "You found it! Hooray!")
    replayed = folders.replay("doudou")
    assert (replayed["outcome"], replayed["answers"]) == ("won", [False, False, True, False])


@pytest.mark.parametrize("name", ["seal-it"])
def test_the_bidding_for_turn_order_goes_on(folders):
    with folders.continuing("doodads") as table:
        assert_shows(table, "$18")
        for seat, dollars in {"Yellow": 0, "Red": 2, "Green": 1, "White": 0, "Blue": 1}.items():
            assert table.shows(f"Only {seat} may look.")
            bid_in_secret(table, dollars)
        table.press("Reveal", "Go on")
        assert_shows(table, "Red, who goes first?", "$16")
    assert folders.replay("doodads")["money"]["red"] == 16


@pytest.mark.parametrize("name", ["secret-answer"])
def test_the_dealers_open_offer_can_still_be_accepted(folders):
    with folders.continuing("doodads") as table:
        assert_shows(table, "Turn 1: Trade", "The clock is waiting for you.", "30")
        table.press("Go on", "Answer")
        assert table.shows("Only Red may look.")
        table.press("Only me")
        assert_shows(table, "Yellow offers you a trade.")
        table.press("Accept")
    replayed = folders.replay("doodads")
    assert (replayed["money"]["yellow"], replayed["money"]["red"]) == (4, 1)
    assert "balloon" in replayed["hands"]["red"]


@pytest.mark.parametrize("name", ["sheet-thing-types"])
def test_the_half_filled_score_sheet_keeps_its_numbers(folders):
    with folders.continuing("doodads") as table:
        assert_shows(table, "Yellow, how many different things?", "$53", "7")
        table.press("0", "0")
        assert_shows(table, "Red, how many dollars have you got?")
        table.press("$0–24", "$0–4")
        while "Play again" not in table.keys.values():
            table.press(next(label for label in table.keys.values() if label.startswith("0")))
            assert table.presses < 20
    replayed = folders.replay("doodads")
    assert (replayed["scores"], replayed["winners"]) == ({"yellow": 17, "red": 0}, ["yellow"])
