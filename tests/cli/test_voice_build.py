"""Real Piper and ONNX Runtime, on a toy model that hums a phrase's phonemes."""

# ruff: noqa: E402
from tests.support.programs import need_modules

need_modules("voice", "piper", "onnx", "soundfile")

import json
import shutil
import sys

import onnx
import pytest
from piper.phoneme_ids import DEFAULT_PHONEME_ID_MAP

from companion import words
from companion.app.phrase_book import phrase_book
from companion.cli import voice_build
from companion.cli.games import catalogue
from companion.cli.main import main
from companion.cli.settings import schemas
from companion.settings.load import load_settings
from companion.store.store import Store
from companion.ui.voice import clips, kokoro_styles, kokoro_voice, models, narrators, piper_voice
from companion.ui.voice.clips import clip_path, clips_in
from companion.ui.voice.mastering import voice_of

HUMMER = """
<ir_version: 8, opset_import: ["" : 15]>
hummer (int64[1, N] input, int64[1] input_lengths, float[3] scales) => (float[1, M] output) {
    repeats = Constant <value = int64[2] {1, 20}> ()
    long = Tile (input, repeats)
    real = Cast <to = 1> (long)
    output = Sin (real)
}
"""


@pytest.fixture
def model(tmp_path):
    def make(name):
        path = tmp_path / f"{name}.onnx"
        onnx.save(onnx.parser.parse_model(HUMMER), path)
        config = {"num_symbols": 256, "num_speakers": 1, "phoneme_id_map": DEFAULT_PHONEME_ID_MAP}
        config |= {"audio": {"sample_rate": 22050}, "espeak": {"voice": "en"}}
        path.with_suffix(".onnx.json").write_text(json.dumps(config))
        return path

    return make


@pytest.fixture
def phrases(monkeypatch):
    phrases = ["One.", "Two.", "Three."]
    monkeypatch.setattr(voice_build, "phrase_book", lambda *_table: phrases)
    return phrases


