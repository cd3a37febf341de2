"""Doodads at the table."""

from collections.abc import Iterable, Sequence
from itertools import product
from types import MappingProxyType

from companion.games.doodads import pages, trade_clock
from companion.games.doodads.banker.level import Banker
from companion.games.doodads.dealer.level import Dealer
from companion.games.doodads.guide.level import Guide
from companion.games.doodads.house_rules import EVERY_CHOICE, chosen_rules
from companion.games.doodads.level import DoodadsPlay, GameWithLevels, level_of
from companion.games.doodads.lid import LID
from companion.games.doodads.phrases import every_phrase
from companion.games.doodads.record import REFEREE
from companion.games.doodads.rules.moves import Move
from companion.games.doodads.rules.options import Level
from companion.games.doodads.screens.new_game import WhichLevel
from companion.games.doodads.tracker.level import TrackingBanker, TrackingGuide
from companion.table.game import Page
from companion.table.phones import PhonePage, Seat
from companion.table.screen import Screen
from companion.ui import palette
from companion.words import _


class Doodads(GameWithLevels):
    referee = REFEREE
    lid = LID
    colour = palette.MINT
    patience = 30 * 60.0
    ending_seconds = 10.0
    levels = MappingProxyType(
        {Level.GUIDE: Guide(), Level.BANKER: Banker(), Level.DEALER: Dealer()}
    )
    tracking_levels = MappingProxyType(
        {Level.GUIDE: TrackingGuide(), Level.BANKER: TrackingBanker()}
    )

    def invitation(self) -> str:
        return _("Bid, swap and tinker until odds and ends become marvels!")

    def audience(self) -> str:
        return _("2–5 players")

    def setup_pages(self) -> Sequence[Page]:
        return pages.setup_pages()

    def help_pages(self) -> Sequence[Page]:
        return pages.help_pages(chosen_rules(self.table))

    def new_game_screen(self) -> Screen:
        return WhichLevel(self)

    def screen(self, play: DoodadsPlay) -> Screen:
        return level_of(play).screen(play)

    def undone(self, play: DoodadsPlay) -> Sequence[Move] | None:
        return level_of(play).undone(play)

    def on_resumed(self, play: DoodadsPlay) -> None:
        level_of(play).on_resumed(play)
        trade_clock.wait_for_the_players(play)

    def on_time_up(self, play: DoodadsPlay) -> None:
        self.table.sound("chime")
        level_of(play).on_trade_over(play)

    def phone_seats(self, play: DoodadsPlay) -> Sequence[Seat]:
        return level_of(play).phone_seats(play)

    def phone_page(self, play: DoodadsPlay, seat: str) -> PhonePage:
        return level_of(play).phone_page(play, seat)

    def phrases(self) -> Iterable[str]:
        yield from every_phrase()
        levels = (*self.levels.values(), *self.tracking_levels.values())
        for level, rules in product(levels, EVERY_CHOICE):
            yield from (page.words for page in level.help_pages(rules))


GAME = Doodads
