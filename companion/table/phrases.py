"""Everything that the table can say, in the language in use."""

from collections.abc import Iterable
from typing import Any

from companion.table.dispatch import NOT_A_TILE, ONE_AT_A_TIME
from companion.table.game import Game
from companion.table.play import NO_LONGER_FITS
from companion.table.screens.in_play import WHAT_NOW
from companion.table.screens.lobby import HOLD_TO_START_AFRESH, KEEP_OR_NEW
from companion.table.screens.oops import OOPS
from companion.words import N_, _

WELCOME = N_("Which game shall we play?")
_OWN = (
    WELCOME,
    NOT_A_TILE,
    ONE_AT_A_TIME,
    WHAT_NOW,
    KEEP_OR_NEW,
    HOLD_TO_START_AFRESH,
    NO_LONGER_FITS,
    OOPS,
)


def all_phrases(games: Iterable[Game[Any, Any]]) -> list[str]:
    phrases = [_(phrase) for phrase in _OWN]
    for game in games:
        pages = (*game.setup_pages(), *game.help_pages())
        phrases += [game.invitation(), *(page.words for page in pages), *game.phrases()]
    return list(dict.fromkeys(phrases))
