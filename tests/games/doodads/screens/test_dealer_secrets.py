"""Two tables that differ only in their secrets must look and sound the same to an onlooker."""

from random import Random

import pytest

from companion.games.doodads.dealer import demo
from companion.games.doodads.dealer.rules.card_set import Fx
from companion.games.doodads.dealer.rules.cards import PART_SLOTS, Spot, Thing, holds
from companion.games.doodads.dealer.screens.open_build import OpenBuild
from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.rules.market import Ingredient
from companion.table.frame import compose
from hardware.keys import FIVE_KEYS, PANEL_KEYS, Key
from tests.games.doodads.dealer.examples import (
    BALLOON,
    CABBAGE,
    CANDLE,
    HONKER,
    MAGNET,
    SOCK,
    SPRING,
    TAPE,
    TODDLER,
    WHIRLIGIG,
)
from tests.games.doodads.dealer.people import Hands, People
from tests.games.doodads.dealer.test_secrets import LEAKS
from tests.games.doodads.screens.dealer_positions import build_phase, plant, trade_phase

STAR, HEART, LEAF, CLOUD, MOON = FIVE_KEYS


def onlooker(table):
    """Gathers the lights, sounds and phrases at every press, and each public frame."""
    noticed, ear = [], table.ear
    sounds, phrases = len(ear.sounds), len(ear.phrases)

    def look(_name):
        is_secret = table.screen.is_secret
        assert not is_secret or table.lit == set(PANEL_KEYS)
        frame = None if is_secret else table.scene.shapes
        noticed.append((frame, table.lit, ear.sounds[sounds:], ear.phrases[phrases:]))

    table.on_look.append(look)
    return noticed


def test_nothing_public_depends_on_a_peek_hand_bid_offer_sale_or_look(sit_down):
    def watch(name, peek, bid, card, offer, look):
        table = sit_down("Dealer", 2, data=name)
        noticed = onlooker(table)
        table.press("Start", "Only me", *peek, "Done")
        demo.play_until(table.table, "dealer-market")
        plant(table, hands={**table.state.hands, "yellow": (card,) * 3})
        table.press("My hand", "Yellow", "Done", "Sealed bids", "Only me", f"${bid}")
        table.press(Key.MENU)
        table.undo()
        demo.play_until(table.table, "dealer-trade")
        table.press("Look or sell", "Yellow", "Offer", "Red", *offer, "Offer it")
        table.press("Only me", "Decline")
        table.press("Look or sell", "Yellow", "Sell", *demo.keys_for(card), "Sell")
        table.press("All done", Key.MENU)
        plant(table, looks={"yellow": 1}, bought={"yellow": 1})
        table.press("Start", "Only me", *look, "Done")
        assert table.shows("Red, how many dice")
        return noticed

    one = watch(
        "one",
        peek=(STAR, STAR),
        bid=0,
        card=Ingredient.CABBAGE,
        offer=(STAR, STAR, LEAF, MOON, MOON, MOON),
        look=(STAR, HEART),
    )
    other = watch(
        "other",
        peek=(HEART, CLOUD),
        bid=4,
        card=Ingredient.BALLOON,
        offer=(MOON, STAR, STAR, CLOUD, HEART, STAR),
        look=(CLOUD, STAR),
    )
    assert one == other


def test_a_face_down_discount_does_not_show_before_it_acts(sit_down):
    def watch(effect, dollars):
        table = sit_down("Dealer", 2, data=f"{effect}-{dollars}")
        demo.play_until(table.table, "open-harvest")
        state = table.state
        plant(
            table,
            hands={**state.hands, "yellow": (Thing.HONKER,)},
            fx={**state.fx, Thing.HONKER: Fx("coupon", effect, 2)},
            money={**state.money, "yellow": dollars},
        )
        noticed = onlooker(table)
        table.press(MOON)
        if dollars < 15:
            table.press("In secret", "Only me", "Buy")
            assert ("5 cards" in table.keys.values()) == (effect is Effect.DISCOUNT)
        return noticed

    for dollars in (13, 20):
        assert watch(Effect.DISCOUNT, dollars) == watch(Effect.REBATE, dollars)


