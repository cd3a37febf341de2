import re
from dataclasses import replace

import pytest

from companion.games.doodads.dealer.rules.cards import ITEMS
from companion.games.doodads.dealer.rules.moves import Bid, CallOrderBid, Done, End
from companion.games.doodads.dealer.seats import send
from companion.games.doodads.rules.moves import Harvest, Join, Leave, Next
from tests.support.phones import forms_on


def skip_to(table, phase):
    """Everyone harvests three cards, and otherwise passes."""
    play = table.table.table.play
    while play.state.phase != phase:
        state = play.state
        if not state.waiting_for:
            send(play, Next())
        elif state.is_bidding:
            send(play, Bid(state.waiting_for[0], 0))
        else:
            seat = state.waiting_for[0]
            send(play, Harvest(seat, 3) if state.phase == "harvest" else Done(seat))
    table.wait(0.5)


def counts(phone, label, **wanted):
    phone.sees(label)
    form = next(form for form in forms_on(phone.page) if form["label"] == label)
    names = [each["name"] for field in form["fields"] for each in field["counters"]]
    return dict.fromkeys(names, 0) | {name.replace("_", "/"): n for name, n in wanted.items()}


def test_the_last_bid_waits_for_a_seat_that_is_reading_its_hand(gather):
    table, red, green = gather("Dealer", 1, 2)
    skip_to(table, "market")
    table.press("Sealed bids")
    table.seal(1)
    table.press("My hand", "Only me")
    red.tap("Seal it", dollars=2).tap("Change my bid", dollars=3)
    green.tap("Seal it", dollars=0)
    table.wait(1)
    assert table.screen.is_secret
    assert red.sees("All the bids are in")
    assert (red.page["purse"], red.labels) == ("$4", [])
    table.press("Done")
    assert table.shows("Red wins the bid!")
    assert red.sees("Red wins the bid!")
    assert red.page["purse"] == "$1"


def test_a_turn_order_bid_waits_for_a_secret_screen_and_its_winner_chooses(gather):
    table, red, green = gather("Dealer", 1, 2)
    skip_to(table, "harvest")
    table.press("My hand", "Only me")
    assert "Someone is using" in red.tap("Ask everyone to bid").latest["refusal"]
    assert not green.latest["refusal"]
    table.press("Done")
    red.tap("Ask everyone to bid").tap("Seal it", dollars=2)
    green.tap("Seal it", dollars=0)
    table.wait(0.5)
    table.press("Sealed bids")
    table.seal(0)
    table.press("Go on")
    assert "Start" not in table.keys.values()
    assert red.sees("Who goes first?")
    assert green.sees("Red, ")
    assert not green.labels
    red.tap("Go first", seat=2)
    green.tap("Buy", size=1)
    assert (table.state.first, len(table.state.hands["green"])) == ("green", 2)


def test_the_trade_clock_waits_for_an_offer_and_its_answer(gather):
    table, red, green = gather("Dealer", 1, 2)
    skip_to(table, "trade")
    table.wait(10)
    red.tap("Make Green an offer")
    table.wait(100)
    assert "must change" in red.tap("Offer it", **counts(red, "Offer it")).latest["refusal"]
    red.tap("Offer it", **counts(red, "Offer it", give_dollars=2))
    table.wait(100)
    assert green.sees("Red offers")
    assert not green.page["countdown"]["runs"]
    assert 18.5 < green.page["countdown"]["seconds"] < 20
    green.tap("Accept")
    table.wait(29)
    assert (table.money, table.state.phase) == ([4, 2, 6], "trade")
    red.tap("Make Green an offer").hang_up()
    red.cafe.until(lambda: table.table.table.phones.connected == {"green"})
    table.wait(2)
    assert table.state.phase == "research"


def test_changed_terms_cannot_be_accepted_unseen(gather):
    table, red, green = gather("Dealer", 1, 2)
    skip_to(table, "trade")
    red.tap("Make Green an offer").tap("Offer it", **counts(red, "Offer it", give_dollars=2))
    green.sees("Accept")
    generous = green.form("Accept")
    red.tap("Make Green an offer").tap("Offer it", **counts(red, "Offer it", want_dollars=4))
    assert "moved on" in green.say(type="reply", form=generous).latest["refusal"]
    assert table.money == [4, 4, 4]


def test_a_sale_sent_twice_sells_once(gather):
    table, red = gather("Dealer", 1)
    skip_to(table, "trade")
    red.tap("Sell to the bank")
    sale = counts(red, "Sell") | {f"sell/{table.state.hands['red'][0]}": 1}
    form = red.form("Sell")
    for _ in range(2):
        red.say(type="reply", form=form, answers=sale)
    assert (table.money[1], len(table.state.hands["red"])) == (5, 2)


