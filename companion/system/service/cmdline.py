"""Takes the serial console out of the active line of cmdline.txt, and puts it back in place."""

import re
import zlib
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, Self

_BOM = "\xef\xbb\xbf"
_WORD = re.compile(r'(?:[^ \t"]|"[^"]*"?)+')
_SERIAL_CONSOLE = re.compile(r"console=(serial0|ttyAMA0|ttyS0)\b[!-~]*")
_NOTE = re.compile(r"(\S+)(?: (\d+) ([0-9a-f]{8}) ((?:\d{1,4}[st])+))?")
_BLANKS = {"s": " ", "t": "\t"}
_JOINED = re.compile(r"((?:\S+ )*?root=\S+(?: \S+)*?) (#(?:\S* )*?root=.*\n)")


class Taken(NamedTuple):
    """A word removed from cmdline.txt, and its place. A word noted with no place goes first."""

    word: str
    words_before: int = 0
    follows: str = ""
    """A checksum of the word before it, which may be too long for a line of config.txt."""
    gap: str = " "
    """The blanks removed with the word: those before it, or after it if it came first."""

    @classmethod
    def from_note(cls, note: str) -> Self:
        found = _NOTE.match(note)
        if not (found and found[2]):
            return cls(note.split()[0])
        runs = re.findall(r"(\d+)(.)", found[4])
        gap = "".join(_BLANKS[letter] * int(count) for count, letter in runs)
        return cls(found[1], int(found[2]), found[3], gap)

    @property
    def has_place(self) -> bool:
        return bool(self.follows)

    @property
    def note(self) -> str:
        letters = self.gap.replace(" ", "s").replace("\t", "t")
        gap = "".join(f"{len(list(run))}{letter}" for letter, run in groupby(letters))
        return (
            f"{self.word} {self.words_before} {self.follows} {gap}" if self.has_place else self.word
        )


def take_console(cmdline: str, earlier: Sequence[Taken]) -> tuple[str, list[Taken]]:
    """Returns the text without the serial console, and every word removed so far."""
    head, line, tail = _around_live_line(cmdline)
    taken = _missing_from(line, earlier)
    # The last word stays, or the next line would become the active one.
    while len(words := list(_WORD.finditer(line))) > 1:
        consoles = (at for at, word in enumerate(words) if _SERIAL_CONSOLE.fullmatch(word[0]))
        if (index := next(consoles, None)) is None:
            break
        word = words[index]
        if index:
            before, start, end = words[index - 1][0], words[index - 1].end(), word.end()
        else:
            before, start, end = "", word.start(), words[1].start()
        gap = line[start:end].replace(word[0], "")
        taken.append(Taken(word[0], index, _checksum(before), gap))
        line = line[:start] + line[end:]
    return head + line + tail, taken


def put_back(cmdline: str, taken: Sequence[Taken]) -> str:
    head, line, tail = _around_live_line(cmdline)
    for one in reversed(_missing_from(line, taken)):
        line = _with_word(line, one)
    return head + line + tail


def live_line(cmdline: str) -> str:
    return _around_live_line(cmdline)[1]


def with_words_added(cmdline: str, words: str) -> str:
    head, line, tail = _around_live_line(cmdline)
    return f"{head}{line.rstrip()} {words}{tail}"


def part_joined_lines(cmdline: str) -> str:
    """Splits a commented line from the active one, where an older version joined the two."""
    joined = _JOINED.fullmatch(cmdline)
    return f"{joined[1]}\n{joined[2]}" if joined and not cmdline.startswith("#") else cmdline


def _around_live_line(cmdline: str) -> tuple[str, str, str]:
    """Splits the text around the active line: the first that is neither blank nor a comment."""
    begin = len(_BOM) if cmdline.startswith(_BOM) else 0
    lines = [line for line in re.compile(r"[^\r\n]+").finditer(cmdline, begin) if line[0].strip()]
    live = [line for line in lines if not line[0].lstrip().startswith("#")] or lines
    start, end = live[0].span() if live else (begin, begin)
    return cmdline[:start], cmdline[start:end], cmdline[end:]


def _missing_from(line: str, taken: Sequence[Taken]) -> list[Taken]:
    """Leaves out words that are back in the line, after a power cut or an edit by the owner."""
    words = _WORD.findall(line)
    return [one for one in taken if one.word not in words]


def _with_word(line: str, taken: Taken) -> str:
    words = list(_WORD.finditer(line))
    if not words:
        return taken.word + line
    if taken.words_before == 0:
        at = words[0].start()
        return line[:at] + taken.word + taken.gap + line[at:]
    # The order of consoles matters, so the word follows its neighbour even if that has moved.
    places = range(len(words))
    neighbours = [place for place in places if _checksum(words[place][0]) == taken.follows]
    at = words[
        min(neighbours or places, key=lambda place: abs(place + 1 - taken.words_before))
    ].end()
    return line[:at] + taken.gap + taken.word + line[at:]


def _checksum(word: str) -> str:
    return f"{zlib.crc32(word.encode('latin-1')):08x}"
