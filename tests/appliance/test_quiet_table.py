"""A table that runs for months must not wear out its card. These run on virtual time."""

import io
import logging

from companion.cli.logs import LINES_AN_HOUR
from companion.log_limiter import LogLimiter
from companion.table.screen import Screen


class Broken(Screen):
    def actions(self):
        return {}

    def draw(self, scene):
        raise RuntimeError("the same old bug")


def test_an_idle_hour_makes_no_write_and_no_log_line(switch_on, tmp_path, caplog):
    table = switch_on({"table": "reader: {kind: none}"})
    table.open("dodo")
    table.press("Play", "Screen egg", "Release")
    table.wait(4)
    table.press("Pause")
    table.wait(table.table.patience + 1)
    assert table.table.store.flush(timeout=30)
    log = tmp_path / "data/companion.sqlite3-wal"
    before = log.read_bytes()
    with caplog.at_level(logging.DEBUG):
        table.wait(3600)
        assert table.table.store.flush(timeout=30)
    assert log.read_bytes() == before
    assert not caplog.records


def test_a_screen_that_fails_a_thousand_times_makes_a_few_log_lines(table, monkeypatch):
    handler = logging.StreamHandler(log := io.StringIO())
    handler.addFilter(LogLimiter(table.clock, LINES_AN_HOUR))
    monkeypatch.setattr(logging.getLogger(), "handlers", [handler])
    for _failure in range(1000):
        table.table.open(Broken(table.table))
        table.loop.step()
    assert log.getvalue().count("A screen failed") == 3
