import errno
import os
import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest
from pypdfium2 import raw

from companion.cli.commands.print import DOODADS_PARTS
from companion.cli.main import main
from companion.games.doodads.printed.parts import PARTS

EARLIER = b"%PDF of an earlier day"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/set.pdf").write_bytes(EARLIER)
    return tmp_path / "out/set.pdf"


@pytest.fixture
def run(tmp_path, file, capsys):
    """Prints to the file, with a settings file for each keyword."""

    def print_doodads(*flags, to=file, **settings):
        for name, text in settings.items():
            (tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")
        status = main(["print", "doodads", str(to), "--config", str(tmp_path), *flags])
        return status, *capsys.readouterr()

    return print_doodads


def texts(file):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(file)]


def is_untouched(file):
    return list(file.parent.iterdir()) == [file] and file.read_bytes() == EARLIER


def test_the_whole_set_is_vectors_on_a4_and_credits_the_author(run, file):
    said = f"Wrote 12 sheets of A4 to {file}.\nPrint at actual size, on one side.\n"
    assert run(doodads="dealer: {copies: [2, 2, 2, 2]}") == (0, said, "")
    assert ["Jonathan Leistiko" in text for text in texts(file)] == [True] * 12
    for page in pypdfium2.PdfDocument(file):
        assert page.get_size() == pytest.approx((595.3, 841.9), abs=0.1)
        kinds = {shape.type for shape in page.get_objects()}
        assert kinds == {raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_TEXT}


def test_letter_with_backs(run, file):
    _status, said, _errors = run("--only", "aid", "--paper", "Letter", "--backs")
    assert "1 sheet of Letter" in said and "on both sides" in said
    sizes = [page.get_size() for page in pypdfium2.PdfDocument(file)]
    assert sizes == [pytest.approx((612, 792), abs=0.1)] * 2


def test_parts_can_be_chosen(run, file):
    assert tuple(PARTS) == DOODADS_PARTS
    run("--only", "aid", "--only", "notes", "--only", "aid")
    notes, aid = texts(file)
    assert notes.startswith("1/2 · Notebook") and aid.startswith("2/2 · How to play")


@pytest.mark.parametrize(("flags", "word"), [((), "Récolte"), (("--language", "de"), "Ernte")])
def test_the_language_is_the_tables_unless_another_is_named(run, file, flags, word):
    assert run("--only", "aid", *flags, table="language: fr")[1].startswith("Wrote 1 sheet")
    assert word in texts(file)[0]


@pytest.mark.parametrize(
    ("yaml", "cause"),
    [
        ("dealer: {copies: [1, 2, 3, 4]}", "copies"),
        ("ingredients: {cabbage: {name: Žluťák}}", '"Žluťák" cannot be printed, because the font'),
        ("ingredients: {cabbage: {name: 白菜}}", "has no 白 (U+767D)"),
        (f"ingredients: {{cabbage: {{name: {'W' * 40}}}}}", f'"{"W" * 40}" is too long'),
    ],
)
def test_bad_settings_are_named_and_nothing_is_written(run, file, yaml, cause):
    status, said, errors = run(doodads=yaml)
    assert (status, said) == (1, "") and cause in errors and "doodads.yaml" in errors
    assert is_untouched(file)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("table.yaml", "ends in .pdf"),
        ("out", "ends in .pdf"),
        ("missing/set.pdf", "There is no folder"),
        ("out/set.pdf/set.pdf", "There is no folder"),
        ("folder.pdf", "cannot be written"),
    ],
)
def test_a_bad_path_is_named(run, tmp_path, file, name, cause):
    (tmp_path / "folder.pdf").mkdir()
    status, said, errors = run("--only", "aid", to=tmp_path / name, table="language: en")
    assert (status, said) == (1, "") and cause in errors
    assert is_untouched(file) and (tmp_path / "table.yaml").read_text() == "language: en"


def test_a_full_disk_leaves_the_earlier_file(run, file, monkeypatch):
    def refuse(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", refuse)
    said = f"{file} cannot be written (No space left on device).\n"
    assert run("--only", "aid") == (1, "", said)
    assert is_untouched(file)


def test_a_read_only_file_is_not_replaced(run, file, monkeypatch):
    def open_as_a_user(path, mode="r", *args, **named):  # Root may write to any file.
        if path == file and mode != "rb":
            raise PermissionError(errno.EACCES, "Permission denied")
        return open_as_root(path, mode, *args, **named)

    open_as_root = Path.open
    monkeypatch.setattr(Path, "open", open_as_a_user)
    assert run("--only", "aid") == (1, "", f"{file} cannot be written (Permission denied).\n")
    assert is_untouched(file)


def test_a_missing_library_is_named_with_its_remedy(run, file, monkeypatch):
    monkeypatch.setitem(sys.modules, "fpdf", None)
    for module in ("companion.cli.printing", "companion.printing.pdf"):
        monkeypatch.delitem(sys.modules, module, raising=False)
    status, _said, errors = run()
    assert status == 1 and errors.endswith("-m pip install fpdf2\n")
    assert is_untouched(file)


def test_listing_the_commands_does_not_load_the_library():
    script = (
        "import atexit, sys; from companion.cli.main import main; "
        "atexit.register(lambda: print(*sys.modules)); main(['--help'])"
    )
    said = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "companion.cli.commands.print" in said and "fpdf" not in said
