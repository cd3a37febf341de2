"""A copy of the source, to which Pebbles is added as the released manual says."""

import ast
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
MANUAL = Path(__file__).parent / "data" / "manual"
NAMED_BLOCK = re.compile(r"```\w+\n((?:#|<!--) (\S+/\S+)(?: -->)?\n.*?)```", re.DOTALL)


class ScratchTree:
    def __init__(self, root):
        self.root = root
        for folder in ("companion", "hardware", "config", "assets"):
            shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("*.ogg"))
        page = (MANUAL / "adding-a-game.txt").read_text(encoding="utf-8")
        blocks = NAMED_BLOCK.findall(page)
        assert len(blocks) == page.count("```") / 2
        for code, name in [*blocks, ("", "companion/games/pebbles/__init__.py")]:
            self.write(name, code)
        self._add_to_games("pebbles")

    def write(self, name, text):
        (self.root / name).parent.mkdir(exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def python(self, *arguments):
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=self.root,
            env=os.environ
            | {
                "PYTHONPATH": os.pathsep.join([str(self.root), str(ROOT)]),
                "XDG_CONFIG_HOME": str(self.root / "home" / "config"),
                "XDG_DATA_HOME": str(self.root / "home" / "data"),
            },
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def _add_to_games(self, name):
        path = "companion/cli/games.py"
        module = ast.parse((self.root / path).read_text(encoding="utf-8"))
        lists = [
            line.value
            for line in module.body
            if re.match(r"GAMES\b", ast.unparse(line)) and hasattr(line.value, "elts")
        ]
        assert len(lists) == 1, f"the manual has its reader add a name to GAMES in {path}"
        lists[0].elts.append(ast.Constant(name))
        self.write(path, ast.unparse(module))
