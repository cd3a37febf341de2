"""A restore that is killed, or refused by the disk, at each of its writes."""

import errno
import os
import shutil
import sys
from contextlib import suppress
from itertools import count

import pytest

from companion.cli.main import main
from companion.kiosk.backup import make_backup
from companion.kiosk.restore import restore_backup
from companion.kiosk.restore_order import Part
from companion.kiosk.staged_restore import apply_staged_restore
from companion.store import swaps
from companion.store.archive import Archive
from companion.store.errors import StoreError
from companion.store.store import Store
from tests.support.backups import files_in, flags, furnish, order_restore

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")

KILLED = 9
STRIDE = 1 if os.environ.get("RESTORE_KILLS") == "all" else 6
CHANGES = {"os.rename", "os.remove", "os.mkdir", "os.rmdir", "sqlite3.connect"}


class Scene:
    def __init__(self, place):
        self.root, self.original, self.backup = place / "table", place / "before", place / "new.zip"
        self.folders = self.root / "data", self.root / "config"
        new = furnish(place / "new", "lion/bed", {"table.yaml": b"volume: 40", "a/b.png": b"New"})
        old = {"table.yaml": b"volume: 9", "dodo.yaml": b"#", "a/b.png": b"Old"}
        for (data, _config), clip in (
            (new, b"New"),
            (furnish(self.original, "frog/bed", old), b""),
        ):
            (data / "voice").mkdir()
            (data / "voice/hello.ogg").write_bytes(clip)
        make_backup(self.backup, *new)

    def reset(self):
        shutil.rmtree(self.root, ignore_errors=True)
        shutil.copytree(self.original, self.root)

    def state(self):
        data, config = self.folders
        kept = [
            (Archive(place).tags(), files_in(place / "settings"), files_in(place / "voice"))
            for place in data.glob("set-aside/*")
        ]
        return Archive(data).tags(), files_in(config), files_in(data / "voice"), kept

    def before_and_after(self, restore):
        self.reset()
        before = self.state()
        restore()
        assert self.state() != before
        return before, self.state()


@pytest.fixture
def scene(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _descriptor: None)  # A kill loses nothing unsynced.
    return Scene(tmp_path)


def is_cut_short(work, at_write):
    """Does the work in a process that dies just before this write."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, KILLED)
        return status == KILLED
    writes = count()

    def watch(event, details):
        is_write = event in CHANGES or (event == "open" and details[2] & os.O_CREAT)
        if is_write and next(writes) == at_write:
            os._exit(KILLED)

    try:
        sys.addaudithook(watch)
        work()
        os._exit(0)
    finally:
        os._exit(1)


def by_command(scene):
    assert main(["restore", str(scene.backup), *flags(scene.root)]) == 0


def by_menu(scene):
    order_restore(scene.backup, *scene.folders)
    apply_staged_restore(*scene.folders)


def only_the_settings(scene):
    restore_backup(scene.backup, *scene.folders, Part.SETTINGS)


def start_the_table(scene):
    apply_staged_restore(*scene.folders)
    with Store(scene.folders[0]) as store:
        assert not store.notices


def check_the_settings(scene):
    assert main(["config", "check", *flags(scene.root)]) == 0


@pytest.mark.parametrize(
    ("restore", "next_step", "stride"),
    [
        (by_command, start_the_table, 1),
        (by_menu, check_the_settings, STRIDE),
        (only_the_settings, check_the_settings, STRIDE),
    ],
)
def test_a_kill_at_any_write_leaves_the_old_table_or_the_new(scene, restore, next_step, stride):
    before, after = scene.before_and_after(lambda: restore(scene))
    outcomes = []
    for write in count(step=stride):
        scene.reset()
        if not is_cut_short(lambda: restore(scene), write):
            break
        if write % STRIDE == 0:
            is_cut_short(lambda: next_step(scene), write % 7)  # The power fails again.
        next_step(scene)
        assert scene.state() in (before, after), write
        outcomes.append(scene.state() == after)
    assert outcomes == sorted(outcomes) and set(outcomes) == {False, True}


def test_a_rename_that_the_disk_refuses_leaves_the_old_table(scene, monkeypatch):
    before, after = scene.before_and_after(lambda: by_command(scene))
    for refused in count():
        scene.reset()
        with monkeypatch.context() as patch, suppress(StoreError):
            patch.setattr(type(scene.root), "rename", failing_once(refused))
            restore_backup(scene.backup, *scene.folders)
            break
        assert scene.state() == before, refused
    assert refused > 10 and scene.state() == after


def failing_once(number):
    calls = count()

    def rename(source, target):
        if next(calls) == number:
            raise OSError(errno.EIO, "Input/output error")
        source.replace(target)

    return rename


def test_a_half_restored_folder_that_was_moved_is_refused_untouched(scene, tmp_path, monkeypatch):
    scene.reset()
    with monkeypatch.context() as patch:
        patch.setattr(swaps, "finish_swaps", lambda _folder: None)
        restore_backup(scene.backup, *scene.folders)
    copy = shutil.copytree(scene.root, tmp_path / "copy")
    before = files_in(tmp_path)
    with pytest.raises(StoreError, match="cut short, and cannot be finished"):
        Store(copy / "data")
    assert files_in(tmp_path) == before
