"""The things that an installer does. Each can describe itself, and is safe to do twice."""

import shlex
import shutil
import subprocess
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from companion.system.service.files import replace_file, sync_folder


class Step(NamedTuple):
    words: str
    do: Callable[[], object]


def carry_out(steps: Iterable[Step]) -> str | None:
    """Stops at the first failure, and returns it."""
    for step in steps:
        print(step.words, flush=True)
        try:
            step.do()
        except (OSError, subprocess.CalledProcessError) as error:
            return f"That step failed: {error}"
    return None


def run(*command: str | Path, check: bool = True) -> Step:
    words = [str(word) for word in command]
    return Step(
        f"run     {shlex.join(words)}",
        lambda: subprocess.run(words, stdin=subprocess.DEVNULL, check=check),
    )


def write(path: Path, content: bytes, mode: int | None) -> Step:
    def do() -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, content, mode)

    return Step(f"write   {path}", do)


def link(path: Path, target: str) -> Step:
    def do() -> None:
        draft = path.with_name(f".{path.name}.new")
        draft.unlink(missing_ok=True)
        draft.symlink_to(target)
        draft.replace(path)
        sync_folder(path.parent)

    return Step(f"link    {path} to {target}", do)


def remove(path: Path) -> Step:
    def do() -> None:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)

    return Step(f"remove  {path}", do)
