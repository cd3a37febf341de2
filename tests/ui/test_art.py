"""SDL, which may stand in for ThorVG, drops much of SVG, so the art keeps to what it draws."""

import re
from xml.etree import ElementTree

import pytest

from companion.bundled import bundled
from companion.ui import palette
from companion.ui.art import render_picture
from companion.ui.geometry import SCREEN
from companion.ui.scene import Picture

ART = bundled("assets") / "art"
DRAWN = {"svg", "g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
COLOURS = {value for name, value in vars(palette).items() if name.isupper()}


@pytest.mark.parametrize("folder", sorted(path.name for path in ART.iterdir()))
def test_the_art_draws_and_keeps_to_the_palette(folder):
    paths = list((ART / folder).rglob("*.svg"))
    assert paths
    for path in paths:
        source = path.read_text(encoding="utf-8")
        root = ElementTree.fromstring(source)
        assert {element.tag.rpartition("}")[2] for element in root.iter()} <= DRAWN, path
        assert "width" not in root.attrib and "height" not in root.attrib, path
        assert set(re.findall(r'(?:fill|stroke)="([^"]*)"', source)) <= {*COLOURS, "none"}, path
        name = path.relative_to(ART).with_suffix("").as_posix()
        sprite = render_picture(Picture(SCREEN, name, 0, 1, 1), (64, 64))
        assert max(sprite.get_size()) == 64, path
        assert max(sprite.get_bounding_rect().size) > 16, path
