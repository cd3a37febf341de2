import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from companion.bundled import bundled
from companion.settings.load import SettingsError, load_settings, settings_from_plain
from companion.settings.table import TableSettings


def stored(value):
    return json.loads(json.dumps(value))


def test_a_file_holds_only_what_differs(load, schemas, tmp_path):
    loaded = load(table="# mine\npins:\n  leds: {moon: 24}\nsound: no\nreader:\n", dodo="")
    expected = load_settings(schemas, None).plain()
    expected["table"]["pins"]["leds"]["moon"] = 24
    expected["table"]["sound"] = False
    assert stored(loaded.plain()) == expected
    assert loaded.sources["table.pins.leds.moon"] == f"{tmp_path / 'table.yaml'}, line 3"
    assert loaded.sources["table.pins.leds.star"] == "default"


def test_the_bundled_folder_can_be_copied_whole(schemas):
    assert load_settings(schemas, bundled("config")).plain() == load_settings(schemas, None).plain()


def test_settings_cannot_be_changed_from_outside(load):
    loaded = load()
    loaded.plain()["table"]["volume"] = 1
    loaded.choose("table.volume", 2)
    with pytest.raises(AttributeError):
        loaded.of("table", TableSettings).volume = 3
    assert loaded.value("table.volume") == 70


def test_every_problem_in_every_file_is_reported(problems):
    assert problems(
        table="volum: 3\nvolume: 101\npins:\n  buzzer: 5\n",
        dodo="spaces:\n" + "- 1\n" * 6 + "- many\n",
        doudou="doudous:\n\tlion: {}",
        doodads="score_types: held\nscore_types: built",
    ) == [
        'dodo.yaml, line 8: spaces: "many" is not a number. Write digits only, with no unit.',
        'doodads.yaml, line 2: "score_types" is already given on line 1. Keep only one of them.',
        "doudou.yaml, line 2: There is a tab, which YAML does not allow here. Use spaces.",
        'table.yaml, line 1: "volum" is not a setting. Did you mean "volume"?',
        'table.yaml, line 2: volume: "101" is too large. Use 100 or less.',
        "table.yaml, line 4: pins.buzzer: Pin 5 is used twice, by pins.buttons.star and "
        "pins.buzzer. Give one a free pin.",
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Volume: 3", 'Did you mean "volume"?'),
        ("kind: none", "In table.yaml, write it like reader: {kind: ...}"),
        ("reader.kind: none", "In table.yaml, write it like reader: {kind: ...}"),
        ("stage_seconds: []", "In dodo.yaml, write it like stage_seconds: ..."),
        ("reader: none", 'Lines such as "kind: ..." belong here'),
        ("volume:40", "with a space after each colon"),
        ("- volume: 40", 'Lines such as "language: ..." belong here'),
        ("volume:", "The value is missing"),
        ("volume: [40]", "One value belongs here"),
        ("language: no", '"no" is not one of the choices'),
    ],
)
def test_slips_get_their_likely_fix(problems, text, words):
    [problem] = problems(table=text)
    assert problem.startswith("table.yaml, line 1: ")
    assert words in problem


@pytest.mark.parametrize(
    "name", ["dodo.yml", "Dodo.yaml", "dodo.yaml.txt", "dodo.txt", "dodo", "dodo (1).yaml"]
)
def test_a_misnamed_file_is_reported(problems, tmp_path, name):
    (tmp_path / name).touch()
    [problem] = problems()
    assert problem.startswith(f"{name}: ")
    assert problem.endswith('Did you mean "dodo.yaml"?')


def test_other_files_are_left_alone(tmp_path):
    for name in ("._dodo.yaml", "dodo.yaml~", "dodo.yaml.bak", "table.db", "a.txt", "dodo.yaml"):
        (tmp_path / name).write_text("[")
    (tmp_path / "doudou").mkdir()
    assert set(load_settings({"table": TableSettings}, tmp_path).sources.values()) == {"default"}


def test_a_missing_folder_is_reported(schemas, tmp_path):
    with pytest.raises(SettingsError, match="typo: The settings folder cannot be read"):
        load_settings(schemas, tmp_path / "typo")


def test_a_choice_holds_until_its_own_yaml_value_changes(load):
    chosen = load(table="volume: 50").choose("table.volume", 30).choose("table.volume", 40)
    held = load(stored(chosen.choices), table="sound: off\nvolume: '050'")
    assert (held.value("table.volume"), held.sources["table.volume"]) == (40, "chosen in a menu")
    lapsed = load(held.choices, table="volume: 60")
    assert (lapsed.value("table.volume"), lapsed.choices) == (60, {})


@pytest.mark.parametrize(
    ("key", "value", "words"),
    [
        ("table.volume", 101, "too large"),
        ("table.volume", True, "not a number"),
        ("table.volum", 1, 'Did you mean "table.volume"'),
        ("table.pins.buzzer", 5, "used twice"),
    ],
)
def test_a_choice_is_checked(load, key, value, words):
    with pytest.raises(SettingsError, match=words):
        load().choose(key, value)


