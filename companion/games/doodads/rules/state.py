"""Where a game of Doodads stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeVar

from companion.games.doodads.rules import scoring
from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.rules.market import Lot
from companion.games.doodads.rules.moves import Roll
from companion.games.doodads.rules.options import Options
from companion.games.doodads.rules.scoring import Score
from companion.rules import Outcome


class Phase(StrEnum):
    INCOME = "income"
    HARVEST = "harvest"
    MARKET = "market"
    TRADE = "trade"
    RESEARCH = "research"
    BUILD = "build"


@dataclass(frozen=True)
class State:
    options: Options
    money: Mapping[str, int]
    """Each player's money, in seating order. It is empty when the players use their own coins."""
    turn: int = 1
    phase: Phase = Phase.INCOME
    lots: tuple[Lot, ...] = ()
    """This turn's clusters, in the order of sale."""
    lots_settled: int = 0
    scores: Mapping[str, Score] | None = None
    standing_fx: Mapping[str, Mapping[Effect, int]] = field(default_factory=dict)
    """How much each player gets from FX on real cards. The Dealer works out its own."""

    # The fields below last for one phase.
    phase_begun: bool = False
    first: str | None = None
    """Who goes first, if a turn-order bid has settled it."""
    chooser: str | None = None
    """The winner of the turn-order bid, until the next move."""
    bought: Mapping[str, int] = field(default_factory=dict)
    """The cards harvested, or the dice bought, by each player who has done so."""
    have_rolled: frozenset[str] = frozenset()
    roll: Roll | None = None

    def fx_amount(self, player: str, effect: Effect) -> int:
        return self.standing_fx.get(player, {}).get(effect, 0)

    @property
    def outcome(self) -> Outcome:
        return Outcome.PLAYING if self.scores is None else Outcome.FINISHED

    @property
    def winners(self) -> tuple[str, ...] | None:
        return None if self.scores is None else scoring.winners(self.scores)

    @property
    def order(self) -> tuple[str, ...]:
        """The seats from this phase's first player, passing left."""
        players = self.options.players
        seat = players.index(self.first) if self.first else 0
        return players[seat:] + players[:seat]

    @property
    def yet_to_buy(self) -> tuple[str, ...]:
        """Who has yet to harvest, or to research, in the order of play."""
        if self.phase not in (Phase.HARVEST, Phase.RESEARCH):
            return ()
        return tuple(player for player in self.order if player not in self.bought)

    @property
    def can_bid_for_order(self) -> bool:
        return self.options.keeps_money and not self.phase_begun

    @property
    def current_lot(self) -> Lot | None:
        """The cluster now for sale, which is `lots[lots_settled]`."""
        if self.phase is Phase.MARKET and self.lots_settled < len(self.lots):
            return self.lots[self.lots_settled]
        return None


AnyState = TypeVar("AnyState", bound=State)
