"""The Guide and the Banker when the table keeps the recipes, and the players only hold cards."""

from collections.abc import Callable, Mapping, Sequence

from companion.games.doodads.banker.level import Banker
from companion.games.doodads.banker.phone import banker_page
from companion.games.doodads.dealer.chance import deal
from companion.games.doodads.dealer.options import fx_options
from companion.games.doodads.dealer.rules.moves import Build, Deal, Look, Peek
from companion.games.doodads.dealer.seats import panel_seats
from companion.games.doodads.guide.level import Guide
from companion.games.doodads.guide.notes import IS_PEEK_DUE
from companion.games.doodads.house_rules import HouseRules
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.pages import retold
from companion.games.doodads.phone.tiles import seat_for_a_phone
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.rules.moves import Move
from companion.games.doodads.rules.scoring import Holdings
from companion.games.doodads.rules.state import Phase, State
from companion.games.doodads.settings import Settings, shared_options
from companion.games.doodads.tracker.phone import with_notebook
from companion.games.doodads.tracker.rules.moves import HandOver
from companion.games.doodads.tracker.screens import phases
from companion.games.doodads.tracker.screens.study import study_curtain
from companion.games.doodads.tracker.seats import state_of
from companion.table.game import Page
from companion.table.phones import PhonePage, Seat
from companion.table.play import Play, Playable
from companion.table.screen import Screen
from companion.words import _


class TrackingGuide(Guide):
    pages: Mapping[Phase, Callable[[DoodadsPlay], Screen]] = {
        **Guide.pages,
        Phase.INCOME: phases.TrackedIncome,
        Phase.TRADE: phases.TrackedTrade,
        Phase.RESEARCH: phases.TrackedResearch,
        Phase.BUILD: phases.TrackedBuild,
    }

    def begin(
        self, game: Playable[State, Move], settings: Settings, seats: Sequence[str]
    ) -> DoodadsPlay:
        options = shared_options(settings, self.level, seats) | {"recipes": "companion"}
        play = Play.begin(game, options | fx_options(settings))
        play.record(deal(state_of(play).box, game.table.chance))
        play.notes[IS_PEEK_DUE] = True
        return play

    def screen_in_a_phase(self, play: DoodadsPlay) -> Screen:
        if play.notes[IS_PEEK_DUE]:
            return phases.DealtPeek(play)
        if waiting := [seat for seat in panel_seats(play) if state_of(play).may_peek(seat)]:
            return study_curtain(play, waiting[0])
        if any(map(state_of(play).may_peek, play.state.options.players)):
            return phases.PeeksOnPhones(play)
        return super().screen_in_a_phase(play)

    def undone(self, play: DoodadsPlay) -> Sequence[Move] | None:
        """What has been seen cannot be unseen."""
        is_learnt = bool(play.moves) and isinstance(play.moves[-1], Deal | Peek | Look | Build)
        return None if is_learnt else super().undone(play)

    def taken_back(self, move: Move) -> str:
        return Prompt.UNDID_TRADE.words if isinstance(move, HandOver) else super().taken_back(move)

    def known_items(self, play: DoodadsPlay, seat: str) -> Holdings:
        return state_of(play).holdings(seat)

    def help_pages(self, rules: HouseRules) -> Sequence[Page]:
        words = {
            "doodads/phase-research": _(
                "Dice cost a dollar each. Buy them all at once, and roll. For each five or six, "
                "press Look, and I show you one card in secret."
            ),
            "doodads/phase-build": _(
                "Press Build, name a thing or doodad, and show two parts. I answer yes or no. If "
                "it works, take its card. Build as often as you like."
            ),
            "doodads/help-fx": _(
                "I show an item's FX when it is first built. It works for whoever holds the "
                "item, so tell me of a trade with Hand over, under More."
            ),
        }
        return retold(super().help_pages(rules), words)

    def phone_seats(self, play: DoodadsPlay) -> Sequence[Seat]:
        state = state_of(play)
        guarded = {seat.id for seat in super().phone_seats(play) if seat.has_secrets}
        return [
            seat_for_a_phone(seat, has_secrets=seat in guarded or not state.may_peek(seat))
            for seat in state.options.players
        ]

    def phone_page(self, play: DoodadsPlay, seat: str) -> PhonePage:
        return with_notebook(banker_page(play, seat), play, seat)


class TrackingBanker(TrackingGuide, Banker):
    pages: Mapping[Phase, Callable[[DoodadsPlay], Screen]] = {
        **Banker.pages,
        Phase.INCOME: phases.TrackedBankerIncome,
        Phase.TRADE: phases.TrackedBankerTrade,
        Phase.RESEARCH: phases.TrackedBankerResearch,
        Phase.BUILD: phases.TrackedBankerBuild,
    }
