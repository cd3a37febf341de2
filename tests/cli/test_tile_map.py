import errno
import os
from socket import gethostname

import pytest

from companion.cli.main import main
from companion.cli.text_cell import text_cell
from companion.cli.uid_cell import write_uid
from companion.games.doudou.rules.tiles import TILES_BY_ID
from companion.store import database
from companion.store.archive import Archive
from companion.store.errors import CannotWrite
from companion.store.folder import DataFolder
from companion.store.store import Store
from companion.store.values import Tag

ENROLLED = {
    "04123456789012": Tag("1", "teddy/bed"),
    "04123456789E12": Tag("1", "frog/toy-box"),
    "DEADBEEF": Tag("2", "teddy/bed"),
}
EXPORTED = """\
uid,box,tile
04:12:34:56:78:9E:12,1,frog/toy-box
04:12:34:56:78:90:12,1,teddy/bed
DE:AD:BE:EF,2,teddy/bed
"""


@pytest.fixture
def data(tmp_path):
    with Store(tmp_path / "data") as store:
        store.replace_tags(ENROLLED)
    return tmp_path / "data"


@pytest.fixture
def tiles(data, capsys):
    def run(*words, data=data):
        status = main(["tiles", *map(str, words), "--data", str(data)])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def sheet(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "map.csv").write_bytes(text.encode(encoding))
        return tmp_path / "map.csv"

    return save


def test_the_export_has_no_uid_that_reads_as_a_number_and_works_beside_a_table(tiles, data):
    headings, *rows = EXPORTED.splitlines()
    named = [f"{headings},table", *(f"{row},{text_cell(gethostname())}" for row in rows)]
    with Store(data):
        assert tiles("export") == (0, "\n".join(named) + "\n", "")


def test_whole_boxes_move_to_another_table(tiles, data, tmp_path):
    tags = {
        f"{box}{number:010}00": Tag(box, tile)
        for box in ("10", "11")
        for number, tile in enumerate(TILES_BY_ID)
    }
    with Store(data) as store:
        store.replace_tags(tags)
    assert tiles("export", tmp_path / "map.csv")[1].startswith("Wrote 50 tiles")
    status, said, _ = tiles("import", tmp_path / "map.csv", data=tmp_path / "other")
    assert (status, said.splitlines()[1]) == (0, "Box 11: 25 of 25 tiles (it had 0).")
    assert Archive(tmp_path / "other").tags() == tags


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (EXPORTED.replace(",", ";").replace("\n", "\r\n"), "utf-8-sig"),
        (EXPORTED.replace(",", "\t").upper(), "utf-16"),
        (EXPORTED.replace(":", " ").lower().replace("\n", "\r"), "utf-8"),
        (EXPORTED.replace(":", "").replace("\n", ",,\n,,,,\n\n"), "utf-8"),
        ("sep=;\nCafé, tiles\n\n" + EXPORTED.replace(",", " ; "), "windows-1252"),
        (EXPORTED + EXPORTED, "utf-8"),
        (
            'Note,Tile,UID,Box\n"torn,\nmended",Frog / Toy box,04-12-34-56-78-9e-12,1.0\n'
            ',teddy/bed,"=""04123456789012""",01\n,teddy/bed,\'0xDEADBEEF,"2,00"',
            "utf-8",
        ),
    ],
)
def test_it_is_read_however_a_spreadsheet_saved_it(tiles, sheet, tmp_path, text, encoding):
    assert tiles("import", sheet(text, encoding), data=tmp_path / "new")[0] == 0
    assert Archive(tmp_path / "new").tags() == ENROLLED


def test_only_the_boxes_in_the_file_are_replaced(tiles, sheet, data):
    said = tiles("import", sheet("uid,tile\n04A1B2C3D4E5F6,lion/cubes"))[1]
    assert said == "Box 1: 1 of 25 tiles (it had 2).\n"
    assert Archive(data).tags() == {
        "04A1B2C3D4E5F6": Tag("1", "lion/cubes"),
        "DEADBEEF": Tag("2", "teddy/bed"),
    }


