"""The market's cards while they are being entered."""

from dataclasses import dataclass
from typing import Self

from companion.games.doodads.guide.notes import CARDS, EnteredCards
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.rules.market import Ingredient


@dataclass(frozen=True)
class CardDraft:
    count: int
    cards: tuple[Ingredient, ...] = ()

    @classmethod
    def of(cls, play: DoodadsPlay) -> Self | None:
        kept = play.notes[CARDS]
        if kept is None or kept.turn != play.state.turn or play.state.lots:
            return None
        return cls(kept.count, kept.cards)

    def keep(self, play: DoodadsPlay) -> None:
        play.notes[CARDS] = EnteredCards(play.state.turn, self.count, self.cards)

    @staticmethod
    def discard(play: DoodadsPlay) -> None:
        play.notes[CARDS] = None