@pytest.fixture
def build(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(clips, "bundled", lambda folder: tmp_path / "assets")

    def run(*flags, status=0):
        flags = ["--data", tmp_path, "--threads", 1, *flags]
        assert main(["voice", "build", *map(str, flags)]) == status
        return "".join(capsys.readouterr())

    return run


def voices_in(folder):
    return [voice_of(path) for path in sorted((folder / "en").iterdir())]


def test_it_records_each_phrase_under_a_progress_bar(build, model, phrases, tmp_path):
    output = build("--voice", model("anna"))
    assert "3/3" in output
    assert "recorded: 3. Up to date: 0. Removed: 0." in output
    assert voices_in(tmp_path / "voice") == ["anna"] * 3


def test_it_records_only_what_is_new_or_damaged_and_removes_only_stale_clips(
    build, model, phrases, tmp_path
):
    folder = tmp_path / "voice"
    build("--voice", model("anna"))
    phrases[0] = "One!"
    clip_path(folder, "en", "Two.").write_bytes(b"")
    (folder / "en" / "my-song.ogg").touch()
    assert "recorded: 2. Up to date: 1. Removed: 1." in build("--voice", model("anna"))
    assert clips_in(folder, "en") == {clip_path(folder, "en", phrase) for phrase in phrases}
    assert (folder / "en" / "my-song.ogg").exists()


def test_an_interrupted_change_of_voice_loses_nothing_and_carries_on(
    build, model, phrases, tmp_path, monkeypatch
):
    def read_until_ctrl_c(narrator, language, phrase, read=piper_voice.PiperNarrator.read):
        if phrase == "Two.":
            raise KeyboardInterrupt
        return read(narrator, language, phrase)

    build("--voice", model("anna"))
    with monkeypatch.context() as patch:
        patch.setattr(piper_voice.PiperNarrator, "read", read_until_ctrl_c)
        build("--voice", model("bella"), status=130)
    assert voices_in(tmp_path / "voice") == ["bella", "anna", "anna"]
    assert "recorded: 2." in build("--voice", model("bella"))


def test_what_ships_in_the_same_voice_is_not_recorded_again(build, model, phrases, tmp_path):
    build("--voice", model("anna"), "--out", tmp_path / "assets" / "voice")
    phrases.append("Four.")
    assert "recorded: 1." in build("--voice", model("anna"))
    assert "recorded: 4." in build("--voice", model("anna"), "--out", tmp_path / "whole")


def test_it_uses_renamed_pieces_while_the_table_is_running(build, model, tmp_path, monkeypatch):
    def only_about_bobo(games, settings, language):
        return [phrase for phrase in phrase_book(games, settings, language) if "Bobo" in phrase]

    monkeypatch.setattr(voice_build, "phrase_book", only_about_bobo)
    config = tmp_path / "config"
    config.mkdir()
    (config / "doudou.yaml").write_text("doudous: {teddy: {name: Bobo}}")
    with Store(tmp_path):
        build("--voice", model("anna"), "--config", config)
    assert clip_path(tmp_path / "voice", "en", "Bobo").exists()


@pytest.mark.parametrize("language", words.languages())
def test_no_two_phrases_share_a_clip(language, tmp_path):
    phrases = phrase_book(catalogue(), load_settings(schemas(), None), language)
    assert len({clip_path(tmp_path, language, phrase) for phrase in phrases}) == len(phrases) > 50
    assert words.language() == "en"


def test_a_named_voice_comes_from_the_hub(build, model, phrases, tmp_path, monkeypatch):
    shelf = tmp_path / "rhasspy/piper-voices/en/en_GB/cori/high"
    shelf.mkdir(parents=True)
    for file in model("en_GB-cori-high").parent.glob("*.onnx*"):
        shutil.move(file, shelf)
    monkeypatch.setattr(models, "hf_hub_download", lambda hub, file: tmp_path / hub / file)
    build()
    assert voices_in(tmp_path / "voice") == ["en_GB-cori-high"] * 3


@pytest.mark.parametrize(("language", "program"), [("fr", "npm"), ("de", "pico2wave")])
def test_each_language_has_a_usual_voice_which_says_what_it_lacks(
    build, phrases, tmp_path, monkeypatch, language, program
):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(kokoro_styles, "user_cache_path", lambda app: tmp_path / "cache")
    assert f"needs the program {program}" in build("--language", language, status=1)


def test_a_language_with_no_usual_voice_asks_for_one(build, phrases, monkeypatch):
    monkeypatch.delitem(narrators.USUAL_VOICES, "fr")
    assert "with --voice" in build("--language", "fr", status=1)


def test_a_voice_that_cannot_be_fetched_is_named(build, phrases, monkeypatch):
    def offline(hub, file):
        raise ConnectionError("no route")

    monkeypatch.setattr(models, "hf_hub_download", offline)
    assert "en_US-john-medium could not be" in build("--voice", "en_US-john-medium", status=1)


@pytest.mark.parametrize(
    ("voice", "cause"), [("cori", "not a Piper voice"), ("lost.onnx", "lost.onnx is missing")]
)
def test_a_wrong_voice_is_refused(build, phrases, voice, cause):
    assert cause in build("--voice", voice, status=1)


@pytest.mark.parametrize("ending", [".onnx", ".onnx.json"])
def test_a_damaged_model_is_named_and_no_clip_is_lost(build, model, phrases, tmp_path, ending):
    build("--voice", model("anna"))
    phrases.pop()
    bella = model("bella")
    bella.with_suffix(ending).write_text("{}")
    assert "bella.onnx cannot be loaded" in build("--voice", bella, status=1)
    assert voices_in(tmp_path / "voice") == ["anna"] * 3


def test_without_piper_it_gives_the_install_command(build, monkeypatch):
    monkeypatch.setitem(sys.modules, "piper", None)
    for module in (voice_build, narrators, kokoro_voice, piper_voice):
        monkeypatch.delitem(sys.modules, module.__name__)
    assert "pip install '.[voice]'" in build(status=1)
