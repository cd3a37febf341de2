"""Logging to standard error, where a fault that repeats cannot fill the disk."""

import logging
import time

from companion.log_limiter import LogLimiter

LINES_AN_HOUR = 3


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.addFilter(LogLimiter(time.monotonic, LINES_AN_HOUR))
    logging.basicConfig(format="%(levelname)s: %(message)s", handlers=[handler])
    # nfcpy logs each failed read; the watcher reports the fault once, in plain words.
    logging.getLogger("nfc").setLevel(logging.CRITICAL)