def test_a_box_that_loses_a_sticker_to_another_is_reported(tiles, sheet):
    said = tiles("import", sheet("uid,box,tile\nDEADBEEF,3,lion/cubes"))[1]
    assert said == "Box 2: 0 of 25 tiles (it had 1).\nBox 3: 1 of 25 tiles (it had 0).\n"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("4.12346E+12;1;lion/bed", "scientific notation"),
        ("4,12346e+12;1;lion/bed", "scientific notation"),
        ("4E+123;1;lion/bed", "scientific notation"),
        ("4123456789012;1;lion/bed", "lost a leading 0"),
        ("123456789012;1;lion/bed", "lost a leading 0"),
        ("4 123 456 789 012;1;lion/bed", "lost a leading 0"),
        ("12 345 678;1;lion/bed", "has become a number"),
        ("4123456789012.0;1;lion/bed", "has become a number"),
        ("12345700000000;1;lion/bed", "rounded"),
        ("41234567891000;1;lion/bed", "rounded"),
        ("12345678901234500000;1;lion/bed", "rounded"),
        ("04A1B2C3D4E5;1;lion/bed", "is not a UID"),
        ("#NUM!;1;lion/bed", "is not a UID"),
        ("08:11:22:33;1;lion/bed", "a phone's UID"),
        (";1;lion/bed", "UID is missing"),
        ("AABBCCDD;0;lion/bed", '"0" is not a box'),
        ("AABBCCDD;;lion/bed", '"" is not a box'),
        ("AABBCCDD;1", "tile is missing"),
        ("AABBCCDD;1;lion/beds", 'Did you mean "lion/bed"?'),
        ("04a1b2c3d4e5f6;2;lion/bed", "Row 2 has this UID too"),
        ("AABBCCDD;1;lion/cubes", "Row 2 has lion/cubes of box 1 too"),
    ],
)
def test_a_bad_row_is_named_and_nothing_changes(tiles, sheet, data, row, cause):
    file = sheet(f"uid;box;tile\n04A1B2C3D4E5F6;1;lion/cubes\n\n{row}\n")
    status, said, complaint = tiles("import", file)
    problem, ending = complaint.splitlines()
    assert problem.startswith(f"{file}, row 4: ")
    assert cause in problem
    assert (status, said, ending) == (1, "", "Nothing was imported.")
    assert Archive(data).tags() == ENROLLED


def test_many_bad_rows_are_listed_up_to_a_screenful(tiles, sheet):
    lines = tiles("import", sheet("uid,tile\n" + "x,y\n" * 500))[2].splitlines()
    assert ", row 31: " in lines[29]
    assert lines[30:] == ["Bad rows in all: 500.", "Nothing was imported."]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no row of headings"),
        ("DEADBEEF,1,teddy/bed", "no row of headings"),
        ("PK\x03\x04 a workbook", "Save it as CSV"),
        ("uid,box,tile\n", "no tiles under"),
        ("uid,uid,tile\nAABBCCDD,DEADBEEF,teddy/bed", 'Two columns are headed "uid"'),
        ("uid,boxes,tile\nDEADBEEF,2,teddy/bed", 'No column is headed "box"'),
        ('uid,box,tile\n"' + "x" * 200_000, "not a CSV file"),
    ],
    ids=lambda text: text[:20],
)
def test_a_file_that_is_no_tile_map_does_not_even_make_the_data_folder(
    tiles, sheet, tmp_path, text, cause
):
    status, _, complaint = tiles("import", sheet(text), data=tmp_path / "new")
    assert status == 1
    assert cause in complaint
    assert not (tmp_path / "new").exists()


def test_importing_beside_a_running_table_is_refused(tiles, sheet, data):
    with Store(data):
        status, _, complaint = tiles("import", sheet("uid,tile\nAABBCCDD,lion/bed"))
    assert status == 1
    assert complaint.startswith(f"A table is running on {data}. Stop it")
    assert Archive(data).tags() == ENROLLED


