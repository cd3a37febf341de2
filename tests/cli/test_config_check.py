import io
import json

import pytest

from companion.cli.config_check import report
from companion.cli.main import main
from companion.games.doodads.settings import Settings
from companion.settings.load import load_settings


@pytest.fixture
def loaded(tmp_path):
    text = "trade_seconds: 1:30\ningredients: {sock: {name: Käse}}"
    (tmp_path / "doodads.yaml").write_text(text, encoding="utf-8")
    return load_settings({"doodads": Settings}, tmp_path).choose("doodads.score_types", "built")


def test_each_value_is_shown_with_its_source(loaded, tmp_path, capsys):
    report(loaded, as_json=False)
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[:3] == [
        f"doodads.trade_seconds: 90 # {tmp_path / 'doodads.yaml'}, line 1",
        'doodads.solitary_cards: "together" # default',
        'doodads.score_types: "built" # chosen in a menu',
    ]


def test_json_is_keyed_by_file_and_in_seconds(loaded, capsys):
    report(loaded, as_json=True)
    doodads = json.loads(capsys.readouterr().out)["doodads"]
    assert (doodads["trade_seconds"], doodads["ingredients"]["sock"]) == (90, {"name": "Käse"})


def test_a_terminal_that_lacks_a_letter(loaded, monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding="ascii", write_through=True)
    monkeypatch.setattr("sys.stdout", terminal)
    report(loaded, as_json=False)
    assert rb'"K\xe4se"' in terminal.buffer.getvalue()


def test_what_is_ignored_is_listed_beside_the_json(tmp_path, capsys):
    config = tmp_path / "config"
    (config / "photos").mkdir(parents=True)
    ignored = ["._table.yaml", "doodads.pdf", "photos/Thumbs.db", "table.odt", "table.yaml.bak"]
    for name in [*ignored, "table.yaml", "photos/leo.jpg"]:
        (config / name).touch()
    assert main(["config", "check", "--json", "--config", str(config), "--data", str(config)]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["table"]["volume"] == 70
    assert printed.err == f"Ignored in {config}: " + ", ".join(f'"{n}"' for n in ignored) + "\n"
