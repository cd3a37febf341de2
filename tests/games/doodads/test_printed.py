from collections import Counter, defaultdict

import pytest

from companion.cli.settings import schemas
from companion.games.doodads.dealer.names import item_art
from companion.games.doodads.dealer.rules.board import DOODAD_PARTS
from companion.games.doodads.dealer.rules.cards import ITEMS
from companion.games.doodads.printed.parts import PARTS, credit, sheets_of
from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.settings import Settings
from companion.printing.paper import PAPERS
from companion.printing.pdf import as_pdf
from companion.printing.sheets import pages
from companion.settings.load import load_settings
from companion.ui.scene import Text
from companion.words import languages, use_language

INGREDIENTS = ["Cabbage", "Duct tape", "Toddler", "Spring", "Magnet", "Sock", "Candle", "Balloon"]
LONGEST_NAME = "Wonderful Wobbling Marmalade Machine Two"
OWN_NAMES = """
ingredients: {{sock: {{name: {}}}}}
dealer:
  things: {{honker: {{name: {}}}}}
  doodads: {{tea-robot: {{name: {}}}}}
  thing_fx: {{coupon: {{name: {}}}}}
"""


@pytest.fixture
def printed(tmp_path):
    def sheets(*parts, yaml=""):
        (tmp_path / "doodads.yaml").write_text(yaml, encoding="utf-8")
        settings = load_settings(schemas(), tmp_path, {}).of("doodads", Settings)
        return sheets_of(parts or PARTS, settings)

    return sheets


def words_on(sheets):
    return Counter(words for sheet in sheets for words in sheet.front.texts)


def test_the_sheets_that_the_manual_counts(printed):
    counts = {part: len(printed(part)) for part in PARTS}
    assert counts == {"cards": 11, "board": 3, "money": 2, "notes": 1, "aid": 1}


@pytest.mark.parametrize(("yaml", "copies"), [("", 15), ("dealer: {copies: [3, 7, 4, 5]}", 7)])
def test_the_deck_is_the_biggest_that_the_settings_ask_for(printed, yaml, copies):
    words = words_on(printed("cards", yaml=yaml))
    assert [words[name] for name in INGREDIENTS] == [copies] * 8


def test_five_players_can_each_hold_every_item_with_two_to_spare(printed):
    pictures = Counter(name for sheet in printed("cards") for name in sheet.front.pictures)
    assert [pictures[item_art(item)] for item in ITEMS] == [7] * 8


def test_the_board_has_a_card_for_every_space(printed):
    cards, *halves = printed("board")
    spaces, piles = words_on(halves), words_on([cards])
    assert [name for half in halves for name in half.front.pictures] == [*map(item_art, ITEMS)]
    recipes = [name for name in cards.front.pictures if "/things/" in name]
    assert sorted(recipes) == sorted(map(item_art, DOODAD_PARTS))
    assert spaces["Recipe card"] == piles["Recipe card"] == spaces["Ingredient"] == 8
    assert [(spaces[fx], piles[fx]) for fx in ("Thing FX", "Doodad FX")] == [(4, 6)] * 2


def test_a_back_tells_only_the_pile(printed):
    *cards, tiles, _things, _doodads = printed("cards", "board")
    backs = [shape for sheet in cards for shape in sheet.back.shapes]
    assert Counter((back.name, back.box[2:]) for back in backs).most_common() == [
        (("doodads/card-back", (44, 46)), 120)
    ]
    assert Counter(zip(tiles.back.texts, tiles.back.pictures, strict=True)) == {
        ("Recipe card", "doodads/thing"): 8,
        ("Thing FX", "doodads/fx"): 6,
        ("Doodad FX", "doodads/fx"): 6,
    }


def test_no_ingredient_keeps_to_one_sheet_or_one_place(printed):
    places = defaultdict(set)
    for sheet in printed("cards")[:8]:
        names = [s for s in sheet.front.shapes if isinstance(s, Text) and s.words in INGREDIENTS]
        assert {name.words for name in names} == set(INGREDIENTS)
        for name in names:
            places[name.box].add(name.words)
    assert min(map(len, places.values())) >= 4


def test_owners_names_replace_ours_everywhere(printed):
    names = ("Boot", "Hooter", "Butler", "Voucher")
    ours, theirs = words_on(printed()), words_on(printed(yaml=OWN_NAMES.format(*names)))
    for old, new in zip(("Sock", "Honker", "Tea robot", "Coupon"), names, strict=True):
        assert theirs[new] == ours[old] > theirs[old] == 0


@pytest.mark.parametrize("effect", Effect)
def test_an_fx_card_follows_its_settings(printed, effect):
    yaml = f"dealer: {{thing_fx: {{coupon: {{effect: {effect}, amount: 17}}}}}}"
    words = printed("board", yaml=yaml)[0].front.texts
    assert "17" in words[words.index("Coupon") + 1]


@pytest.mark.parametrize(
    ("yaml", "usual", "changed"),
    [
        ("trade_seconds: 1:30", "after 30 s", "after 90 s"),
        ("solitary_cards: apart", "make one more", "sold alone"),
        ("score_types: built", "hold at the end", "have ever built"),
        ("dealer: {copies: [9, 13, 14, 15]}", "12 for 2 players", "9 for 2 players"),
    ],
)
def test_the_aid_gives_the_house_rules(printed, yaml, usual, changed):
    before, after = (" ".join(words_on(printed("aid", yaml=each))) for each in ("", yaml))
    assert usual in before and changed not in before
    assert changed in after and usual not in after


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    "yaml",
    ["", "solitary_cards: apart\nscore_types: built" + OWN_NAMES.format(*[LONGEST_NAME] * 4)],
    ids=["usual", "changed"],
)
def test_all_the_words_fit(printed, language, yaml):
    use_language(language)
    sides = pages(printed(yaml=yaml), credit(), backs=True)
    for side in sides:  # The other shapes take most of the time.
        side.shapes = [shape for shape in side.shapes if isinstance(shape, Text)]
    assert as_pdf(sides, PAPERS["a4"], title="", two_sided=True).startswith(b"%PDF")
