"""Players who join between turns, and players who leave."""

from collections.abc import Callable, Mapping
from functools import partial

from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import SEAT_KEYS, SEATS, portrait, seat_name
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.rules.moves import Join, Leave, Move
from companion.games.doodads.rules.options import FEWEST_PLAYERS
from companion.games.doodads.rules.state import Phase
from companion.table.screen import Action
from companion.table.screens.choice import Choice, Option
from companion.ui.geometry import Box
from companion.ui.layout import corner
from companion.ui.scene import Scene
from companion.words import _
from hardware.keys import Key


def players_key(play: DoodadsPlay, key: Key) -> dict[Key, Option]:
    """Returns the Players key, or no key if nobody can join or leave now."""
    if not (_joiners(play) or _leavers(play)):
        return {}
    return {key: Option(_("Players"), "icons/players", lambda: play.table.open(Players(play)))}


class Players(Choice):
    backdrop = "doodads/workshop"

    def __init__(self, play: DoodadsPlay) -> None:
        super().__init__(play.table)
        self._play = play

    def question(self) -> str:
        is_between_turns = self._play.state.phase is Phase.INCOME
        return (Prompt.WHO_COMES_OR_GOES if is_between_turns else Prompt.WHO_LEAVES).words

    def actions(self) -> Mapping[Key, Action]:
        actions = {}
        for seat in SEATS:
            if seat in _joiners(self._play):
                actions[SEAT_KEYS[seat]] = self._option(seat, Join, _("Joins"))
            elif seat in _leavers(self._play):
                actions[SEAT_KEYS[seat]] = self._option(seat, Leave, _("Leaves"))
        return actions

    def _option(self, seat: str, move: Callable[[str], Move], caption: str) -> Option:
        return Option(
            seat_name(seat),
            partial(_draw_seat, seat, "icons/plus" if move is Join else "icons/minus"),
            partial(self._play.make, move(seat)),
            caption=caption,
            needs_grown_up=move is Leave,
        )


def _joiners(play: DoodadsPlay) -> list[str]:
    empty = [seat for seat in SEATS if seat not in play.state.options.players]
    return empty if play.state.phase is Phase.INCOME else []


def _leavers(play: DoodadsPlay) -> tuple[str, ...]:
    players = play.state.options.players
    return players if len(players) > FEWEST_PLAYERS else ()


def _draw_seat(seat: str, sign: str, scene: Scene, box: Box) -> None:
    square = Box.around(box.centre, min(box.width, box.height))
    scene.picture(portrait(seat), square)
    scene.picture(sign, corner(square, square.width * 0.42, right=-4, bottom=-4))
