"""Lines take turns among their wordings, and screens wait for the voice."""

from itertools import pairwise

import pytest

from companion.bundled import bundled
from companion.table.lines import Line, wordings_of
from companion.table.phrases import all_lines
from companion.table.screens.lobby import LobbySays
from companion.table.state.announcements import NOTICE_SECONDS
from companion.ui.voice.clips import clip_path
from companion.ui.voice.lengths import phrase_seconds
from companion.words import languages, use_language

PLAY = LobbySays.PLAY.value


def test_a_line_reads_as_its_first_wording_and_formats_all_of_them():
    line = Line(["Bridge {n}", "Now {n}"], key="bridge").format(n=2)
    assert (line, line.wordings, line.key) == ("Bridge 2", ("Bridge 2", "Now 2"), "bridge")


def test_a_line_goes_through_all_its_wordings_and_carries_on_after_a_restart(switch_on):
    heard = []
    for _ in range(6):
        table = switch_on({"table": "place: home"})
        table.open("dodo")
        heard += [phrase for phrase in table.ear.phrases if phrase in PLAY]
    assert heard == [*PLAY, *PLAY[:2]]


@pytest.mark.parametrize("damage", ["text", [1], {"x": "y"}])
def test_damaged_turns_start_again(switch_on, damage):
    table = switch_on({"table": "place: home"})
    table.table.store.remember("speech/turns", damage)
    table.open("dodo")
    assert table.ear.phrases[-1] == PLAY[0]


@pytest.mark.parametrize("code", languages())
def test_no_translation_makes_two_wordings_the_same(table, code):
    use_language(code)
    for line in all_lines(table.games.values()):
        assert len(set(wordings_of(line))) == len(wordings_of(line)), wordings_of(line)


def test_saying_it_again_never_uses_the_same_words_twice_running(table):
    table.open("doudou")
    table.press("Play", *["Say it again"] * 8, then_wait=1)
    asked = [phrase for phrase in table.ear.phrases if "reader" in phrase]
    assert len(asked) == 9 and all(one != other for one, other in pairwise(asked))


def test_a_clips_length_is_read_from_its_header():
    import pygame

    folder, phrase = bundled("assets") / "voice", "Which game shall we play?"
    pygame.mixer.init()
    decoded = pygame.mixer.Sound(clip_path(folder, "en", phrase)).get_length()
    pygame.mixer.quit()
    assert phrase_seconds((folder,), "en", phrase) == pytest.approx(decoded, abs=0.02)


@pytest.mark.parametrize("clip", [None, b"", b"OggS not really", "cut"])
def test_a_missing_or_damaged_clip_is_timed_by_its_letters(tmp_path, clip):
    phrase = "Which game shall we play?"
    if clip == "cut":
        clip = clip_path(bundled("assets") / "voice", "en", phrase).read_bytes()[:200]
    if clip is not None:
        (tmp_path / "en").mkdir()
        clip_path(tmp_path, "en", phrase).write_bytes(clip)
    assert phrase_seconds((tmp_path,), "en", phrase) == pytest.approx(25 / 11)


def test_a_notice_stays_until_it_has_been_said(table):
    words = "I do not know that tile. A grown-up can enrol it, or I can deal."
    table.open("doudou")
    table.press("Play")
    table.scan("04AABBCCDDEEFF")
    assert table.table.notice.words == words
    table.loop.core.announcements.note_speech(table.clock.now + NOTICE_SECONDS + 3)
    table.wait(NOTICE_SECONDS + 2)
    assert table.table.notice
    table.wait(2)
    assert not table.table.notice
