"""A stick, a scanner and a keyboard."""

from hardware.keys import Key
from tests.virtual_pi.pi import BOOT_SECONDS, HOME
from tests.virtual_pi.stick import Stick


def test_a_backup_goes_to_a_fat_stick_and_comes_back(pi):
    stick = Stick(pi.folder)
    stick.plug_in(pi)
    pi.open_staff_menu("Backup")
    pi.press("Back up")
    pi.sees("This is backup number 1.")
    assert [name[-4:] for name in stick.files()] == [".zip"]

    pi.press(
        "Done",
        Key.MENU,
        "Leave",
        "Doodads",
        "Play",
        "Guide",
        "The board",
        "2 players",
        Key.MENU,
        "Leave",
    )
    pi.sees("Continue")
    pi.open_staff_menu("Backup")
    pi.press("Restore")
    pi.sees("Which backup?")
    pi.press(Key.STAR)
    pi.sees("Restore this backup?")
    pi.press("Restore")
    pi.sees(HOME, BOOT_SECONDS)
    pi.press("Doodads")
    pi.offers("Play")


def test_a_scanner_presses_nothing_and_a_keyboard_does(pi):
    pi.scan_digits("1111111111")
    pi.type("3")
    pi.offers("Play")
    pi.sees("Doodads")
