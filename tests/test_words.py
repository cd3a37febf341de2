"""Every language is complete, and can be drawn in our font."""

import string
from functools import cache
from pathlib import Path

import font_fredoka_one
import pygame
import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import companion
from companion.bundled import bundled
from companion.words import _, languages, ngettext, use_language

TRANSLATED = languages()[1:]


@cache
def source_messages():
    found = extract_from_dir(Path(companion.__file__).parent)
    return {message for _file, _line, message, _comments, _context in found}


def catalogue(code):
    with (bundled("assets") / "translations" / f"{code}.po").open("rb") as file:
        return read_po(file)


def forms(text):
    return text if isinstance(text, tuple) else (text,)


def fields(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def test_the_languages():
    assert languages() == ["en", "de", "fr"]


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_is_translated_and_none_is_left_over(code):
    messages = [message for message in catalogue(code) if message.id]
    done = {m.id for m in messages if all(forms(m.string)) and not m.fuzzy}
    assert source_messages() - done == set(), "run `make words`, then translate these"
    assert {m.id for m in messages} - source_messages() == set(), "run `make words`"


@pytest.mark.parametrize("code", TRANSLATED)
def test_translations_keep_their_fields(code):
    for message in filter(lambda message: message.id, catalogue(code)):
        wanted = set().union(*map(fields, forms(message.id)))
        assert fields(forms(message.string)[-1]) == wanted, message.id
        assert fields(forms(message.string)[0]) <= wanted, message.id


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_header_holds_a_placeholder(code):
    header = (bundled("assets") / "translations" / f"{code}.po").read_text("utf-8").split("\n\n")[0]
    assert [word for word in ("FULL NAME", "@ADDRESS", "LL@li", "YEAR-MO") if word in header] == []


def test_the_font_has_every_letter():
    texts = [
        *source_messages(),
        *(m.string for code in TRANSLATED for m in catalogue(code) if m.id),
    ]
    letters = {letter for text in texts for form in forms(text) for letter in form} - {"\n"}
    pygame.font.init()
    font = pygame.font.Font(font_fredoka_one.font_files["FredokaOne"], 40)

    def drawn(letter):
        return pygame.image.tobytes(font.render(letter, True, "black"), "RGBA")

    assert [letter for letter in letters if drawn(letter) == drawn("\u4e00")] == []


def test_plurals_follow_the_language():
    use_language("fr")
    assert _("Play") == "Jouer"
    singular, plural = "With {count} joker", "With {count} jokers"
    assert ngettext(singular, plural, 0) == ngettext(singular, plural, 1)
    assert ngettext(singular, plural, 1) != ngettext(singular, plural, 2)
