"""Lists what a table with these settings can say, without starting the table."""

import random
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NoReturn

from companion import words
from companion.app.catalogue import Catalogue
from companion.settings.load import LoadedSettings
from companion.store.store import Store
from companion.table.core import Core
from companion.table.phrases import all_phrases
from companion.table.table import Services


def phrase_book(games: Catalogue, settings: LoadedSettings, language: str) -> list[str]:
    language_before = words.language()
    # A scratch store, because a running table holds the lock on the real one.
    with TemporaryDirectory() as scratch, Store(Path(scratch)) as store:
        services = Services(store, random.Random(), _never, _never, _never, lambda: False, _never)
        table = Core(settings, store, services, _never, now=0.0).table
        try:
            words.use_language(language)
            return all_phrases(games.shelf_at(table).values())
        finally:
            words.use_language(language_before)


def _never(*_given: object) -> NoReturn:
    raise RuntimeError("a table that only lists its phrases has no loop, screens or phones")
