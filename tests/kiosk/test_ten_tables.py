"""One table's backup, brought to another."""

import sys
import time

import pytest

from companion.cli.main import main
from companion.kiosk.backup import make_backup
from companion.kiosk.identity import identity_of
from companion.kiosk.pin import PIN_NOTE
from companion.store.archive import Archive
from companion.store.store import Store
from hardware.keys import Key
from tests.support.backups import files_in, flags, furnish
from tests.support.kiosk import at, installed, let_in

WINDOW = {"table.yaml": b"name: Window\nvolume: 40", "kiosk.yaml": b"reset_pin: 2027-01-31"}
CALM = {"table.calm": {"value": True, "instead_of": False}}
MATCHED = {"1": {"lion": ["cat", "lion"]}}
CLIPS = {"fr/bonjour.0123abcd.ogg": b"Ogg"}


@pytest.fixture
def backup(tmp_path):
    data, config = furnish(tmp_path / "window", "lion/bed", WINDOW)
    with Store(data) as store:
        store.remember("settings/choices", CALM)
        store.remember("doudou/boxes", MATCHED)
        store.remember(PIN_NOTE, {"salt": "a", "hash": "b", "reset_pin": "2027-01-31"})
    for name, clip in CLIPS.items():
        (data / "voice" / name).parent.mkdir(parents=True)
        (data / "voice" / name).write_bytes(clip)
    (tmp_path / "stick").mkdir()
    make_backup(tmp_path / "stick/table-backup-009-x.zip", data, config)
    return tmp_path / "stick/table-backup-009-x.zip"


@pytest.fixture
def bar(tmp_path):
    data, _config = furnish(tmp_path / "bar", "frog/bed", {"table.yaml": b"name: Bar"})
    with Store(data) as store:
        store.begin("dodo", 1, {})
    return tmp_path / "bar"


def name_of(root):
    return identity_of(root / "config", root / "data/companion.sqlite3").name


@pytest.mark.parametrize(
    ("options", "name", "has_tiles", "has_settings", "games"),
    [
        ([], "Bar", True, True, 0),
        (["--take-name"], "Window", True, True, 0),
        (["--only", "tiles"], "Bar", True, False, 1),
        (["--only", "settings"], "Bar", False, True, 1),
    ],
)
def test_the_command_warns_and_copies_what_was_asked(
    backup, bar, capsys, options, name, has_tiles, has_settings, games
):
    assert main(["restore", str(backup), *options, *flags(bar)]) == 0
    assert 'another table, "Window". This one is "Bar"' in capsys.readouterr().err
    stored = Archive(bar / "data")
    assert (name_of(bar), len(stored.games())) == (name, games)
    assert (stored.tags()["04AA"].tile == "lion/bed") == has_tiles
    assert (stored.recall("doudou/boxes") == MATCHED) == has_tiles
    assert (files_in(bar / "config") == WINDOW) == has_settings
    assert (files_in(bar / "data/voice") == CLIPS) == has_settings
    assert ("table.calm" in (stored.recall("settings/choices") or {})) == has_settings
    assert bool(stored.recall(PIN_NOTE)) == (not games)


def test_a_table_without_a_name_stays_so_unless_it_is_new(backup, tmp_path):
    furnish(tmp_path / "used", "frog/bed", {})
    for place in ("used", "blank"):
        assert main(["restore", str(backup), *flags(tmp_path / place)]) == 0
    assert (name_of(tmp_path / "used"), name_of(tmp_path / "blank")) == (None, "Window")


def test_a_kept_name_goes_into_the_next_backup_and_yields_to_the_file(backup, bar, capsys):
    main(["restore", str(backup), *flags(bar)])
    main(["backup", str(bar), *flags(bar)])
    (own,) = bar.glob("*-bar.zip")
    capsys.readouterr()
    assert main(["restore", str(own), *flags(bar)]) == 0
    assert (capsys.readouterr().err, name_of(bar)) == ("", "Bar")
    (bar / "config/table.yaml").write_text("name: Garden")
    assert name_of(bar) == "Garden"


def test_at_a_terminal_there_is_time_to_stop(backup, bar, monkeypatch):
    def press_ctrl_c(_seconds):
        raise KeyboardInterrupt

    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(time, "sleep", press_ctrl_c)
    before = files_in(bar)
    assert main(["restore", str(backup), *flags(bar)]) == 130
    assert files_in(bar) == before


def test_no_tiles_never_replace_some(bar, tmp_path, capsys):
    Store(tmp_path / "empty").close()
    make_backup(tmp_path / "empty.zip", tmp_path / "empty", None)
    before = files_in(bar)
    assert main(["restore", str(tmp_path / "empty.zip"), "--only", "tiles", *flags(bar)]) == 1
    assert "no tiles in this backup" in capsys.readouterr().err and files_in(bar) == before


@pytest.mark.parametrize(
    ("keys", "name", "volume", "has_tiles"),
    [
        (["Everything", "Restore"], "Bar", 40, True),
        (["Everything", "Take name", "Restore"], "Window", 40, True),
        (["Only tiles", "Copy"], "Bar", 70, True),
        (["Only settings", "Copy"], "Bar", 40, False),
    ],
)
def test_the_menu_warns_and_copies_what_was_asked(backup, switch_on, keys, name, volume, has_tiles):
    adapt = installed(backup.parent)
    table = switch_on({"table": "name: Bar"}, adapt=adapt)
    let_in(table, "Backup", "Back up")
    table.press("Done", "Restore")
    assert [text for text in table.scene.texts if text in ("Bar", "Window")] == ["Bar", "Window"]
    table.press(Key.HEART)
    assert table.shows('This backup is from "Window". You are at "Bar".')
    table.press(*keys)
    table = switch_on(adapt=adapt)
    own = table.table.own_settings
    assert (own.name, own.volume, "04AA" in table.table.store.tags()) == (name, volume, has_tiles)
    assert at(table) == "home"
    if "Copy" in keys:
        let_in(table)  # With this table's own PIN.


@pytest.mark.parametrize(
    "name", ["RASPBERRYPI-WINDOW-SEAT-UPSTAIRS-NUMBER2", "Près de la fenêtre, au fond à gauche, 12"]
)
def test_a_long_name_fits_every_screen(switch_on, tmp_path, name):
    table = switch_on({"table": f"name: {name}"}, adapt=installed(tmp_path / "stick"))
    let_in(table, "Backup")
    table.press(*["Back up", "Done"] * 5)
    table.table.choose("table.name", name[:-1] + "3")
    table.press("Restore", Key.STAR, "Everything")
    assert table.shows(name[-5:-1] + "3")
