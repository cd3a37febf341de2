"""Dodo's part of `companion demo`, from its first screen."""

from companion.table.simulated.player import Player
from companion.words import _
from hardware.keys import Key


def play(table: Player) -> None:
    _time_the_egg(table)
    table.press(_("Play"), _("Real egg"), _("Release"))
    table.wait(3 + 68)
    table.look("real-egg")
    table.wait(230)
    table.press(_("Egg is safe"))
    table.look("verdict")
    table.press(_("Yes"))
    table.wait(4)
    table.wait_for(_("Play again"))
    table.look("real-egg-result")

    table.press(_("Album"), _("Done"), _("Times"), _("Change"), _("Screen egg"), _("Skulls"))
    table.look("levels")
    table.press(_("Release"))
    table.wait(3)
    for seconds in (11, 26, 38):
        table.wait(seconds)
        table.press(_("Built!"))
    table.wait(82)
    table.press(_("Roll"))
    table.look("nearly-there")
    table.press(_("Pause"))
    table.press(Key.MENU, _("Leave"))
    table.open("dodo")
    table.look("waiting")
    table.press(_("New game"), _("Continue"), _("Go on"))
    for seconds in (2, 31, 44, 35):
        table.wait(seconds)
        table.press(_("Built!"))
    table.look("hurrying")
    table.wait_for(_("Play again"))
    table.look("won")
    table.press(_("Times"))
    table.look("times-of-a-win")

    table.press(_("Done"), _("Play again"), _("Release"))
    table.wait(3 + 9)
    table.press(_("Built!"))
    table.wait(66)
    table.look("falling")
    table.wait(4)
    table.wait_for(_("Play again"))
    table.look("lost")
    table.press(_("Home"))
    table.open("dodo")
    table.press(_("Time our egg"))
    table.look("resets")


def _time_the_egg(table: Player) -> None:
    for stretches in ((2,), (30, 45, 45, 45, 45, 45, 45)):
        table.press(_("Time our egg") if len(stretches) == 1 else _("Try again"), _("Release"))
        table.wait(3)
        for seconds in stretches:
            table.wait(seconds - 0.5)
            table.press(_("At the gap"))
        table.wait(1)
    table.press(_("Keep"))
