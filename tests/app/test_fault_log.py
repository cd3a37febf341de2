import errno
import logging
import os
import signal
import subprocess
import sys
import threading
from types import SimpleNamespace

import pytest

from companion.app.fault_file import MOST_BYTES, FaultFile
from companion.app.fault_log import ENTRIES_OF_A_KIND, FORGOTTEN_SECONDS, FaultLog
from companion.cli.main import main
from companion.kiosk.backup import make_backup
from companion.kiosk.restore import restore_backup
from companion.store.store import Store

PATIENCE = 30


class Run:
    """A logger with the fault log on it, on virtual time."""

    def __init__(self, data):
        self.now, self.log = 0.0, logging.Logger("table")
        self.handler = FaultLog(data, lambda: self.now)
        self.log.addHandler(self.handler)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.handler.close()
        self.handler._writer.join(PATIENCE)


def kept(data):
    return (data / "faults.log").read_text()


def run_table(data, body):
    """`companion run`, with this in place of the table."""
    program = f"""
import logging, os, resource, signal, sys, threading, time, types
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
def run_table(games, config, data, size):
    {body}
sys.modules["companion.app.real_table"] = types.SimpleNamespace(
    run_table=run_table, run_service=None
)
from companion.cli.main import main
sys.exit(main(["run", "--data", {str(data)!r}]))
"""
    command = [sys.executable, "-c", program]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)


def test_a_fault_is_synced_at_once_and_its_logger_never_waits(tmp_path, monkeypatch):
    is_syncing, may_end, synced = threading.Event(), threading.Event(), []

    def slow_sync(descriptor):
        synced.append((os.fstat(descriptor).st_ino, threading.current_thread().name))
        is_syncing.set()
        may_end.wait(PATIENCE)

    monkeypatch.setattr(os, "fsync", slow_sync)
    with Run(tmp_path) as run:
        run.log.info("All is well.")
        run.log.warning("No %s.", "speaker \udcff")
        assert is_syncing.wait(PATIENCE)
        run.log.error("No reader.")
        assert kept(tmp_path).endswith("WARNING: No speaker \\udcff.\n")
        may_end.set()
    file, folder = (tmp_path / "faults.log").stat().st_ino, tmp_path.stat().st_ino
    assert synced == [(file, "fault-log"), (folder, "fault-log"), (file, "fault-log")]
    assert "well" not in kept(tmp_path) and "No reader." in kept(tmp_path)


@pytest.mark.parametrize("every", [10, 3601])
def test_a_fault_that_lasts_for_days_is_written_once_and_again_if_it_returns(tmp_path, every):
    def complain(number):
        run.log.warning("No %s.", "reader")
        run.log.warning("Try %d failed.", number)

    with Run(tmp_path) as run:
        for number in range(2 * 24 * 3600 // every):
            complain(number)
            run.now += every
        run.log.warning("Mended.")
        run.now += FORGOTTEN_SECONDS
        complain(0)
    lasting, returned = kept(tmp_path).split("Mended.")
    assert (lasting.count("No reader."), lasting.count("Try")) == (1, ENTRIES_OF_A_KIND)
    assert "No reader." in returned


def test_one_bug_that_repeats_does_not_hide_another(tmp_path):
    with Run(tmp_path) as run:
        for number in range(20):
            try:
                if number < 19:
                    raise KeyError(number)
                raise KeyError("another")
            except KeyError:
                run.log.exception("A screen failed.")
    assert "KeyError: 'another'" in kept(tmp_path) and "KeyError: 18" not in kept(tmp_path)


def test_it_stays_small_and_keeps_the_latest(tmp_path):
    with Run(tmp_path) as run:
        for number in range(60):
            run.log.error(f"Fault {number} {'x' * 200_000} ends")
            run.now += FORGOTTEN_SECONDS
    sizes = {path.name: path.stat().st_size for path in tmp_path.iterdir()}
    assert sizes.keys() == {"faults.log", "faults.log.1"} and max(sizes.values()) <= MOST_BYTES
    assert "Fault 59 x" in kept(tmp_path) and kept(tmp_path).endswith("x ends\n")


def test_a_start_with_no_fault_writes_nothing_and_a_torn_entry_is_ended(tmp_path):
    (tmp_path / "faults.log").write_text("=== Cut sho")
    with Run(tmp_path):
        pass
    assert kept(tmp_path) == "=== Cut sho"
    with Run(tmp_path) as run:
        run.log.error("Next.")
    assert kept(tmp_path).startswith("=== Cut sho\n=== ")


@pytest.mark.parametrize("refusal", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_refuses_costs_only_that_entry(tmp_path, monkeypatch, refusal):
    append = FaultFile.append

    def refuse_the_first(file, entry):
        if "First" in entry:
            raise OSError(refusal, os.strerror(refusal))
        append(file, entry)

    monkeypatch.setattr(FaultFile, "append", refuse_the_first)
    with Run(tmp_path) as run:
        run.log.error("First.")
        run.log.error("Second.")
    assert "Second." in kept(tmp_path)


def test_a_full_disk_is_not_trusted_with_a_dump(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "statvfs", lambda path: SimpleNamespace(f_bavail=0, f_frsize=4096))
    assert not FaultFile(tmp_path).receive_dumps_from(-1)


def test_uncaught_exceptions_on_any_thread_are_kept_and_still_printed_once(tmp_path):
    body = "t = threading.Thread(target=lambda: 1 / 0, name='cues'); t.start(); t.join(); {}['egg']"
    ended = run_table(tmp_path, body)
    assert ended.returncode == 1 and "ended the thread cues." in kept(tmp_path)
    for words in ("ZeroDivisionError: division", "KeyError: 'egg'"):
        assert kept(tmp_path).count(words) == ended.stderr.count(words) == 1


# The file is opened on the log's own thread, so the crash waits for that.
CRASH = """logging.warning("Soon.")
    while b"Soon." not in b"".join(path.read_bytes() for path in data.glob("*.log")): pass
    signal.raise_signal({})"""


@pytest.mark.parametrize("death", [signal.SIGABRT, signal.SIGSEGV])
def test_a_crashs_dump_is_kept_and_reaches_the_journal_at_the_next_start(tmp_path, death):
    assert run_table(tmp_path, CRASH.format(int(death))).returncode == -death
    assert "Fatal Python error" in kept(tmp_path) and "in run_table" in kept(tmp_path)
    assert "in run_table" in run_table(tmp_path, "pass").stderr
    assert kept(tmp_path).endswith("ended as shown above.\n")
    assert run_table(tmp_path, "pass").stderr == ""


def test_where_the_file_cannot_be_written_the_dump_goes_to_the_journal(tmp_path):
    (tmp_path / "faults.log").mkdir()
    ended = run_table(tmp_path, "logging.warning('No speaker.'); os.abort()")
    assert "No speaker." in ended.stderr and "Fatal Python error: Aborted" in ended.stderr


def test_the_store_backups_and_other_commands_take_no_notice_of_the_file(tmp_path):
    data = tmp_path / "data"
    with Run(data) as run:
        run.log.error("Before the first game.")
    before = kept(data)
    with Store(data) as store:
        assert not store.notices
        store.remember("volume", 3)
    make_backup(tmp_path / "backup.zip", data, None)
    restore_backup(tmp_path / "backup.zip", data, None)
    assert main(["restore", str(tmp_path / "missing.zip"), "--data", str(data)]) == 1
    assert kept(data) == before and b"faults" not in (tmp_path / "backup.zip").read_bytes()
