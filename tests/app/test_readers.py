import json
import shlex
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from companion.app import readers
from companion.app.readers import missing_extra, needs_the_board, reader_for
from companion.cli.main import main
from companion.settings.table import ReaderSettings, TableSettings

CHECKOUT = Path(__file__).resolve().parents[2]
PIP = [sys.executable, "-m", "pip", "install"]


def reader(kind, port=None):
    return ReaderSettings(kind=kind, port=port, reset_pin=25, irq_pin=4)


def command_in(advice):
    return shlex.split(advice.partition(": ")[2])


@pytest.fixture(autouse=True)
def _no_extras(monkeypatch):
    monkeypatch.setitem(sys.modules, "smartcard", None)
    monkeypatch.setitem(sys.modules, "pirc522", None)


@pytest.mark.parametrize("kind", ["pcsc", "rc522"])
def test_scanning_without_the_extra_gives_the_command(kind, tmp_path, capsys):
    (tmp_path / "table.yaml").write_text(f"reader: {{kind: {kind}}}")
    assert main(["tiles", "scan", "--config", str(tmp_path)]) == 1
    assert command_in(capsys.readouterr().err) == [*PIP, "--editable", f"{CHECKOUT}[{kind}]"]


@pytest.mark.parametrize("is_still_there", [True, False])
def test_an_installed_copy_names_the_checkout_it_came_from(is_still_there, tmp_path, monkeypatch):
    source = tmp_path / "my checkout"
    if is_still_there:
        source.mkdir()
    record = SimpleNamespace(read_text=lambda name: json.dumps({"url": source.as_uri()}))
    monkeypatch.setattr(readers, "_ROOT", tmp_path)
    monkeypatch.setattr("importlib.metadata.distribution", lambda name: record)
    target = f"{source}[pcsc]" if is_still_there else ".[pcsc]"
    assert command_in(missing_extra(reader("pcsc"))) == [*PIP, target]


@pytest.mark.parametrize("kind", ["pcsc", "rc522"])
def test_the_table_runs_without_the_extra_and_logs_the_command_once(kind, switch_on, caplog):
    def adapt(parts):
        parts.reader = reader_for(parts.settings.of("table", TableSettings).reader)

    table = switch_on({"table": f"reader: {{kind: {kind}}}"}, adapt=adapt)
    table.poll_for(5)
    table.open("dodo")
    assert "Play" in table.keys.values()
    assert caplog.messages == [missing_extra(reader(kind))]


def test_only_readers_on_the_header_are_emulated_on_a_laptop():
    assert needs_the_board(reader("rc522"))
    assert needs_the_board(reader("pn532"))
    assert not needs_the_board(reader("pn532", "/dev/ttyUSB0"))
    assert not needs_the_board(reader("pcsc"))
