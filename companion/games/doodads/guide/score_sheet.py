"""What everyone holds at the end, gathered one number at a time."""

from typing import Self

from companion.games.doodads.guide.notes import SHEET, Count
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.rules import scoring
from companion.games.doodads.rules.moves import Finish
from companion.games.doodads.rules.scoring import Holdings, Score

SCORED = (Count.DOLLARS, Count.INGREDIENTS, Count.THING_TYPES, Count.DOODAD_TYPES)
TYPES_OF = {Count.DOODADS: Count.DOODAD_TYPES, Count.THINGS: Count.THING_TYPES}
"""Maps each count of copies to its count of types, in the order in which they break a tie."""


class ScoreSheet:
    """Reads and writes the sheet in the play's notes, so that each answer is stored at once."""

    def __init__(self, play: DoodadsPlay) -> None:
        self._play = play

    @classmethod
    def of(cls, play: DoodadsPlay) -> Self | None:
        return cls(play) if play.notes[SHEET] is not None else None

    @staticmethod
    def begin(play: DoodadsPlay) -> None:
        play.notes[SHEET] = []
        play.show()

    def line(self, seat: str) -> dict[Count, int]:
        line = {count: amount for whose, count, amount in self._answers if whose == seat}
        money = self._play.state.money
        return {Count.DOLLARS: money[seat], **line} if money else line

    @property
    def question(self) -> tuple[str, Count] | None:
        """The next seat and column to ask for. Only leaders are asked for tie-breaking copies."""
        seats = self._play.state.options.players
        for seat in seats:
            for count in SCORED:
                if count not in self.line(seat):
                    return seat, count
        for depth, (copies, types) in enumerate(TYPES_OF.items(), 1):
            standings = {seat: self._score(seat).standing[:depth] for seat in seats}
            leaders = [seat for seat in seats if standings[seat] == max(standings.values())]
            for seat in leaders if len(leaders) > 1 else ():
                if self.line(seat)[types] and copies not in self.line(seat):
                    return seat, copies
        return None

    def answer(self, seat: str, count: Count, amount: int) -> None:
        self._keep([*self._answers, (seat, count, amount)])

    def take_back(self) -> None:
        """Removes the last answer. If there is none, it drops the sheet and the game goes on."""
        if self._answers:
            self._keep(self._answers[:-1])
        else:
            self._play.notes[SHEET] = None

    def rub_out(self, seat: str) -> None:
        self._keep([answer for answer in self._answers if answer[0] != seat])

    def finish(self) -> Finish:
        return Finish({seat: self._holdings(seat) for seat in self._play.state.options.players})

    @property
    def _answers(self) -> list[tuple[str, Count, int]]:
        return self._play.notes[SHEET] or []

    def _keep(self, answers: list[tuple[str, Count, int]]) -> None:
        self._play.notes[SHEET] = answers

    def _holdings(self, seat: str) -> Holdings:
        line = self.line(seat)
        return Holdings.from_counts(
            ingredients=line[Count.INGREDIENTS],
            things=line.get(Count.THINGS, line[Count.THING_TYPES]),
            thing_types=line[Count.THING_TYPES],
            doodads=line.get(Count.DOODADS, line[Count.DOODAD_TYPES]),
            doodad_types=line[Count.DOODAD_TYPES],
            dollars=None if self._play.state.options.keeps_money else line[Count.DOLLARS],
        )

    def _score(self, seat: str) -> Score:
        return scoring.score(self._holdings(seat), self.line(seat)[Count.DOLLARS])
