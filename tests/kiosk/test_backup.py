import json
import os
import random
import tempfile
import tracemalloc
from zipfile import ZipFile

import pytest

from companion.cli.main import main
from companion.kiosk import backup as backing_up
from companion.kiosk.backup import make_backup
from companion.kiosk.restore import restore_backup
from companion.kiosk.staged_restore import apply_staged_restore
from companion.store.archive import Archive
from companion.store.errors import StoreError
from companion.store.store import Store
from tests.support.backups import files_in, flags, furnish, order_restore
from tests.support.kiosk import at, installed, let_in

FILES = {"table.yaml": b"volume: 40\r\n", "pictures/minou é.png": bytes(range(256))}
MANIFEST = {"format": "table-companion-backup", "version": 1, "made": "2027-01-31T09:00:00+01:00"}


@pytest.fixture
def backup(tmp_path):
    folders = furnish(tmp_path / "old", "lion/bed", FILES)
    os.utime(tmp_path / "old/config/table.yaml", (0, 0))
    make_backup(tmp_path / "old.zip", *folders)
    return tmp_path / "old.zip"


@pytest.fixture
def other(tmp_path):
    return furnish(tmp_path / "new", "frog/bed", {"table.yaml": b"volume: 9", "dodo.yaml": b"#"})


def rewritten(path, changes):
    with ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()} | changes
    with ZipFile(path, "w") as archive:
        for name, content in members.items():
            if content is not None:
                archive.writestr(name, content)


def test_the_container_is_as_documented(backup):
    with ZipFile(backup) as archive:
        names, manifest = archive.namelist(), json.loads(archive.read("manifest.json"))
    assert set(names) == {"manifest.json", "companion.sqlite3", *(f"settings/{n}" for n in FILES)}
    assert (manifest["format"], manifest["version"]) == ("table-companion-backup", 1)
    assert manifest["settings"] == list(FILES)


def test_what_a_later_release_adds_is_ignored(backup, other):
    manifest = MANIFEST | {"settings": list(FILES), "colour": "red"}
    rewritten(backup, {"manifest.json": json.dumps(manifest), "novelty.bin": "?"})
    restore_backup(backup, *other)
    assert files_in(other[1]) == FILES


def test_a_restore_leaves_files_that_are_not_settings(backup, other):
    (other[1] / "letter.txt").write_bytes(b"Dear")
    restore_backup(backup, *other)
    assert files_in(other[1]) == FILES | {"letter.txt": b"Dear"}


def test_the_commands_move_a_running_table_to_a_new_card(tmp_path):
    data, _config = furnish(tmp_path / "old", "lion/bed", FILES)
    with Store(data):
        assert main(["backup", str(tmp_path), *flags(tmp_path / "old")]) == 0
    (made,) = tmp_path.glob("table-backup-001-*.zip")
    assert main(["restore", str(made), *flags(tmp_path / "card")]) == 0
    assert files_in(tmp_path / "card/config") == FILES
    assert Archive(tmp_path / "card/data").tags()["04AA"].tile == "lion/bed"


def test_a_restore_keeps_what_it_replaces(backup, other):
    before = files_in(other[1])
    kept = restore_backup(backup, *other)
    assert files_in(other[1]) == FILES
    assert files_in(kept / "settings") == before
    assert Archive(kept).tags()["04AA"].tile == "frog/bed"


def test_data_and_settings_may_share_a_folder(backup, tmp_path):
    both = tmp_path / "both"
    for _ in range(2):
        restore_backup(backup, both, both)
    make_backup(both / "again.zip", both, both)
    with ZipFile(both / "again.zip") as again, ZipFile(backup) as first:
        assert again.namelist() == first.namelist()


def test_the_automatic_backup_can_be_restored_alone(backup, other, tmp_path):
    before = files_in(other[1])
    restore_backup(tmp_path / "old/data/backup.sqlite3", *other)
    assert (Archive(other[0]).tags()["04AA"].tile, files_in(other[1])) == ("lion/bed", before)


def test_a_backup_overwrites_nothing(backup, other):
    with pytest.raises(StoreError, match="already exists"):
        make_backup(backup, *other)


