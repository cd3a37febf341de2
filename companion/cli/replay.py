"""`companion replay`: referees game records. It speaks English, as it is meant for bug reports."""

import json
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TextIO

from companion.table.records import Record, RecordError, read_record
from companion.table.referee import Referee


def replay(files: Sequence[Path], referees: Mapping[str, Referee[Any, Any]], as_json: bool) -> int:
    """Referees every file, whatever is wrong with the others, and gives the exit status."""
    status = 0
    for path in files:
        try:
            record = read_record(path, referees)
            if as_json:
                _print_fields(record)
            else:
                _print_account(path, record)
        except RecordError as error:
            status = 1
            if as_json:
                print(json.dumps({"error": str(error), "move": error.move}))
            else:
                _print_error(path, error)
    return status


def _print_fields(record: Record[Any, Any]) -> None:
    state = record.start
    for step in record.steps():
        state = step.after
    print(json.dumps(record.referee.fields(state)))


def _print_account(path: Path, record: Record[Any, Any]) -> None:
    referee, state = record.referee, record.start
    _say(f"{path}: {referee.name}", sys.stdout)
    for option, value in referee.options(state).items():
        if value is not None:
            _say(f"      {option}: {_plain(value)}", sys.stdout)
    for step in record.steps():
        state = step.after
        _say(f"{step.number:4}. {referee.describe(step.before, step.move, state)}", sys.stdout)
    _say(f"Outcome: {referee.outcome(state)}", sys.stdout)


def _print_error(path: Path, error: RecordError) -> None:
    sys.stdout.flush()  # Keeps the error after the moves when both streams go to one file.
    place = f"{path}, line {error.line}" if error.line else path
    illegal = f"{place}: move {error.move} is illegal: " if error.move else ""
    _say(f"{illegal}{error}", sys.stderr)


def _plain(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_plain, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _say(line: str, stream: TextIO) -> None:
    """Prints a line with unprintable characters escaped, since records come from strangers."""
    if not line.isprintable():
        line = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)
    encoding = stream.encoding or "utf-8"
    print(line.encode(encoding, "backslashreplace").decode(encoding), file=stream)
