"""What everyone holds at the end, gathered one number at a time."""

from typing import Self

from companion.games.doodads.guide.notes import SHEET, Count
from companion.games.doodads.level import DoodadsPlay, level_of
from companion.games.doodads.rules import scoring
from companion.games.doodads.rules.moves import Finish, Pay
from companion.games.doodads.rules.options import BANK
from companion.games.doodads.rules.scoring import DOLLARS_A_POINT, Holdings, Score
from companion.table.unfinished import IS_BEING_SCORED

SCORED = (Count.FIVES, Count.INGREDIENTS, Count.THING_TYPES, Count.DOODAD_TYPES)
COLUMN_OF = {
    Count.DOODADS: Count.DOODAD_TYPES,
    Count.THINGS: Count.THING_TYPES,
    Count.DOLLARS: Count.FIVES,
}
"""Maps each count that only breaks a tie to the scored column that it makes exact."""
_TIE_DEPTHS = {Count.DOODADS: 1, Count.THINGS: 2, Count.DOLLARS: 4}
"""How much of two players' standings must be equal for each count to matter."""


class ScoreSheet:
    """Reads and writes the sheet in the play's notes, so that each answer is stored at once."""

    def __init__(self, play: DoodadsPlay) -> None:
        self._play = play

    @classmethod
    def of(cls, play: DoodadsPlay) -> Self | None:
        return cls(play) if play.notes[SHEET] is not None else None

    @staticmethod
    def begin(play: DoodadsPlay) -> None:
        play.notes[SHEET], play.notes[IS_BEING_SCORED] = [], True
        play.show()

    @property
    def is_blank(self) -> bool:
        return not self._answers

    def line(self, seat: str) -> dict[Count, int]:
        """The seat's answers, over what the table knows by itself."""
        answered = {count: amount for whose, count, amount in self._answers if whose == seat}
        known = self._known(seat).items()
        line = {count: n for count, n in known if COLUMN_OF.get(count) not in answered} | answered
        if Count.DOLLARS in line:
            line[Count.FIVES] = line[Count.DOLLARS] // DOLLARS_A_POINT
        return line

    @property
    def gaps(self) -> list[tuple[str, Count]]:
        """The scored numbers that are still missing."""
        lines = {seat: self.line(seat) for seat in self._play.state.options.players}
        return [(seat, count) for seat in lines for count in SCORED if count not in lines[seat]]

    @property
    def question(self) -> tuple[str, Count] | None:
        """The next seat and column to ask for. Only leaders are asked what would break a tie."""
        seats = self._play.state.options.players
        if gaps := self.gaps:
            return gaps[0]
        for count, depth in _TIE_DEPTHS.items():
            standings = {seat: self._score(seat).standing[:depth] for seat in seats}
            leaders = [seat for seat in seats if standings[seat] == max(standings.values())]
            for seat in leaders if len(leaders) > 1 else ():
                line = self.line(seat)
                if count not in line and (count is Count.DOLLARS or line[COLUMN_OF[count]]):
                    return seat, count
        return None

    def answer(self, seat: str, count: Count, amount: int) -> None:
        """It replaces any earlier answer, and whatever made that one exact."""
        if count is Count.DOLLARS and self._play.state.options.keeps_money:
            self._correct_the_bank(seat, amount)
            return
        others = [
            (whose, each, number)
            for whose, each, number in self._answers
            if whose != seat or count not in (each, COLUMN_OF.get(each))
        ]
        self._keep([*others, (seat, count, amount)])

    def take_back(self) -> None:
        """Removes the last answer. If there is none, it drops the sheet and the game goes on."""
        if self._answers:
            self._keep(self._answers[:-1])
        else:
            self._play.notes[SHEET], self._play.notes[IS_BEING_SCORED] = None, False

    def finish(self) -> Finish:
        return Finish({seat: self._holdings(seat) for seat in self._play.state.options.players})

    @property
    def _answers(self) -> list[tuple[str, Count, int]]:
        return self._play.notes[SHEET] or []

    def _keep(self, answers: list[tuple[str, Count, int]]) -> None:
        self._play.notes[SHEET] = answers

    def _known(self, seat: str) -> dict[Count, int]:
        state = self._play.state
        known = {Count.DOLLARS: state.money[seat]} if state.money else {}
        if held := level_of(self._play).known_items(self._play, seat):
            score = scoring.score(held, dollars=0)
            known |= {Count.THINGS: score.things, Count.THING_TYPES: score.thing_types}
            known |= {Count.DOODADS: score.doodads, Count.DOODAD_TYPES: score.doodad_types}
        return known

    def _correct_the_bank(self, seat: str, dollars: int) -> None:
        if owed := dollars - self._play.state.money[seat]:
            self._play.record(Pay(BANK, seat, owed) if owed > 0 else Pay(seat, BANK, -owed))

    def _holdings(self, seat: str) -> Holdings:
        line = self.line(seat)
        return Holdings.from_counts(
            ingredients=line[Count.INGREDIENTS],
            things=line.get(Count.THINGS, line[Count.THING_TYPES]),
            thing_types=line[Count.THING_TYPES],
            doodads=line.get(Count.DOODADS, line[Count.DOODAD_TYPES]),
            doodad_types=line[Count.DOODAD_TYPES],
            dollars=None if self._play.state.options.keeps_money else self._dollars(seat),
        )

    def _dollars(self, seat: str) -> int:
        line = self.line(seat)
        return line.get(Count.DOLLARS, line[Count.FIVES] * DOLLARS_A_POINT)

    def _score(self, seat: str) -> Score:
        return scoring.score(self._holdings(seat), self._dollars(seat))
