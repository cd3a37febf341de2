"""What `companion stats` prints."""

import csv
import io
from collections.abc import Iterable

from companion.cli.text_cell import text_cell
from companion.store.values import DayStatistics

# Programs may read these by position, so a new one goes last.
_COLUMNS = (
    *("day", "game", "plays", "wins", "losses", "unfinished"),
    *("seconds", "mean_seconds", "on_paper", "table"),
)


def as_csv(days: Iterable[DayStatistics], table_name: str) -> str:
    text = io.StringIO()
    sheet = csv.writer(text, lineterminator="\n")
    sheet.writerow(_COLUMNS)
    for day in days:
        counts = (day.plays, day.wins, day.outcomes.get("lost", 0), day.unfinished)
        lengths = (round(day.seconds), round(day.seconds / day.plays) if day.plays else "")
        sheet.writerow((day.day, day.game, *counts, *lengths, day.on_paper, text_cell(table_name)))
    return text.getvalue()
