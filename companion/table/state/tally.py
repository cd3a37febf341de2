"""What has happened since the table was switched on, for the metrics."""

from collections import Counter

from msgspec import Struct, field


class Tally(Struct):
    begun: Counter[str] = field(default_factory=Counter)
    finished: Counter[str] = field(default_factory=Counter)
    unfinished: Counter[str] = field(default_factory=Counter)
    on_paper: Counter[str] = field(default_factory=Counter)
    failures: int = 0
