"""Measures the PDF itself, as a maker would the paper. All lengths are in millimetres."""

import re
from itertools import cycle, groupby, pairwise
from pathlib import Path

import pypdfium2
import pytest
from pypdfium2 import raw

from companion.cli.commands.print import PANEL_PARTS
from companion.cli.kit_sizes import LEAST_GAP, SIZES, length
from companion.cli.main import main
from companion.printing.paper import PAPERS
from companion.ui import palette
from companion.ui.geometry import Box
from companion.words import languages

DOCS = Path(__file__).parents[2] / "docs"
POINT = 25.4 / 72
PIXEL = 0.1


@pytest.fixture
def file(tmp_path):
    return tmp_path / "panel.pdf"


@pytest.fixture
def run(tmp_path, file, capsys):
    def print_panel(flags="", *more, table=""):
        (tmp_path / "table.yaml").write_text(table, encoding="utf-8")
        folders = ["--config", str(tmp_path), "--data", str(tmp_path)]
        try:
            status = main(["print", "panel", str(file), *folders, *flags.split(), *more])
        except SystemExit as refusal:
            status = refusal.code
        return status, *capsys.readouterr()

    return print_panel


@pytest.fixture
def printed(run, file):
    def pages(*flags, **settings):
        status, _said, errors = run(*flags, **settings)
        assert (status, errors) == (0, "")
        return list(pypdfium2.PdfDocument(file.read_bytes()))

    return pages


def words(page):
    return " ".join(page.get_textpage().get_text_range().split())


def picture(page):
    return page.render(POINT / PIXEL).to_pil()


def boxes(page, kind=raw.FPDF_PAGEOBJ_PATH):
    """Where each shape lies, from the paper's top left corner."""
    for shape in page.get_objects(filter=[kind]):
        left, bottom, right, top = (edge * POINT for edge in shape.get_bounds())
        yield Box(left, page.get_height() * POINT - top, right - left, top - bottom)


def circles(page, diameter):
    """The centres of the shapes of that size, in reading order."""
    size = pytest.approx((diameter, diameter), abs=0.25)
    found = []
    for box in boxes(page):
        if box[2:] == size and pytest.approx(box.centre, abs=0.25) not in found:
            found.append(box.centre)
    return sorted(found, key=lambda centre: (round(centre[1], 1), centre[0]))


def lines_crossed(image, start, across=0, down=0):
    """How far along a straight path the middle of each dark line lies."""
    x, y, width, height = (round(each / PIXEL) for each in (*start, across, down))
    path = image.crop((x, y, x + max(width, 1), y + max(height, 1))).convert("L").tobytes()
    runs = groupby(enumerate(path), key=lambda pixel: pixel[1] < 128)
    dark = [[place for place, _shade in pixels] for is_dark, pixels in runs if is_dark]
    return [(run[0] + run[-1] + 1) / 2 * PIXEL for run in dark]


def colour_at(image, x, y):
    return "#{:02x}{:02x}{:02x}".format(*image.getpixel((round(x / PIXEL), round(y / PIXEL))))


@pytest.mark.parametrize(("paper", "language"), list(zip(cycle(PAPERS), languages())))
def test_the_kit_is_four_sheets_in_readable_letters_that_never_touch(printed, paper, language):
    pages = printed(f"--paper {paper} --language {language}")
    assert len(pages) == len(PANEL_PARTS)
    for page in pages:
        assert [side * POINT for side in page.get_size()] == pytest.approx(PAPERS[paper], abs=0.05)
        lines = list(page.get_objects(filter=[raw.FPDF_PAGEOBJ_TEXT]))
        assert min(line.get_font_size() for line in lines) >= 7
        places = list(boxes(page, raw.FPDF_PAGEOBJ_TEXT))
        for number, one in enumerate(places):
            for other in places[:number]:
                is_beside = one.right < other.x or other.right < one.x
                assert is_beside or one.bottom < other.y or other.bottom < one.y


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("extreme", ["least", "most"])
def test_the_extreme_sizes_keep_half_an_inch_from_the_papers_edge(printed, paper, extreme):
    sizes = " ".join(f"--{name} {getattr(size, extreme)}" for name, size in SIZES.items())
    width, height = PAPERS[paper]
    for page in printed(f"--paper {paper} {sizes}"):
        ink = page.render(2, grayscale=True).to_pil().point(lambda shade: shade < 250)
        left, top, right, bottom = (edge * POINT / 2 for edge in ink.getbbox())
        assert min(left, top, width - right, height - bottom) >= 12.7


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("part", ["faces", "template", "stickers"])
def test_the_ruler_is_true_both_ways_and_in_inches(printed, paper, part):
    (page,) = printed(f"--paper {paper} --only {part}")
    edge = next(box for box in boxes(page) if box.width > 150)
    x, y, image = edge.x, edge.centre[1], picture(page)
    across = lines_crossed(image, (x - 0.5, y + 0.5), across=155)
    down = lines_crossed(image, (x + 0.5, y - 0.5), down=42)
    inches = lines_crossed(image, (x - 0.5, y - 3), across=155)
    for marks, step, count in ((across, 1, 150), (down, 1, 40), (inches, 25.4, 6)):
        assert marks == pytest.approx([0.5 + step * n for n in range(count + 1)], abs=0.2)


