"""What everyone at the table knows. Whatever is drawn from this cannot give the Solution away."""

from dataclasses import dataclass

from companion.games.doudou.rules.tiles import TILES, Doudou, Hideaway, Piece, Tile

CLUES = 7
"""The number of clue tiles in a deal, which is also the number of questions allowed."""


@dataclass(frozen=True)
class Answer:
    piece: Piece
    yes: bool
    tile: Tile | None
    """The tile that was spent; None if the question only named a piece."""

    def leaves_face_up(self, piece: Piece) -> bool:
        return type(piece) is not type(self.piece) or (piece is self.piece) == self.yes


@dataclass(frozen=True)
class Evidence:
    clues: tuple[Tile, ...] = ()
    """The tiles kept, in the order shown, spent or not."""
    set_aside: tuple[Tile, ...] = ()
    answers: tuple[Answer, ...] = ()

    @property
    def dealt(self) -> bool:
        """Whether all seven clues are known."""
        return len(self.clues) == CLUES

    @property
    def dealing(self) -> bool:
        """Whether the clues have been begun, and must be finished before play."""
        return 0 < len(self.clues) < CLUES

    @property
    def shown(self) -> tuple[Tile, ...]:
        return self.clues + self.set_aside

    @property
    def spent(self) -> tuple[Tile, ...]:
        return tuple(answer.tile for answer in self.answers if answer.tile)

    @property
    def unspent(self) -> tuple[Tile, ...]:
        spent = self.spent
        return tuple(clue for clue in self.clues if clue not in spent)

    @property
    def questions_left(self) -> int:
        return CLUES - len(self.answers)

    @property
    def night(self) -> bool:
        return self.questions_left == 0

    @property
    def doudous(self) -> tuple[Doudou, ...]:
        """The Doudous that are still face up, in the order of the keys."""
        return tuple(doudou for doudou in Doudou if self.face_up(doudou))

    @property
    def hideaways(self) -> tuple[Hideaway, ...]:
        """The hideaways that are still face up, in the order of the keys."""
        return tuple(hideaway for hideaway in Hideaway if self.face_up(hideaway))

    @property
    def suspects(self) -> tuple[Tile, ...]:
        """The tiles that could be the Solution: they fit the answers and have not been shown."""
        shown = self.shown
        return tuple(
            tile
            for tile in TILES
            if tile not in shown and self.face_up(tile.doudou) and self.face_up(tile.hideaway)
        )

    def known_answer(self, piece: Piece, in_hand: Tile | None = None) -> bool | None:
        """What a question about the piece is sure to be told, or None if that is still open.

        Tiles that were spent, and the one in hand, have been seen too.
        """
        seen = (*self.spent, in_hand)
        answers = {tile.shows(piece) for tile in self.suspects if tile not in seen}
        return answers.pop() if len(answers) == 1 else None

    def face_up(self, piece: Piece) -> bool:
        return all(answer.leaves_face_up(piece) for answer in self.answers)
