"""What a step of the self-test found."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.kiosk.health import Verdict
from hardware.keys import Key

Marks = Mapping[int, Key | str]
"""Positions on the header to look at, each with the key or the leg whose wire belongs there."""


@dataclass(frozen=True)
class CheckResult:
    verdict: Verdict
    words: str
    fix: str = ""
    marks: Marks = field(default_factory=dict)
