"""Each Doudou's own way of showing off."""

from collections.abc import Callable

from companion.games.doudou.pictures.staging import Spot
from companion.ui.motion import Motion, hop, progress, steady, wobble

Move = Callable[[Spot, float], Spot]
"""Where a Doudou is once a share of its move, from 0 to 1, is done. It ends where it began."""


def _there_and_back(share: float) -> float:
    return 1 - abs(1 - 2 * share)


def _leap(spot: Spot, share: float) -> Spot:
    return spot.moved(-140 * _there_and_back(share), up=105 * hop(share, 0, 1, times=2))


def _hop_along(spot: Spot, share: float) -> Spot:
    return spot.moved(-110 * _there_and_back(share), up=46 * hop(share, 0, 1, times=4))


def _waddle(spot: Spot, share: float) -> Spot:
    return spot.moved(-80 * _there_and_back(share), turn=12 * wobble(share, 0, 1, times=3))


def _somersault(spot: Spot, share: float) -> Spot:
    turn = -30 * round(12 * progress(share, 0.15, 0.7, steady))
    return spot.moved(up=100 * hop(share, 0.05, 0.9), turn=turn)


def _roll(spot: Spot, share: float) -> Spot:
    rolled = hop(share, 0, 1)
    return spot.moved(-130 * rolled, turn=-15 * round(6 * rolled))


def _stomp(spot: Spot, share: float) -> Spot:
    step = wobble(share, 0, 1, times=2)
    return spot.moved(16 * step, up=20 * abs(step), turn=9 * step)


def _wag(spot: Spot, share: float) -> Spot:
    return spot.moved(up=60 * hop(share, 0.65, 0.35), turn=9 * wobble(share, 0, 0.65, times=2))


def _pounce(spot: Spot, share: float) -> Spot:
    crept = Motion(0).to(-130, 0.55).wait(0.1).to(0, 0.35, steady).at(share)
    return spot.moved(crept, up=75 * hop(share, 0.65, 0.35), turn=15 * hop(share, 0.65, 0.35))


def _roar(spot: Spot, share: float) -> Spot:
    swell = Motion(0).to(1, 0.2).wait(0.6).to(0, 0.2).at(share)
    big = _grown(spot, spot.size * 1.3)
    return spot.towards(big, swell).moved(across=8 * wobble(share, 0.2, 0.6, times=2))


def _stretch(spot: Spot, share: float) -> Spot:
    reach = Motion(0).to(1, 0.3).wait(0.4).to(0, 0.3).at(share)
    return spot.moved(up=34 * reach, turn=18 * hop(share, 0, 1))


def _gambol(spot: Spot, share: float) -> Spot:
    kick = wobble(share, 0, 1, times=1)
    return spot.moved(-50 * kick, up=58 * hop(share, 0, 1, times=3), turn=-12 * kick)


def _sway(spot: Spot, share: float) -> Spot:
    lean = wobble(share, 0, 1, times=1)
    return spot.moved(-36 * lean, turn=-15 * lean)


def _grown(spot: Spot, size: float) -> Spot:
    return spot.moved(up=(size - spot.size) * 0.47)._replace(size=size)


_MOVES: dict[str, Move] = {
    "doudou/doudous/cat": _pounce,
    "doudou/doudous/dog": _wag,
    "doudou/doudous/elephant": _stomp,
    "doudou/doudous/frog": _leap,
    "doudou/doudous/giraffe": _stretch,
    "doudou/doudous/lion": _roar,
    "doudou/doudous/monkey": _somersault,
    "doudou/doudous/penguin": _waddle,
    "doudou/doudous/pig": _roll,
    "doudou/doudous/rabbit": _hop_along,
    "doudou/doudous/sheep": _gambol,
    "doudou/doudous/teddy": _sway,
}


def move_of(doudou: str) -> Move:
    return _MOVES.get(doudou, _gambol)
