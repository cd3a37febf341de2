"""Reads YAML without guessing types: `no` and `1:30` stay text until a field says what they mean.

The tree is built from the parser's events, because PyYAML's own composer recurses without limit
(its C version crashes on deep nesting) and lets a repeated key win in silence.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Self

import yaml

from companion.settings.text_file import MAX_BYTES, UnreadableFile, read_text
from companion.words import _

MAX_DEPTH = 32

_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
_NULLS = {"", "~", "null", "Null", "NULL"}
_STANDARD = "tag:yaml.org,2002:"
_TEXT_TAGS = {"!", _STANDARD + "str"}
_KNOWN_TAGS = {None, *_TEXT_TAGS} | {
    _STANDARD + name for name in ("null", "bool", "int", "float", "seq", "map")
}
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_TABS_BEFORE_NOTHING = re.compile(r"^ *\t[ \t]*(?=#|$)", re.MULTILINE)
# Text pasted from a web page is indented and spaced with no-break spaces.
_SPACING = re.compile("(?:^|(?<=[:,-]))[ \xa0]+", re.MULTILINE)

# A French word processor puts one before each colon.
_SPACE_AFTER_KEY = re.compile(r"^( *[\w-]+)[\xa0\u202f](?=:)", re.MULTILINE)
# YAML knows no curly quotes, and would cut such a value short at a comma or a "#".
_CURLY_QUOTED = re.compile(r'(?<=: )[“„]([^“”„"\\]*)[”“](?= *(?:[,}#]|$))')


class Scalar(str):
    """A value or key as it was typed, and the line (from 1) on which it stands."""

    __slots__ = ("line", "quoted")
    line: int
    quoted: bool

    def __new__(cls, text: str, line: int = 0, quoted: bool = False) -> Self:
        scalar = super().__new__(cls, text)
        scalar.line = line
        scalar.quoted = quoted
        return scalar


class YamlError(ValueError):
    """Gives the file, the line if there is one, the cause and the likely fix."""


def read_yaml(path: Path) -> object:
    """The file as dicts, lists, `Scalar`s and None. An alias gives the same object again."""
    try:
        return _parse(read_text(path))
    except UnreadableFile as error:
        raise YamlError(located(path, 0, str(error))) from None
    except _Fault as fault:
        raise YamlError(located(path, fault.line, fault.message)) from None


def located(place: object, line: int, message: str) -> str:
    """Prefixes `message` with its file and line. Line 0 stands for the whole file."""
    if not line:
        return f"{place}: {message}"
    return _("{file}, line {line}: {message}").format(file=place, line=line, message=message)


def excerpt(text: str) -> str:
    """Someone's text in quotes, cut short and made safe to print in a message."""
    short = text if len(text) <= 40 else text[:40] + "…"
    return '"' + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in short) + '"'


class _Fault(Exception):
    def __init__(self, line: int, message: str) -> None:
        self.line = line
        self.message = message


class _Anchored(NamedTuple):
    value: object
    size: int
    height: int


def _parse(text: str) -> object:
    if control := _CONTROL_CHARACTER.search(text):
        message = _("There is a control character, {character}. Save the file as plain text.")
        line = text.count("\n", 0, control.start()) + 1
        raise _Fault(line, message.format(character=excerpt(control[0])))
    # Many of these would keep libyaml busy for seconds.
    if (directive := f"\n{text}".find("\n%TAG")) >= 0:
        raise _Fault(text.count("\n", 0, directive) + 1, _("%TAG is not supported. Remove it."))
    if "\t" in text:
        text = _TABS_BEFORE_NOTHING.sub("", text)
    if "\xa0" in text:
        text = _SPACING.sub(lambda spaces: " " * len(spaces[0]), text)
    text = _SPACE_AFTER_KEY.sub(r"\1", text)
    if "\u201c" in text:
        text = "\n".join(map(_with_straight_quotes, text.split("\n")))
    return _Builder(_events(text)).document()


def _with_straight_quotes(line: str) -> str:
    is_quoted_already = '"' in line or ": '" in line
    return line if is_quoted_already else _CURLY_QUOTED.sub(r'"\1"', line)


def _events(text: str) -> Iterator[yaml.Event]:
    parser = _LOADER(text)
    try:
        yield from iter(parser.get_event, None)
    except yaml.MarkedYAMLError as error:
        raise _syntax_fault(error, text.split("\n")) from None
    except (ValueError, OverflowError):
        # The pure-Python scanner lets an impossible escape, such as "\UFFFFFFFF", reach chr().
        raise _Fault(0, _("A backslash escape is not valid. Use single quotes.")) from None


