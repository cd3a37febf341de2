"""Everything that the table can say, in the language in use."""

from collections.abc import Iterable
from typing import Any

from companion.table.dispatch import NOT_A_TILE, ONE_AT_A_TIME
from companion.table.game import Game
from companion.table.lines import Script, wordings_of
from companion.table.play import NO_LONGER_FITS
from companion.table.screens.album import AlbumSays
from companion.table.screens.guide import GuideSays
from companion.table.screens.in_play import MenuSays
from companion.table.screens.lobby import LobbySays
from companion.table.screens.oops import OOPS
from companion.table.screens.volume import HOW_LOUD
from companion.words import N_, _


class KioskSays(Script):
    WELCOME = N_("Which game shall we play?")
    MY_LANGUAGE = N_("Hello! I speak English.")
    PRESS_STAR = N_("Press the yellow star.")
    PRESS_HEART = N_("Press the red heart.")
    PRESS_LEAF = N_("Press the green leaf.")
    PRESS_CLOUD = N_("Press the white cloud.")
    PRESS_MOON = N_("Press the blue moon.")
    WHERE = N_("Where will this table live?")
    HOME_OR_CAFE = N_("At home, press the yellow star. In a café, press the red heart.")
    HOLD_A_LANGUAGE = N_("To change the language, hold its key until the ring is full.")


_OWN = (NOT_A_TILE, ONE_AT_A_TIME, NO_LONGER_FITS, OOPS, HOW_LOUD)
_SCRIPTS: tuple[type[Script], ...] = (KioskSays, LobbySays, MenuSays, GuideSays, AlbumSays)


def all_phrases(games: Iterable[Game[Any, Any]]) -> list[str]:
    """Every wording of every line, each once."""
    wordings = (wording for line in all_lines(games) for wording in wordings_of(line))
    return list(dict.fromkeys(wordings))


def all_lines(games: Iterable[Game[Any, Any]]) -> list[str]:
    phrases = [*map(_, _OWN), *(phrase.words for script in _SCRIPTS for phrase in script)]
    for game in games:
        pages = (*game.setup_pages(), *game.help_pages(), *game.guide_pages())
        phrases += [game.invitation(), *(page.words for page in pages), *game.phrases()]
    return phrases
