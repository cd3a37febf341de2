import threading
from queue import SimpleQueue

import pytest

from companion.ui.voice import announcer as announcer_module
from companion.ui.voice.announcer import Announcer

FOR_EVER = 3600


class Mouth:
    """A recording is its phrase's text, and lasts no time unless it starts with "long"."""

    def __init__(self):
        self.done = SimpleQueue()
        self.effects_left = 0

    def seconds_of_effects_left(self):
        left = self.effects_left
        if left:
            self.done.put("(effect)")
        return left

    def speak(self, recording, volume):
        if recording == b"broken":
            return None
        self.done.put(recording.decode())
        return FOR_EVER if recording.startswith(b"long") else 0

    def hush(self):
        self.done.put("(hush)")

    def next(self, count=1):
        return [self.done.get(timeout=30) for _ in range(count)]


@pytest.fixture
def mouth():
    return Mouth()


@pytest.fixture
def announce(mouth, monkeypatch):
    monkeypatch.setattr(announcer_module, "BREATH_SECONDS", 0)
    made = []

    def make(recordings=lambda language, phrase: [phrase.encode()]):
        made.append(Announcer(mouth, recordings))
        return made[-1]

    yield make
    for announcer in made:
        announcer.close()


def voice_threads():
    return [thread for thread in threading.enumerate() if thread.name == "voice"]


def test_phrases_are_spoken_in_order(announce, mouth):
    announce().say(["one", "two", "three"], 1)
    assert mouth.next(3) == ["one", "two", "three"]


def test_a_new_prompt_cuts_off_the_old_one_and_drops_its_rest(announce, mouth):
    announcer = announce()
    announcer.say(["long story", "its end"], 1)
    assert mouth.next() == ["long story"]
    announcer.say(["news"], 1)
    assert mouth.next(2) == ["(hush)", "news"]


@pytest.mark.parametrize(("phrases", "volume"), [([], 1), (["unheard"], 0)])
def test_a_silent_prompt_cuts_off_too(announce, mouth, phrases, volume):
    announcer = announce()
    announcer.say(["long story"], 1)
    mouth.next()
    announcer.say(phrases, volume)
    assert mouth.next() == ["(hush)"]


def test_a_stalled_disk_holds_up_no_caller_and_only_the_last_prompt_is_spoken(announce, mouth):
    stalled, freed, fetched = threading.Event(), threading.Event(), []

    def slowly(language, phrase):
        fetched.append((phrase, threading.current_thread().name))
        stalled.set()
        freed.wait(30)
        return [phrase.encode()]

    announcer = announce(slowly)
    announcer.say(["first"], 1)
    assert stalled.wait(30)
    for press in range(100):
        announcer.say([f"press {press}"], 1)
    freed.set()
    assert mouth.next() == ["press 99"]
    assert fetched == [("first", "voice"), ("press 99", "voice")]


def test_a_broken_recording_gives_way_and_a_missing_one_is_passed_over(announce, mouth):
    shelf = {"a": [b"broken", b"second best", b"third best"], "b": [], "c": [b"c"]}
    announce(lambda language, phrase: shelf[phrase]).say(["a", "b", "c"], 1)
    assert mouth.next(2) == ["second best", "c"]


def test_a_prompt_is_fetched_in_the_language_in_use(announce, mouth, monkeypatch):
    monkeypatch.setattr(announcer_module, "language", lambda: "fr")
    announce(lambda language, phrase: [f"{language} {phrase}".encode()]).say(["oui"], 1)
    assert mouth.next() == ["fr oui"]


def test_words_wait_for_an_effect(announce, mouth, monkeypatch):
    monkeypatch.setattr(announcer_module, "LONGEST_WAIT_SECONDS", FOR_EVER)
    announcer, mouth.effects_left = announce(), FOR_EVER
    announcer.say(["under the fanfare"], 1)
    assert mouth.next() == ["(effect)"]
    mouth.effects_left = 0
    announcer.say(["after it"], 1)
    assert mouth.next() == ["after it"]


def test_its_thread_starts_with_the_first_words_and_ends_on_closing(announce, mouth):
    announcer = announce()
    announcer.say([], 1)
    assert not voice_threads()
    announcer.say(["long story"], 1)
    mouth.next()
    assert len(voice_threads()) == 1
    announcer.close()
    assert not voice_threads()
