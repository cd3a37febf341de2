import errno
import os
import shutil
import tracemalloc
from contextlib import nullcontext
from dataclasses import replace
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from companion.app.settings import with_waiting_reset
from companion.cli.games import catalogue
from companion.cli.settings import schemas
from companion.settings.load import SettingsError, load_settings
from companion.system.service.drop import Drop
from tests.support.photos import saved, upright

PNG = b"\x89PNG\r\n\x1a\n and so on"


def problems_in(folder):
    try:
        load_settings(schemas(), folder)
    except SettingsError as error:
        return error.problems
    return []


@pytest.fixture
def drop(tmp_path):
    for name in ("boot", "config"):
        (tmp_path / name).mkdir()
    (tmp_path / "config/table.yaml").write_bytes(b"volume: 10")
    return Drop(tmp_path / "boot", tmp_path / "config", tmp_path, problems_in, nullcontext)


def leave(drop, files):
    for name, content in files.items():
        (drop.folder / name).parent.mkdir(exist_ok=True)
        (drop.folder / name).write_bytes(content)
    return [str(notice) for notice in drop.take_in()]


def held(folder):
    files = filter(lambda path: path.is_file(), folder.rglob("*"))
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def test_settings_and_pictures_are_taken_in_once(drop):
    files = {"table.yaml": b"volume: 20", "cat.png": PNG, "ours/dog.JPG": b"\xff\xd8\xff\xe0"}
    assert leave(drop, files) == []
    assert held(drop.config) == files == held(drop.folder / "taken")
    (drop.config / "table.yaml").write_bytes(b"volume: 30")
    assert drop.take_in() == []
    assert held(drop.config)["table.yaml"] == b"volume: 30"


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("table.yaml", b"volum: 20", 'table.yaml, line 1: "volum" is not a setting'),
        ("table.yaml", b"a: {b}}", "table.yaml, line 1"),
        ("table.yaml.txt", b"volume: 20", "table.yaml.txt is neither"),
        ("Table.yaml", b"volume: 20", "Table.yaml: A file of this name is not read"),
        ("ours/table.yaml", b"volume: 20", "ours/table.yaml is in a folder"),
        ("cat.png", b"RIFF", "cat.png is not really"),
        ("cat.jpg", b"\0\0\0\x18ftypheic", "cat.jpg is in the HEIC format"),
        ("cat.heic", b"\0\0\0\x18ftypheic", "cat.heic is in the HEIC format"),
        ("l?o.png", PNG, "The table cannot read the name of l?o.png"),
        ("kiosk.yaml", b"{\\rtf1 reset_pin: 1}", "kiosk.yaml: This is a formatted document"),
        (
            "Kiosk.odt",
            b"PK",
            "If Kiosk.odt holds settings, save it as plain text named kiosk.yaml.",
        ),
        ("Untitled.rtf", b"", "If Untitled.rtf holds settings, save it as plain text named dodo"),
    ],
)
def test_one_mistake_refuses_them_all_and_says_why(drop, name, content, complaint):
    notices = leave(drop, {name: content, "doodads.yaml": b"trade_seconds: 40"})
    assert any(notice.startswith(complaint) for notice in notices), notices
    assert complaint in (drop.folder / "PROBLEMS.txt").read_text()
    assert held(drop.config) == {"table.yaml": b"volume: 10"}

    (drop.folder / name).unlink()
    assert drop.take_in() == []
    assert sorted(held(drop.config)) == ["doodads.yaml", "table.yaml"]
    assert not (drop.folder / "PROBLEMS.txt").exists()


def test_big_pictures_go_through_neither_memory_nor_scratch(drop):
    for path in (drop.config / "old.png", drop.folder / "new.png"):
        path.write_bytes(saved(upright(), "PNG"))
        os.truncate(path, 70_000_000)
    in_scratch = []

    def measure(trial):
        in_scratch.append(sum(path.lstat().st_size for path in trial.rglob("*")))
        return problems_in(trial)

    tracemalloc.start()
    try:
        files = {"doudou.yaml": b"doudous: {lion: {photo: new.png}, frog: {photo: old.png}}"}
        assert leave(replace(drop, problems_in=measure), files) == []
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()
    assert in_scratch[0] < 10_000
    assert (drop.config / "new.png").stat().st_size == 70_000_000


