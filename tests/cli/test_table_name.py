"""Whatever an owner calls a table, it stays text."""

import csv
import io
import json
import sys

import pytest

from companion.bundled import VERSION
from companion.cli.main import main
from companion.store.store import Store

CELLS = {
    "Window seat": "Window seat",
    'Zoë, the "big" one': 'Zoë, the "big" one',
    "no": "no",
    "7": "'7",
    "007": "'007",
    "1:30": "'1:30",
    "=1+1": "'=1+1",
    "+33": "'+33",
    "<b>{name}</b> %s": "'<b>{name}</b> %s",
    "🎲 Dice": "'🎲 Dice",
}


@pytest.fixture
def run(tmp_path, capsys):
    with Store(tmp_path / "data") as store:
        store.finish(store.begin("dodo", 1, {}), "won", {}, 300)
        store.enrol("DEADBEEF", "1", "teddy/bed")

    def command(yaml, *words):
        (tmp_path / "table.yaml").write_text(yaml, encoding="utf-8")
        main([*words, "--data", str(tmp_path / "data"), "--config", str(tmp_path)])
        return capsys.readouterr().out

    return command


def name_in(text):
    [row] = csv.DictReader(io.StringIO(text))
    return row["table"]


@pytest.mark.parametrize("name", CELLS)
def test_the_name_is_the_last_column_of_each_csv(run, name):
    for command in (["stats"], ["tiles", "export"]):
        assert name_in(run(f"name: {name}", *command)) == CELLS[name]


def test_doctor_names_the_table_and_its_version(run):
    assert run("name: 007", "doctor").startswith(f"Table: 007, version {VERSION}\n")


@pytest.mark.parametrize("name", ["a\nb", "\x1b[2J", "x" * 41])
def test_a_name_that_is_refused_stops_no_export(run, monkeypatch, name):
    monkeypatch.setattr("socket.gethostname", lambda: "pi")
    assert name_in(run(f"name: {json.dumps(name)}", "stats")) == "pi"
    assert "line 1: name:" in run(f"name: {json.dumps(name)}", "doctor")


def test_a_terminal_that_lacks_the_letters_still_gets_the_rows(run, monkeypatch):
    narrow = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr(sys, "stdout", narrow)
    run("name: Zoë", "stats")
    assert name_in(narrow.buffer.getvalue().decode()) == "Zo\\xeb"