def test_an_import_that_cannot_be_saved_says_so(tiles, sheet, data, monkeypatch):
    def refuse(path):
        raise CannotWrite(path, "disk full")

    monkeypatch.setattr(database, "open_for_writing", refuse)
    status, said, complaint = tiles("import", sheet("uid,tile\nAABBCCDD,lion/bed"))
    assert (status, said) == (1, "")
    assert "cannot be saved" in complaint
    assert Archive(data).tags() == ENROLLED


def test_an_earlier_export_outlives_a_failed_or_empty_one(tiles, sheet, tmp_path, monkeypatch):
    def refuse(_descriptor):
        raise OSError(errno.ENOSPC, "No space left")

    file = sheet("keep")
    assert "No tiles are enrolled" in tiles("export", file, data=tmp_path / "new")[2]
    monkeypatch.setattr(os, "fsync", refuse)
    assert tiles("export", file) == (1, "", f"{file} cannot be written (No space left).\n")
    assert file.read_text() == "keep"
    assert {path.name for path in tmp_path.iterdir()} == {"data", "map.csv"}


def test_the_database_is_not_exported_over(tiles, data):
    assert "the table's own files" in tiles("export", DataFolder(data).database)[2]
    assert Archive(data).tags() == ENROLLED


STICKER = "04A1B2C3D4E580"


@pytest.mark.parametrize(
    ("sticker", "printed"),
    [
        (STICKER, "80:E5:D4:C3:B2:A1:04"),
        (STICKER, "08:5E:4D:3C:2B:1A:40"),
        (STICKER, "04:A1:B2:C3"),
        (STICKER, "C3:B2:A1:04"),
        (STICKER, "C3:D4:E5:80"),
        (STICKER, "88:04:A1:B2"),
        (STICKER, "B2:A1:04:88"),
        (STICKER, "88:04:A1:B2:C3:D4:E5"),
        (STICKER, "04:A1:B2:9F:C3:D4:E5"),
        (STICKER, "88:04:A1:B2:9F:C3:D4:E5:80:72"),
        (STICKER, "04:A1:B2:9F:C3:D4:E5:80:72:48"),
        (STICKER, "04:A1:B2:C3:D4:E5:80:00:00:00"),
        (STICKER, "00:00:00:04:A1:B2:C3:D4:E5:80"),
        (STICKER, f"{0x04A1B2C3}"),
        (STICKER, f"{0x04A1B2C3D4E580:020}"),
        (STICKER, f"{0x80E5D4C3B2A104:020}"),
        ("DEADBEEF", "EF:BE:AD:DE"),
        ("DEADBEEF", "DE:AD:BE:EF:00:00:00"),
        ("DEADBEEF", "DE:AD:BE:EF:22:00:00"),
        ("DEADBEEF", f"{0xDEADBEEF:014}"),
        ("DEADBEEF", f"{0xAD}{0xBEEF}"),
    ],
)
def test_a_uid_as_another_tool_prints_it_replaces_no_sticker(tiles, sheet, data, sticker, printed):
    assert tiles("import", sheet(f"uid,tile\n{sticker},teddy/bed"))[0] == 0
    enrolled = Archive(data).tags()
    status, _, complaint = tiles("import", sheet(f"uid,tile\n{printed},lion/bed"))
    assert status == 1
    assert "is the sticker on teddy/bed of box 1" in complaint
    assert f"Write it as {write_uid(sticker)}." in complaint
    assert Archive(data).tags() == enrolled


def test_a_sticker_that_is_replaced_is_named(tiles, sheet):
    status, _, said = tiles("import", sheet("uid,tile\n04123456789013,teddy/bed"))
    assert status == 0
    assert said == (
        "Box 1, teddy/bed: 04:12:34:56:78:90:13 replaces the sticker 04:12:34:56:78:90:12.\n"
    )


def test_a_new_table_warns_of_a_reversed_uid_and_lets_it_be_mended(tiles, sheet, tmp_path):
    new = tmp_path / "new"
    said = tiles("import", sheet("uid,tile\n80E5D4C3B2A104,teddy/bed"), data=new)[2]
    assert "may have its bytes reversed" in said
    assert tiles("import", sheet(f"uid,tile\n{STICKER},teddy/bed"), data=new)[0] == 0
    assert list(Archive(new).tags()) == [STICKER]
