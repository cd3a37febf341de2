"""Every read of the tables."""

import json
import sqlite3
from collections import defaultdict
from datetime import date, datetime

from companion.store.rows import GameRow, View
from companion.store.values import ON_PAPER, DayStatistics, GameSummary, Status, Tag

GAME_COLUMNS = GameRow._fields[:-1]

# The columns match `pruned_games`. A game belongs to the local day on which it began.
COUNT_ENDED_GAMES = """
    SELECT game, substr(begun_at, 1, 10) AS day, coalesce(outcome, status) AS outcome,
        1 AS count, coalesce(seconds, 0) AS seconds
    FROM games WHERE status != 'playing'
"""

FINISHED_NOTE = "store/finished/"
"""This prefix and a game's name key the id of its last finished play, which saves a search."""


def view(db: sqlite3.Connection) -> View:
    """Reads one game of each kind. Garbled JSON raises now, rather than in the middle of play."""
    notes = dict(db.execute("SELECT key, value FROM notes"))
    ids = [json.loads(value) for key, value in notes.items() if key.startswith(FINISHED_NOTE)]
    ids += [game_id for (game_id,) in db.execute("SELECT id FROM games WHERE status = 'playing'")]
    latest = {row.game: row for game_id in ids if (row := game(db, game_id))}
    for row in latest.values():
        row.decoded()
    for value in notes.values():
        json.loads(value)
    (last_id,) = db.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = 'games'").fetchone()
    return View(latest, tags(db), notes, int(last_id or 0))


def tags(db: sqlite3.Connection) -> dict[str, Tag]:
    return {uid: Tag(box, tile) for uid, box, tile in db.execute("SELECT uid, box, tile FROM tags")}


def note(db: sqlite3.Connection, key: str) -> object | None:
    found = db.execute("SELECT value FROM notes WHERE key = ?", (key,)).fetchone()
    return json.loads(found[0]) if found else None


def game(db: sqlite3.Connection, game_id: int) -> GameRow | None:
    query = f"SELECT {', '.join(GAME_COLUMNS)} FROM games WHERE id = ?"
    found = db.execute(query, (game_id,)).fetchone()
    return GameRow(*found)._replace(moves=moves(db, game_id)) if found else None


def moves(db: sqlite3.Connection, game_id: int) -> tuple[str, ...]:
    found = db.execute("SELECT move FROM moves WHERE game_id = ? ORDER BY number", (game_id,))
    return tuple(move for (move,) in found)


def games(db: sqlite3.Connection) -> list[GameSummary]:
    found = db.execute("SELECT id, game, begun_at, status, outcome, seconds FROM games ORDER BY id")
    return [
        GameSummary(game_id, kind, datetime.fromisoformat(begun), Status(status), outcome, seconds)
        for game_id, kind, begun, status, outcome, seconds in found
    ]


def statistics(db: sqlite3.Connection) -> list[DayStatistics]:
    outcomes: dict[tuple[str, str], dict[str, int]] = defaultdict(dict)
    lengths: dict[tuple[str, str], float] = defaultdict(float)
    for day, kind, outcome, count, seconds in db.execute(
        f"""
        SELECT day, game, outcome, sum(count), total(seconds)
        FROM ({COUNT_ENDED_GAMES} UNION ALL SELECT * FROM pruned_games)
        GROUP BY day, game, outcome ORDER BY day, game
        """
    ):
        outcomes[day, kind][outcome] = count
        lengths[day, kind] += 0 if outcome == ON_PAPER else seconds
    return [
        DayStatistics(kind, date.fromisoformat(day), counts, lengths[day, kind])
        for (day, kind), counts in outcomes.items()
    ]


def revision(db: sqlite3.Connection) -> int:
    """Returns a count that rises with each commit, so that a backup's age needs no clock."""
    return int(db.execute("SELECT number FROM revision").fetchone()[0])
