"""`companion card` and `companion update`, as far as the laptop goes."""

import json
import os
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest
from PIL import Image

from companion.bundled import VERSION, bundled
from companion.cli.main import main
from companion.owner import card, program, setup_pages, update
from companion.system.first_boot.layout import SIZES, Page
from companion.system.updates import update_file
from companion.system.updates.signing import public_key_in
from companion.words import languages, speaking
from tests.support.proofreader import faults_in

pytestmark = pytest.mark.skipif(not shutil.which("ssh-keygen"), reason="needs OpenSSH")

AS_ON_WINDOWS = """
import sys
sys.modules.update(dict.fromkeys(["fcntl", "grp", "pwd", "resource", "termios"]))
from companion.cli.main import main
sys.exit(main())
"""


@pytest.fixture
def boot(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "owner"))
    (folder := tmp_path / "bootfs").mkdir()
    (folder / "config.txt").write_text("dtparam=audio=on\n")
    (folder / "cmdline.txt").write_text("root=x\n")
    (folder / "user-data").write_text("#cloud-config\nusers:\n- name: owner\n")
    return folder


@pytest.fixture
def quickly(monkeypatch):
    """Leaves out the program's files and the pictures, which one test covers."""
    monkeypatch.setattr(program, "_source", list)
    monkeypatch.setattr(card, "pack_pages", lambda path, name: path.touch())


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def dropped_settings(boot, capsys):
    capsys.readouterr()
    assert main(["config", "check", "--json", "--config", str(boot / "table-companion")]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_card_made_without_unix_modules_runs_on_a_python_with_no_packages(boot, capsys):
    Image.new("RGB", (9, 9)).save(boot.parent / "LION.JPG")
    (boot.parent / "doudou.yaml").write_text("doudous: {lion: {photo: lion.jpg}}")
    words = ["card", boot, "--name", "Près de la fenêtre", "--language", "FR"]
    words += ["--config", boot.parent]
    subprocess.run([sys.executable, "-c", AS_ON_WINDOWS, *words], check=True)
    table = dropped_settings(boot, capsys)["table"]
    assert (table["name"], table["language"]) == ("Près de la fenêtre", "fr")
    packed = boot / "table-setup/program.zip"
    code = "import sys; sys.path[:0] = sys.argv[1:]; import companion.system.first_boot.setup"
    subprocess.run([sys.executable, "-I", "-S", "-c", code, packed], check=True)
    with ZipFile(packed) as source, ZipFile(boot / "table-setup/pictures.zip") as pictures:
        names = set(source.namelist())
        assert {"pyproject.toml", "LICENSE", "hardware/keys.py", "config/table.yaml"} < names
        assert not [name for name in names if "__pycache__" in name]
        assert pictures.read(Page.NO_NETWORK.words).decode().startswith("Pas d’Internet")
        for page in Page:
            for width, height in SIZES:
                assert len(pictures.read(page.picture((width, height)))) == 768 + width * height


@pytest.mark.parametrize("language", languages())
def test_the_pages_are_proofread(language):
    with speaking(language):
        scenes = [setup_pages.scene_of(page, "The table by the window") for page in Page]
    assert [fault for scene in scenes for fault in faults_in(scene.shapes)] == []


@pytest.mark.parametrize("name", ["007", "no", "none", "1:30", 'A "b": #c', "🎲"])
def test_the_options_go_on_top_of_a_folder_that_keeps_its_meaning(
    boot, tmp_path, capsys, quickly, name
):
    (config := tmp_path / "settings/photos").mkdir(parents=True)
    Image.new("RGB", (9, 9)).save(config / "lion.png")
    config = config.parent
    (config / "table.yaml").write_text("name: Old\nvolume: 010\nsound: off\n", encoding="utf-16")
    (config / "dodo.yaml").write_text("stage_seconds: [1:30, 9, 9, 9, 9, 9, 9]")
    (config / "doudou.yaml").write_text("doudous: {lion: {photo: photos/lion.png}}")
    (config / "diary.txt").write_text("private")
    assert main(["card", str(boot), "--config", str(config), "--name", name]) == 0
    settings = dropped_settings(boot, capsys)
    assert [settings["table"][key] for key in ("name", "volume", "sound")] == [name, 10, False]
    assert settings["dodo"]["stage_seconds"][0] == 90
    assert len(files(boot / "table-companion")) == 4


def a_bad_file(boot):
    (boot.parent / "table.yaml").write_text("volum: 3")
    return ["--config", str(boot.parent)]


def a_photo_elsewhere(boot):
    Image.new("RGB", (9, 9)).save(boot.parent / "lion.png")
    (config := boot.parent / "settings").mkdir()
    (config / "doudou.yaml").write_text("doudous: {lion: {photo: ../lion.png}}")
    return ["--config", str(config)]


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda boot: (boot / "cmdline.txt").unlink(), "not a Pi's boot partition"),
        (lambda boot: (boot / "kernel7.img").touch(), "32-bit"),
        (lambda boot: ["--name", "x" * 41], "40"),
        (lambda boot: ["--key", str(boot / "lost")], "cannot be read"),
        (lambda boot: ["--key", str(boot / "config.txt")], "not an OpenSSH public key"),
        (lambda boot: ["--config", str(boot / "lost")], "folder cannot be read"),
        (a_bad_file, 'line 1: "volum"'),
        (a_photo_elsewhere, "outside the settings folder"),
    ],
)
def test_a_mistake_is_named_and_the_card_is_untouched(boot, capsys, quickly, mistake, cause):
    words = mistake(boot) or []
    before = files(boot)
    assert main(["card", str(boot), *words]) == 1
    assert cause in capsys.readouterr().err and files(boot) == before


def test_a_card_that_fills_up_does_not_start_half_a_setup(boot, capsys, quickly, monkeypatch):
    before, sync = (boot / "user-data").read_text(), os.fsync

    def fails_for_the_program(descriptor):
        if (boot / "table-setup/.program.zip.partial").exists():
            raise OSError(28, "No space left on device")
        sync(descriptor)

    monkeypatch.setattr(os, "fsync", fails_for_the_program)
    assert main(["card", str(boot)]) == 1
    assert "No space left" in capsys.readouterr().err
    assert (boot / "user-data").read_text() == before and not list(boot.rglob("*program*"))


def test_ten_cards_share_the_key_that_signs_the_update(
    boot, tmp_path, capsys, quickly, monkeypatch
):
    monkeypatch.setattr(update, "fetch_wheels", lambda to, python: (to / f"{python}.whl").touch())
    assert main(["update", str(tmp_path)]) == 1
    assert "There is no key" in capsys.readouterr().err
    assert main(["card", str(boot)]) == 0
    key = public_key_in(boot / "table-setup/owner.pub")
    assert main(["card", str(boot)]) == 0
    assert capsys.readouterr().out.count("Your new key") == 1
    assert main(["update", str(tmp_path)]) == 0
    file, payload = tmp_path / f"table-companion-{VERSION}.update", tmp_path / "payload"
    assert update_file.take_out(file, payload, key).version == VERSION
    with ZipFile(payload) as archive:
        assert {"wheels/3.11.whl", "wheels/3.13.whl"} < set(archive.namelist())


def test_a_checkout_with_windows_line_ends_gives_scripts_that_run(tmp_path):
    script = (bundled("systemd") / "first-boot.sh").read_bytes()
    (tmp_path / "crlf").write_bytes(script.replace(b"\n", b"\r\n"))
    assert program.for_linux(tmp_path / "crlf") == script


def test_the_version_is_printed(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"Table Companion {VERSION}\n"
