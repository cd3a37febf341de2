"""The pictures, and the order of the work. `make virtual-pi-long` runs a whole first boot."""

import pytest
from PIL import Image

from companion.system.first_boot import setup
from companion.system.first_boot.display import Screen, frame, progress
from companion.system.first_boot.layout import BAR_COLOURS, PROBLEMS, Page
from companion.system.installer.steps import run
from companion.system.service import places

RED, BLUE, GREY, GREEN = (255, 0, 0), (0, 0, 255), (99, 99, 99), (0x56, 0xB8, 0x70)
PALETTE = bytes([*RED, *BLUE, *GREY * 254])


def shown(pixels, size, screen, share=0):
    content = frame(PALETTE + bytes(pixels), size, share, screen)
    assert len(content) == screen.stride * screen.height
    layout = {16: "BGR;16", 32: "BGRX"}[screen.bits]
    picture = Image.frombytes("RGB", screen[:2], content, "raw", layout, screen.stride)
    return [[picture.getpixel((x, y)) for x in range(screen.width)] for y in range(screen.height)]


@pytest.mark.parametrize("bits", [16, 32])
def test_a_picture_is_centred_and_its_edges_fill_the_screen(bits):
    rows = shown([0, 1, 1, 1], (2, 2), Screen(6, 4, bits, stride=8 * bits // 8))
    assert rows == [[RED] * 3 + [BLUE] * 3] * 2 + [[BLUE] * 6] * 2


def test_a_portrait_screen_gets_the_picture_turned_clockwise():
    rows = shown([0, 1, 1, 1, 1, 1], (3, 2), Screen(2, 3, 32, 8))
    assert rows == [[BLUE, RED], [BLUE, BLUE], [BLUE, BLUE]]


def test_the_bar_only_ever_grows_and_is_full_at_the_end():
    pages = [Page.NETWORK, Page.PACKAGES, Page.PROGRAM, Page.FINISHING, Page.READY]
    shares = [progress(page, seconds) for page in pages for seconds in (0, 60, 10**6)]
    assert shares == sorted(shares) and shares[-1] == 1
    assert shown(BAR_COLOURS, (30, 1), Screen(30, 1, 32, 120), 0.5) == [[GREEN] * 15 + [GREY] * 15]


@pytest.mark.parametrize(
    ("size", "picture"),
    [((3840, 2160), (1800, 1080)), ((720, 1280), (1200, 720)), ((320, 240), None)],
)
def test_the_largest_picture_that_fits_is_chosen(size, picture):
    assert Screen(*size, 16, 0).picture_size == picture


@pytest.mark.parametrize(
    ("network", "step", "shows", "ends"),
    [
        ([None], "true", [Page.PROGRAM], None),
        (["down"], "true", [], Page.NO_NETWORK),
        ([None, "down"], "false", [Page.PROGRAM], Page.NO_NETWORK),
        ([None, None], "false", [Page.PROGRAM], Page.FAILED),
    ],
)
def test_a_lost_network_is_told_from_another_fault(
    tmp_path, monkeypatch, network, step, shows, ends
):
    class Display(list):
        show = list.append

    monkeypatch.setattr(places, "SETUP", tmp_path)
    monkeypatch.setattr(setup, "_journal", lambda: b"the last lines\n")
    monkeypatch.setattr(setup, "obstacle", lambda action: None)
    monkeypatch.setattr(setup, "_reach_the_packages", iter(network).__next__)
    monkeypatch.setattr(setup, "_stages", lambda plans: [(Page.PROGRAM, [run(step)])])
    assert (setup._attempt(display := Display()), display) == (ends, shows)
    reports = [file.read_bytes()[-16:] for file in tmp_path.glob(PROBLEMS)]
    assert reports == ([b"the last lines\r\n"] if ends else [])
