"""Guide and Banker games in which the table keeps the recipes."""

from random import Random

import pytest

from companion.games.doodads.record import REFEREE
from companion.games.doodads.tracker import level
from hardware.keys import PANEL_KEYS, Key
from tests.games.doodads.screens.party import Party
from tests.games.doodads.tracker.test_tracker_rules import RECIPES
from tests.support.phones import LOOPBACK, Cafe

THING_FX = ("pocket-money", "coupon", "spyglass", "scrap-heap")
DOODAD_FX = ("money-tree", "golden-ticket", "bumper-crop", "safety-net")


def stacked(*swaps):
    """The usual deal, with the recipes and FX of some pairs of items exchanged."""
    cards = zip(RECIPES.items(), (*THING_FX, *DOODAD_FX), strict=True)
    dealt = {item: {"parts": parts, "fx": fx} for (item, parts), fx in cards}
    for one, other in swaps:
        dealt[one], dealt[other] = dealt[other], dealt[one]
    return REFEREE.read_move({"deal": dealt})


@pytest.fixture
def sit_down(switch_on, monkeypatch):
    def start(name="Banker", swaps=(), peeks=True, **options):
        monkeypatch.setattr(level, "deal", lambda _box, _chance: stacked(*swaps))
        party = Party(switch_on, **options)
        party.press("Play", name, "The screen", "2 players")
        if peeks:
            party.press("Start", *["Only me", "Things", "Whirligig", "Done"] * 2)
        return party

    return start


def build(table, seat, item, *parts):
    table.press("Build", seat)
    table.press(*([] if item in table.keys.values() else ["Other four"]), item)
    for part in parts:
        table.press(*([] if part in table.keys.values() else ["Other four"]), part)
    table.press("Build it")


def test_each_seat_peeks_behind_the_curtain_and_a_restart_asks_nobody_twice(sit_down):
    table = sit_down(peeks=False)
    table.press("Start")
    assert table.shows("Only Yellow may look")
    table.press("Only me", "Things", "Honker")
    assert {"doodads/ingredients/spring", "doodads/ingredients/magnet"} <= {*table.scene.pictures}
    table.press("Another", "Things", "Zapper")
    assert "doodads/ingredients/toddler" not in table.scene.pictures
    table.restart()
    assert table.shows("Only Red may look") and not table.can_undo()


@pytest.mark.parametrize("name", ["Guide", "Banker"])
def test_a_whole_game_is_checked_build_by_build_and_scored_from_what_was_built(sit_down, name):
    table = sit_down(name)
    table.go_to("build")
    build(table, "Yellow", "Honker", "Sock", "Spring")
    assert table.shows("it falls apart")
    assert not any("magnet" in picture for picture in table.scene.pictures)
    table.press("Go on")
    assert not table.can_undo()
    for item, parts in (("Honker", ("Magnet", "Spring")), ("Whirligig", ("Sock", "Cabbage"))):
        build(table, "Red", item, *parts)
        assert table.shows("it works")
        table.press("Go on")
    assert table.shows("Turn 1: Build")
    build(table, "Yellow", "Tea robot", "Honker", "Whirligig")
    assert table.shows("Hand over")
    table.press(Key.MENU, Key.MENU, Key.MENU)
    for _item in range(2):
        table.press("More", "Hand over", "Red", Key.STAR, "Yellow")
    build(table, "Yellow", "Tea robot", "Honker", "Whirligig")
    table.press("Go on")
    build(table, "Red", "Honker")
    table.restart()
    table.press("Deck is empty")
    table.enter(*([10, 1, 10, 2] if name == "Guide" else [1, 2]))
    assert [score.total for score in table.state.scores.values()] == [2 + 1 + 25, 2 + 2 + 5]


def test_the_guide_announces_an_fx_in_its_phase_and_the_banker_applies_it(sit_down):
    for name, money in (("Guide", []), ("Banker", [22, 20])):
        table = sit_down(name, data=name)
        table.go_to("build")
        build(table, "Yellow", "Whirligig", "Sock", "Cabbage")
        assert table.shows("Your income is $2 higher.")
        table.press("Go on", "Next")
        assert table.shows("$2 more income") and table.money == money


def test_looks_wait_for_the_dice_and_everyone_sees_how_many_were_taken(sit_down):
    table = sit_down()
    table.go_to("research")
    table.press("Own dice", "1", "0", "Look", "Yellow", "Only me", "Things", "Zapper", "First part")
    assert "doodads/ingredients/toddler" in table.scene.pictures
    assert "FX" not in table.keys.values()
    table.press("Done")
    assert table.shows("Turn 1: Research") and "1" in table.scene.texts


@pytest.mark.parametrize("name", ["Guide", "Banker"])
@pytest.mark.parametrize("seed", range(2))
def test_nothing_that_onlookers_see_or_hear_depends_on_the_recipes(sit_down, name, seed):
    """Two deals are played alike. Only a secret screen's own picture may differ."""
    runs = []
    for swaps in ((), (("whirligig", "zapper"), ("moon-hopper", "cloud-catcher"))):
        table, chance, seen = sit_down(name, swaps, data=str(len(runs))), Random(seed), []
        table.on_look.clear()
        table.go_to("research")
        if name == "Banker":
            table.press("Own dice", "3", "3")
        table.press("Look", "Red", "Only me")
        for _ in range(70):
            key = chance.choice(PANEL_KEYS)
            if table.keys.get(key) not in (
                "Build it",
                "Leave",
                "Deck is empty",
                "End game",
                "Phones",
            ):
                table.press(key)
            picture = None if table.screen.is_secret else table.scene.shapes
            seen.append((picture, table.lit, table.tone, [*table.ear.sounds], [*table.ear.phrases]))
        runs.append(seen)
    assert [n for n, (one, other) in enumerate(zip(*runs, strict=True)) if one != other] == []
    assert {picture is None for picture, *_ in runs[0]} == {True, False}


@pytest.mark.parametrize("name", ["Guide", "Banker"])
def test_a_phone_peeks_and_looks_and_is_sent_nothing_else_of_the_deal(sit_down, name):
    pages = []
    for swaps in ((), (("snoozer", "zapper"), ("moon-hopper", "cloud-catcher"))):
        table, cafe = sit_down(name, swaps, False, settings=LOOPBACK, data=str(len(pages))), Cafe()
        cafe.table = table.table
        try:
            table.press("Phones")
            red = cafe.sit(1)
            table.press("Done", "Start", "Only me", "Things", "Zapper", "Done")
            assert table.shows("still thinking") and Key.MOON not in table.keys
            red.tap("Peek", item=1)
            assert table.shows("Turn 1: Income")
            assert red.sees("Magnet")
            table.go_to("research")
            if name == "Banker":
                table.press("Own dice", "0", "1")
            red.tap("Look", item=0, slot=0)
            assert red.sees("Cabbage")
            assert not any(secret in "".join(red.traffic) for secret in ("toddler", "candle"))
            pages.append(table.screen.play.game.phone_page(table.screen.play, "red"))
        finally:
            cafe.close()
    assert pages[0] == pages[1]
