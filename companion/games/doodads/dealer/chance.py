"""The shuffles and the dice. Their outcomes become moves, so that nothing is rolled twice."""

from random import Random

from companion.games.doodads.dealer.rules.board import DOODAD_PARTS, THING_PARTS
from companion.games.doodads.dealer.rules.card_set import FX_DEALT, CardSet
from companion.games.doodads.dealer.rules.cards import ITEMS
from companion.games.doodads.dealer.rules.game import apply
from companion.games.doodads.dealer.rules.moves import Deal, Draw
from companion.games.doodads.dealer.rules.state import Chance, DealerState, Due
from companion.games.doodads.rules.game import DIE_FACES
from companion.games.doodads.rules.moves import Market, Move, Roll


def with_chance(state: DealerState, random: Random, *moves: Move) -> list[Move]:
    """Returns the moves with any deals, draws and rolls that fall due, to be stored together.

    With no moves it gives the deal of a new game, or a draw that a power cut interrupted.
    """
    made: list[Move] = []
    waiting = list(moves)
    while state.due or waiting:
        made.append(chance_move(state, state.due, random) if state.due else waiting.pop(0))
        state = apply(state, made[-1])
    return made


def chance_move(state: DealerState, due: Due, random: Random) -> Move:
    match due.kind:
        case Chance.DEAL:
            return deal(state.box, random)
        case Chance.DRAW:
            return Draw(tuple(random.sample(state.deck, due.count)))
        case Chance.MARKET:
            return Market(tuple(random.sample(state.deck, due.count)))
        case Chance.ROLL:
            return Roll(tuple(random.randint(1, DIE_FACES) for _ in range(due.count)), due.player)


def deal(box: CardSet, random: Random) -> Deal:
    parts = [
        part for pile in (THING_PARTS, DOODAD_PARTS) for part in random.sample(pile, len(pile))
    ]
    fx = [fx.id for pile in (box.thing_fx, box.doodad_fx) for fx in random.sample(pile, FX_DEALT)]
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return Deal(dict(zip(ITEMS, pairs, strict=True)), dict(zip(ITEMS, fx, strict=True)))