def test_an_open_build_shows_no_hand_and_a_refusal_looks_like_going_on_in_secret(sit_down):
    def watch(name, hand, key):
        table = build_phase(sit_down, known=[WHIRLIGIG], data=name, yellow=hand)
        noticed = onlooker(table)
        table.look()
        table.press(key, "Only me")
        assert table.shows("not got both parts") == (key == "Whirligig")
        table.press("Done")
        return noticed

    could_build = watch("could", (CABBAGE, TAPE), "In secret")
    assert watch("half", (CABBAGE, SOCK), "Whirligig") == could_build
    assert watch("none", (SOCK, SOCK), "Whirligig") == could_build


def test_a_known_recipe_and_a_lucky_guess_are_built_alike(sit_down):
    def watch(name, seen, pair_key):
        table = build_phase(sit_down, data=name, yellow=(SOCK, SPRING, TODDLER))
        plant(table, seen={**table.state.seen, "yellow": frozenset(seen)})
        noticed = onlooker(table)
        table.press("In secret", "Only me", "Honker", pair_key)
        assert table.shows("Yes, it works!")
        return noticed

    assert watch("knew", [Spot(HONKER, slot) for slot in PART_SLOTS], STAR) == watch(
        "lucky", [], LEAF
    )


def test_a_swap_shows_nothing_of_a_hand_but_whether_both_sides_told_the_truth(sit_down):
    def watch(name, yellow, red):
        table = trade_phase(sit_down, data=name, yellow=yellow, red=red)
        noticed = onlooker(table)
        table.press(LEAF, "Sock", "Yellow", HEART, "Candle", "Red")
        return noticed

    made = watch("made", (SOCK, TAPE), (CANDLE, TAPE))
    refused = watch("yellow-lacks", (MAGNET, TAPE), (CANDLE, TAPE))
    assert watch("made-too", (BALLOON, SOCK), (CANDLE, CANDLE)) == made
    assert watch("red-lacks", (SOCK, TAPE), (BALLOON, TAPE)) == refused
    assert watch("both-lack", (TAPE, TAPE), (SOCK, SOCK)) == refused
    assert made[:-1] == refused[:-1]
    assert made[-1] != refused[-1]


def public_screens_that_ignore_secrets(table):
    """Plays on, and before every press scrambles the secrets behind whatever is in the open."""
    met, random = set(), Random(0)

    def seen():
        return compose(table.loop.core).shapes, table.keys, table.screen.speech()

    class Checking(Hands):
        def press(self, *keys):
            for key in keys:
                play = getattr(self.screen, "play", None)
                if play and not self.screen.is_secret:
                    real, twin, shown = play.state, play.state, seen()
                    for change in LEAKS:
                        twin = change(twin, None, random)
                    play.states[-1] = twin
                    assert seen() == shown, self.screen.name
                    play.states[-1] = real
                    met.add(self.screen.name)
                super().press(key)

    People(Checking(table), seed=1).play_to_the_end()
    return met


def test_no_screen_or_key_in_the_open_depends_on_a_secret(table):
    met = public_screens_that_ignore_secrets(table)
    assert met >= {"open-build", "verdict", "open-swap", "last-bid", "bid-curtain", "open-harvest"}


def test_the_check_catches_keys_that_offer_only_what_the_hand_can_build(table, monkeypatch):
    def leaky(screen):
        builds = screen.public.open_builds(screen.player)
        return {b.item: b for b in builds if holds(screen.state.hands[b.player], b.parts)}

    monkeypatch.setattr(OpenBuild, "_recipes", leaky)
    with pytest.raises(AssertionError, match=r"open-build|verdict"):
        public_screens_that_ignore_secrets(table)
