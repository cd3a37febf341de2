"""The market's cards while they are being entered."""

from dataclasses import dataclass
from typing import Self

from companion.games.doodads.marks import DoodadsPlay
from companion.games.doodads.rules.market import Ingredient


@dataclass(frozen=True)
class CardDraft:
    count: int
    cards: tuple[Ingredient, ...] = ()

    @classmethod
    def of(cls, play: DoodadsPlay) -> Self | None:
        kept = play.jottings.get("cards")
        if kept is None or kept["turn"] != play.state.turn or play.state.lots:
            return None
        return cls(kept["count"], tuple(map(Ingredient, kept["cards"])))

    def keep(self, play: DoodadsPlay) -> None:
        cards = [card.value for card in self.cards]
        play.jot(cards={"turn": play.state.turn, "count": self.count, "cards": cards})

    @staticmethod
    def discard(play: DoodadsPlay) -> None:
        play.jot(cards=None)
