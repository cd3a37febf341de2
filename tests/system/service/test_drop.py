from contextlib import nullcontext

import pytest

from companion.cli.settings import schemas
from companion.settings.load import SettingsError, load_settings
from companion.system.service.drop import Drop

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


def test_pictures_too_big_for_memory_are_not_read(drop):
    with (drop.folder / "cat.png").open("wb") as picture:
        picture.truncate(65 * 2**20)
    assert "over 64 MB" in str(drop.take_in()[-1])


def test_what_laptops_leave_behind_is_ignored(drop):
    litter = {"._table.yaml": b"\0", ".Trashes/x": b"", "Thumbs.db": b"", "~$table.yaml": b""}
    assert leave(drop, litter) == []
    assert held(drop.folder) == litter


def test_nothing_is_taken_from_a_partition_that_cannot_be_written(drop):
    (drop.folder / "README.txt").mkdir()
    assert "could not be taken in" in leave(drop, {"table.yaml": b"volume: 20"})[0]
    assert held(drop.config) == {"table.yaml": b"volume: 10"}


def test_no_folder_is_no_problem(drop):
    drop.folder.rmdir()
    assert drop.take_in() == []
