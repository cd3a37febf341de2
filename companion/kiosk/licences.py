"""Whose work the table is made of, and on what terms. The packages are asked for their own."""

import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, PackageNotFoundError, distribution, distributions
from pathlib import Path
from typing import NamedTuple

from companion.bundled import APP
from companion.system.service import places

# The readers take these from Debian, so the program does not declare them.
_FROM_DEBIAN = ("pyscard", "spidev")
_NAME = re.compile(r"[\w.-]+")
_FOR_AN_EXTRA = re.compile(r";.*\bextra\s*==")
_ABBREVIATION = re.compile(r"\(([^()]+)\)$")
_GNU_HEADING = re.compile(r"\s*GNU (LESSER )?GENERAL PUBLIC LICENSE\s+Version ([\d.]*\d)")
_LONGEST_NAME_OF_A_LICENCE = 40


class Package(NamedTuple):
    name: str
    version: str
    licence: str
    """It is empty if the package names none."""

    @property
    def is_copyleft(self) -> bool:
        return any(family in self.licence for family in ("GPL", "EUPL", "MPL"))


def packages() -> list[Package]:
    """Those whose licences ask the most come first."""
    names = [APP, *_FROM_DEBIAN]
    if Path(sys.prefix).resolve().is_relative_to(places.PROGRAM):
        # The installer adds some that nothing declares, and here they are all ours to list.
        names += [each.name for each in distributions(path=[sysconfig.get_path("purelib")])]
    found = [
        Package(each.name, each.version, _licence(each))
        for each in _with_requirements(names)
        if each.name != APP
    ]
    return sorted(found, key=lambda package: (not package.is_copyleft, package.name.casefold()))


def _with_requirements(names: Iterable[str]) -> Iterable[Distribution]:
    """A requirement that is meant for another platform drops out, by not being installed."""
    found: dict[str, Distribution] = {}
    waiting = list(names)
    while waiting:
        try:
            package = distribution(waiting.pop())
        except PackageNotFoundError:
            continue
        if package.name not in found:
            found[package.name] = package
            needs = (line for line in package.requires or () if not _FOR_AN_EXTRA.search(line))
            waiting += [name[0] for line in needs if (name := _NAME.match(line))]
    return found.values()


def _licence(package: Distribution) -> str:
    """Packages name it in one of three fields, and some put its whole text in `License`."""
    metadata = package.metadata
    for field in ("License-Expression", "License"):
        for words in metadata.get_all(field, ()):
            if 0 < len(words) <= _LONGEST_NAME_OF_A_LICENCE and words != "UNKNOWN":
                return str(words)
            if heading := _GNU_HEADING.match(words):
                return f"{'LGPL' if heading[1] else 'GPL'}-{heading[2]}"
    classifiers = (line.split(" :: ") for line in metadata.get_all("Classifier", ()))
    return ", ".join(_shortened(parts[-1]) for parts in classifiers if parts[0] == "License")


def _shortened(licence: str) -> str:
    abbreviation = _ABBREVIATION.search(licence)
    return abbreviation[1] if abbreviation else licence.removesuffix(" License")
