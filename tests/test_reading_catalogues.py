"""Catalogues are compiled when first used, and the copy is kept for the next start."""

import os
import subprocess
import sys

import pytest

from companion import words
from companion.words import _, ngettext

AWKWARD = r"""#, fuzzy
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : "
"n<5 ? 1 : 2);\n"

msgid "Not yet translated"
msgstr ""

#: somewhere.py:1
#, fuzzy, python-brace-format
#| msgid "Older"
msgid "Guessed"
msgstr "Deviné"
msgid ""
"Two \"lines\"\n"
"and a \\ and\ta tab"
msgstr "Deux \"lignes\"\net un \\ et\tune tabulation"

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Parti"

msgid "{count} egg"
msgid_plural "{count} eggs"
msgstr[0] "un"
msgstr[1] "quelques"
msgstr[2] "beaucoup"

msgid "{count} hen"
msgid_plural "{count} hens"
msgstr[0] ""
msgstr[1] ""
msgstr[2] ""
"""
PLAY = '\nmsgid "Play"\nmsgstr "Jouer"\n'


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "translations").mkdir()
    monkeypatch.setattr(words, "bundled", lambda name: tmp_path)
    yield tmp_path / "translations"
    words._catalogue.cache_clear()


def start(folder, source=None):
    if source is not None:
        (folder / "xx.po").write_bytes(source.encode(errors="surrogateescape"))
        os.utime(folder / "xx.po", (0, 0))
    words._catalogue.cache_clear()
    words.use_language("xx")


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_only_finished_translations_are_used(folder, caplog, line_end):
    start(folder, AWKWARD.replace("\n", line_end))
    for message in ("Not yet translated", "Guessed", "Gone"):
        assert _(message) == message
    assert _('Two "lines"\nand a \\ and\ta tab') == 'Deux "lignes"\net un \\ et\tune tabulation'
    eggs = [ngettext("{count} egg", "{count} eggs", count) for count in (1, 2, 9)]
    assert eggs == ["un", "quelques", "beaucoup"]
    assert not caplog.records


def test_an_untranslated_plural_follows_the_english_rule(folder):
    start(folder, AWKWARD.replace("n==1", "n<=1"))
    hens = [ngettext("{count} hen", "{count} hens", count) for count in (0, 1, 9)]
    assert hens == ["{count} hens", "{count} hen", "{count} hens"]


def test_an_edit_shows_even_if_the_files_size_and_time_are_the_same(folder):
    start(folder, PLAY)
    start(folder, PLAY.replace("Jouer", "Jouez"))
    assert _("Play") == "Jouez"


@pytest.mark.parametrize(
    "damage", [lambda mo: b"", lambda mo: mo[:-9], lambda mo: mo.replace(b"Jouer", bytes(5))]
)
def test_a_damaged_copy_is_made_again(folder, damage):
    start(folder, PLAY)
    copy = folder / "__pycache__" / "xx.mo"
    copy.write_bytes(damage(copy.read_bytes()))
    start(folder)
    assert _("Play") == "Jouer" and b"Jouer" in copy.read_bytes()


def test_it_works_where_no_copy_can_be_kept(folder, caplog):
    (folder / "__pycache__").touch()
    start(folder, PLAY)
    assert _("Play") == "Jouer" and not caplog.records


@pytest.mark.parametrize(
    "slip",
    [
        'msgid "Hi {name}"\nmsgstr "Salut {name}',
        'msgid "Hi {name}"\nmsgstr Salut {name}"',
        'msgid "Hi {name}"\nmsgtsr "Salut {name}"',
        'msgid "Hi {name}"\nmsgstr[x] "Salut {name}"',
        'msgid "Hi {name}"',
        "<<<<<<< HEAD",
    ],
)
def test_a_broken_entry_costs_only_itself(folder, caplog, capsys, slip):
    start(folder, f"{AWKWARD}\n{slip}\n{PLAY}")
    assert (_("Hi {name}"), _("Play")) == ("Hi {name}", "Jouer")
    assert "Left out of xx.po" in caplog.text and not capsys.readouterr().out


@pytest.mark.parametrize("header", ["PO-Revision-Date: today", "Content-Type: x; charset=CHARSET"])
def test_a_careless_header_costs_nothing(folder, header):
    start(folder, f'msgid ""\nmsgstr "{header}\\n"\n{PLAY.replace("Jouer", "Joué")}')
    assert _("Play") == "Joué"


@pytest.mark.parametrize("source", [AWKWARD.replace("n<5", "n<<"), "# Not UTF-8: \udce9\n"])
def test_english_stands_in_for_a_file_that_cannot_be_read(folder, caplog, source):
    start(folder, source + PLAY)
    assert _("Play") == "Play" and "Cannot read xx.po" in caplog.text


NEXT_START = """
import pathlib, sys
from companion import words
words.bundled = lambda name: pathlib.Path(sys.argv[1])
words.use_language("xx")
print(words._("Play"), "babel" in sys.modules)
"""


def test_once_the_installer_has_compiled_them_a_start_does_not_load_babel(folder):
    (folder / "xx.po").write_text(PLAY)
    words.compile_catalogues()
    command = [sys.executable, "-c", NEXT_START, folder.parent]
    assert subprocess.check_output(command, text=True) == "Jouer False\n"
