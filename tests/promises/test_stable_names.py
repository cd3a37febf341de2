"""The released names keep their import paths and parameters, and the old hooks their meaning."""

import ast
import inspect
import json
import pkgutil
import re
from pathlib import Path

import pytest

from tests.promises.old_hooks_checks import CHECKS
from tests.promises.scratch_tree import MANUAL, NAMED_BLOCK, ScratchTree
from tests.promises.stored import DATA

LINES = [
    line
    for name in ("manual-names.txt", "hardware-names.txt")
    for line in (DATA / name).read_text(encoding="utf-8").splitlines()
]


def assert_takes(function, released):
    """Every call that fitted the released parameters fits now. New ones need defaults."""
    signature = inspect.signature(function)
    now = [each for each in signature.parameters.values() if each.name != "self"]
    names = [each.strip("*=") for each in released]
    assert [each.name for each in now[: len(names)]] == names, signature
    for old, new in zip(released, now, strict=False):
        assert new.kind is (new.VAR_POSITIONAL if "*" in old else new.POSITIONAL_OR_KEYWORD), new
        assert "=" not in old or new.default is not new.empty, f"{new} has lost its default"
    for new in now[len(names) :]:
        is_variadic = new.kind in (new.VAR_POSITIONAL, new.VAR_KEYWORD)
        assert is_variadic or new.default is not new.empty, f"{new} is new, and has no default"


@pytest.mark.parametrize("module", sorted({line.partition(":")[0] for line in LINES}))
def test_a_module_keeps_its_released_names_and_their_parameters(module):
    for line in LINES:
        name, is_called, parameters = line.partition("(")
        if name.startswith(f"{module}:"):
            found = pkgutil.resolve_name(name)
            if is_called:
                assert_takes(found, re.findall(r"[\w*=]+", parameters))
            elif "." in name.partition(":")[2]:
                assert not inspect.isfunction(found), f"{name} has become a method"


def test_everything_that_pebbles_imports_is_still_there():
    page = (MANUAL / "adding-a-game.txt").read_text(encoding="utf-8")
    imports = [
        ast.unparse(node)
        for code, name in NAMED_BLOCK.findall(page)
        if name.endswith(".py")
        for node in ast.parse(code).body
        if isinstance(node, ast.ImportFrom) and "pebbles" not in node.module
    ]
    assert "from companion.table.play import Play" in imports
    exec("\n".join(imports), {})


@pytest.fixture(scope="module")
def failures(tmp_path_factory):
    tree = ScratchTree(tmp_path_factory.mktemp("old-hooks"))
    game = Path(__file__).with_name("old_hooks_game.py").read_text(encoding="utf-8")
    tree.write("companion/games/pebbles/game.py", game)
    return json.loads(tree.python("-m", "tests.promises.old_hooks_checks"))


@pytest.mark.parametrize("check", [function.__name__ for function in CHECKS])
def test_a_game_with_only_the_old_hooks_plays_as_it_did(failures, check):
    if failures[check]:
        pytest.fail(failures[check], pytrace=False)
