"""Each character's call. They differ in rhythm, pitch and voice, and none is fierce."""

from collections.abc import Callable

from assets.sounds.instruments import Signal, hiss, mix, whistle
from assets.sounds.throat import AH, EE, EH, MM, OH, OO, cry

_BEAK, _SNOUT, _TRUNK = (1250, 2100, 3300), (620, 1500, 2400), (1300, 2200, 3200)


def cat() -> Signal:
    mouths = [MM, (800, 2600, 3800), (1300, 2200, 3700), (1300, 1800, 3500), (850, 1300, 3200), OO]
    return cry(0.85, [520, 700, 790, 770, 690, 560, 470], mouths, [0.2, 0.7, 1, 1, 0.7, 0.15])


def dog() -> Signal:
    def woof(hertz: float) -> Signal:
        pitches = [hertz * step for step in (0.7, 1.1, 1.05, 0.8, 0.55)]
        return cry(0.17, pitches, [OO, AH, OH, OO], [0.5, 1, 0.8, 0.3, 0.05], rasp=0.06, breath=0.5)

    return mix((0, woof(470)), (0.32, woof(440)))


def elephant() -> Signal:
    pitches, swell = [330, 540, 600, 620, 640, 620, 480], [0.3, 0.9, 1, 1, 1, 0.2]
    return cry(0.95, pitches, [AH, _TRUNK, _TRUNK, _TRUNK], swell, quaver=(38, 0.25), rasp=0.025)


def frog() -> Signal:
    """A croak is a train of pulses, slow enough to hear one by one."""
    low, high = (650, 1500, 2300), (900, 2000, 2700)
    rib = cry(0.16, [300, 340], [low, high], [0.6, 1, 0.8], quaver=(45, 1))
    bit = cry(0.1, [380, 450], [high, high], [1, 0.9, 0.3], quaver=(70, 1))
    return mix((0, rib), (0.2, bit), (0.52, rib), (0.72, bit))


def giraffe() -> Signal:
    """Giraffes hum. This one hums up its long neck."""
    steps = enumerate([392, 440, 523, 659, 784])
    return mix(
        *(
            (0.17 * n, cry(0.2 + 0.03 * n, [0.92 * f, f, f, f], [MM, OO], [0.6, 1, 0.4]))
            for n, f in steps
        )
    )


def lion() -> Signal:
    mouths = [OO, (700, 1150, 2400), (780, 1200, 2400), (600, 950, 2300), OO]
    swell = [0.2, 0.9, 1, 0.8, 0.45, 0.1]
    return cry(
        1.05, [110, 190, 175, 135, 90], mouths, swell, quaver=(27, 0.5), rasp=0.12, breath=0.6
    )


def monkey() -> Signal:
    ooh = cry(0.13, [400, 560, 520], [OO, OO], [0.5, 1, 0.4], breath=0.15)
    aah = cry(0.16, [750, 1150, 950], [AH, _BEAK], [0.6, 1, 0.4], rasp=0.02, breath=0.2)
    return mix((0, 0.8 * ooh), (0.19, 0.8 * ooh), (0.42, aah), (0.63, aah), (0.84, aah))


def penguin() -> Signal:
    """Three short honks and a long bray."""
    honk = cry(0.08, [290, 320, 280], [_BEAK, _BEAK], rasp=0.02)
    bray = cry(0.42, [300, 370, 360, 310], [_BEAK, EH], [1, 1, 0.4], quaver=(19, 0.6), rasp=0.02)
    return mix((0, honk), (0.13, honk), (0.26, honk), (0.42, bray))


def pig() -> Signal:
    snort = cry(0.13, [70, 95], [_SNOUT, _SNOUT], [0.5, 1], quaver=(42, 0.9), rasp=0.2, breath=0.5)
    oink = cry(0.19, [170, 290, 230], [OH, _SNOUT, EE], [1, 1, 0.3], rasp=0.08, breath=0.15)
    return mix((0, 0.7 * snort), (0.1, oink), (0.44, 0.7 * snort), (0.54, oink))


def rabbit() -> Signal:
    """Rabbits say nothing, so this one hops on a spring."""

    def boing(hertz: float) -> Signal:
        pitches = [hertz, 1.7 * hertz, 2 * hertz, 2.15 * hertz]
        return cry(0.3, pitches, [OO, OH, EE], [1, 0.8, 0.35, 0.05], quaver=(24, 0.7), breath=0)

    return mix((0, boing(220)), (0.34, boing(260)), (0.68, boing(330)))


def sheep() -> Signal:
    bleat = (850, 1800, 2900)
    mouths, swell = [MM, *[bleat] * 6, EH], [0.4, 1, 1, 0.9, 0.7, 0.2]
    return cry(
        0.95, [290, 345, 340, 330, 300], mouths, swell, quaver=(10, 0.6), rasp=0.025, breath=0.15
    )


def teddy() -> Signal:
    """The squeaker in its tummy, squeezed and let go."""
    squeezed = cry(0.24, [1100, 1650, 1750, 1600], [_TRUNK, EE], [0.5, 1, 0.7], breath=0.1)
    let_go = cry(0.32, [1500, 1350, 1000], [EE, _TRUNK], [0.7, 0.8, 0.3], breath=0.1)
    return mix((0, 0.3 * hiss(1000, 3000, 0.1)), (0.02, squeezed), (0.32, let_go))


def dodo_hello() -> Signal:
    first = cry(0.13, [480, 640, 560], [OH, _BEAK], rasp=0.035)
    second = cry(
        0.36, [560, 820, 900, 1020], [OH, _BEAK, _BEAK], [1, 1, 0.5], quaver=(30, 0.3), rasp=0.035
    )
    return mix((0, first), (0.18, second))


def dodo_oh() -> Signal:
    first = cry(0.15, [640, 720, 700], [_BEAK, AH], rasp=0.03)
    second = cry(0.5, [560, 520, 450, 400], [AH, OH, OO], [1, 0.9, 0.3], quaver=(8, 0.3), rasp=0.03)
    return mix((0, first), (0.26, second))


def chick() -> Signal:
    cheep = whistle([2700, 3700, 3600, 3100, 2500], 0.11)
    return mix((0, 0.8 * cheep), (0.2, 0.8 * cheep), (0.48, cheep))


def yawn() -> Signal:
    pitches, swell = [330, 450, 500, 420, 320, 260, 230], [0.1, 0.6, 1, 0.9, 0.5, 0.1]
    return cry(1.15, pitches, [EH, AH, AH, AH, OH, OO, MM], swell, breath=0.3)


_DOUDOUS = (cat, dog, elephant, frog, giraffe, lion, monkey, penguin, pig, rabbit, sheep, teddy)
CALLS: dict[str, Callable[[], Signal]] = {
    **{f"doudou-{call.__name__}": call for call in _DOUDOUS},
    "dodo-hello": dodo_hello,
    "dodo-oh": dodo_oh,
    "chick": chick,
}
