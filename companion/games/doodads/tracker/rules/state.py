"""Where a game stands when the players hold the cards, and the table keeps the recipes."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.games.doodads.dealer.rules.cards import Doodad, Item, Thing
from companion.games.doodads.dealer.rules.state import BoardState
from companion.games.doodads.rules.game import dice_to_roll
from companion.games.doodads.rules.options import ScoreTypes
from companion.games.doodads.rules.scoring import Holdings
from companion.games.doodads.rules.state import Phase


@dataclass(frozen=True, kw_only=True)
class TrackerState(BoardState):
    items: Mapping[str, tuple[Item, ...]]
    """The things and doodads that each player holds, which everyone can see."""
    have_peeked: frozenset[str] = frozenset()

    # The fields below last for one phase.
    looks_taken: Mapping[str, int] = field(default_factory=dict)
    looks_rolled: Mapping[str, int] = field(default_factory=dict)

    def may_peek(self, player: str) -> bool:
        return self.is_opening and self.scores is None and player not in self.have_peeked

    def looks_left(self, player: str) -> int | None:
        """At most. The Guide does not know how many dice were bought, so its None is no limit."""
        if self.phase is not Phase.RESEARCH or self.scores is not None:
            return 0
        if not self.options.keeps_money:
            return None
        earned = self.looks_rolled.get(player, dice_to_roll(self, player))
        return earned - self.looks_taken.get(player, 0)

    def may_look(self, player: str) -> bool:
        return self.looks_left(player) != 0

    def holdings(self, player: str) -> Holdings:
        """Without the ingredients and the dollars."""
        held = self.items[player]
        built = self.built_by(player) if self.options.score_types is ScoreTypes.BUILT else ()
        return Holdings(
            things=tuple(item for item in held if isinstance(item, Thing)),
            doodads=tuple(item for item in held if isinstance(item, Doodad)),
            built_things=tuple(item for item in built if isinstance(item, Thing)),
            built_doodads=tuple(item for item in built if isinstance(item, Doodad)),
        )
