"""Follows docs/adding-a-game.md in a scratch copy, and plays the contract of architecture.md."""

import json
import re
import shutil
import subprocess
import sys
from functools import cached_property
from pathlib import Path

import pytest

from companion.table.game import Game
from companion.table.screen import Screen
from companion.table.screens.in_play import PlayScreen

ROOT = Path(__file__).parents[1]
NAMED_BLOCK = re.compile(r"```\w+\n(?:#|<!--) (\S+/\S+)(?: -->)?\n(.*?)```", re.DOTALL)
CONTRACT = re.search(
    r"## The game contract.*?```python\n(.*?)```",
    (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8"),
    re.DOTALL,
)[1]
DEMO = """
from pathlib import Path
from companion.cli.virtual_table import virtual_table
from companion.games.pebbles.demo import play
from hardware.keys import Key

with virtual_table(Path("data")) as table:
    table.display.pixels()
    table.press(Key.CLOUD)
    play(table)
    assert table.shows("You took the last one!")
"""
CONTRACT_TEST = """
from companion.games.pebbles.start import HowMany
from hardware.keys import Key

def test_it(table):
    table.open("pebbles")
    table.press("Play", "Take", Key.MENU, "Undo", Key.MENU, "Help", "Done", "Resume")
    table.wait(60)
    assert table.shows("Too late!")
    table.press(*["Take"] * 7, then_wait=0.1)
    assert table.screen.play.is_over
    table.wait(1)
    table.press("Home")
    assert table.screen.name == "home"
    table.table.open(HowMany(table.games["pebbles"]))
    table.press("Many")
    assert table.screen.state.left == 12
"""


@pytest.fixture
def python(tmp_path):
    """Runs Python in a copy of the project that has Pebbles."""
    for folder in ("companion", "hardware", "config", "assets", "tests/support"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.ogg"))
    for file in ("pyproject.toml", "tests/__init__.py", "tests/conftest.py"):
        shutil.copy(ROOT / file, tmp_path / file)
    page = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    for name, code in [*NAMED_BLOCK.findall(page), ("companion/games/pebbles/__init__.py", "")]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(code, encoding="utf-8")
    games = tmp_path / "companion" / "cli" / "games.py"
    games.write_text(
        re.sub(r"GAMES = .*", 'GAMES = ("dodo", "doudou", "doodads", "pebbles")', games.read_text())
    )

    def run(*arguments):
        done = subprocess.run([sys.executable, *arguments], cwd=tmp_path, capture_output=True)
        assert done.returncode == 0, (done.stdout + done.stderr).decode()
        return done.stdout

    return run


def test_the_page_makes_a_game_that_plays_exports_and_replays(python, tmp_path):
    python("-c", DEMO)
    record = python("-m", "companion", "export", "last", "--data", "data")
    (tmp_path / "game.yaml").write_bytes(record)
    result = json.loads(python("-m", "companion", "replay", "--json", "game.yaml"))
    assert result == {"outcome": "finished", "left": 0}
    assert b"2 passed" in python("-m", "pytest", "tests/games/test_pebbles.py")


def test_the_contracts_example_plays(python, tmp_path):
    (tmp_path / "companion/games/pebbles/game.py").write_text(CONTRACT, encoding="utf-8")
    (tmp_path / "tests/test_contract.py").write_text(CONTRACT_TEST, encoding="utf-8")
    python("-m", "pytest", "tests/test_contract.py")


def test_the_contracts_example_names_every_member_that_can_be_defined():
    members = {
        name
        for kind in (Game, Screen, PlayScreen)
        for name, member in vars(kind).items()
        if not name.startswith("_") and not isinstance(member, property | cached_property)
    }
    named = set(re.findall(r"(\w+)(?:\(| =)", CONTRACT))
    assert members - named == {"next_alarm"}
