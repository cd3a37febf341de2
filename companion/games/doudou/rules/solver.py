"""Perfect play, worked out exactly and from public evidence alone.

A plan of questions sorts the suspects into groups that answer alike, and the proposal is right
for one suspect of each group. So perfect play is the plan that makes the most groups, and of
those the one that asks the fewest questions, summed over the suspects.

Only the run of "no" answers needs searching. After a "yes" the suspects differ in one half
alone, each clue has one useful question, and the order of asking no longer matters.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from companion.games.doudou.rules.evidence import CLUES, Evidence
from companion.games.doudou.rules.game import Ask
from companion.games.doudou.rules.tiles import TILES, About, Doudou, Hideaway, Tile

# A plan's worth is groups * _GROUP - questions, so one more group beats any saving.
_GROUP = len(TILES) * CLUES + 1

# Sets of tiles are bit masks, for speed.
_BIT = {tile: 1 << place for place, tile in enumerate(TILES)}
_SHOWING = {
    piece: sum(_BIT[tile] for tile in TILES if tile.shows(piece)) for piece in (*Doudou, *Hideaway)
}


@dataclass(frozen=True)
class Advice:
    odds: Fraction
    question: Ask | None
    """The best question, or None if no question is better than guessing now."""


def odds(evidence: Evidence) -> Fraction:
    """The chance of winning with the clues that are left, every suspect being equally likely."""
    return advise(evidence).odds


def advise(evidence: Evidence) -> Advice:
    """Finds the question with the best chance of winning. Ties go to the quickest finish."""
    suspects, clues = evidence.suspects, evidence.unspent
    worth, number = _Search(clues).best(_mask(suspects), (1 << len(clues)) - 1)
    chance = Fraction(-(-worth // _GROUP), len(suspects))
    questions = [Ask(clue, about) for clue in clues for about in About]
    return Advice(chance, None if number is None else questions[number])


class _Search:
    """Searches for the best plan. A `hand` is a bit mask of the clues still held."""

    def __init__(self, clues: tuple[Tile, ...]) -> None:
        self._halves = [(_SHOWING[clue.doudou], _SHOWING[clue.hideaway]) for clue in clues]
        self._by_doudou, self._by_hideaway = [0], [0]
        """For each hand, the tiles that its star tests, and its moon tests, can pick out."""
        for same_doudou, same_hideaway in self._halves:
            self._by_doudou += [tiles | same_doudou for tiles in self._by_doudou]
            self._by_hideaway += [tiles | same_hideaway for tiles in self._by_hideaway]
        self._questions = [self._questions_of(hand) for hand in range(1 << len(clues))]
        self._worths: dict[int, int] = {}

    def best(self, suspects: int, hand: int) -> tuple[int, int | None]:
        """The best plan's worth, and the number of its first question."""
        worths, asked_of = self._worths, suspects.bit_count()
        best, first = _GROUP, None
        for number, say_yes, rest, can_be_picked_out in self._questions[hand]:
            yes = suspects & say_yes
            if not yes or yes == suspects:
                continue
            key = (suspects ^ yes) << CLUES | rest
            after_no = worths.get(key)
            if after_no is None:
                after_no = worths[key] = self.best(suspects ^ yes, rest)[0]
            after_yes = _AFTER_YES[yes.bit_count()][(yes & can_be_picked_out).bit_count()]
            if (worth := after_yes + after_no - asked_of) > best:
                best, first = worth, number
        return best, first

    def _questions_of(self, hand: int) -> list[tuple[int, int, int, int]]:
        """Lists each question: its number, its yes tiles, the hand left and that hand's reach."""
        found = []
        for place, (same_doudou, same_hideaway) in enumerate(self._halves):
            if (rest := hand & ~(1 << place)) != hand:
                found.append((2 * place, same_doudou, rest, self._by_hideaway[rest]))
                found.append((2 * place + 1, same_hideaway, rest, self._by_doudou[rest]))
        return found


def _one_by_one(suspects: int, can_be_picked_out: int) -> int:
    """Returns the worth of asking about each suspect in turn. The last needs no question."""
    questions = min(can_be_picked_out, suspects - 1)
    return (questions + 1) * _GROUP - sum(suspects - gone for gone in range(questions))


_AFTER_YES = [[_one_by_one(n, some) for some in range(n + 1)] for n in range(len(Doudou) + 1)]


def _mask(tiles: Iterable[Tile]) -> int:
    return sum(_BIT[tile] for tile in tiles)
