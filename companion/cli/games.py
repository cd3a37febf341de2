"""The list of games, in the order of the home screen's keys."""

from companion.app.catalogue import Catalogue

GAMES = ("dodo", "doudou", "doodads")


def catalogue() -> Catalogue:
    return Catalogue(GAMES)
