import sys
import tomllib
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from companion.bundled import VERSION
from companion.kiosk import licences
from companion.kiosk.licences import Package, packages
from hardware.keys import Key
from tests.support.kiosk import let_in


def test_about_gives_the_version_the_addresses_and_the_host_name(switch_on, monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "pi-by-the-door")
    addresses = ["192.168.100.200", "10.42.0.1", "172.17.0.1"]
    table = switch_on(adapt=lambda parts: setattr(parts, "find_addresses", lambda: addresses))
    let_in(table, "About")
    assert all(map(table.shows, (VERSION, "192.168.100.200", "pi-by-the-door")))
    addresses.clear()
    table.press("Done", "About")
    assert table.shows("No network")


@pytest.mark.parametrize(
    "name", ["007", "=1+1", "<b>{a}</b> %s", "🎲", "窓", "\u200b", "W" * 40, "a\u202eb\u2028c"]
)
def test_any_name_is_drawn_as_text(switch_on, name):
    table = switch_on({"table": yaml.safe_dump({"name": name})})
    let_in(table, "About")
    assert name in [text.replace("\n", "") for text in table.scene.texts]


def test_staff_number_a_table_and_can_give_it_its_own_name_back(switch_on):
    table = switch_on({"table": "name: Room 4"})
    let_in(table, "About")
    table.press("Name", "Next", Key.MENU)
    assert table.shows("Room 4")
    table.press("Name", "Ten more", "Next", "Next", "Save")
    table = switch_on()
    assert table.table.own_settings.table_name == "Table 12"
    let_in(table, "About")
    table.press("Name", *["Previous"] * 12, "Save")
    assert table.table.own_settings.table_name == "Room 4"


def test_every_package_that_the_program_needs_is_listed_with_a_licence():
    listed = {canonicalize_name(package.name): package for package in packages()}
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    needs = [Requirement(line) for line in project["dependencies"]]
    names = {canonicalize_name(need.name) for need in needs if not need.marker}
    assert names | {"libusb1", "yarl"} <= set(listed) and "pytest" not in listed
    assert all(package.licence for package in listed.values())
    assert "EUPL" in listed["nfcpy"].licence and "LGPL" in listed["fpdf2"].licence


def test_an_installed_table_lists_what_nothing_declares(tmp_path, monkeypatch):
    fields = {
        "wordy": "License: "
        + "Permission is granted. " * 9
        + "\nClassifier: License :: MIT License",
        "brief": "Classifier: License :: OSI Approved :: Mozilla Public License 2.0 (MPL 2.0)",
        "gnu": "License: GNU LESSER GENERAL PUBLIC LICENSE\n        Version 2.1, February 1999",
        "silent": "License: UNKNOWN",
    }
    for name, field in fields.items():
        folder = tmp_path / f"{name}-1.dist-info"
        folder.mkdir()
        (folder / "METADATA").write_text(f"Name: {name}\nVersion: 1\n{field}\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(licences.places, "PROGRAM", Path(sys.prefix).resolve().parent)
    monkeypatch.setattr(licences.sysconfig, "get_path", lambda _name: str(tmp_path))
    assert [package for package in packages() if package.name in fields] == [
        Package("brief", "1", "MPL 2.0"),
        Package("gnu", "1", "LGPL-2.1"),
        Package("silent", "1", ""),
        Package("wordy", "1", "MIT"),
    ]


def test_the_pages_of_licences_show_the_font_the_voices_and_every_package(table):
    let_in(table, "About")
    table.press("Licences")
    assert table.shows("Fredoka") and table.shows("SIWIS")
    seen = set()
    table.press("Next")
    while not table.shows("SIWIS"):
        seen.update(table.scene.texts)
        table.press("Next")
    assert {f"{package.name} {package.version}" for package in packages()} <= seen
