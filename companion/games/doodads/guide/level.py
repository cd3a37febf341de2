"""The Guide: prompts and timers for players who use their own coins and cards."""

from collections.abc import Callable, Mapping, Sequence

from companion.games.doodads.guide.card_draft import CardDraft
from companion.games.doodads.guide.notes import IS_PEEK_DUE
from companion.games.doodads.guide.score_sheet import ScoreSheet
from companion.games.doodads.guide.screens.card_entry import CardEntry
from companion.games.doodads.guide.screens.market import MarketPage
from companion.games.doodads.guide.screens.opening_peek import OpeningPeek
from companion.games.doodads.guide.screens.plain_phases import BuildPage, HarvestPage, IncomePage
from companion.games.doodads.guide.screens.research import GuideResearch
from companion.games.doodads.guide.screens.score_sheet import SheetResult, score_sheet_screen
from companion.games.doodads.guide.screens.trade import TradePage
from companion.games.doodads.guide.undo import last_step, without_last_move
from companion.games.doodads.level import DoodadsPlay, LevelAtTable
from companion.games.doodads.rules.moves import Move
from companion.games.doodads.rules.options import Level
from companion.games.doodads.rules.state import Phase, State
from companion.games.doodads.settings import Settings
from companion.table.play import Playable
from companion.table.screen import Screen


class Guide(LevelAtTable):
    level = Level.GUIDE
    pages: Mapping[Phase, Callable[[DoodadsPlay], Screen]] = {
        Phase.INCOME: IncomePage,
        Phase.HARVEST: HarvestPage,
        Phase.MARKET: MarketPage,
        Phase.TRADE: TradePage,
        Phase.RESEARCH: GuideResearch,
        Phase.BUILD: BuildPage,
    }

    def begin(
        self, game: Playable[State, Move], settings: Settings, seats: Sequence[str]
    ) -> DoodadsPlay:
        play = super().begin(game, settings, seats)
        play.notes[IS_PEEK_DUE] = True
        return play

    def screen(self, play: DoodadsPlay) -> Screen:
        if play.state.scores:
            return SheetResult(play, play.state.scores)
        if sheet := ScoreSheet.of(play):
            return score_sheet_screen(play, sheet)
        return self.screen_in_a_phase(play)

    def screen_in_a_phase(self, play: DoodadsPlay) -> Screen:
        if play.notes[IS_PEEK_DUE]:
            return OpeningPeek(play)
        if draft := CardDraft.of(play):
            return CardEntry(play, draft)
        return self.pages[play.state.phase](play)

    def undone(self, play: DoodadsPlay) -> Sequence[Move] | None:
        return without_last_move(play)

    def undo_step(self, play: DoodadsPlay) -> Callable[[], None] | None:
        return last_step(play)
