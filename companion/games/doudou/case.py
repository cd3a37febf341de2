"""Opening a case: a game of Doudou, with the little that it keeps outside the rules."""

from companion.games.doudou.rules.game import Clue, Hide, Move, State
from companion.games.doudou.rules.tiles import TILES, Tile
from companion.table.play import Play, Playable
from companion.table.tags import FIRST_BOX

Case = Play[State, Move]
MOST_DETECTIVES = 4


def open_case(
    game: Playable[State, Move], solution: Tile, box: str, detectives: int, on_screen: bool = False
) -> Case:
    case = Play.begin(game, {})
    case.jot(box=box, detectives=detectives, on_screen=on_screen)
    case.record(Hide(solution))
    return case


def deal_clues(case: Case) -> None:
    """Draws for a game on the screen, until seven clues are kept."""
    state = case.state
    pile = [tile for tile in TILES if tile != state.solution and tile not in state.evidence.shown]
    case.table.chance.shuffle(pile)
    while not case.state.evidence.dealt:
        case.record(Clue(pile.pop()))


def box_of(case: Case) -> str:
    return str(case.jottings.get("box", FIRST_BOX))


def detectives_of(case: Case) -> int:
    return int(case.jottings.get("detectives", 1))


def whose_turn(case: Case) -> int:
    """From 0, the youngest."""
    return len(case.state.evidence.answers) % detectives_of(case)


def is_on_screen(case: Case) -> bool:
    return bool(case.jottings.get("on_screen"))
