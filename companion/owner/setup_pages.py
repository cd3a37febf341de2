"""The pages that a Pi shows while it installs itself. They are drawn here, where pygame is."""

import textwrap
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image, ImageColor

from companion.kiosk.pictures import vignette
from companion.system.first_boot.layout import BAR_COLOURS, PROBLEMS, SIZES, Page
from companion.system.service import places
from companion.ui import palette, type_scale
from companion.ui.display import Offscreen
from companion.ui.geometry import BLEED, SCREEN, STRIP, Box
from companion.ui.layout import inside
from companion.ui.scene import Drawing, Scene
from companion.ui.widgets import STORY_PICTURE, story
from companion.words import _

_TRACK = inside(STRIP, top=16, width=720, height=38)
_ADVICE = inside(STRIP, left=20, right=20, bottom=8, height=40)
_CONSOLE_COLUMNS = 56


class _Story(NamedTuple):
    picture: Drawing
    heading: str
    words: str
    advice: str
    has_bar: bool = True


def pack_pages(path: Path, table_name: str | None) -> None:
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        for page, told in _stories().items():
            paragraphs = (told.heading, told.words, told.advice)
            text = "\n\n".join(textwrap.fill(each, _CONSOLE_COLUMNS) for each in paragraphs)
            archive.writestr(page.words, f"{text}\n")
        for size in SIZES:
            display = Offscreen(size)
            for page, told in _stories().items():
                display.show(scene_of(page, table_name).shapes)
                picture = Image.frombytes("RGB", size, display.pixels())
                archive.writestr(page.picture(size), _indexed(picture, told.has_bar))


def scene_of(page: Page, table_name: str | None) -> Scene:
    scene, told = Scene(), _stories()[page]
    story(scene, told.picture, told.heading, told.words)
    if table_name:
        label = inside(STORY_PICTURE, bottom=-16, width=380, height=38)
        scene.plate(label, palette.WHITE, radius=label.height, outline=palette.INK)
        scene.text(table_name, label.inset(14, 3), type_scale.NOTE)
    scene.plate(STRIP.inset(-BLEED, 0), palette.INK, radius=0)
    if told.has_bar:
        scene.plate(_TRACK, palette.WHITE, radius=10)
    advice = _ADVICE if told.has_bar else STRIP.inset(20, 12)
    scene.text(told.advice, advice, type_scale.PROSE, palette.WHITE)
    return scene


def _stories() -> dict[Page, _Story]:
    leave_it = _("Leave it switched on. After a power cut, it picks up again.")
    return {
        Page.NETWORK: _Story(
            vignette("kiosk/sd-card", "kiosk/internet", "icons/help", palette.SKY),
            _("A new table!"),
            _("Step 1 of 4: looking for the internet."),
            leave_it,
        ),
        Page.PACKAGES: _Story(
            vignette("kiosk/internet", "kiosk/screen", "kiosk/speaker", palette.SKY),
            _("Fetching parts"),
            _("Step 2 of 4: what the screen, the sound and the reader need."),
            leave_it,
        ),
        Page.PROGRAM: _Story(
            vignette("icons/dice", "icons/star", "icons/moon", palette.LILAC),
            _("Unpacking the games"),
            _("Step 3 of 4: the games, their pictures and their voices."),
            leave_it,
        ),
        Page.FINISHING: _Story(
            vignette("icons/cog", "icons/press", "icons/reader"),
            _("Nearly there"),
            _("Step 4 of 4: the keys and the reader."),
            leave_it,
        ),
        Page.READY: _Story(
            vignette("icons/yes", "icons/players", "icons/dice"),
            _("Ready!"),
            _("The table restarts, and then asks a few questions."),
            leave_it,
        ),
        Page.NO_NETWORK: _Story(
            vignette("kiosk/internet", "icons/no", "icons/help", palette.PINK),
            _("No internet"),
            _(
                "The table needs it once, to set itself up. Plug in a network cable, or write the "
                "card again with the right Wi-Fi name and password."
            ),
            _("It keeps looking. A network with a sign-in page will not do."),
            has_bar=False,
        ),
        Page.FAILED: _Story(
            "table/oops",
            _("That did not work"),
            _("To see why, put the SD card in a laptop, and open {file} in {folder}.").format(
                file=PROBLEMS, folder=places.SETUP.name
            ),
            _("It tries again every two minutes."),
            has_bar=False,
        ),
    }


def _indexed(picture: Image.Image, has_bar: bool) -> bytes:
    own_colours = BAR_COLOURS.start
    indexed = picture.quantize(own_colours, Image.Quantize.FASTOCTREE)
    colours = bytes(indexed.getpalette() or ())[: own_colours * 3].ljust(own_colours * 3, b"\0")
    cells = _TRACK.inset(7).columns(len(BAR_COLOURS), gap=3) if has_bar else []
    for colour, cell in zip(BAR_COLOURS, cells, strict=False):
        indexed.paste(colour, _corners(cell, picture.width / SCREEN.width))
    return colours + bytes(ImageColor.getrgb(palette.MIST)) * len(BAR_COLOURS) + indexed.tobytes()


def _corners(box: Box, scale: float) -> tuple[int, int, int, int]:
    left, top, right, bottom = (round(at * scale) for at in (box.x, box.y, box.right, box.bottom))
    return left, top, right, bottom
