"""Real espeak-ng and ONNX Runtime, on a toy model that returns what it was given."""

# ruff: noqa: E402, RUF001
from tests.support.programs import need_modules

need_modules("voice", "piper", "onnx", "soundfile")

import json
import tarfile

import numpy as np
import onnx
import pytest

from companion.ui.voice import kokoro_styles, models
from companion.ui.voice.narrator import VoiceError
from companion.ui.voice.narrators import narrator_named

ECHO = """
<ir_version: 8, opset_import: ["" : 15]>
echo (int64[1, N] input_ids, float[1, 256] style, float[1] speed) => (float[1, M] waveform) {
    tokens = Cast <to = 1> (input_ids)
    row = ReduceMax (style)
    waveform = Concat <axis = 1> (tokens, row)
}
"""
LETTERS = "$wiˈnɔ̃.!?I"


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """Stands in for the hub and for npm, and returns the script that plays npm."""
    onnx.save(onnx.parser.parse_model(ECHO), tmp_path / "model.onnx")
    vocabulary = {letter: number for number, letter in enumerate(LETTERS)}
    (tmp_path / "tokenizer.json").write_text(json.dumps({"model": {"vocab": vocabulary}}))
    np.repeat(np.arange(510, dtype="<f4"), 256).tofile(tmp_path / "styles")
    with tarfile.open(tmp_path / "package.tgz", "w:gz") as package:
        for speaker in ("ff_siwis", "bf_emma"):
            package.add(tmp_path / "styles", f"package/voices/{speaker}.bin")
    program = tmp_path / "npm"
    program.write_text(f"#!/bin/sh\n/bin/cp {tmp_path}/package.tgz kokoro-js-1.2.1.tgz\n")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(kokoro_styles, "user_cache_path", lambda app: tmp_path / "cache")
    monkeypatch.setattr(models, "hf_hub_download", lambda hub, file: tmp_path / file.split("/")[-1])
    return program


def given(phrase, voice="kokoro-ff_siwis", language="fr"):
    """What the model was given for each sentence: its letters, and the row of its style."""
    take = narrator_named(voice, threads=1).read(language, phrase)
    return [("".join(LETTERS[int(n)] for n in each[:-1]), each[-1]) for each in take.sentences]


def test_each_sentence_is_given_as_phonemes_in_the_style_for_its_length(npm):
    assert given("Oui ! Non") == [("$wˈi!$", 3), ("$nˈɔ̃.$", 4)]


def test_a_diphthong_is_one_letter(npm):
    assert given("Wine!", "kokoro-bf_emma", "en") == [("$wˈIn!$", 4)]


def test_the_styles_are_fetched_once(npm):
    first = given("Oui !")
    npm.unlink()
    assert given("Oui !") == first


def test_without_npm_it_says_so(npm):
    npm.unlink()
    with pytest.raises(VoiceError, match="needs the program npm"):
        given("Oui !")


def test_a_failed_download_is_given_in_npms_words(npm):
    npm.write_text("#!/bin/sh\necho no route >&2\nexit 1\n")
    with pytest.raises(VoiceError, match=r"could not be fetched from kokoro-js.*no route"):
        given("Oui !")


def test_an_unknown_speaker_is_named(npm):
    with pytest.raises(VoiceError, match="ff_nobody could not be fetched"):
        given("Oui !", "kokoro-ff_nobody")


def test_a_damaged_package_is_fetched_again_by_the_next_run(npm, tmp_path):
    first = given("Oui !")
    [package] = (tmp_path / "cache").iterdir()
    package.write_bytes(package.read_bytes()[:200])
    with pytest.raises(VoiceError, match="could not be fetched"):
        given("Oui !")
    assert given("Oui !") == first


def test_a_damaged_model_is_named(npm, tmp_path):
    (tmp_path / "model.onnx").write_text("{}")
    with pytest.raises(VoiceError, match=r"model\.onnx cannot be loaded"):
        given("Oui !")
