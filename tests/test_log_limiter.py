import logging
import subprocess
import sys

from companion.log_limiter import HOUR, LogLimiter


def record(line):
    return logging.LogRecord("table", logging.ERROR, "loop.py", line, "failed", (), None)


def test_the_same_error_a_thousand_times_is_a_few_lines_an_hour():
    now = 0.0
    limiter = LogLimiter(lambda: now, lines=3)
    assert sum(limiter.filter(record(1)) for _ in range(1000)) == 3
    assert limiter.filter(record(2))
    now = HOUR - 1
    assert not limiter.filter(record(1))
    now = HOUR
    assert limiter.filter(record(1))


def test_a_library_warns_once_an_hour_whatever_the_details(caplog):
    now = 0.0
    limiter = LogLimiter(lambda: now, lines=1)
    for minute in range(61):
        now = minute * 60
        limiter.warn("Failed in minute %d", minute)
    assert caplog.messages == ["Failed in minute 0", "Failed in minute 60"]


def test_one_warning_of_a_library_does_not_use_up_anothers_lines(caplog, monkeypatch):
    monkeypatch.setattr(caplog.handler, "filters", [LogLimiter(lambda: 0, lines=1)])
    limiter = LogLimiter(lambda: 0, lines=1)
    limiter.warn("Not saving")
    limiter.warn("Saving again")
    assert caplog.messages == ["Not saving", "Saving again"]


FLOOD = """
import logging
from companion.cli.logs import start_logging
start_logging()
for number in range(1000):
    logging.error(f"Try {number} failed.")
"""


def test_the_journal_cannot_be_flooded():
    done = subprocess.run([sys.executable, "-c", FLOOD], capture_output=True, text=True, check=True)
    assert done.stderr.count("failed") == 3