def test_choices_that_no_longer_fit_are_dropped_and_the_rest_kept(load):
    chosen = load().choose("table.pins.buzzer", 24).choose("table.sound", False)
    broken = {
        "table.language": {"value": "xx", "instead_of": "en"},
        "table.gone": {"value": 1, "instead_of": 2},
        "table.volume": 40,
    }
    loaded = load(broken | chosen.choices, table="pins: {leds: {star: 24}}")
    assert list(loaded.choices) == ["table.sound"]
    assert loaded.value("table.pins.buzzer") == 12


def test_choices_that_are_valid_only_together_survive(load):
    star, heart = "table.pins.leds.star", "table.pins.leds.heart"
    swapped = load().choose(star, 24).choose(heart, 13).choose(star, 18)
    assert load(stored(swapped.choices)).plain() == swapped.plain()


def test_the_last_good_settings_come_back(load, schemas):
    good = load(doudou="doudous: {lion: {name: 'None'}}", doodads="trade_seconds: 1:00.5")
    rebuilt = settings_from_plain(schemas, stored(good.plain()))
    assert rebuilt.plain() == good.plain()
    assert rebuilt.sources["doodads.trade_seconds"] == "last good settings"


def test_last_good_settings_from_another_release(load, schemas):
    plain = {"table": {"volume": 5, "gone": 1, "language": "xx"}, "dodo": 3, "chess": {}}
    assert settings_from_plain(schemas, plain).plain() == load(table="volume: 5").plain()


def test_choices_outlive_a_spell_on_the_last_good_settings(load, schemas):
    good = load(table="volume: 50").choose("table.volume", 40).choose("table.sound", False)
    meanwhile = settings_from_plain(schemas, good.plain(), good.choices).choose("table.volume", 30)
    mended = load(stored(meanwhile.choices)).of("table", TableSettings)
    assert (mended.volume, mended.sound) == (30, False)


@settings(
    derandomize=True,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(
    start=st.integers(0, 900),
    cut=st.integers(0, 9),
    slip=st.text("[]{}:,-&*!|>'\"%#?\t\n\\~ a1", max_size=4),
)
def test_any_slip_either_loads_or_names_its_line(tmp_path, start, cut, slip):
    text = (bundled("config") / "table.yaml").read_text()
    (tmp_path / "table.yaml").write_text(text[:start] + slip + text[start + cut :])
    schemas = {"table": TableSettings}
    try:
        plain = load_settings(schemas, tmp_path).plain()
    except SettingsError as error:
        assert all("table.yaml, line " in problem for problem in error.problems)
    else:
        assert settings_from_plain(schemas, stored(plain)).plain() == plain


@pytest.mark.parametrize(
    "name",
    ["dodo.yaml.rtf", "Dodo.docx", "dodo.odt", "dodo.pages", "dodo.yaml.pdf", "dodo.yaml.html"],
)
def test_a_document_is_to_be_saved_as_plain_text(problems, tmp_path, name):
    (tmp_path / name).touch()
    [problem] = problems()
    assert "Save it as plain text" in problem
    assert problem.endswith('Did you mean "dodo.yaml"?')


def test_an_ending_that_a_laptop_hides_is_pointed_out(problems, tmp_path):
    (tmp_path / "dodo.yaml.txt").touch()
    assert 'hiding its ending, ".txt"' in problems()[0]


@pytest.mark.parametrize(
    "content",
    [
        b"{\\rtf1\\ansi\n\\f0 volume: 20}",
        b"PK\x03\x04" + bytes(2_000_000),
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
        b"%PDF-1.7\n",
        b"\xef\xbb\xbf\r\n<!DOCTYPE html><p>volume: 20",
        "<html xmlns:o='urn:office'>".encode("utf-16"),
        b'<?xml version="1.0"?><office:document/>',
        b"MIME-Version: 1.0\r\n",
        b"bplist00",
    ],
    ids=lambda content: ascii(content[:8]),
)
def test_a_document_under_the_right_name_is_to_be_saved_as_plain_text(problems, tmp_path, content):
    (tmp_path / "table.yaml").write_bytes(content)
    [problem] = problems()
    assert problem.startswith("table.yaml: This is a formatted document. Save it as plain text.")


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("lion: {name: “Leo, the lion”}", "Leo, the lion"),
        ("lion:\n    name: “Lion #1”  # Ours", "Lion #1"),
        ("lion:\n    name: „Leo: König“", "Leo: König"),
        ("lion\xa0:\n    name\u202f: “Léo”", "Léo"),
        ("lion: {name: 'He said: “hi”, twice'}", "He said: “hi”, twice"),
        ("lion:\n    name: Leo “the” lion", "Leo “the” lion"),
    ],
)
def test_a_word_processors_punctuation_means_what_was_typed(load, line, name):
    assert load(doudou=f"doudous:\n  {line}").value("doudou.doudous.lion.name") == name