def test_trade_can_end_early_once_the_phones_are_done(gather):
    table, red, green = gather("Dealer", 1, 2)
    skip_to(table, "trade")
    table.press("All done")
    red.tap("I am done")
    green.tap("I am done")
    table.press("Next")
    assert table.state.phase == "research"


def test_a_dead_phone_is_marked_and_its_seat_plays_on_at_the_panel(gather):
    table, red, _green = gather("Dealer", 1, 2)
    skip_to(table, "market")
    assert "icons/warning" not in table.scene.pictures
    red.hang_up()
    red.cafe.until(lambda: table.scene.pictures.count("icons/warning") == 1)
    table.press("More", "Phones", "Use keys", "Red", "Done", "Sealed bids")
    table.press("Only me", "$1")
    table.seal(2)
    assert table.state.sealed == {"yellow": 1, "red": 2}


def test_a_double_tap_does_not_spill_into_the_next_form(gather):
    table, red, _green = gather("Dealer", 1, 2)
    skip_to(table, "trade")
    red.tap("Make Green an offer")
    red.tap("Cancel")
    red.say(type="reply", form=red.form("I am done"))
    assert "red" not in table.state.done
    red.tap("I am done")
    assert "red" in table.state.done


def test_an_offer_is_accepted_only_after_a_calm_on_that_phone(gather):
    table, red, green = gather("Dealer", 1, 2)
    skip_to(table, "trade")
    red.tap("Make Green an offer").tap("Offer it", **counts(red, "Offer it", give_dollars=2))
    green.sees("Accept")
    green.tap("Make Yellow an offer").tap("Cancel")
    table.wait(0.6)
    assert "good look" in green.say(type="reply", form=green.form("Accept")).latest["refusal"]
    assert table.money == [4, 4, 4]
    green.tap("Accept")
    assert table.money == [4, 2, 6]


def offer_two_dollars(maker, taker):
    maker.tap(f"Make {taker} an offer").tap("Offer it", **counts(maker, "Offer it", give_dollars=2))


def test_an_offer_cannot_be_accepted_in_the_second_that_it_arrives(gather):
    table, red, green = gather("Dealer", 1, 2)
    skip_to(table, "trade")
    table.wait(5)
    offer_two_dollars(red, "Green")
    green.sees("Accept")
    assert "good look" in green.say(type="reply", form=green.form("Accept")).latest["refusal"]
    assert table.money == [4, 4, 4]


def test_both_sides_get_a_receipt_which_outlasts_the_phase(gather):
    table, yellow, red, green = gather("Dealer", 0, 1, 2)
    skip_to(table, "trade")
    offer_two_dollars(red, "Green")
    green.tap("Accept")
    assert red.sees("You traded with Green.")
    assert "You traded with Red. You gave Nothing You got $2" in green.words()
    skip_to(table, "research")
    assert red.sees("Research")
    assert "You traded with Green. You gave $2 You got Nothing" in red.words("Hand")
    assert yellow.sees("Research")
    assert "You traded" not in "".join(yellow.traffic)


def test_an_offer_never_just_vanishes(gather):
    table, red, green = gather("Dealer", 1, 2)
    skip_to(table, "trade")
    offer_two_dollars(red, "Green")
    green.tap("Decline")
    assert red.sees("Green declined your offer.") and "In return" in red.words()
    offer_two_dollars(red, "Green")
    sale = counts(red.tap("Sell to the bank"), "Sell") | {f"sell/{table.state.hands['red'][0]}": 1}
    red.tap("Sell", **sale)
    assert "You sold to the bank." in red.words()
    assert "Your offer to Green has lapsed." in red.words()
    assert green.sees("The offer from Red is no longer open.")


def test_an_offer_is_countered_from_its_own_terms(gather):
    table, red, green = gather("Dealer", 1, 2)
    skip_to(table, "trade")
    offer_two_dollars(red, "Green")
    green.tap("Change the terms")
    form = next(form for form in forms_on(green.page) if form["label"] == "Offer it")
    counters = [each for field in form["fields"] for each in field["counters"]]
    assert {c["name"]: c["start"] for c in counters if "start" in c} == {"want/dollars": 2}
    green.tap("Offer it", **counts(green, "Offer it", want_dollars=3))
    assert [offer.maker for offer in table.state.offers] == ["green"]
    assert red.sees("Green offers")
    assert "declined" not in red.words()
    red.tap("Accept")
    assert table.money == [4, 1, 7]


