from typing import get_args, get_type_hints

import pytest

from companion.bundled import bundled
from companion.games.doodads import settings
from companion.games.doodads.dealer import names
from companion.games.doodads.dealer.options import new_game_options
from companion.games.doodads.dealer.rules.card_set import Fx
from companion.games.doodads.dealer.rules.cards import ITEMS, Thing
from companion.games.doodads.record import REFEREE
from companion.games.doodads.rules.fx import Effect
from companion.settings.load import SettingsError, load_settings
from tests.games.doodads.dealer.bots import SEATS, SETTINGS


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "doodads.yaml").write_text(f"dealer: {text}")
        loaded = load_settings({"doodads": settings.Settings}, tmp_path)
        return loaded.of("doodads", settings.Settings)

    return load


def test_every_item_has_a_name_and_a_picture():
    assert len({names.item_name(item, SETTINGS) for item in ITEMS}) == len(ITEMS)
    assert all((bundled("assets") / f"art/{names.item_art(item)}.svg").exists() for item in ITEMS)


def test_every_fx_has_a_name_and_says_its_amount():
    box = REFEREE.start(new_game_options(SETTINGS, SEATS)).box
    assert min(len(box.thing_fx), len(box.doodad_fx)) >= 6
    for fx in box.thing_fx + box.doodad_fx:
        assert names.fx_name(fx, SETTINGS) != fx.id
        assert str(fx.amount) in names.fx_description(fx)


def test_the_settings_offer_every_effect():
    assert set(get_args(get_type_hints(settings.Fx)["effect"])) == set(Effect)


def test_staff_can_rename_and_retune(load):
    changed = load("{things: {honker: {name: Goose}}, thing_fx: {coupon: {name: Deal, amount: 3}}}")
    coupon = Fx("coupon", Effect.DISCOUNT, 3)
    assert coupon in REFEREE.start(new_game_options(changed, SEATS)).box.thing_fx
    assert names.item_name(Thing.HONKER, changed) == "Goose"
    assert names.fx_name(coupon, changed) == "Deal"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{copies: [15, 15, 15]}", "3 of 4"),
        ("{copies: [1, 15, 15, 15]}", "too small"),
        ("{thing_fx: {coupon: {amount: 21}}}", "too large"),
        ("{doodad_fx: {money-tree: {effect: extra_dice}}}", 'Did you mean "extra-dice"'),
        ("{things: {honker: {name: A}, zapper: {name: a}}}", "same name"),
    ],
)
def test_bad_settings(load, text, cause):
    with pytest.raises(SettingsError, match=cause):
        load(text)
