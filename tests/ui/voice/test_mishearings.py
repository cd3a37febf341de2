# ruff: noqa: E402
from tests.support.programs import need_modules

need_modules("voice", "piper")

import pytest

from tests.support.mishearings import likeness, mishearings


@pytest.mark.parametrize(
    ("phrase", "heard"),
    [
        ("Build bridge 2!", "Build bridge two."),
        ("Build bridge 2!", "build bridge too"),
        ("Twenty-five tiles", "25 tiles"),
        ("The toy box, in colour", "the toybox in color"),
        ("Two to four players", "2-4 players"),
        ("Which Doudou?", "Which doo-doo?"),
        ("Two Doodads", "2 do dads"),
    ],
)
def test_another_spelling_is_no_mishearing(phrase, heard):
    assert mishearings(phrase, heard) == []


@pytest.mark.parametrize(
    ("phrase", "heard", "difference"),
    [
        ("Build bridge 2!", "Build bridge 3!", ("2", "3")),
        ("They do not match.", "They do match.", ("not", "")),
        ("Yes!", "Yes, yes!", ("", "yes")),
        ("One", "", ("one", "")),
        ("Which Doudou?", "Which dodo?", ("doodoo", "dodo")),
    ],
)
def test_a_wrong_lost_or_added_word_is_one(phrase, heard, difference):
    assert mishearings(phrase, heard) == [difference]


def test_a_slip_is_more_like_the_phrase_than_babble_is():
    assert likeness("Bed", "bed.") == 1 > likeness("Bed", "bad") > likeness("Bed", "bed so hurly")


@pytest.mark.parametrize(
    ("language", "phrase", "alike", "unlike"),
    [
        ("fr", "Construisez le pont 2.", "construisez le pont deux", "Construisez le pont 3."),
        ("fr", "Un Doudou", "un doux doux", "un dodo"),
        ("de", "Baut Brücke 2!", "baut Brücke zwei", "Baut Brücke 3!"),
        ("de", "Ein Doudou", "ein Dudu", "ein Dodo"),
    ],
)
def test_each_language_is_compared_by_its_own_sounds(language, phrase, alike, unlike):
    assert mishearings(phrase, alike, language) == []
    assert len(mishearings(phrase, unlike, language)) == 1