@pytest.mark.parametrize(
    ("flags", "diameter", "sets"),
    [("", 20, 2), ("--face 33,5 --paper letter", 33.5, 2), ("--face 60", 60, 1)],
)
def test_the_faces_are_true_to_size_in_the_keys_order(printed, flags, diameter, sets):
    colours = []
    for page in printed(f"--only faces {flags}"):
        image = picture(page)
        for x, y in circles(page, diameter):
            rim = diameter / 2
            left, right = (colour_at(image, x + side * (rim - 0.1), y) for side in (-1, 1))
            colours.append(colour_at(image, x + rim + 0.5, y))
            assert colours[-1] not in (left, right), "there is a line to cut along"
    keys = [palette.YELLOW, palette.RED, palette.GREEN, palette.WHITE, palette.BLUE, palette.SLATE]
    assert colours == keys * sets


def joined(pages, hole):
    """Glues the strips mark on mark, and returns the holes' centres and the number of strips."""
    centres, strips, end = [], 0, None
    for page in pages:
        marks = circles(page, 6)
        for level, row in groupby(circles(page, hole), key=lambda centre: round(centre[1], 2)):
            holes = [x for x, _y in row]
            own = [(x, y - level) for x, y in marks if abs(y - level) < hole / 2 + 12]
            start = [mark for mark in own if mark[0] < holes[0]]
            shift = 0
            if end is not None:
                assert len(start) == 2
                assert [y for _x, y in start] == pytest.approx([y for _x, y in end], abs=0.05)
                shift = end[0][0] - start[0][0]
            centres += [x + shift for x in holes]
            end = [(x + shift, y) for x, y in own if x > holes[-1]]
            strips += 1
    assert not end
    return centres, strips


@pytest.mark.parametrize(
    ("flags", "hole", "spacing", "strips"),
    [
        ("", 28, 45, 2),
        ("--paper letter", 28, 45, 2),
        ("--hole 24 --spacing 30", 24, 30, 1),
        ("--hole 24 --spacing 30.5", 24, 30.5, 2),
        ("--hole 1-1/8in --spacing 2.5in --paper letter", 28.575, 63.5, 3),
        ("--hole 100 --spacing 160", 100, 160, 6),
    ],
)
def test_the_joined_template_has_six_evenly_spaced_holes(printed, flags, hole, spacing, strips):
    pages = printed(f"--only template {flags}")
    centres, count = joined(pages, hole)
    assert [b - a for a, b in pairwise(centres)] == pytest.approx([spacing] * 5, abs=0.05)
    assert count == strips
    text = " ".join(map(words, pages))
    assert f"{spacing * 5:g} mm from the first centre to the last" in text
    assert re.findall(r"\b[A-F]\b", text) == sorted("ABCDE"[: strips - 1] * 2)
    assert ("Glue" in text) == (strips > 1)


def test_a_hole_is_inked_at_its_size_with_a_cross_to_punch(printed):
    (page,) = printed("--only template")
    (x, y), image = circles(page, 28)[0], picture(page)
    expected = pytest.approx([1.1, 15, 28.9], abs=0.2)
    assert lines_crossed(image, (x - 15, y + 0.6), across=30) == expected
    assert lines_crossed(image, (x + 0.6, y - 15), down=30) == expected


