"""What the release kept beside a game's moves is still there for the players."""

import json
from contextlib import contextmanager

import pytest

from hardware.keys import Key
from tests.promises.stored import DATA, Folders, assert_shows, bid_in_secret, free_port, phone_at

STOPPED = DATA / "stopped"
TOKENS = json.loads((STOPPED / "phone-tokens.json").read_text(encoding="utf-8"))
WAITING = "The clock is waiting for you."


class Stopped(Folders):
    @contextmanager
    def table(self, name, game="doodads"):
        self._name, self._port = name, free_port()
        self.load(STOPPED / f"{name}.sql")
        self.config.mkdir()
        (self.config / "table.yaml").write_text(f"web: {{host: 127.0.0.1, port: {self._port}}}")
        with self.continuing(game) as self._table:
            yield self._table

    def phone(self, seat):
        """The phone that had the seat when the table stopped."""
        origin = f"http://127.0.0.1:{self._port}"
        return phone_at(self._table, origin, token=TOKENS[self._name][seat])


@pytest.fixture
def stopped(tmp_path):
    return Stopped(tmp_path)


@pytest.mark.parametrize(("name", "left"), [("trade-paused", 17), ("trade-running", 20)])
def test_a_trade_clock_waits_with_its_time_left_and_then_runs_out(stopped, name, left):
    with stopped.table(name) as table:
        table.wait(60)
        assert_shows(table, "Turn 1: Trade", WAITING, str(left))
        table.press("Go on")
        table.wait(5)
        assert_shows(table, str(left - 5))
        assert not table.shows(WAITING)
        table.wait(left - 6)
        assert "chime" not in table.ear.sounds
        table.wait(1)
        assert_shows(table, "0")
        assert "chime" in table.ear.sounds


def test_four_of_five_cards_stay_entered(stopped):
    with stopped.table("cards-half-entered") as table:
        assert_shows(table, "Enter the cards in the order they came.")
        table.press("Spring")
        assert_shows(table, "Hide your bids for the lit cluster.")
    cards = [card for lot in stopped.replay("doodads")["lots"] for card in lot["cards"]]
    assert sorted(cards) == ["cabbage", "cabbage", "duct-tape", "spring", "toddler"]


def test_a_seat_that_passed_in_the_harvest_is_not_asked_again_until_an_undo(stopped):
    with stopped.table("harvest-half-bought") as table:
        assert_shows(table, "Green, how many cards will you buy?", "$7")
        table.press(Key.MENU, "Undo")
        assert_shows(table, "Red, how many cards will you buy?", "$7")


def test_research_goes_on_with_the_screens_dice(stopped):
    with stopped.table("screen-dice") as table:
        assert_shows(table, "Red, how many dice will you buy?")
        table.press("2")
        assert_shows(table, "Green, how many dice will you buy?")
    assert "roll" in stopped.moves("doodads")[-1]


def test_sealed_bids_stay_sealed_and_count(stopped):
    with stopped.table("bids-half-sealed") as table:
        assert table.shows("Only Green may look.")
        assert not table.shows("$3")
        bid_in_secret(table, 2)
        table.press("Reveal")
        assert_shows(table, "Red wins the bid!", "$1", "$3", "$2", "$7")


def test_revealed_bids_are_shown_again_and_paid_once(stopped):
    with stopped.table("bids-revealed") as table:
        assert_shows(table, "Red wins the bid!", "$1", "$3", "$2")
        table.press("Go on")
        assert_shows(table, "Red, who goes first?")
    assert stopped.replay("doodads")["money"] == {"yellow": 10, "red": 7, "green": 10}


def test_dealer_seats_that_have_bid_are_not_asked_again(stopped):
    with stopped.table("dealer-half-bid") as table:
        assert table.scene.texts.count("Thinking") == 1
        table.press("Sealed bids")
        assert table.shows("Only Green may look.")
        bid_in_secret(table, 0)
        assert_shows(table, "Red wins the bid!", "$1")