def test_a_running_table_refuses_a_restore_untouched(backup, other):
    before = files_in(other[1])
    with Store(other[0]), pytest.raises(StoreError, match="Stop that one first"):
        restore_backup(backup, *other)
    assert files_in(other[1]) == before


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"manifest.json": None}, "no manifest"),
        ({"manifest.json": "[]"}, "no manifest"),
        ({"manifest.json": '{"format": "table-companion-backup", "version": 2}'}, "newer release"),
        ({"manifest.json": '{"format": "table-companion-backup", "version": "x"}'}, "Expected"),
        ({"manifest.json": "{,}"}, r"manifest\.json: Expecting"),
        ({"companion.sqlite3": None}, "damaged"),
        ({"companion.sqlite3": "nonsense" * 99}, r"old\.zip is damaged"),
        ({"settings/table.yaml": None}, "settings/table.yaml is missing"),
        ({"manifest.json": json.dumps(MANIFEST | {"settings": ["../a"]})}, "outside its folder"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(backup, other, tmp_path, changes, cause):
    rewritten(backup, changes)
    before = files_in(tmp_path / "new")
    with pytest.raises(StoreError, match=cause):
        restore_backup(backup, *other)
    assert files_in(tmp_path / "new") == before


def test_a_garbled_backup_is_refused_or_restored_whole(backup, tmp_path):
    whole, chance, refused = backup.read_bytes(), random.Random(0), 0
    for number in range(60):
        place = chance.randrange(len(whole))
        flipped = whole[:place] + bytes([whole[place] ^ 0x10]) + whole[place + 1 :]
        backup.write_bytes(flipped if number % 4 else whole[:place])
        try:
            restore_backup(backup, tmp_path / f"data{number}", tmp_path / f"config{number}")
        except StoreError:
            refused += 1
        else:
            assert files_in(tmp_path / f"config{number}") == FILES
    assert refused > 40


def test_staff_move_a_table_by_usb_stick(switch_on, tmp_path):
    adapt = installed(tmp_path / "stick")
    table = switch_on({"table": "volume: 40"}, adapt=adapt)
    tags = dict(table.table.store.tags())
    let_in(table, "Backup", "Restore")
    assert table.shows("There is no backup on this stick")
    table.press("Done", "Back up")
    assert table.shows("backup number 1")

    table = switch_on({"table": "volume: 9"}, data="card", enrol=False, adapt=adapt)
    let_in(table, "Backup", "Restore")
    table.press(next(iter(table.keys)), "Restore")
    table.wait(4)
    assert not table.loop.is_running
    table = switch_on(data="card", enrol=False, adapt=adapt)
    assert (table.table.store.tags(), table.table.own_settings.volume) == (tags, 40)
    assert at(table) == "home" and not table.shows("Tell the staff")
    table.table.choose("table.volume", 60)
    assert switch_on(data="card").table.own_settings.volume == 60


def test_a_damaged_backup_on_the_stick_restarts_nothing(switch_on, tmp_path):
    table = switch_on(adapt=installed(tmp_path / "stick"))
    (tmp_path / "stick" / "table-backup-007-2026-01-01.zip").write_bytes(b"PK")
    let_in(table, "Backup", "Restore", "?", "Restore")
    table.wait(5)
    assert table.shows("is damaged") and table.loop.is_running


def test_a_staged_restore_waits_while_another_table_runs(backup, other):
    order_restore(backup, *other)
    with Store(other[0]):
        apply_staged_restore(*other)
        assert files_in(other[1]) != FILES
    apply_staged_restore(*other)
    assert files_in(other[1]) == FILES


def test_a_staged_restore_that_fails_is_reported_once(backup, switch_on, tmp_path):
    switch_on()
    order_restore(backup, tmp_path / "data", tmp_path / "config")
    (tmp_path / "config" / "pictures").write_text("A file, where the backup has a folder.")
    table = switch_on()
    assert "04AA" not in table.table.store.tags()
    let_in(table, "Health")
    assert table.shows("The backup could not be restored.")
    assert not switch_on().shows("Tell the staff")


def test_a_folder_in_a_files_place_is_not_thrown_away(backup, other):
    furnish(other[0].parent, "frog/bed", {"pictures/minou é.png/inside.png": b"Mine"})
    before = files_in(other[1])
    with pytest.raises(StoreError, match="Is a directory"):
        restore_backup(backup, *other)
    assert files_in(other[1]) == before


def test_photos_pass_through_neither_memory_nor_the_temporary_folder(other, tmp_path, monkeypatch):
    photo = random.Random(0).randbytes(12_000_000)
    folders = furnish(tmp_path / "big", "lion/bed", {"photo.jpg": photo})
    (other[1] / "photo.jpg").write_bytes(photo[::-1])
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "no such folder"))
    tracemalloc.start()
    try:
        make_backup(tmp_path / "big.zip", *folders)
        restore_backup(tmp_path / "big.zip", *other)
        _now, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 4_000_000
    assert (other[1] / "photo.jpg").read_bytes() == photo


def test_a_table_over_the_limit_is_refused_before_anything_is_written(other, tmp_path, monkeypatch):
    with (other[1] / "huge.png").open("wb") as file:
        file.truncate(600_000_000)
    monkeypatch.setattr(backing_up, "Archive", None)
    with pytest.raises(StoreError, match="holds 601 MB, and a backup takes at most 500 MB"):
        make_backup(tmp_path / "huge.zip", *other)


def test_a_disk_without_room_is_refused_first(other, tmp_path, monkeypatch):
    folders = furnish(tmp_path / "big", "lion/bed", {"photo.jpg": bytes(5_000_000)})
    make_backup(tmp_path / "big.zip", *folders)
    before = files_in(tmp_path)
    three_megabytes = os.statvfs_result((1000, 1000, 9000, 3000, 3000, 0, 0, 0, 0, 255))
    monkeypatch.setattr(os, "statvfs", lambda _path: three_megabytes)
    with pytest.raises(StoreError, match="has 3 MB free, and this needs 7 MB"):
        make_backup(tmp_path / "again.zip", *folders)
    with pytest.raises(StoreError, match="has 3 MB free, and this needs 7 MB"):
        restore_backup(tmp_path / "big.zip", *other)
    assert files_in(tmp_path) == before
    restore_backup(tmp_path / "big.zip", *folders)  # Pictures that are there already need no room.


def test_what_a_pulled_stick_was_left_with_is_cleared(switch_on, tmp_path):
    table = switch_on({"table": "name: Fenêtre 2"}, adapt=installed(tmp_path / "stick"))
    (tmp_path / "stick/.table-backup-001-2026-01-01.zip.zip.partial").write_bytes(b"PK")
    let_in(table, "Backup", "Back up")
    (made,) = (tmp_path / "stick").iterdir()
    assert made.match("table-backup-001-????-??-??-fenetre-2.zip")
