"""What differs between the Guide, the Banker and the Dealer at the table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import takewhile
from typing import TypeAlias, cast

from companion.games.doodads.house_rules import HouseRules
from companion.games.doodads.pages import help_pages
from companion.games.doodads.rules.moves import Move, Next
from companion.games.doodads.rules.options import Level
from companion.games.doodads.rules.scoring import Holdings
from companion.games.doodads.rules.state import State
from companion.games.doodads.settings import Settings, shared_options
from companion.games.doodads.taking_back import announced, taken_back
from companion.table.game import Game, Page
from companion.table.phones import PhonePage, Seat
from companion.table.play import Play, Playable
from companion.table.screen import Screen
from companion.table.screens.pages import Pages

DoodadsPlay: TypeAlias = Play[State, Move]


class LevelAtTable(ABC):
    """Each level's folder has one subclass, so that no other code asks which level is played."""

    level: Level
    help_topic = "help"

    def begin(
        self, game: Playable[State, Move], settings: Settings, seats: Sequence[str]
    ) -> DoodadsPlay:
        return Play.begin(game, shared_options(settings, self.level, seats))

    @abstractmethod
    def screen(self, play: DoodadsPlay) -> Screen: ...

    @abstractmethod
    def undone(self, play: DoodadsPlay) -> Sequence[Move] | None: ...

    def undo_step(self, play: DoodadsPlay) -> Callable[[], None] | None:
        if not play.can_undo:
            return None
        return announced(play.table, self.taken_back(play.moves[-1]), play.undo)

    def taken_back(self, move: Move) -> str:
        """What to tell the players when this move has been undone."""
        return taken_back(move)

    def help_pages(self, rules: HouseRules) -> Sequence[Page]:
        return help_pages(rules)

    def help_screen(self, play: DoodadsPlay) -> Screen:
        rules = HouseRules.of(play.state.options)
        return Pages(play.table, self.help_topic, partial(self.help_pages, rules))

    def known_items(self, play: DoodadsPlay, seat: str) -> Holdings | None:
        """The things and doodads that need not be asked for on the score sheet."""
        return None

    def on_resumed(self, play: DoodadsPlay) -> None:  # noqa: B027
        """Called before the trade clock is paused."""

    def on_trade_over(self, play: DoodadsPlay) -> None:  # noqa: B027
        """Called when the trade clock has run out."""

    def phone_seats(self, play: DoodadsPlay) -> Sequence[Seat]:
        return ()

    def phone_page(self, play: DoodadsPlay, seat: str) -> PhonePage:
        raise NotImplementedError(f"the {play.state.options.level} level has no seats for phones")


class GameWithLevels(Game[State, Move]):
    levels: Mapping[Level, LevelAtTable]
    tracking_levels: Mapping[Level, LevelAtTable]
    """The levels with real cards, as they are when the table keeps the recipes."""


def level_of(play: DoodadsPlay) -> LevelAtTable:
    game, options = cast(GameWithLevels, play.game), play.state.options
    return (game.tracking_levels if options.keeps_recipes else game.levels)[options.level]


def moves_of_this_phase(play: DoodadsPlay) -> list[Move]:
    return [*takewhile(lambda move: not isinstance(move, Next), reversed(play.moves))][::-1]
