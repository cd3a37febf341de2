import json

import pytest
import yaml

from companion.cli.main import main
from companion.store.store import Store

NAMES = [
    ["<b>Al</b>", "=1+1", "🎲 Zoë", "a\x00\x1b[2J\n\tb", "no"],
    ["007", "null", "<<", "x: y # z", "a,\xa0b\u2028"],
    ["~", "*a", "1:30", " padded ", "line\n%TAG\n---\n" + "long " * 60],
]


@pytest.fixture
def run(tmp_path, capsys):
    def command(*words, status=0):
        folders = [] if words[0] == "replay" else ["--data", str(tmp_path / "data")]
        assert main([*map(str, words), *folders]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return command


@pytest.fixture
def replayed(run, tmp_path):
    def export_and_replay(game):
        record = run("export", game)
        assert list(yaml.safe_load(record)) == ["game", "format", "options", "moves"]
        assert record.isascii() and "\x1b" not in record
        (tmp_path / "game.yaml").write_text(record)
        return json.loads(run("replay", "--json", tmp_path / "game.yaml"))

    return export_and_replay


def test_a_game_played_at_the_table_replays_to_its_result(table, replayed):
    table.open("dodo")
    table.press("Play", "Screen egg", "Release")
    table.wait(10)
    table.press("Built!")
    table.wait(200)
    table.table.store.flush(5)
    fields = replayed("dodo")
    assert (fields["outcome"], fields["built"]) == ("lost", 1)


@pytest.mark.parametrize("names", NAMES)
def test_hostile_names_stay_text(tmp_path, replayed, names):
    with Store(tmp_path / "data") as store:
        game = store.begin("doodads", 1, {"level": "banker", "players": names})
        store.append(game, {"order_bids": dict.fromkeys(names, 0)})
        store.append(game, {"pay": {"from": "bank", "to": names[2], "dollars": 50}})
    money = replayed("last")["money"]
    assert list(money) == names and max(money, key=money.get) == names[2]


def test_a_game_set_aside_is_listed_and_exported(tmp_path, run, replayed):
    with Store(tmp_path / "data") as store:
        store.set_aside(store.begin("doudou", 0, {}), "old\nrules")
    assert run("export").split()[3:] == ["doudou", "set", "aside"]
    assert 'Set aside: "old\\nrules"' in run("export", 1)
    assert replayed(1)["outcome"] == "playing"


def test_a_game_that_is_not_stored_is_named(run, tmp_path):
    assert "No game is stored" in run("export")
    assert "No stored game is '12'" in run("export", 12, status=1)
    assert not (tmp_path / "data").exists()


def test_stats_are_csv_by_day_and_game(tmp_path, run, monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "pi")
    with Store(tmp_path / "data") as store:
        store.begin("dodo", 1, {})
        for game, outcome, seconds in [
            ("dodo", "won", 300),
            ("dodo", "lost", 100),
            ("doodads", "finished", 3600),
        ]:
            store.finish(store.begin(game, 1, {}), outcome, {}, seconds)
        store.begin("doodads", 1, {})
        store.leave_to_paper("doodads", 5000)
    assert [line.partition(",")[2] for line in run("stats").splitlines()] == [
        "game,plays,wins,losses,unfinished,seconds,mean_seconds,on_paper,table",
        "dodo,2,1,1,1,400,200,0,pi",
        "doodads,1,0,0,1,3600,3600,1,pi",
    ]
