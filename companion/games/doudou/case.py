"""A case is one game of Doudou. It begins when the Solution is hidden."""

from companion.games.doudou.notes import BOX, DETECTIVES, IS_ON_SCREEN
from companion.games.doudou.rules.game import Clue, Hide, Move, State
from companion.games.doudou.rules.tiles import TILES, Tile
from companion.table.play import Play, Playable

Case = Play[State, Move]


def open_case(
    game: Playable[State, Move], solution: Tile, box: str, detectives: int, on_screen: bool = False
) -> Case:
    case = Play.begin(game, {})
    case.notes[BOX], case.notes[DETECTIVES], case.notes[IS_ON_SCREEN] = box, detectives, on_screen
    case.record(Hide(solution))
    return case


def deal_clues(case: Case) -> None:
    """Draws random tiles until seven clues are kept, for a game played on the screen."""
    state = case.state
    pile = [tile for tile in TILES if tile != state.solution and tile not in state.evidence.shown]
    case.table.chance.shuffle(pile)
    while not case.state.evidence.dealt:
        case.record(Clue(pile.pop()))


def whose_turn(case: Case) -> int:
    """Returns the number of the detective whose turn it is, where 0 is the youngest."""
    return len(case.state.evidence.answers) % case.notes[DETECTIVES]
