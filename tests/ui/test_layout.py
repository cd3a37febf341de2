import ast
from pathlib import Path

import pytest

import companion
from companion.ui.geometry import STAGE, Box
from companion.ui.layout import corner, inside, left_of, right_of, side_page, under

CARD = Box(100, 50, 200, 80)
SOURCE = Path(companion.__file__).parent
MAY_HOLD_LITERALS = {
    SOURCE / "ui/geometry.py",
    SOURCE / "ui/layout.py",
    SOURCE / "printing/paper.py",
}


@pytest.mark.parametrize(
    ("keywords", "expected"),
    [
        ({}, CARD),
        ({"width": 40, "height": 20}, (180, 80, 40, 20)),
        ({"left": 0, "width": 40}, (100, 50, 40, 80)),
        ({"right": 0, "width": 40}, (260, 50, 40, 80)),
        ({"top": 5, "height": 20}, (100, 55, 200, 20)),
        ({"bottom": 5, "height": 20}, (100, 105, 200, 20)),
        ({"left": 1, "right": 2, "top": 3, "bottom": 4}, (101, 53, 197, 73)),
        ({"right": 30}, (100, 50, 170, 80)),
        ({"width": 220}, (90, 50, 220, 80)),
        ({"width": 0}, (200, 50, 0, 80)),
    ],
)
def test_a_box_inside_another_keeps_its_margins_or_is_centred(keywords, expected):
    assert inside(CARD, **keywords) == expected


@pytest.mark.parametrize("names", [("left", "right", "width"), ("top", "bottom", "height")])
def test_a_size_between_two_margins_is_refused(names):
    with pytest.raises(ValueError, match="one margin"):
        inside(CARD, **dict.fromkeys(names, 0))


def test_a_corner_is_square_and_a_negative_margin_overhangs():
    assert corner(CARD, 30, left=5, bottom=0) == (105, 100, 30, 30)
    assert corner(CARD, 30, right=-10, top=-8) == (280, 42, 30, 30)


def test_a_box_under_another_is_as_wide_unless_told():
    assert under(CARD, gap=10, height=20) == (100, 140, 200, 20)
    assert under(CARD, gap=10, height=20, width=100) == (150, 140, 100, 20)
    assert under(CARD, gap=10, height=20, width=100, right=4) == (196, 140, 100, 20)
    assert under(CARD, gap=10, height=20, left=4) == (104, 140, 196, 20)


@pytest.mark.parametrize(("beside", "x"), [(left_of, 30), (right_of, 310)])
def test_a_box_beside_another_is_as_high_unless_told(beside, x):
    assert beside(CARD, gap=10, width=60) == (x, 50, 60, 80)
    assert beside(CARD, gap=10, width=60, height=20) == (x, 80, 60, 20)
    assert beside(CARD, gap=10, width=60, height=20, top=4) == (x, 54, 60, 20)


def test_side_pages_share_their_top_right_corner():
    narrow, wide = side_page(width=300), side_page(width=400, height=320)
    assert (narrow.right, narrow.y) == (wide.right, wide.y) == (STAGE.right - 20, 44)
    assert (wide.width, wide.height) == (400, 320)


def literals_in(source):
    """The lines that build a box from four numbers, or give words a number for their size."""
    for call in ast.walk(ast.parse(source)):
        if not isinstance(call, ast.Call):
            continue
        name = ast.unparse(call.func).rpartition(".")[2]
        named = {each.arg: each.value for each in call.keywords}
        if name == "Box":
            values = [*call.args, *named.values()]
            if len(values) == 4 and all(map(is_literal, values)):
                yield call.lineno
        elif name == "text" and any(map(is_literal, [*call.args[2:3], named.get("size")])):
            yield call.lineno


def is_literal(node):
    match node:
        case ast.UnaryOp():
            return is_literal(node.operand)
        case ast.BinOp():
            return is_literal(node.left) and is_literal(node.right)
        case ast.IfExp():
            return is_literal(node.body) or is_literal(node.orelse)
    return isinstance(node, ast.Constant)


def test_screens_use_the_layout_helpers_and_the_type_scale():
    files = sorted(set(SOURCE.rglob("*.py")) - MAY_HOLD_LITERALS)
    assert SOURCE / "ui/widgets.py" in files
    found = [
        f"{path.relative_to(SOURCE)}:{line}"
        for path in files
        for line in literals_in(path.read_text(encoding="utf-8"))
    ]
    assert not found, f"use companion.ui.layout and companion.ui.type_scale at {found}"


@pytest.mark.parametrize(
    "fault",
    [
        "page = Box(14, 40, 440, 318)",
        "page = geometry.Box(-4, 0.5, width=800 - 16, height=318)",
        "page = Box(16, 86, 768, 232 if money else 276)",
        "scene.text(words, box, 23)",
        "scene.text(words, box, size=23)",
        "scene.text(words, box, type_scale.PROSE if is_long else 28, palette.INK)",
    ],
)
def test_a_planted_literal_is_found(fault):
    assert list(literals_in(f"def draw(scene):\n    {fault}\n")) == [2]


@pytest.mark.parametrize(
    "line",
    [
        "Box(box.x, 1, 40, 20)",
        "scene.text('3', box)",
        "scene.text(words, box, type_scale.PROSE)",
        "scene.text(words, box, box.height * 0.62)",
    ],
)
def test_what_is_relative_or_named_passes(line):
    assert not list(literals_in(line))
