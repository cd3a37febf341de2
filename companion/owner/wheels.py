"""Fetches every Python package that a table's build asks for, so that it needs no network."""

import subprocess
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path

from companion.owner.errors import OwnerError
from companion.owner.program import project_file
from companion.system.installer.plans import RC522_PACKAGES
from companion.words import _

PYTHONS = {"bookworm": "3.11", "trixie": "3.13"}

_BOOKWORMS_GLIBC = 36
# Pure Python, but it has no wheel.
_SOURCE_ONLY = "pydes"


def fetch_wheels(folder: Path, python: str, machine: str = "aarch64") -> None:
    for tool in ("uv", "pip"):
        if not find_spec(tool):
            raise OwnerError(_("This needs the Python package {name}.").format(name=tool))
    project = tomllib.loads(project_file("pyproject.toml").read_text(encoding="utf-8"))
    wanted = (*project["project"]["dependencies"], *project["build-system"]["requires"])
    # pip would weigh each requirement's markers for this laptop, so uv does the resolving.
    pinned = _run(
        *("uv", "pip", "compile", "--no-header", "--no-annotate", "--python", sys.executable),
        f"--python-version={python}",
        f"--python-platform={machine}-manylinux_2_{_BOOKWORMS_GLIBC}",
        *("--only-binary", ":all:", "--no-binary", _SOURCE_ONLY, "-"),
        lines="\n".join(wanted),
    )
    glibcs = ("2014", *(f"_2_{minor}" for minor in range(17, _BOOKWORMS_GLIBC + 1)))
    _run("pip", "wheel", f"--wheel-dir={folder}", "--no-deps", _SOURCE_ONLY)
    _run(
        *("pip", "download", f"--dest={folder}", f"--find-links={folder}", "--no-deps"),
        *(f"--python-version={python}", "--only-binary=:all:"),
        *(f"--platform=manylinux{glibc}_{machine}" for glibc in glibcs),
        *(*pinned.split(), *RC522_PACKAGES),
    )


def _run(*module_and_arguments: str, lines: str = "") -> str:
    command = [sys.executable, "-m", *module_and_arguments]
    done = subprocess.run(command, input=lines, capture_output=True, text=True, errors="replace")
    if done.returncode:
        message = _("The Pi's packages could not be fetched. Is this laptop online?")
        raise OwnerError(f"{message}\n{done.stderr.strip()}")
    return done.stdout
