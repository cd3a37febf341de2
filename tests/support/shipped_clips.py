"""The phrases of a table with no settings of its own, whose clips ship with the program."""

from functools import cache

from companion.app.phrase_book import phrase_book
from companion.bundled import bundled
from companion.cli.games import catalogue
from companion.cli.settings import schemas
from companion.settings.load import load_settings

SHIPPED = bundled("assets") / "voice"


@cache
def usual_phrases(language):
    return tuple(phrase_book(catalogue(), load_settings(schemas(), None), language))
