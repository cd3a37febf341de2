"""The staff's page is pinned up beside the table, so it must fit one side of a sheet."""

import re
from pathlib import Path

import pytest
from fpdf import FPDF
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from companion.printing.paper import PAPERS

PAGE = Path(__file__).parents[1] / "docs/staff.md"
MARGIN = 12.7
POINTS = {"h1": 16, "h2": 12, "text": 10}
LINE, GAP = 4.25, 1.5
"""In millimetres. The lines are 12 points apart."""


def laid_out(markdown, paper):
    """Sets the page in Helvetica, whose widths are built in, and so the same on every machine."""
    pdf = FPDF(format=paper)
    pdf.core_fonts_encoding = "windows-1252"
    pdf.set_margin(MARGIN)
    pdf.add_page()
    for block in SyntaxTreeNode(MarkdownIt().enable("table").parse(markdown)).children:
        pdf.set_font("helvetica", size=POINTS["text"])
        match block.type:
            case "heading":
                pdf.set_font(style="B", size=POINTS[block.tag])
                paragraph(pdf, *texts(block), line=pdf.font_size * 1.4)
            case "paragraph":
                paragraph(pdf, *texts(block))
            case "ordered_list" | "bullet_list":
                for item in texts(block):
                    paragraph(pdf, item, indent=6)
            case "table":
                table(pdf, [texts(row) for row in block.walk() if row.type == "tr"])
            case other:
                raise NotImplementedError(f"teach this test to lay out a {other}")
        pdf.ln(GAP)
    return pdf


def texts(block):
    """Keeps the marks for bold, which is wider, and drops the rest."""
    sources = [node.content for node in block.walk() if node.type == "inline"]
    plain = [re.sub(r"\]\(.*?\)|[\[`]|(?<!\*)\*(?!\*)", "", source) for source in sources]
    return [" ".join(text.replace("→", "—").split()) for text in plain]


def paragraph(pdf, text, line=LINE, indent=0):
    pdf.set_x(MARGIN + indent)
    pdf.multi_cell(0, line, text, align="L", markdown=True, new_x="LMARGIN")


def table(pdf, rows):
    first = max(pdf.get_string_width(row[0]) for row in rows) + 4
    others = len(rows[0]) - 1
    widths = [first, *[(pdf.epw - first) / others] * others]
    style = {"line_height": LINE, "padding": (0.4, 1), "text_align": "L", "markdown": True}
    with pdf.table(rows, col_widths=widths, **style):
        pass


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
def test_the_staff_page_fits_one_side_at_ten_points(paper):
    pdf = laid_out(PAGE.read_text(encoding="utf-8"), paper)
    assert pdf.pages_count == 1, f"it runs about {(pdf.y - MARGIN) // LINE:.0f} lines over"


@pytest.mark.parametrize("more", ["A line.\n\n", "1. A step.\n", "| A row | of words |\n"])
def test_a_page_that_has_grown_is_noticed(more):
    head = "| A | B |\n|---|---|\n" if more.startswith("|") else ""
    assert laid_out(head + more * 20, PAPERS["a4"]).pages_count == 1
    assert laid_out(head + more * 70, PAPERS["a4"]).pages_count == 2
