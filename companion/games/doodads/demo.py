"""Doodads' part of `companion demo`, from its first screen."""

from companion.games.doodads.dealer import demo as dealer_demo
from companion.games.doodads.names import SEAT_KEYS, SEATS, seat_name
from companion.games.doodads.phone import demo as phone_demo
from companion.games.doodads.tracker import demo as tracker_demo
from companion.table.guard import CALM_SECONDS
from companion.table.simulated.player import Player
from companion.words import _
from hardware.keys import Key

STAR, HEART, LEAF, CLOUD, MOON = SEAT_KEYS.values()


def play(table: Player) -> None:
    table.press(
        _("Play"), _("Guide"), _("The board"), _("House rules"), _("Done"), HEART, _("Start")
    )
    _guide_turn(table)
    _tied_score_sheet(table)
    table.press(_("Play again"), _("Banker"), _("The board"), CLOUD, _("Start"))
    _banker_turn(table)
    _agree_to_end(table)
    tracker_demo.play(table)
    table.press(_("Play again"), _("Banker"), _("The board"), HEART, _("Start"))
    phone_demo.play(table)
    table.press(Key.MENU, _("Leave"))
    table.open("doodads")
    table.press(_("New game"), _("Start afresh"), _("Dealer"), MOON)
    dealer_demo.play(table)


def _guide_turn(table: Player) -> None:
    table.press(_("More"), _("Turn order"), _("Count down"))
    table.wait(3)
    table.look("show-bids-now")
    table.wait(3)
    table.press(_("Next"), _("Next"), _("Enter cards"), MOON, STAR)
    table.press(STAR, HEART, STAR, LEAF, STAR, _("Settled"))
    table.look("guide-clusters")
    table.press(_("Settled"), _("Next"))
    table.wait(31)
    table.look("trade-over")
    table.press(_("Next"), _("Roll"))
    table.look("rows-of-dice")
    table.press(_("More dice"), MOON, CLOUD)
    table.look("guide-dice")
    table.press(_("Next"))


def _tied_score_sheet(table: Player) -> None:
    table.press(_("Deck is empty"))
    for _seat in SEATS[:2]:
        table.press(LEAF, STAR, HEART, LEAF, LEAF, HEART, then_wait=CALM_SECONDS)
    table.press(STAR, STAR, STAR, STAR, LEAF, STAR, then_wait=CALM_SECONDS)


def _banker_turn(table: Player) -> None:
    table.press(_("More"), _("Players"), seat_name("blue"))
    table.press(_("More"), _("Bank"), _("From bank"), seat_name("red"), MOON, CLOUD)
    table.press(_("More"), _("Bank"), _("FX"), seat_name("red"), _("Discount"), LEAF)
    table.press(_("More"), _("Turn order"), _("Sealed bids"))
    _bid_in_secret(table, (0, 2, 1, 0, 1))
    table.press(seat_name("red"), _("Start"))
    table.look("harvest-with-fx")
    table.press(MOON, _("None"), LEAF, HEART, STAR, HEART)

    table.press(_("More"), _("Enter cards"), MOON, MOON, CLOUD, CLOUD)
    table.press(STAR, HEART, LEAF, STAR, MOON, STAR, HEART, HEART)
    table.look("cards-half-entered")
    table.press(LEAF, STAR, HEART, CLOUD, _("Auction"))
    table.wait(3)
    table.look("who-won")
    table.press(seat_name("white"), LEAF, _("No sale"))
    table.look("twelve-cards")
    table.press(_("Sealed bids"))
    _bid_in_secret(table, (1, 3, 0, 3, 2))
    while table.keys[MOON] != _("Next"):
        table.press(_("No sale"))

    table.press(_("Next"), _("Pay"), seat_name("red"), seat_name("green"), CLOUD)
    table.press(_("Sell"), seat_name("yellow"), LEAF, Key.MENU, _("Undo"))
    table.press(_("Sell"), seat_name("yellow"), HEART)
    table.wait(12)
    table.press(Key.MENU, _("Leave"))
    table.open("doodads")
    table.press(_("Continue"))
    table.look("trade-paused")
    table.press(_("Next"), _("Screen dice"), MOON, LEAF)
    table.look("dice-rolled")
    table.press(CLOUD, STAR, HEART, CLOUD)
    table.look("last-dice")
    table.press(_("Next"), _("Next"), _("Next"), *[STAR] * len(SEATS), _("Roll"))
    table.look("market-rolled")
    table.press(_("More"), _("Bank"), _("Ledger"), seat_name("red"))
    table.look("reds-ledger")
    table.press(Key.MENU, Key.MENU, Key.MENU)


def _bid_in_secret(table: Player, bids: tuple[int, ...]) -> None:
    for bid in bids:
        table.press(_("Only me"))
        while table.screen.is_secret:
            is_last_press = "–" not in table.keys[STAR]
            table.press(SEAT_KEYS[SEATS[bid]] if is_last_press else STAR)
    table.wait_for(_("Go on"))
    table.look("bids-tied" if bids.count(max(bids)) > 1 else None)
    table.press(_("Go on"))


def _agree_to_end(table: Player) -> None:
    table.press(_("More"), _("End game"), _("We agree"))
    for things in (HEART, CLOUD, STAR, LEAF, HEART):
        table.press(HEART, things, things, HEART, then_wait=CALM_SECONDS)
    table.press(_("Score sheet"), _("Correct it"), seat_name("red"), _("Money"), STAR, HEART, LEAF)
    table.look("five-lines")
    table.press(_("Add it up"))
    table.look("five-scores")