@pytest.mark.parametrize("sticker", [18, 25, 38])
def test_the_stencils_window_is_in_the_corner_away_from_the_star_and_moon(printed, sticker):
    (page,) = printed(f"--only stickers --sticker {sticker}")
    window, image = sticker + 1, picture(page)
    x, y = min(circles(page, window))
    expected = pytest.approx([window / 2 - 0.1, window / 2 + 2.6], abs=0.2)
    assert lines_crossed(image, (x, y), across=window / 2 + 4) == expected
    upwards = lines_crossed(image, (x, y - window / 2 - 4), down=window / 2 + 4)
    assert [window / 2 + 4 - line for line in reversed(upwards)] == expected
    assert "25 Clue tiles" in words(page)


@pytest.mark.parametrize(
    ("flags", "table", "shown"),
    [
        ((), "name: Window", "For staff Window On and off"),
        (("--name", " Cafe\u0301\n 2 "), "name: Window", "For staff Café 2 On and off"),
        (("--name", "W" * 40), "", "W" * 40),
        (("--name", ""), "name: Window", "For staff This table: On and off"),
        ((), "{name: Terrasse, language: fr}", "Pour le personnel Terrasse"),
        (("--language", "de"), "{name: Ecke, language: fr}", "Für das Personal Ecke"),
    ],
)
def test_the_staff_card_names_the_table(printed, flags, table, shown):
    (page,) = printed("--only staff", *flags, table=table)
    assert shown in words(page)


def test_a_table_with_no_name_is_not_named_after_the_laptop(run, file):
    assert "give --name" in run("--only staff")[1]
    assert "This table:" in words(pypdfium2.PdfDocument(file)[0])
    assert "--name" not in run("--only faces")[1] + run("--only staff --name Bar")[1]


def test_the_staff_card_has_every_sign_and_the_reset_line_of_the_staff_page(printed):
    (page,) = printed("--only staff")
    manual = (DOCS / "staff.md").read_text(encoding="utf-8")
    table = manual.partition("| Sign |")[2].partition("\n\n")[0]
    signs = re.findall(r"^\| (.+?) \|", table, re.MULTILINE)
    assert signs and [sign for sign in signs if sign not in words(page)] == []
    assert re.search(r"reset_pin: [\d-]+", manual)[0] in words(page)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("28", 28),
        (" 28,5\N{NO-BREAK SPACE}MM", 28.5),
        ("2.4cm", 24),
        (".75in", 19.05),
        ('1 1/8"', 28.575),
        ("7/8 in", 22.225),
    ],
)
def test_lengths_are_read_as_sellers_write_them(text, value):
    assert length(SIZES["hole"], text) == pytest.approx(value)


@pytest.mark.parametrize(
    ("flags", "status", "cause"),
    [
        ("--hole wide", 2, "--hole: 'wide' is not a length"),
        ("--hole nan", 2, "not a length"),
        ("--hole 1/0in", 2, "not a length"),
        ("--hole=-28", 2, "not a length"),
        ("--hole 1.125", 2, "--hole: 1.12 mm is out of range. Give from 6 mm to 100 mm."),
        ("--spacing 161", 2, "--spacing: 161 mm is out of range"),
        ("--sticker 0", 2, "--sticker: 0 mm is out of range"),
        ("--spacing 32.9", 1, "--hole is 28 mm, and their centres are 32.9 mm apart"),
        ("--face 50", 1, "--face is 50 mm, and their centres are 45 mm apart"),
        ("--face 50", 1, "--spacing of at least 55 mm"),
        ("--name 白", 1, "the font has no 白 (U+767D).\nNothing was written"),
        (f"--name {'W' * 200}", 1, "too long"),
    ],
)
def test_what_cannot_be_printed_is_named_and_the_old_file_stays(run, file, flags, status, cause):
    file.write_bytes(b"earlier")
    code, said, errors = run(flags)
    assert (code, said, file.read_bytes()) == (status, "", b"earlier")
    assert cause in errors.replace("\N{NO-BREAK SPACE}", " ")


def test_the_spacing_that_a_refusal_asks_for_is_taken(printed):
    assert printed("--only template --hole 1-1/8in --spacing 33.58")


def test_the_manual_gives_the_sizes_that_are_printed():
    build, printing = ((DOCS / name).read_text("utf-8") for name in ("build.md", "printing.md"))
    for name, size in SIZES.items():
        assert re.search(rf"`--{name}` \|.*\| {size.usual} mm \|", build)
        assert re.search(rf"`--{name} MM` \|.* {size.least} to {size.most} mm", printing)
    assert f"less than {LEAST_GAP} mm" in printing
