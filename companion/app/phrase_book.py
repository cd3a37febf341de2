"""What a table with these settings can say, found without switching one on."""

import random
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from companion import words
from companion.app.catalogue import Catalogue
from companion.settings.load import LoadedSettings
from companion.store.store import Store
from companion.table.phrases import all_phrases
from companion.table.screen import Screen
from companion.table.table import Table


def phrase_book(games: Catalogue, settings: LoadedSettings, language: str) -> list[str]:
    language_before = words.language()
    # A scratch store, because a running table holds the lock on the real one.
    with TemporaryDirectory() as scratch, Store(Path(scratch)) as store:
        table = Table(settings, store, store, random.Random(), 0.0, Screen, _never, _never)
        try:
            words.use_language(language)
            return all_phrases(games.shelf_at(table).values())
        finally:
            words.use_language(language_before)


def _never(work: Callable[[], None]) -> None:
    """This table has no loop, and is given no work."""