def test_a_dealers_auction_result_that_nobody_dismissed_is_shown(stopped):
    with stopped.table("dealer-result-unseen") as table:
        assert_shows(table, "Red wins the bid!")
        table.press("Go on")
        assert_shows(table, "Make a secret bid for the lit cluster.")


def test_a_dealers_auction_result_that_was_dismissed_is_not_shown_again(stopped):
    with stopped.table("dealer-result-seen") as table:
        assert_shows(table, "Make a secret bid for the lit cluster.")
        assert not table.shows("wins the bid")


def test_a_phone_keeps_its_seat_and_the_keys_do_not_ask_for_its_bid(stopped):
    with stopped.table("banker-phones-seated") as table:
        table.press("More", "Turn order", "Sealed bids")
        bid_in_secret(table, 1)
        assert_shows(table, "Some of you are still thinking.")
        with stopped.phone("Red") as red:
            assert red.seat == "Red"
            red.tap("Seal it", dollars=2)
        table.press("Reveal")
        assert_shows(table, "Red wins the bid!", "$8")


def test_an_offer_begun_on_a_phone_is_still_there_and_holds_the_clock(stopped):
    with stopped.table("dealer-phone-offer") as table, stopped.phone("Red") as red:
        assert red.shows("Your offer to Yellow")
        table.press("Go on")
        table.wait(10)
        assert_shows(table, "29")
        red.tap("Cancel")
        table.wait(10)
        assert_shows(table, "19")


def test_a_bid_sealed_on_a_phone_counts(stopped):
    with stopped.table("banker-phones-bidding") as table, stopped.phone("Yellow") as yellow:
        yellow.tap("Seal it", dollars=1)
        table.press("Reveal")
        assert_shows(table, "Red wins the bid!", "$1", "$3")


def test_a_late_answer_to_a_stored_auction_misses_the_next_one(stopped):
    with stopped.table("banker-phones-bidding") as table, stopped.phone("Yellow") as yellow:
        table.press(Key.MENU, "Undo", "More", "Turn order", "Sealed bids")
        yellow.say(type="reply", form="bid/1", answers={"dollars": 4})  # From the released page.
        yellow.tap("Seal it", dollars=0)
        with stopped.phone("Red") as red:
            red.tap("Seal it", dollars=1)
        table.press("Reveal")
        assert_shows(table, "Red wins the bid!", "$9")


def test_an_auction_that_waits_for_a_phone_still_waits_for_it(stopped):
    with stopped.table("banker-phones-bidding") as table:
        assert_shows(table, "Some of you are still thinking.")


def test_an_auction_on_phones_and_keys_is_finished_without_the_oops_screen(stopped):
    with stopped.table("banker-phones-and-keys-bidding") as table:
        with stopped.phone("Yellow") as yellow:
            yellow.tap("Seal it", dollars=1)
        bid_in_secret(table, 2)
        table.press("Reveal")
        assert_shows(table, "Red wins the bid!", "$1", "$3", "$2")


def test_doudou_on_the_screen_stays_there_with_its_two_detectives(stopped):
    with stopped.table("doudou-on-screen", "doudou") as table:
        assert_shows(table, "Press the yellow star to ask.")
        table.scan("frog/wardrobe")
        assert_shows(table, "Press the yellow star to ask.")
        for about, hat in (("Frog", "Yellow"), ("Toy box", "Red")):
            table.press("Ask", about)
            table.wait(5)
            table.ear.phrases.clear()
            table.press("Go on")
            assert f"{hat} hat, your turn!" in table.ear.phrases


def test_doudou_still_knows_which_box_is_on_the_table(stopped):
    with stopped.table("doudou-second-box", "doudou") as table:
        table.scan("04510000000008")
        assert_shows(table, "That tile belongs to another box.")
        table.scan("04520000000008")
        assert_shows(table, "That is the secret tile! Lock it away again.")
