"""Each game, played to its result through a power cut."""

from companion.games.dodo.phrases import Say as DodoSays
from companion.games.dodo.screens.rolling import BUILD_GUARD_SECONDS
from companion.games.doudou.phrases import Say as DoudouSays
from hardware.keys import PANEL_KEYS, Key


def build(pi, pieces):
    for _ in range(pieces):
        pi.press("Built!", then_wait=BUILD_GUARD_SECONDS + 0.5)


def test_dodo(pi):
    pi.lights(Key.STAR, Key.HEART, Key.LEAF, Key.MOON)
    pi.press("Dodo", "Play", "Screen egg")
    pi.hears(DodoSays.GET_READY.words)
    pi.listen_to_the_buzzer()
    pi.press("Release")
    build(pi, 2)
    pi.sees("Bridge 3")
    assert pi.beeps()

    pi.power_cut()
    pi.press("Dodo", "Continue")
    pi.hears("The egg is waiting.")
    pi.press("Go on")
    pi.sees("Bridge 3")
    build(pi, 5)
    pi.offers("Play again")
    pi.sees("The egg is safe!")


def test_doudou(pi):
    pi.touch("Doudou")
    pi.touch("Play")
    pi.hears(DoudouSays.LAY_SOLUTION.words)
    pi.lay("lion/cubes")
    pi.sees("Got it!")
    pi.lift()
    pi.sees("Lock it away")
    pi.press("Ask", Key.STAR, "Frog")
    pi.hears("Not the frog!")
    pi.press("Go on")

    pi.power_cut()
    pi.press("Doudou", "Continue", "Guess", "Lion", "Cubes")
    pi.hears(DoudouSays.HOLD_TO_REVEAL.words)
    pi.lay("lion/cubes")
    pi.sees("You found it!")


def test_doodads(pi):
    pi.press("Doodads", "Play")
    pi.touch("Guide")
    pi.press("The board")
    pi.touch("2 players")
    pi.press("Start")
    pi.hears("Pay day! Everyone takes their income from the bank.")
    pi.lights(*PANEL_KEYS[3:])
    pi.press("Next", "Next")
    pi.sees("Turn 1: Market")

    pi.power_cut()
    pi.press("Doodads", "Continue")
    pi.sees("Turn 1: Market")
    pi.press("Next", "Next", "Next", "Deck is empty")
    for dollars in ("$0–24", "$50–74"):
        pi.press(dollars, *[Key.HEART] * 5, then_wait=2)
    pi.sees("Red wins")
