"""Backups that a laptop has opened and saved again."""

import io
import unicodedata
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_LZMA, ZIP_STORED, ZipFile

import pytest

from companion.cli.main import main
from companion.kiosk.backup import make_backup
from companion.kiosk.restore import restore_backup
from companion.kiosk.stick import backups_in
from companion.store.archive import Archive
from companion.store.errors import StoreError
from hardware.keys import Key
from tests.support.backups import files_in, flags, furnish
from tests.support.kiosk import installed, let_in

FILES = {"table.yaml": b"volume: 40", "photos/bébé.png": b"Acute", "photos/bèbè.png": b"Grave"}
FILES |= {"photos/Søren: 1.png": b"Colon"}
LITTER = ["__MACOSX/copy/._manifest.json", "copy/.DS_Store", "copy/settings/Thumbs.db", "copy/"]


@pytest.fixture
def members(tmp_path):
    make_backup(tmp_path / "made.zip", *furnish(tmp_path / "old", "lion/bed", FILES))
    with ZipFile(tmp_path / "made.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(members, method=ZIP_DEFLATED):
    file = io.BytesIO()
    with ZipFile(file, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def renamed(spell):
    return lambda members: zipped({spell(name): content for name, content in members.items()})


def unmarked(encoding):
    """Writes names as bytes, without the flag that says UTF-8."""

    def save(members):
        names = {name: name.encode(encoding, "replace") for name in members}
        stand_ins = {name: chr(65 + n) * len(names[name]) for n, name in enumerate(members)}
        whole = renamed(stand_ins.get)(members)
        for name, stand_in in stand_ins.items():
            whole = whole.replace(stand_in.encode(), names[name])
        return whole

    return save


def by_a_mac(members):
    inside = {unicodedata.normalize("NFD", f"copy/{name}"): each for name, each in members.items()}
    return unmarked("utf-8")(dict.fromkeys(LITTER, b"") | inside)


def by_notepad(encoding):
    def save(members):
        manifest = members["manifest.json"].decode().replace("\n", "\r\n").encode(encoding)
        return zipped(members | {"manifest.json": manifest})

    return save


WAYS = {
    "by a Mac": by_a_mac,
    "two folders down": renamed(lambda name: f"Desktop/copy/{name}"),
    "backslashes": renamed(lambda name: f"copy/{name}".replace("/", "\\")),
    "by tar": renamed(lambda name: f"./{name}"),
    "a colon replaced": renamed(lambda name: name.replace(":", "_")),
    "garbled on unpacking": renamed(lambda name: name.encode().decode("cp437")),
    "cp437": unmarked("cp437"),
    "cp850": unmarked("cp850"),
    "cp1252": unmarked("cp1252"),
    "a BOM": by_notepad("utf-8-sig"),
    "UTF-16": by_notepad("utf-16"),
    "stored": lambda members: zipped(members, ZIP_STORED),
    "bzip2": lambda members: zipped(members, ZIP_BZIP2),
    "LZMA": lambda members: zipped(members, ZIP_LZMA),
    "zipped twice": lambda members: zipped({"a.zip": zipped(members), "__MACOSX/._a.zip": b""}),
}


def unpack(members, folder):
    for name, content in members.items():
        path = folder / unicodedata.normalize("NFD", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


@pytest.mark.parametrize("way", WAYS)
def test_it_is_restored(members, tmp_path, way):
    (tmp_path / "saved").write_bytes(WAYS[way](members))
    restore_backup(tmp_path / "saved", tmp_path / "data", tmp_path / "config")
    assert files_in(tmp_path / "config") == FILES
    assert Archive(tmp_path / "data").tags()["04AA"].tile == "lion/bed"


def test_a_folder_is_restored_and_its_litter_is_listed(members, tmp_path, capsys):
    unpack(members | {"settings/.DS_Store": b""}, tmp_path / "Downloads/copy")
    assert main(["restore", str(tmp_path / "Downloads"), *flags(tmp_path)]) == 0
    assert files_in(tmp_path / "config") == FILES
    assert "ignored: settings/.DS_Store" in capsys.readouterr().err


def with_a_password(members):
    whole = bytearray(zipped(members))
    whole[whole.index(b"PK\1\2") + 8] |= 1
    return whole


@pytest.mark.parametrize(
    ("save", "cause"),
    [
        (with_a_password, "has a password"),
        (lambda _: zipped({"a/manifest.json": "", "b/manifest.json": ""}), "several backups"),
        (
            lambda members: zipped({k: v for k, v in members.items() if v != b"Acute"}),
            "bébé.png is",
        ),
        (unmarked("ascii"), "is missing"),
    ],
)
def test_nothing_is_guessed(members, tmp_path, save, cause):
    (tmp_path / "saved").write_bytes(save(members))
    with pytest.raises(StoreError, match=cause):
        restore_backup(tmp_path / "saved", tmp_path / "data", tmp_path / "config")


def test_a_stick_lists_copies_and_folders_but_no_litter(members, tmp_path):
    whole = zipped(members)
    found = ["Copy of table-backup-004-x.ZIP", "old/table-backup-002-x.zip (1)", "mine.zip"]
    unpack(dict.fromkeys([*found, "._mine.zip", "$RECYCLE.BIN/a.zip"], whole), tmp_path / "stick")
    unpack({"holiday.zip": zipped({"a": ""}), "app/manifest.json": b"{}"}, tmp_path / "stick")
    unpack(members, tmp_path / "stick/table-backup-003-x")
    listed = [str(saved.place) for saved in backups_in(tmp_path / "stick")]
    assert listed == [found[0], "table-backup-003-x", *found[1:]]


def test_staff_restore_the_folder_that_safari_left(members, switch_on, tmp_path):
    table = switch_on(adapt=installed(tmp_path / "stick"))
    unpack(members, tmp_path / "stick/table-backup-003-x")
    let_in(table, "Backup", "Restore")
    table.press(Key.STAR, "Restore")
    assert switch_on().table.own_settings.volume == 40