def test_pictures_that_would_fill_the_card_are_refused_but_settings_are_not(drop, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=4096))
    assert leave(drop, {"kiosk.yaml": b"reset_pin: 1"}) == []
    assert "need 1 MB, and the table has 0 MB" in leave(drop, {"cat.png": PNG})[-1]
    assert sorted(held(drop.config)) == ["kiosk.yaml", "table.yaml"]


def fill_the_card(monkeypatch, drop, files_that_fit):
    real, written = os.fsync, count()

    def fsync(descriptor):
        path = Path(f"/proc/self/fd/{descriptor}").resolve()
        if path.is_file() and drop.config in path.parents and next(written) >= files_that_fit:
            raise OSError(errno.ENOSPC, "No space left on device")
        real(descriptor)

    monkeypatch.setattr(os, "fsync", fsync)


def test_a_copy_that_fails_leaves_the_table_as_it_was(drop, monkeypatch):
    fill_the_card(monkeypatch, drop, files_that_fit=1)
    assert "No space left" in leave(drop, {"a.png": PNG, "b.png": PNG, "table.yaml": b""})[0]
    assert held(drop.config) == {"table.yaml": b"volume: 10"}
    assert "No space left" in (drop.folder / "PROBLEMS.txt").read_text()


def test_a_pin_reset_reaches_the_table_on_a_full_card(drop, monkeypatch):
    def reset_pin():
        settings = load_settings(schemas(), drop.config)
        return with_waiting_reset(catalogue(), settings, drop.scratch).value("kiosk.reset_pin")

    assert reset_pin() is None
    fill_the_card(monkeypatch, drop, files_that_fit=0)
    assert "No space left" in leave(drop, {"kiosk.yaml": b"reset_pin: today"})[0]
    assert reset_pin() == "today"


def test_a_pin_reset_does_not_wait_for_a_photo_that_has_gone_bad(drop):
    (drop.config / "doudou.yaml").write_text("doudous: {lion: {photo: gone.jpg}}")
    assert "Did you mean" in leave(drop, {"kiosk.yaml": b"reset-pin: 1"})[1]
    assert leave(drop, {"kiosk.yaml": b"reset_pin: 1"}) == []
    assert "gone.jpg" in leave(drop, {"dodo.yaml": b""})[1]


def test_a_picture_replaces_the_one_that_a_laptop_would_call_the_same(drop):
    assert leave(drop, {"ours/leo.jpg": PNG, "cat.jpg": PNG}) == []
    new = {"Ours/LEO.JPEG": PNG + b"1", "cat.jpeg": PNG + b"2", "cat.jpg": PNG + b"3"}
    assert leave(drop, new) == []
    endings = {name: content[-1:] for name, content in held(drop.config).items()}
    assert endings == {"ours/leo.jpg": b"1", "cat.jpeg": b"2", "cat.jpg": b"3", "table.yaml": b"0"}


def test_what_laptops_and_phones_leave_behind_is_ignored_and_listed(drop):
    names = ["._table.yaml", ".Trashes/x", "Thumbs.db", "~$table.yaml", "table.yaml.bak"]
    names += ["IMG_1.AAE", "IMG_1.MOV", "IMG_1.HEIC", "IMG_1.JPG.json", "__MACOSX/IMG_1.JPG"]
    assert leave(drop, dict.fromkeys(names, b"?") | {"IMG_1.JPG": PNG}) == []
    assert drop.take_in() == []
    assert sorted(held(drop.config)) == ["IMG_1.JPG", "table.yaml"]
    assert set((drop.folder / "IGNORED.txt").read_text().splitlines()) == set(names)
    for name in names:
        (drop.folder / name).unlink()
    drop.take_in()
    assert not (drop.folder / "IGNORED.txt").exists()


def test_nothing_is_taken_from_a_partition_that_cannot_be_written(drop):
    (drop.folder / "README.txt").mkdir()
    assert "could not be taken in" in leave(drop, {"table.yaml": b"volume: 20"})[0]
    assert held(drop.config) == {"table.yaml": b"volume: 10"}


def test_no_folder_is_no_problem(drop):
    drop.folder.rmdir()
    assert drop.take_in() == []
