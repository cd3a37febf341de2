"""One SQLite file: opening it, checking it and copying it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from companion.store import queries, read_only, schema
from companion.store.errors import CannotRead, CannotWrite, DamagedDatabase, NewerDatabase

# Any other error from a statement of ours means that the contents are not what we wrote.
_FAULTS_OF_THE_DISK = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


@contextmanager
def explained(path: Path, disk_error: type[CannotRead | CannotWrite]) -> Iterator[None]:
    """Turns errors in the block into `disk_error` for a disk fault, or else `DamagedDatabase`."""
    try:
        yield
    except OSError as error:
        raise disk_error(path, error.strerror or error) from error
    except (sqlite3.Error, ValueError, TypeError) as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _FAULTS_OF_THE_DISK:
            raise disk_error(path, error) from error
        raise DamagedDatabase(path, error) from error


def with_journals(path: Path) -> list[Path]:
    return [path, *(Path(f"{path}-{ending}") for ending in ("wal", "shm", "journal"))]


def open_for_writing(path: Path) -> sqlite3.Connection:
    with explained(path, CannotWrite), ExitStack() as on_failure:
        db = on_failure.enter_context(closing(_connect(path, "mode=rw")))
        _check_header(db, path)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA journal_size_limit = 4194304")
        db.execute("PRAGMA cell_size_check = ON")
        schema.migrate(db)
        db.execute("PRAGMA foreign_keys = ON")
        # SQLite opens a read-only file without complaint, and objects only to a write.
        db.execute("DELETE FROM revision WHERE false")
        on_failure.pop_all()
        return db


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Opens a database in today's schema, and neither changes nor creates a file beside it."""
    _path, log, index, _journal = with_journals(path)
    with explained(path, CannotRead), ExitStack() as stack:
        if path.stat().st_size == 0:
            raise DamagedDatabase(path, "0 bytes")
        parameters = read_only.uri_parameters(log, index)
        db = stack.enter_context(closing(_connect(path, parameters, read_only.PatientConnection)))
        if parameters == read_only.WITH_INDEX_IN_MEMORY:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
        _check_header(db, path)
        if schema.version(db) < len(schema.MIGRATIONS):
            older, db = db, stack.enter_context(closing(_in_memory()))
            older.backup(db)
            schema.migrate(db)
        yield db


@contextmanager
def empty() -> Iterator[sqlite3.Connection]:
    with closing(_in_memory()) as db:
        schema.migrate(db)
        yield db


def check_pages(db: sqlite3.Connection, table: str | None = None) -> None:
    pragma = f"PRAGMA integrity_check({table})" if table else "PRAGMA integrity_check"
    (verdict,) = db.execute(pragma).fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])


def check_whole(db: sqlite3.Connection) -> None:
    """Reads every page. Call it inside `reading`, which explains what it raises."""
    check_pages(db)
    with empty() as model:
        if not _columns(model) <= _columns(db):
            raise sqlite3.DatabaseError("missing columns")
    (garbled,) = db.execute(
        """
        SELECT EXISTS (SELECT 1 FROM moves WHERE NOT json_valid(move)) OR EXISTS (
            SELECT 1 FROM games WHERE NOT (json_valid(options) AND json_valid(ifnull(result, '0')))
        )
        """
    ).fetchone()
    if garbled:
        raise sqlite3.DatabaseError("malformed JSON")
    for query in (queries.view, queries.games, queries.statistics, queries.revision):
        query(db)


@contextmanager
def replacing(path: Path, db: sqlite3.Connection) -> Iterator[None]:
    """Copies `db` to the disk, runs the block, and only then gives the copy the name `path`."""
    partial = Path(f"{path}.partial")
    try:
        with explained(path, CannotWrite):
            _remove(partial)
            partial.touch()
            give_to_owner_of_folder(partial)
            db.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(partial.absolute()),))
            sync(partial)
            yield
            partial.replace(path)
            sync(path.parent)
    finally:
        with suppress(OSError):
            _remove(partial)


def copy(db: sqlite3.Connection, path: Path) -> None:
    with replacing(path, db):
        pass


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def give_to_owner_of_folder(path: Path) -> None:
    """Gives the file to its folder's owner, so the service can write after a `sudo` restore."""
    folder = path.parent.stat()
    with suppress(PermissionError):
        os.chown(path, folder.st_uid, folder.st_gid)


def _connect(
    path: Path, parameters: str, kind: type[sqlite3.Connection] = sqlite3.Connection
) -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?{parameters}"
    return sqlite3.connect(
        uri, uri=True, isolation_level=None, timeout=1, check_same_thread=False, factory=kind
    )


def _in_memory() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", isolation_level=None)


def _check_header(db: sqlite3.Connection, path: Path) -> None:
    (application_id,) = db.execute("PRAGMA application_id").fetchone()
    if application_id != schema.APPLICATION_ID or schema.version(db) < 1:
        raise sqlite3.DatabaseError("unknown header")
    if schema.version(db) > len(schema.MIGRATIONS):
        raise NewerDatabase(path)


def _columns(db: sqlite3.Connection) -> set[tuple[str, str]]:
    query = "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c"
    return set(db.execute(query))


def _remove(path: Path) -> None:
    for file in with_journals(path):
        file.unlink(missing_ok=True)
