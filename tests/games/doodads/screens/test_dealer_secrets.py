"""Two tables that differ only in their secrets must look and sound the same to an onlooker."""

from dataclasses import replace

from companion.games.doodads.dealer import demo
from companion.games.doodads.dealer.rules.card_set import Effect, Fx
from companion.games.doodads.dealer.rules.cards import Thing
from companion.games.doodads.rules.market import Ingredient
from hardware.keys import FIVE_KEYS, PANEL_KEYS, Key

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


def plant(table, **secrets):
    play = table.screen.play
    play.states[-1] = replace(play.state, **secrets)


def test_nothing_public_depends_on_a_peek_hand_bid_offer_sale_or_look(sit_down):
    def watch(name, peek, bid, card, offer, look):
        table = sit_down("Dealer", 2, data=name)
        noticed = onlooker(table)
        table.press("Start", "Only me", *peek, "Done")
        demo.play_until(table.table, "dealer-market")
        plant(table, hands={**table.state.hands, "yellow": (card,) * 3})
        table.press("My hand", "Yellow", "Only me", "Done", "Sealed bids")
        table.seal(bid)
        table.press(Key.MENU)
        table.undo()
        demo.play_until(table.table, "dealer-trade")
        table.press("Offer", "Yellow", "Only me", *offer, "Offer it", "Only me", "Decline")
        table.press("Sell", "Yellow", "Only me", *demo.keys_for(card), "Sell", "All done")
        plant(table, looks={"yellow": 1})
        table.press("Start", "Only me", *look, "Done")
        assert table.shows("Red, how many dice")
        return noticed

    one = watch(
        "one",
        peek=(STAR, STAR),
        bid=0,
        card=Ingredient.CABBAGE,
        offer=(STAR, STAR, LEAF, MOON, MOON, MOON),
        look=(STAR, HEART, STAR),
    )
    other = watch(
        "other",
        peek=(HEART, CLOUD),
        bid=4,
        card=Ingredient.BALLOON,
        offer=(MOON, STAR, STAR, CLOUD, HEART, STAR),
        look=(HEART, STAR, LEAF),
    )
    assert one == other


def test_a_face_down_discount_does_not_show_before_it_acts(sit_down):
    def watch(effect, dollars):
        table = sit_down("Dealer", 2, data=f"{effect}-{dollars}")
        demo.play_until(table.table, "dealer-harvest")
        state = table.state
        plant(
            table,
            hands={**state.hands, "yellow": (Thing.HONKER,)},
            fx={**state.fx, Thing.HONKER: Fx("coupon", effect, 2)},
            money={**state.money, "yellow": dollars},
        )
        noticed = onlooker(table)
        table.press("Start")
        if dollars < 15:
            table.press("Only me", "Buy")
            assert ("5 cards" in table.keys.values()) == (effect is Effect.DISCOUNT)
        return noticed

    for dollars in (13, 20):
        assert watch(Effect.DISCOUNT, dollars) == watch(Effect.REBATE, dollars)
