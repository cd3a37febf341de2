"""To mend a failure here: companion voice build --language CODE --out assets/voice"""

# ruff: noqa: E402
from tests.support.programs import need_modules

need_modules("voice", "piper", "soundfile")

import pytest

from companion.ui.voice.clips import clip_path
from companion.ui.voice.mastering import voice_of
from companion.ui.voice.narrators import USUAL_VOICES
from tests.support.shipped_clips import SHIPPED, usual_phrases

pytestmark = pytest.mark.parametrize("language", ["en", "fr", "de"])


def clips(language):
    return {clip_path(SHIPPED, language, phrase): phrase for phrase in usual_phrases(language)}


def test_every_phrase_has_a_shipped_clip_in_the_usual_voice(language):
    voice = USUAL_VOICES[language]
    assert [phrase for path, phrase in clips(language).items() if voice_of(path) != voice] == []


def test_no_shipped_clip_is_stale(language):
    assert set((SHIPPED / language).iterdir()) - set(clips(language)) == set()
