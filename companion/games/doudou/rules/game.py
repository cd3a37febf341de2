"""Doudou: one tile is hidden, and seven questions are all there is to find it."""

from dataclasses import dataclass, field, replace
from enum import Enum

from companion.games.doudou.rules.evidence import Answer, Evidence
from companion.games.doudou.rules.tiles import About, Piece, Tile
from companion.rules import IllegalMove, Outcome

MOST_OF_A_KIND = 3


class Reason(Enum):
    """Why a move is refused. No reason names a tile, since it may be lying face down."""

    GAME_OVER = "the game is over"
    NOTHING_HIDDEN = "the Solution must be hidden first"
    ALREADY_HIDDEN = "the Solution is already hidden"
    IS_THE_SOLUTION = "that tile is the Solution"
    ALREADY_SHOWN = "that tile has already been shown"
    ENOUGH_CLUES = "seven clues are already kept"
    QUESTIONS_BEGUN = "no clue can be shown after a question"
    CLUES_UNFINISHED = "once a clue is shown, seven must be kept before play"
    NOT_A_CLUE = "that tile is not one of the seven clues"
    SPENT = "that tile has already been spent on a question"
    NEEDS_A_CLUE = "the clues are known, so a question must spend one of them"
    NIGHT = "night has fallen, so only a proposal is left"


@dataclass(frozen=True)
class Hide:
    tile: Tile = field(repr=False)


@dataclass(frozen=True)
class Clue:
    tile: Tile


@dataclass(frozen=True)
class Ask:
    tile: Tile
    about: About


@dataclass(frozen=True)
class AskByName:
    """A question with no tile, for a table with no clues shown and no reader."""

    piece: Piece


@dataclass(frozen=True)
class Propose:
    tile: Tile


Move = Hide | Clue | Ask | AskByName | Propose


@dataclass(frozen=True)
class State:
    solution: Tile | None = field(default=None, repr=False)
    evidence: Evidence = field(default_factory=Evidence)
    proposal: Tile | None = None

    @property
    def hidden(self) -> bool:
        return self.solution is not None

    @property
    def outcome(self) -> Outcome:
        if self.proposal is None:
            return Outcome.PLAYING
        return Outcome.WON if self.proposal == self.solution else Outcome.LOST


def refusal(state: State, move: Move) -> Reason | None:
    """Why `apply` would refuse the move, or None if it is legal."""
    if state.outcome is not Outcome.PLAYING:
        return Reason.GAME_OVER
    if isinstance(move, Hide):
        return Reason.ALREADY_HIDDEN if state.hidden else None
    if not state.hidden:
        return Reason.NOTHING_HIDDEN
    if isinstance(move, Clue):
        return _clue_refusal(state, move.tile)
    if state.evidence.dealing:
        return Reason.CLUES_UNFINISHED
    return None if isinstance(move, Propose) else _question_refusal(state, move)


def apply(state: State, move: Move) -> State:
    if reason := refusal(state, move):
        raise IllegalMove(reason.value)
    match move:
        case Hide(tile):
            return replace(state, solution=tile)
        case Clue(tile):
            return replace(state, evidence=_show(state.evidence, tile))
        case Ask(tile, about):
            return _answer(state, tile.piece(about), tile)
        case AskByName(piece):
            return _answer(state, piece, None)
        case Propose(tile):
            return replace(state, proposal=tile)


def _clue_refusal(state: State, tile: Tile) -> Reason | None:
    if state.evidence.answers:
        return Reason.QUESTIONS_BEGUN
    if state.evidence.dealt:
        return Reason.ENOUGH_CLUES
    if tile in state.evidence.shown:
        return Reason.ALREADY_SHOWN
    return Reason.IS_THE_SOLUTION if tile == state.solution else None


def _question_refusal(state: State, move: Ask | AskByName) -> Reason | None:
    evidence = state.evidence
    if evidence.night:
        return Reason.NIGHT
    if isinstance(move, AskByName):
        return Reason.NEEDS_A_CLUE if evidence.dealt else None
    if move.tile in evidence.spent:
        return Reason.SPENT
    if evidence.dealt:
        # The Solution is refused like any other non-clue, so trying tiles reveals nothing.
        return None if move.tile in evidence.clues else Reason.NOT_A_CLUE
    return Reason.IS_THE_SOLUTION if move.tile == state.solution else None


def _show(evidence: Evidence, tile: Tile) -> Evidence:
    for piece in (tile.doudou, tile.hideaway):
        if sum(clue.shows(piece) for clue in evidence.clues) == MOST_OF_A_KIND:
            return replace(evidence, set_aside=(*evidence.set_aside, tile))
    return replace(evidence, clues=(*evidence.clues, tile))


def _answer(state: State, piece: Piece, spent: Tile | None) -> State:
    assert state.solution is not None
    answers = (*state.evidence.answers, Answer(piece, state.solution.shows(piece), spent))
    return replace(state, evidence=replace(state.evidence, answers=answers))