@pytest.mark.parametrize("begin", ["Sell to the bank", "Make Yellow an offer"])
def test_a_draft_holds_the_clock_and_hides_no_offer(gather, begin):
    table, red, green = gather("Dealer", 1, 2)
    skip_to(table, "trade")
    green.tap(begin)
    table.wait(100)
    offer_two_dollars(red, "Green")
    assert green.sees("You have an offer.")
    assert green.labels[0] == "Accept"
    green.tap("Accept").tap("Cancel")
    table.wait(31)
    assert (table.money, table.state.phase) == ([4, 2, 6], "research")


def test_a_draft_for_a_player_who_leaves_is_dropped(gather):
    table, red = gather("Dealer", 1)
    skip_to(table, "trade")
    red.tap("Make Green an offer")
    send(table.table.table.play, Leave("green"))
    red.cafe.until(lambda: "Make Yellow an offer" in red.labels)
    table.wait(31)
    assert table.state.phase == "research"


def test_nobody_is_ticked_as_done_before_their_turn(gather):
    table, red, green = gather("Dealer", 1, 2)
    skip_to(table, "harvest")
    send(table.table.table.play, CallOrderBid("red"), Bid("red", 1))
    table.wait(0.5)
    assert "icons/yes" not in table.scene.pictures
    send(table.table.table.play, Bid("yellow", 0), Bid("green", 0))
    table.wait(0.5)
    table.press("Go on")
    red.tap("Go first", seat=1)
    table.wait(0.5)
    assert "icons/yes" not in table.scene.pictures
    assert green.sees("yours is still to come")
    red.tap("Buy nothing")
    table.wait(0.5)
    assert table.scene.pictures.count("icons/yes") == 1


def test_a_second_game_offers_the_same_seats_under_the_first_ones_score(gather):
    table, red, green = gather("Dealer", 1, 2)
    token = green.latest["token"]
    green.hang_up()
    send(table.table.table.play, End())
    table.wait(1)
    assert red.sees("Game over")
    table.press("Play again", "Dealer", "3 players")
    green = red.cafe.phone(token=token)
    assert "Your points" in green.words("Score")
    assert green.tap("Play as Green again").page["heading"] == "Turn 1: Income"
    assert red.tap("Play as Red again").labels == ["Peek"]


def test_a_pass_can_be_taken_back(gather):
    table, red = gather("Dealer", 1)
    skip_to(table, "harvest")
    red.tap("Buy nothing").tap("Change my mind").tap("Buy", size=1)
    assert len(table.state.hands["red"]) == 2
    assert not red.labels


def test_a_phone_that_waits_for_the_table_names_a_key_that_is_there(gather):
    table, *phones = gather("Dealer", 0, 1, 2)
    play, named = table.table.table.play, set()
    while not play.is_over:
        page = play.game.phone_page(play, "red")
        if found := re.search("Press (.*) at the table", f"{page.prompt} {page.hint}"):
            named.add(found[1])
            table.press(found[1])
        else:
            seat = table.state.waiting_for[0]
            send(play, Bid(seat, 0) if table.state.is_bidding else Done(seat))
        if play.state.phase == "trade":
            play.states[-1] = replace(play.state, deck=())
        table.wait(1)
    assert named == {"Next", "Go on", "Add it up"}
    assert phones[0].sees("Game over")


@pytest.mark.parametrize("kinds", [2, 5, 8])
def test_a_row_counts_copies_however_crowded_it_is(gather, kinds):
    table, red = gather("Dealer", 1)
    skip_to(table, "harvest")
    play, hand = table.table.table.play, (*ITEMS[:kinds], *[ITEMS[0]] * 6)
    play.states[-1] = replace(play.state, hands={**play.state.hands, "green": hand})
    send(play, Done("red"))
    table.wait(1)
    assert "7" in table.scene.texts
    assert red.sees("×7")


def test_a_latecomer_is_told_the_goal(gather):
    table, red = gather("Dealer", 1)
    skip_to(table, "build")
    skip_to(table, "income")
    send(table.table.table.play, Join("blue"))
    table.wait(0.5)
    table.press("More", "Phones")
    blue = red.cafe.sit(3)
    table.wait(0.5)
    table.press("Yes")
    assert blue.sees("Finish with the most points")
    assert "Each kind of doodad 25" in blue.words()
    assert "Each kind of doodad" not in red.words()


def test_the_tables_undo_says_that_it_took_back_a_phones_bid(gather):
    table, red, _green = gather("Dealer", 1, 2)
    skip_to(table, "market")
    red.tap("Seal it", dollars=2)
    table.undo()
    assert table.shows("Red, your bid is taken back.")
    assert red.sees("Seal it")
