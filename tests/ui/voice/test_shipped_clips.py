"""To mend a failure here: companion voice build --language en --out assets/voice"""

# ruff: noqa: E402
from tests.support.programs import need_modules

need_modules("voice", "soundfile")

import pytest

from companion.app.phrase_book import phrase_book
from companion.bundled import bundled
from companion.cli.games import catalogue
from companion.cli.settings import schemas
from companion.cli.voice_build import ENGLISH_VOICE
from companion.settings.load import load_settings
from companion.ui.voice.clips import clip_path
from companion.ui.voice.mastering import voice_of

SHIPPED = bundled("assets") / "voice"


@pytest.fixture(scope="module")
def clips():
    phrases = phrase_book(catalogue(), load_settings(schemas(), None), "en")
    return {clip_path(SHIPPED, "en", phrase): phrase for phrase in phrases}


def test_every_english_phrase_has_a_shipped_clip(clips):
    assert [phrase for path, phrase in clips.items() if voice_of(path) != ENGLISH_VOICE] == []


def test_no_shipped_clip_is_stale(clips):
    assert [path.name for path in (SHIPPED / "en").iterdir() if path not in clips] == []
