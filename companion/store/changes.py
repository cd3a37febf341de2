"""Work that waits for the disk, and how it is written."""

import sqlite3
from collections.abc import Mapping

from msgspec import Struct, field

from companion.store import queries
from companion.store.rows import GameRow, View
from companion.store.values import Tag

MOST_WAITING_GAMES = 200
MOST_PRUNED_AT_ONCE = 20

_ADD_TO_COUNTS = """
    ON CONFLICT (game, day, outcome)
    DO UPDATE SET count = count + excluded.count, seconds = seconds + excluded.seconds
"""


class Changes(Struct):
    """The latest state of whatever has changed, committed as one transaction.

    Holding states, not steps, keeps it small however long the disk fails.
    """

    since: float
    games: dict[int, GameRow] = field(default_factory=dict)
    begun: set[int] = field(default_factory=set)
    """The ids of the games that are not in the database yet."""
    counts: dict[tuple[str, str, str], tuple[int, float]] = field(default_factory=dict)
    tags: dict[str, Tag] | None = None
    notes: dict[str, str | None] = field(default_factory=dict)
    holds_whole_view: bool = False

    def retire(self, row: GameRow) -> None:
        """Takes a game that can no longer change. If too many are unsaved, it is only counted."""
        if row.id not in self.begun or len(self.games) <= MOST_WAITING_GAMES:
            return
        self.begun.remove(row.id)
        del self.games[row.id]
        key = (row.game, row.begun_at[:10], row.outcome or row.status)
        count, seconds = self.counts.get(key, (0, 0.0))
        self.counts[key] = (count + 1, seconds + (row.seconds or 0))

    def include(self, view: View) -> None:
        """Brings a restored backup up to date with what is still in memory."""
        self.games.update({row.id: row for row in view.latest.values()})
        self.tags = view.tags
        self.notes.update(view.notes)
        self.holds_whole_view = True

    def commit(
        self, db: sqlite3.Connection, keep_games: int | None, written: Mapping[int, GameRow]
    ) -> None:
        """`written` has games as this connection last stored them, so they need not be read."""
        db.execute("BEGIN IMMEDIATE")
        with db:
            if self.holds_whole_view:
                db.execute("UPDATE games SET status = 'abandoned' WHERE status = 'playing'")
                db.execute("DELETE FROM notes")
            for game_id in sorted(self.games):
                _write_game(db, self.games[game_id], written.get(game_id))
            db.executemany(
                f"INSERT INTO pruned_games VALUES (?, ?, ?, ?, ?) {_ADD_TO_COUNTS}",
                [(*key, *totals) for key, totals in self.counts.items()],
            )
            if self.tags is not None:
                _write_tags(db, self.tags)
            for key, value in self.notes.items():
                _write_note(db, key, value)
            if self.begun and keep_games is not None:
                _prune(db, keep_games, at_most=len(self.begun) + MOST_PRUNED_AT_ONCE)
            db.execute("UPDATE revision SET number = number + 1")


def _write_game(db: sqlite3.Connection, row: GameRow, written: GameRow | None) -> None:
    # A restored backup may hold an older game of this kind that it believes unfinished.
    db.execute(
        "UPDATE games SET status = 'abandoned' WHERE status = 'playing' AND game = ? AND id < ?",
        (row.game, row.id),
    )
    columns = ", ".join(queries.GAME_COLUMNS)
    values = ", ".join(f":{column}" for column in queries.GAME_COLUMNS)
    db.execute(
        f"""
        INSERT INTO games ({columns}) VALUES ({values})
        ON CONFLICT (id) DO UPDATE SET status = :status, outcome = :outcome,
            result = :result, seconds = :seconds, reason = :reason
        """,
        row._asdict(),
    )
    same = _in_common(written.moves if written else queries.moves(db, row.id), row.moves)
    db.execute("DELETE FROM moves WHERE game_id = ? AND number > ?", (row.id, same))
    db.executemany(
        "INSERT INTO moves VALUES (?, ?, ?)",
        [(row.id, number, move) for number, move in enumerate(row.moves[same:], same + 1)],
    )


def _in_common(stored: tuple[str, ...], wanted: tuple[str, ...]) -> int:
    """How many moves, from the first, are the same."""
    same = min(len(stored), len(wanted))
    if stored[:same] == wanted[:same]:
        return same
    return next(number for number in range(same) if stored[number] != wanted[number])


def _write_tags(db: sqlite3.Connection, tags: dict[str, Tag]) -> None:
    db.execute("DELETE FROM tags")
    db.executemany(
        "INSERT INTO tags VALUES (?, ?, ?)", [(uid, tag.box, tag.tile) for uid, tag in tags.items()]
    )


def _write_note(db: sqlite3.Connection, key: str, value: str | None) -> None:
    if value is None:
        db.execute("DELETE FROM notes WHERE key = ?", (key,))
    else:
        db.execute("INSERT OR REPLACE INTO notes VALUES (?, ?)", (key, value))


def _prune(db: sqlite3.Connection, keep: int, at_most: int) -> None:
    # The latest game of each kind stays, because undo can still reopen it.
    old = db.execute(
        """
        SELECT id FROM (
            SELECT id FROM games WHERE status != 'playing' ORDER BY id DESC LIMIT -1 OFFSET ?
        )
        WHERE id NOT IN (SELECT max(id) FROM games GROUP BY game) ORDER BY id LIMIT ?
        """,
        (keep, at_most),
    ).fetchall()
    db.executemany(
        f"INSERT INTO pruned_games {queries.COUNT_ENDED_GAMES} AND id = ? {_ADD_TO_COUNTS}", old
    )
    db.executemany("DELETE FROM games WHERE id = ?", old)
