"""/metrics and /healthz. The loop writes the numbers, and the server's thread reads them."""

from collections.abc import Callable, Iterable, Sequence

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest

from companion.bundled import VERSION
from companion.table.inbox import Input, Touched
from companion.table.table import Table
from hardware.debounce import Pressed
from hardware.readers.events import TagArrived

STALLED_SECONDS = 10.0
_TEXT = "text/plain; version=0.0.4; charset=utf-8"
_SOURCES = {Pressed: "key", Touched: "touch", TagArrived: "tile"}
_BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 2.5)


class Metrics:
    def __init__(
        self,
        table: Table,
        games: Iterable[str],
        clock: Callable[[], float],
        count_faults: Callable[[], int],
    ) -> None:
        self._table, self._games, self._clock = table, tuple(games), clock
        self._count_faults = count_faults
        self._shown_at = self._sample_at = clock()
        self._registry = registry = CollectorRegistry()
        self._totals: dict[Counter, int] = {}

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"companion_{name}", meaning, labels, registry=registry)

        def gauge(name: str, meaning: str, *labels: str) -> Gauge:
            return Gauge(f"companion_{name}", meaning, labels, registry=registry)

        self._begun = counter("plays_started", "Games begun.", "game")
        self._finished = counter("plays_finished", "Games played to the end.", "game")
        self._unfinished = counter("plays_unfinished", "Games replaced or set aside.", "game")
        self._on_paper = counter("plays_on_paper", "Unfinished games left at scoring.", "game")
        self._info = gauge("table_info", "1, with the table's name and version.", "name", "version")
        self._name: str | None = None
        self._failures = counter("screen_failures", "Screens that failed.")
        self._playing = gauge("playing", "1 while the game is open.", "game")
        self._faults = gauge("faults", "Faults on the staff menu's health page.")
        self._reader = gauge("reader_state", "1 for the tile reader's state.", "state")
        self._saving = gauge("saving", "0 while games cannot be saved.")
        self._stuck = gauge("stuck_keys", "Keys that are stuck down.")
        self._phones = gauge("phones_connected", "Seats whose phone is connected.")
        gauge("frame_age_seconds", "Time since the table last drew.").set_function(self._frame_age)
        self._latency = Histogram(
            "companion_input_latency_seconds",
            "From an input to the frame that answers it.",
            ["source"],
            buckets=_BUCKETS,
            registry=registry,
        )
        for source in _SOURCES.values():
            self._latency.labels(source)

    def follow(self, inputs: Sequence[Input]) -> None:
        self._shown_at = now = self._clock()
        for item in inputs:
            if source := _SOURCES.get(type(item)):
                self._latency.labels(source).observe(max(0, now - item.at))
        if now >= self._sample_at:
            self._sample_at = now + 1
            self._sample()

    def report(self, page: str) -> tuple[int, str, bytes]:
        if page == "metrics":
            return 200, _TEXT, generate_latest(self._registry)
        is_stalled = self._frame_age() > STALLED_SECONDS
        return (503, _TEXT, b"stalled\n") if is_stalled else (200, _TEXT, b"ok\n")

    def _frame_age(self) -> float:
        return self._clock() - self._shown_at

    def _sample(self) -> None:
        table = self._table
        self._show_name(table.own_settings.table_name)
        for game in self._games:
            self._raise(self._begun.labels(game), table.tally.begun[game])
            self._raise(self._finished.labels(game), table.tally.finished[game])
            self._raise(self._unfinished.labels(game), table.tally.unfinished[game])
            self._raise(self._on_paper.labels(game), table.tally.on_paper[game])
            self._playing.labels(game).set(table.game is not None and table.game.name == game)
        self._raise(self._failures, table.tally.failures)
        self._faults.set(self._count_faults())
        has_reader = table.own_settings.reader.kind != "none"
        reader = "ready" if table.can_read_tiles else "failed" if has_reader else "none"
        for state in ("ready", "failed", "none"):
            self._reader.labels(state).set(state == reader)
        self._saving.set(table.store.is_saving)
        self._stuck.set(len(table.stuck))
        self._phones.set(len(table.phones.connected))

    def _show_name(self, name: str) -> None:
        if name != self._name:
            self._name = name
            self._info.clear()
            self._info.labels(name, VERSION).set(1)

    def _raise(self, counter: Counter, total: int) -> None:
        counter.inc(total - self._totals.get(counter, 0))
        self._totals[counter] = total
