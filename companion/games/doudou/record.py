"""Doudou in the record format."""

from collections.abc import Mapping

from companion.games.doudou.rules import game, solver
from companion.games.doudou.rules.evidence import Answer
from companion.games.doudou.rules.game import Ask, AskByName, Clue, Hide, Move, Propose, State
from companion.games.doudou.rules.tiles import About, Doudou, Hideaway, Tile
from companion.rules import Outcome
from companion.table import shapes
from companion.table.referee import Referee


class DoudouReferee:
    name = "doudou"
    version = 1

    def start(self, options: Mapping[str, object]) -> State:
        shapes.keyed(options, "options")
        return State()

    def options(self, state: State) -> dict[str, object]:
        return {}

    def read_move(self, written: object) -> Move:
        kind, value = shapes.move(written, ("hide", "clue", "ask", "propose"))
        match kind:
            case "hide":
                return Hide(_tile(value))
            case "clue":
                return Clue(_tile(value))
            case "ask":
                return _question(value)
            case _:
                return Propose(_tile(value))

    def write_move(self, move: Move) -> object:
        match move:
            case Hide(tile):
                return {"hide": str(tile)}
            case Clue(tile):
                return {"clue": str(tile)}
            case Ask(tile, about):
                return {"ask": {"tile": str(tile), "about": about.value}}
            case AskByName(piece):
                return {"ask": {"doudou" if isinstance(piece, Doudou) else "hideaway": piece.value}}
            case Propose(tile):
                return {"propose": str(tile)}

    def apply(self, state: State, move: Move) -> State:
        return game.apply(state, move)

    def outcome(self, state: State) -> str:
        return state.outcome.value

    def fields(self, state: State) -> dict[str, object]:
        evidence = state.evidence
        odds = None
        if evidence.dealt and state.outcome is Outcome.PLAYING:
            chance = solver.odds(evidence)
            odds = f"{chance.numerator}/{chance.denominator}"
        return {
            "outcome": state.outcome.value,
            "night": evidence.night,
            "answers": [answer.yes for answer in evidence.answers],
            "set_aside": [str(tile) for tile in evidence.set_aside],
            "doudous": sorted(doudou.value for doudou in evidence.doudous),
            "hideaways": sorted(hideaway.value for hideaway in evidence.hideaways),
            "odds": odds,
        }

    def describe(self, before: State, move: Move, after: State) -> str:
        evidence = after.evidence
        match move:
            case Hide(tile):
                return f"The Solution is {tile}."
            case Clue(tile) if tile in evidence.set_aside:
                return f"{tile} would be the fourth of a kind, and is set aside."
            case Clue(tile):
                return f"{tile} is clue {len(evidence.clues)}."
            case Ask() | AskByName():
                return _exchange(evidence.answers[-1]) + (" Night falls." if evidence.night else "")
            case Propose(tile):
                verdict = "right" if after.outcome is Outcome.WON else f"it was {after.solution}"
                return f"The detectives propose {tile}: {verdict}."


def _tile(value: object) -> Tile:
    if not isinstance(value, str) or value.count("/") != 1:
        raise shapes.WrongShape(f"a tile is written like lion/cubes, not {shapes.shown(value)}")
    doudou, hideaway = value.split("/")
    return Tile(
        shapes.member(doudou, "a Doudou", Doudou), shapes.member(hideaway, "a hideaway", Hideaway)
    )


def _question(value: object) -> Ask | AskByName:
    given = shapes.mapping(value, "ask")
    if given.keys() == {"doudou"}:
        return AskByName(shapes.member(given["doudou"], "a Doudou", Doudou))
    if given.keys() == {"hideaway"}:
        return AskByName(shapes.member(given["hideaway"], "a hideaway", Hideaway))
    shapes.keyed(given, "ask", required=("tile", "about"))
    return Ask(_tile(given["tile"]), shapes.member(given["about"], "about", About))


def _exchange(answer: Answer) -> str:
    half = "Doudou" if isinstance(answer.piece, Doudou) else "hideaway"
    opening = f"With {answer.tile}: is" if answer.tile else "Is"
    return f"{opening} the {half} the {answer.piece}? {'Yes' if answer.yes else 'No'}."


REFEREE: Referee[State, Move] = DoudouReferee()