def _syntax_fault(error: yaml.MarkedYAMLError, lines: list[str]) -> _Fault:
    found = min(error.problem_mark.line + 1, len(lines)) if error.problem_mark else 1
    begun = min(error.context_mark.line + 1, len(lines)) if error.context_mark else found
    context, problem, text = error.context or "", error.problem or "", lines[found - 1]
    column = error.problem_mark.column if error.problem_mark else 0
    if "\t" in text[: len(text) - len(text.lstrip())] or text[column : column + 1] == "\t":
        return _Fault(found, _("There is a tab, which YAML does not allow here. Use spaces."))
    if "depth" in problem:  # Newer libyamls look ahead, and meet their own limit first.
        return _too_deep(found)
    if text.lstrip().startswith("```"):
        return _Fault(found, _("The ``` around a pasted example is not YAML. Remove those lines."))
    if "escape" in problem or context == "while parsing a quoted scalar":
        return _Fault(found, _("A backslash escape is not valid. Use single quotes."))
    if "quoted scalar" in context:
        return _Fault(begun, _("A quote is never closed. Add the closing quote."))
    if "flow" in context:
        message = _("A list or group in brackets is broken. Check its commas and closing bracket.")
        return _Fault(begun, message)
    if "simple key" in context:
        return _Fault(begun, _('A colon or a space is missing. Write "name: value".'))
    if "mapping values" in problem:
        message = _(
            'A colon is out of place. Check that this line and the one above read "name: value" '
            "and line up, and put quotes around a value that holds a colon."
        )
        return _Fault(found, message)
    message = _(
        "This is not valid YAML ({detail}). Line it up with its neighbours, "
        "and put quotes around a value that begins with punctuation."
    )
    return _Fault(found, message.format(detail=problem))


def _too_deep(line: int) -> _Fault:
    message = _("This is nested over {depth} levels deep. Check brackets and indentation.")
    return _Fault(line, message.format(depth=MAX_DEPTH))


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 0


class _Builder:
    """Builds the tree, limiting its size and depth as if every alias were written out."""

    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self._events = events
        self._anchors: dict[str | None, _Anchored] = {}
        self._size = 0
        self._aliased_size = 0
        self._deepest = 0

    def document(self) -> object:
        document = None
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                content = self._node(next(self._events), depth=0)
                if document is None:
                    document = content
                elif content is not None:
                    message = _('A second document begins. Remove the "---", or split the file.')
                    raise _Fault(_line(event), message)
        return document

    def _node(self, event: yaml.Event, depth: int) -> object:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        assert isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent)
        if event.tag not in _KNOWN_TAGS:
            message = _("The tag {tag} is not supported. Remove it, or put the value in quotes.")
            tag = str(event.tag).replace(_STANDARD, "!!")
            raise _Fault(_line(event), message.format(tag=excerpt(tag)))
        if event.anchor is None:
            return self._content(event, depth)
        size, deepest, self._deepest = self._size, self._deepest, depth
        self._anchors.pop(event.anchor, None)
        value = self._content(event, depth)
        self._anchors[event.anchor] = _Anchored(value, self._size - size, self._deepest - depth)
        self._deepest = max(deepest, self._deepest)
        return value

    def _content(self, event: yaml.Event, depth: int) -> object:
        self._size += 1
        if isinstance(event, yaml.ScalarEvent):
            self._size += len(event.value)
            quoted = bool(event.style) or event.tag in _TEXT_TAGS
            if event.value in _NULLS and not quoted:
                return None
            return Scalar(event.value, _line(event), quoted)
        self._reach(depth + 1, event)
        if isinstance(event, yaml.SequenceStartEvent):
            return [self._node(item, depth + 1) for item in self._children()]
        return self._mapping(depth + 1)

    def _children(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, depth: int) -> dict[Scalar, object]:
        entries: dict[Scalar, object] = {}
        merged: dict[Scalar, object] = {}
        for event in self._children():
            key = self._key(event, depth)
            if key in entries:
                first = next(earlier for earlier in entries if earlier == key)
                message = _("{key} is already given on line {line}. Keep only one of them.")
                raise _Fault(_line(event), message.format(key=excerpt(key), line=first.line))
            value = self._node(next(self._events), depth)
            if key != "<<" or key.quoted:
                entries[key] = value
                continue
            for group in value if isinstance(value, list) else [value]:
                if not isinstance(group, dict):
                    raise _Fault(key.line, _('"<<" merges only groups. Write "<<: *name".'))
                merged |= {name: item for name, item in group.items() if name not in merged}
        if not merged:
            return entries
        return {name: item for name, item in merged.items() if name not in entries} | entries

    def _key(self, event: yaml.Event, depth: int) -> Scalar:
        key = self._node(event, depth)
        if key is None and isinstance(event, yaml.ScalarEvent):
            return Scalar(event.value, _line(event))
        if not isinstance(key, Scalar):
            raise _Fault(_line(event), _('A key must be plain text. Write "name: value".'))
        return key

    def _alias(self, event: yaml.AliasEvent, depth: int) -> object:
        if event.anchor not in self._anchors:
            message = _(
                "The alias {alias} refers to itself, or to nothing above it. "
                "Write the value out, in quotes if it begins with a star."
            )
            raise _Fault(_line(event), message.format(alias=excerpt(f"*{event.anchor}")))
        value, size, height = self._anchors[event.anchor]
        self._size += size
        self._aliased_size += size
        if self._aliased_size > MAX_BYTES:
            message = _("Aliases repeat more than 1 MB of text. Write the values out.")
            raise _Fault(_line(event), message)
        self._reach(depth + height, event)
        return value

    def _reach(self, depth: int, event: yaml.Event) -> None:
        if depth > MAX_DEPTH:
            raise _too_deep(_line(event))
        self._deepest = max(self._deepest, depth)
