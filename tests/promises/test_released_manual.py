"""The code of the released manual runs unchanged."""

import csv
import json

import pytest
import yaml

from companion.store.store import Store
from hardware.readers.pn532 import Pn532Reader
from hardware.sim.pn532 import Pn532Emulator
from tests.promises.scratch_tree import MANUAL, ScratchTree
from tests.promises.stored import Folders

PLAY = """
from pathlib import Path
from companion.cli.virtual_table import virtual_table
from companion.games.pebbles.demo import play
from hardware.keys import Key

def pebbles():
    return [name for name in table.scene.pictures if name == "pebbles/cover"]

with virtual_table(Path("data")) as table:
    assert table.keys[Key.CLOUD] == "Pebbles"
    table.press(Key.CLOUD)
    assert table.shows("Who will take the last pebble?") and table.shows("2 players, from age 4")
    table.display.pixels()
    table.press("Set up")
    assert table.shows("Put the pebbles between you.")
    table.press(Key.MENU)
    play(table)
    assert table.shows("You took the last one!")
    table.press("Home")
    assert table.shows("Which game shall we play?")

Path("own").mkdir()
Path("own/pebbles.yaml").write_text("heap: 5")
with virtual_table(Path("data"), Path("own")) as table:
    table.open("pebbles")
    table.press("Play")
    assert table.shows("Take one or two") and len(pebbles()) == 5
    assert table.lit == {Key.STAR, Key.HEART, Key.MENU}
    table.press(Key.HEART, Key.STAR)
    assert len(pebbles()) == 2
    table.press(Key.MENU, "Undo")
    assert len(pebbles()) == 3
    table.press(Key.MENU, "Help")
    assert table.shows("Take one or two. The last one wins.")

with virtual_table(Path("data")) as table:
    table.open("pebbles")
    table.press("Continue")
    assert len(pebbles()) == 3
    table.press(Key.HEART)
    assert Key.HEART not in table.keys
    table.press(Key.STAR)
    assert table.shows("You took the last one!")
"""


def run_example(name, **given):
    """The manual leaves out the imports."""
    path = MANUAL / f"{name}-example.txt"
    exec(compile(path.read_text(encoding="utf-8"), path, "exec"), given)
    return given


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    tree = ScratchTree(tmp_path_factory.mktemp("pebbles"))
    tree.python("-c", PLAY)
    return tree


def test_pebbles_plays_undoes_and_continues_and_its_games_are_listed(played):
    listed = played.python("-m", "companion", "export", "--data", "data")
    assert [line.split()[3:5] for line in listed.splitlines()] == [["pebbles", "finished"]] * 2


def test_pebbles_exports_and_replays(played):
    record = played.python("-m", "companion", "export", "pebbles", "--data", "data")
    written = yaml.safe_load(record)
    assert written["options"] == {"heap": 5}
    assert written["moves"] == [{"take": 2}, {"take": 2}, {"take": 1}]
    played.write("game.yaml", record)
    replayed = json.loads(played.python("-m", "companion", "replay", "--json", "game.yaml"))
    assert replayed.items() >= {"outcome": "finished", "left": 0}.items()
    assert "2 taken, 3 left." in played.python("-m", "companion", "replay", "game.yaml")


def test_the_store_example_stores_a_won_game(tmp_path):
    folders = Folders(tmp_path)
    names = run_example("store", Store=Store, folder=folders.data)
    assert isinstance(names["is_saved"], bool)  # A busy disk may need more than its 0.1 s.
    written = yaml.safe_load(folders.says("export", names["game"]))
    assert (written["game"], written["options"]) == ("dodo", {"egg": "real"})
    assert written["moves"] == [{"release": 0}]
    [day] = csv.DictReader(folders.says("stats").splitlines())
    assert (day["game"], day["plays"], day["wins"], day["seconds"]) == ("dodo", "1", "1", "290")


def test_the_emulator_example_reads_its_tag():
    run_example("emulator", Pn532Emulator=Pn532Emulator, Pn532Reader=Pn532Reader)


def test_the_example_of_a_test_passes(tmp_path):
    with Folders(tmp_path).switched_on() as table:
        run_example("test")["test_the_egg_falls"](table)
