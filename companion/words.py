"""gettext for the whole program. The catalogues are assets/translations/LANGUAGE.po."""

import gettext
import io
import logging
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from companion.bundled import bundled

if TYPE_CHECKING:
    from babel import Locale

log = logging.getLogger(__name__)

SOURCE_LANGUAGE = "en"

_SEAL_BYTES = 4

_language = SOURCE_LANGUAGE
_guests_language: ContextVar[str | None] = ContextVar("guests_language", default=None)


def languages() -> list[str]:
    translated = sorted(path.stem for path in (bundled("assets") / "translations").glob("*.po"))
    return [SOURCE_LANGUAGE, *translated]


def own_name(code: str) -> str:
    locale = known_locale(code)
    name = (locale and locale.get_language_name()) or code
    return name[:1].upper() + name[1:]


@cache
def known_locale(code: str) -> "Locale | None":
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(code.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return None


def language() -> str:
    return _guests_language.get() or _language


def use_language(code: str) -> None:
    global _language
    _catalogue(code)
    _language = code


@contextmanager
def speaking(code: str | None) -> Iterator[None]:
    """Uses another language for a moment, on this thread alone. None is the table's own."""
    before = _guests_language.set(code)
    try:
        yield
    finally:
        _guests_language.reset(before)


def retold(words: str) -> str:
    """Translates what `_` gave in the table's language. Words with fields filled in stay."""
    told: dict[object, str] = getattr(_catalogue(_language), "_catalog", {})
    sources = (source for source, each in told.items() if each == words and isinstance(source, str))
    return words and _(next(sources, words))


def _(message: str) -> str:
    return _catalogue(language()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(language()).ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a constant for the catalogues; whoever shows it calls `_` on it."""
    return message


def compile_catalogues() -> None:
    """Compiles every catalogue at installation, since the table may not write to its own folder."""
    for code in languages():
        _catalogue(code)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code != SOURCE_LANGUAGE:
        path = bundled("assets") / "translations" / f"{code}.po"
        try:
            return gettext.GNUTranslations(io.BytesIO(_compiled(path)))
        except ValueError as error:
            log.warning("Cannot read %s, so English stands in: %s", path.name, error)
    return gettext.NullTranslations()


def _compiled(path: Path) -> bytes:
    """Returns the compiled catalogue, cached in __pycache__ so that starting stays quick."""
    source, copy = path.read_bytes(), path.parent / "__pycache__" / f"{path.stem}.mo"
    with suppress(OSError):
        kept = copy.read_bytes()
        if kept == _sealed(kept[:-_SEAL_BYTES], source):
            return kept
    compiled = _sealed(_compile(source.decode("utf-8-sig"), path.name), source)
    with suppress(OSError):
        copy.parent.mkdir(exist_ok=True)
        copy.write_bytes(compiled)
    return compiled


def _sealed(compiled: bytes, source: bytes) -> bytes:
    """Appends a checksum of both, to detect a stale or torn copy. gettext ignores it."""
    return compiled + zlib.crc32(source + compiled).to_bytes(_SEAL_BYTES)


def _compile(source: str, name: str) -> bytes:
    from babel.messages.catalog import Catalog
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import PoFileParser

    catalogue, compiled = Catalog(), io.BytesIO()
    # Entries are parsed one at a time, so that a mistake loses only its own entry.
    for entry in source.replace("\r\n", "\n").split("\n\n"):
        lines = [line.strip() for line in entry.split("\n") if line.strip()]
        try:
            _check_quotes(lines)
            PoFileParser(catalogue, abort_invalid=True).parse(lines)
        except Exception as error:  # Babel raises many types, and not only its own.
            log.warning("Left out of %s: %r. %s", name, entry, error)
    for message in list(catalogue):
        # Babel would fill the gaps with English, chosen by the other language's plural rule.
        if message.pluralizable and not all(message.string or ()):
            message.string = ""
    catalogue.charset = "utf-8"
    write_mo(compiled, catalogue, use_fuzzy=False)
    return compiled.getvalue()


def _check_quotes(lines: list[str]) -> None:
    """Rejects a missing quote, since Babel strips a text's ends unchecked and could cut a field."""
    for line in lines:
        text = line.partition(" ")[2].lstrip() if line.startswith("msg") else line
        if not (line.startswith("#") or (text.startswith('"') and text.endswith('"'))):
            raise ValueError("A quotation mark is missing.")
