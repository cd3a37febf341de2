"""What import-linter's contracts cannot say."""

import sys
from graphlib import CycleError, TopologicalSorter

import grimp
import pytest

SHARED_RULES = "companion.rules"
# None of these has a clock, dice, files or a network.
PURE = {
    "__future__",
    "collections",
    "dataclasses",
    "enum",
    "fractions",
    "functools",
    "itertools",
    "math",
    "typing",
}


def imports_of(*packages):
    """Each module's imports, with those inside functions and under TYPE_CHECKING."""
    graph = grimp.build_graph(*packages, include_external_packages=True, cache_dir=None)
    return {
        module: sorted(graph.find_modules_directly_imported_by(module) - {module})
        for module in sorted(graph.modules)
    }


def owner_of_rules(module):
    """The game whose rules these are, or SHARED_RULES, or None if they are not rules."""
    match module.split("."):
        case ["companion", "rules", *_]:
            return SHARED_RULES
        case ["companion", "games", *path] if "rules" in path:
            return path[0]
    return None


def impurities(imports):
    return [
        f"{module} imports {imported}"
        for module in filter(owner_of_rules, imports)
        for imported in imports[module]
        if imported not in PURE
        and owner_of_rules(imported) not in (owner_of_rules(module), SHARED_RULES)
    ]


def circles(imports):
    """Names a circle, cuts it and looks again, so that one does not hide the others."""
    left, found = {module: list(imported) for module, imported in imports.items()}, []
    while True:
        try:
            TopologicalSorter(left).prepare()
        except CycleError as error:
            circle = error.args[1][:0:-1]
        else:
            return found
        first = circle.index(min(circle))
        circle = circle[first:] + circle[: first + 1]
        left[circle[0]].remove(circle[1])
        found.append(" -> ".join(circle))


@pytest.fixture(scope="module")
def ours():
    return imports_of("companion", "hardware")


def test_rules_import_only_their_own_games_rules_and_pure_modules(ours):
    assert any(map(owner_of_rules, ours))
    assert impurities(ours) == []


def test_no_file_imports_in_a_circle(ours):
    found = circles(ours)
    assert not found, "\n".join(found)


@pytest.fixture
def planted(tmp_path, monkeypatch):
    """Gives the imports of a scratch `companion`, made of these modules and their sources."""

    def plant(sources):
        for module, source in sources.items():
            path = tmp_path / "companion" / f"{module.replace('.', '/')}.py"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(source)
        for folder in tmp_path.glob("companion/**/"):
            (folder / "__init__.py").touch()
        with monkeypatch.context() as patch:
            patch.syspath_prepend(tmp_path)
            patch.delitem(sys.modules, "companion", raising=False)
            return imports_of("companion")

    return plant


INNOCENT = {
    "rules": "import enum",
    "words": "import gettext",
    "games.chess.rules": "import companion.rules\nfrom collections.abc import Mapping",
    "games.go.record": "import random",
    "games.go.rules.board": "from companion.games.go.timed.rules import turns",
    "games.go.timed.rules.turns": "from dataclasses import dataclass",
}


@pytest.mark.parametrize(
    ("module", "source", "imported"),
    [
        ("games.chess.rules", "import random", "random"),
        ("games.go.rules.__init__", "from os.path import exists", "os"),
        ("games.go.timed.rules.turns", "def now():\n    import time", "time"),
        ("games.go.rules.board", "from .. import record", "companion.games.go.record"),
        ("games.go.rules.board", "import companion.words", "companion.words"),
        ("games.go.rules.board", "from ...chess import rules", "companion.games.chess.rules"),
        ("rules", "import io", "io"),
        ("rules", "import companion.games.chess.rules", "companion.games.chess.rules"),
    ],
)
def test_a_planted_impurity_is_named(planted, module, source, imported):
    culprit = f"companion.{module.removesuffix('.__init__')}"
    assert impurities(planted(INNOCENT | {module: source})) == [f"{culprit} imports {imported}"]


@pytest.mark.parametrize("place", ["", "def late():\n    ", "if TYPE_CHECKING:\n    "])
def test_planted_circles_are_named(planted, place):
    sources = {
        "a": "import companion.b",
        "b": "from . import c",
        "c": f"{place}from companion.a import A",
        "x": "import companion.a, companion.y",
        "y": "import companion.x",
    }
    assert sorted(circles(planted(sources))) == [
        "companion.a -> companion.b -> companion.c -> companion.a",
        "companion.x -> companion.y -> companion.x",
    ]
