"""One Dealer seat on a phone: what it may see, and the one way in for its moves."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.games.doodads.dealer.rules.moves import CallOrderBid
from companion.games.doodads.dealer.seats import send, state_of
from companion.games.doodads.dealer.view import SeatView, seat_of
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.rules.moves import Move
from companion.games.doodads.rules.state import Phase
from companion.games.doodads.settings import Settings
from companion.rules import IllegalMove
from companion.table.phones import Answers, Counters, Form, Pick, Refusal
from companion.table.table import Table
from companion.words import _


@dataclass(frozen=True)
class PhoneSeat:
    play: DoodadsPlay
    mine: SeatView
    """Pages take every card, bid and offer from this view, and never from the full state."""

    @property
    def seat(self) -> str:
        return self.mine.me.name

    @property
    def table(self) -> Table:
        return self.play.table

    @property
    def settings(self) -> Settings:
        return self.table.settings.of("doodads", Settings)

    @property
    def has_just_sat_down(self) -> bool:
        """Whether this is the seat's first Income, which for a latecomer is in a later turn."""
        public, joined = self.mine.table, state_of(self.play).joined
        return public.phase is Phase.INCOME and public.turn == joined.get(self.seat, 1)

    @property
    def moment(self) -> str:
        """Names the turn, phase and lot. Each form's id has it, so late answers are refused."""
        public = self.mine.table
        return f"{public.turn}/{public.phase}/{public.lots_settled}"

    def form(
        self,
        name: str,
        label: str,
        picture: str,
        move: Callable[[Answers], Move],
        *fields: Pick | Counters,
        is_quiet: bool = False,
    ) -> Form:
        def do(given: Answers) -> None:
            self.make(move(given))

        return Form(f"{name}/{self.moment}", label, picture, do, fields, is_quiet)

    def make(self, *moves: Move) -> None:
        if isinstance(moves[0], CallOrderBid) and self.table.screen.is_secret:
            raise Refusal(_("Someone is using the table. Try again in a moment."))
        if any(seat_of(state_of(self.play), move) != self.seat for move in moves):
            raise Refusal(_("That can no longer be done."))
        try:
            send(self.play, *moves)
        except IllegalMove as error:
            raise Refusal(_("That can no longer be done.")) from error
