from functools import partial

import pypdfium2
import pytest

from companion.printing.paper import PAPERS
from companion.printing.pdf import as_pdf
from companion.printing.sheets import Piece, cut_sheets, pages, whole_sheet
from companion.printing.typesetting import Font, Unprintable, typeset
from companion.ui.geometry import Box
from companion.ui.scene import Text

TYPEWRITER = Font(letters="abcdefghijklmnopqrstuvwxyz !", width_of=lambda line: len(line) / 2)
PIXELS_A_MILLIMETRE = 4


def black(scene, box):
    scene.plate(box, "#000000", radius=0)


def label(words, scene, box):
    scene.text(words, box, 4)


def inked(page):
    """The left, top, right and bottom of all that a page holds, in millimetres."""
    picture = page.render(PIXELS_A_MILLIMETRE * 25.4 / 72, grayscale=True).to_pil()
    edges = picture.point(lambda shade: shade < 128).getbbox()
    return [edge / PIXELS_A_MILLIMETRE for edge in edges]


def test_pieces_run_on_to_further_sheets_in_order():
    names = [str(number) for number in range(17)]
    sheets = cut_sheets("Cards", [Piece(partial(label, name)) for name in names], (44, 58))
    assert [sheet.front.texts for sheet in sheets] == [names[:16], names[16:]]


def test_every_corner_of_a_piece_has_a_cross_and_empty_places_have_none():
    (sheet,) = cut_sheets("Cards", [Piece("icons/cog")] * 5, (44, 58))
    pieces, marks = sheet.front.shapes[:5], sheet.front.shapes[5:]
    boxes = [piece.box for piece in pieces]
    corners = {(x, y) for box in boxes for x in (box.x, box.right) for y in (box.y, box.bottom)}
    centres = [tuple(round(length, 6) for length in mark.box.centre) for mark in marks]
    assert len(corners) == 12
    assert sorted(centres) == sorted([*corners] * 2)


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
def test_a_piece_is_its_true_size_and_its_back_lies_behind_it(paper):
    (sheet,) = cut_sheets("Cards", [Piece(black, black)], (44, 58))
    del sheet.front.shapes[1:]  # The cut marks reach past the piece.
    pdf = as_pdf([sheet.front, sheet.back], paper, title="Cards", two_sided=True)
    (left, top, right, bottom), back = map(inked, pypdfium2.PdfDocument(pdf))
    assert (right - left, bottom - top) == pytest.approx((44, 58), abs=0.5)
    assert back == pytest.approx([paper[0] - right, top, paper[0] - left, bottom], abs=0.5)


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
def test_the_fullest_sheet_keeps_clear_of_the_papers_edge(paper):
    sides = pages(cut_sheets("Coins", [Piece(black)] * 48, (30, 30)), "By us", backs=False)
    (page,) = pypdfium2.PdfDocument(as_pdf(sides, paper, title="Coins", two_sided=False))
    left, top, right, bottom = inked(page)
    assert min(left, top, paper[0] - right, paper[1] - bottom) >= 12.7


def test_a_sheet_with_no_back_keeps_the_next_in_step():
    card = Piece(partial(label, "face"), partial(label, "back"))
    sheets = [whole_sheet("Rules", partial(label, "play")), *cut_sheets("Cards", [card], (44, 58))]
    fronts = [["1/2 · Rules", "By us", "play"], ["2/2 · Cards", "By us", "face"]]
    assert [side.texts for side in pages(sheets, "By us", backs=False)] == fronts
    both = [side.texts for side in pages(sheets, "By us", backs=True)]
    assert both == [fronts[0], [], fronts[1], ["back"]]


def set_in_a_box(words):
    return typeset(Text(Box(0, 0, 20, 10), words, 4, "#000000", "left"), TYPEWRITER)


@pytest.mark.parametrize(
    ("words", "lines", "size"),
    [
        ("tea robot", ["tea robot"], 4),
        ("cloud catcher", ["cloud", "catcher"], 4),
        ("go for tea\N{NO-BREAK SPACE}!", ["go for", "tea !"], 4),
        ("a" * 16, ["a" * 16], 2.5),
        ("a" * 20, ["a" * 20], 2),
    ],
)
def test_words_wrap_before_they_shrink(words, lines, size):
    assert set_in_a_box(words) == (lines, size)


@pytest.mark.parametrize("words", ["a" * 21, " ".join(["abcdefghijk"] * 5)])
def test_words_are_never_cut_or_made_too_small_to_read(words):
    with pytest.raises(Unprintable, match="too long"):
        set_in_a_box(words)
