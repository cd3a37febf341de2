"""Compares a phrase with a transcript by sound, so that "6" is "six" and "too" is "two"."""

import re
from difflib import SequenceMatcher
from functools import cache

from piper.phonemize_espeak import EspeakPhonemizer

# A recogniser spells our names as it likes.
SPELLINGS = {
    "en": {
        "doodoo": r"d(?:ou|oo|u|ew)[ -]?[dt](?:ou|oo|u|ew)|do[ -]do",
        "doodad": r"d(?:oo|ou|u|o|ew|ue)[ -]?dad",
    },
    "fr": {"doudou": r"doux?[ -]?doux?", "doudade": r"d(?:oo|ou)[ -]?dade?"},
    "de": {"dudu": r"d(?:ou|oo|uh?)[ -]?d(?:ou|oo|uh?)", "dudäd": r"d(?:oo|u)[ -]?d[aäe]d"},
}
RANGE_WORDS = {"en": "to", "fr": "à", "de": "bis"}


def mishearings(phrase, heard, language="en"):
    """The runs of words that differ in sound, as (written, heard)."""
    ours, theirs = _words(phrase, language), _words(heard, language)
    runs = [
        (" ".join(ours[start:end]), " ".join(theirs[their_start:their_end]))
        for _, start, end, their_start, their_end in SequenceMatcher(
            None, ours, theirs, autojunk=False
        ).get_opcodes()
    ]
    return [run for run in runs if _sounds(run[0], language) != _sounds(run[1], language)]


def likeness(phrase, heard, language="en"):
    """From 0 to 1: the share of their sounds that the two have in common."""
    ours, theirs = (_sounds(" ".join(_words(text, language)), language) for text in (phrase, heard))
    return SequenceMatcher(None, ours, theirs, autojunk=False).ratio()


def _words(text, language):
    text = re.sub(r"(?<=\d)-(?=\d)", f" {RANGE_WORDS[language]} ", text.lower().replace("’", "'"))
    for name, spellings in SPELLINGS[language].items():
        text = re.sub(rf"\b(?:{spellings})(?=('?s)?\b)", name, text)
    return re.findall(r"\w+(?:'\w+)?", text)


@cache
def _sounds(words, language):
    sentences = _phonemizer().phonemize(language, words)
    sounds = re.sub(r"[ˈˌ -]", "", "".join(sound for each in sentences for sound in each))
    # Two texts without sounds would pass for a perfect match.
    if not sounds and re.search("[a-z]", words):
        raise RuntimeError(f"espeak-ng gave no phonemes for {words!r}")
    return sounds


@cache
def _phonemizer():
    return EspeakPhonemizer()
