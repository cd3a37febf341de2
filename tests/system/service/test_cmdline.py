"""cmdline.txt as owners keep it. `<...>` marks what a PN532 on the header needs taken out."""

import re
from contextlib import suppress

import pytest

from companion.system.service import boot_options
from companion.system.service.boot_options import options_for, set_boot_options

UART = options_for({"reader": {"kind": "pn532", "port": None}})
CONFIG = b"dtparam=audio=on\n"
SERIAL = "console=serial0,115200"
REST = "console=tty1 root=PARTUUID=1-02 rootwait"
LIVE, OLD = f"<{SERIAL} >{REST}", f"{SERIAL} console=tty1 root=PARTUUID=9-02 rootwait"
SHAPES = {
    "old line below": f"{LIVE}\n#{OLD}\n",
    "old line below, not commented": f"{LIVE}\n{OLD}\n",
    "crlf": f"{LIVE}\r\n#{OLD}\r\n",
    "cr": f"{LIVE}\r{OLD}\r",
    "bom": f"\ufeff{LIVE}\r\n#{OLD}",
    "no final newline": LIVE,
    "blank line first": f" \n\n{LIVE}\n{OLD}\n",
    "comment first": f"\ufeff# {OLD}\n{LIVE}\n",
    "tabs and spaces": f"  <{SERIAL}\t  >root=/dev/sda2\t\trootwait  \n",
    "in the middle": f"console=tty1<  \t{SERIAL}> root=/dev/sda2\n",
    "at the end": f"{REST}< {SERIAL}>\r\n",
    "twice": f"<{SERIAL}  console=ttyS0 >quiet quiet< {SERIAL}> quiet\n",
    "quoted, and not ascii": f'name="à {SERIAL} b"< {SERIAL}> console=ttyAMA10\n',
    "only in the old line": f"{REST}\n{OLD}\n",
    "alone": f"{SERIAL}\n{OLD}\n",
    "a stray zero": f"{LIVE}\n\0#{OLD}\n",
    "empty": "",
}
every_shape = pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)


def whole(shape):
    return re.sub("[<>]", "", shape).encode()


def cut(shape):
    return re.sub("<.*?>", "", shape).encode()


class Card:
    def __init__(self, boot):
        self.boot, self.config, self.cmdline = boot, boot / "config.txt", boot / "cmdline.txt"

    def hold(self, cmdline, config=CONFIG):
        self.config.write_bytes(config)
        self.cmdline.write_bytes(cmdline)

    def set(self, options):
        """Returns both files. A second pass must change nothing, or the Pi would keep rebooting."""
        set_boot_options(self.boot, options)
        assert not set_boot_options(self.boot, options)
        return self.cmdline.read_bytes(), self.config.read_bytes()


@pytest.fixture
def card(tmp_path):
    return Card(tmp_path)


@every_shape
def test_only_the_live_line_changes_and_all_comes_back(card, shape):
    card.hold(whole(shape))
    cmdline, config = card.set(UART)
    assert cmdline == cut(shape)
    assert max(map(len, config.splitlines())) <= 78  # The firmware's oldest limit.
    assert card.set([]) == (whole(shape), CONFIG)


@pytest.mark.parametrize("config", [b"", b"a=1", b"a=1\r\nb=2", b"a=1\r", b"\xef\xbb\xbfa=1\n\n"])
def test_config_txt_comes_back_however_it_ended(card, config):
    card.hold(whole(LIVE), config)
    assert re.search(rb"^# BEGIN", card.set(UART)[1], re.MULTILINE)
    card.set(["dtparam=spi=on"])
    assert card.set([])[1] == config


def test_a_line_added_below_the_block_is_not_joined_to_the_one_above(card):
    card.hold(whole(LIVE), b"a=1")
    card.config.write_bytes(card.set(UART)[1] + b"b=2\n")
    assert card.set([])[1] == b"a=1\nb=2\n"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_utf_16_is_left_alone(card, encoding):
    cmdline, config = f"{OLD}\r\n".encode(encoding), "a=1\r\n".encode(encoding)
    card.hold(cmdline)
    assert card.set(UART)[0] == cmdline
    assert card.set([]) == (cmdline, CONFIG)
    card.hold(whole(LIVE), config)
    assert card.set(UART) == (whole(LIVE), config)


@pytest.mark.parametrize(
    ("old", "new"),
    [(b"quiet", b"a b quiet"), (b"quiet ", b""), (b"tty1", b"tty3"), (b"\n", b" splash\r\n")],
)
def test_the_owners_edit_in_between_is_kept_and_costs_no_restart(card, old, new):
    original = f"quiet console=tty1 {SERIAL} root=/dev/sda2\n".encode()
    card.hold(original)
    card.cmdline.write_bytes(card.set(UART)[0].replace(old, new))
    assert not set_boot_options(card.boot, UART)
    assert card.set([]) == (original.replace(old, new), CONFIG)


@every_shape
@pytest.mark.parametrize("interrupted", [UART, []], ids=["installing", "uninstalling"])
@pytest.mark.parametrize("boots_again", [True, False])
def test_a_power_cut_between_the_writes_loses_nothing(
    card, monkeypatch, shape, interrupted, boots_again
):
    def write_and_die(path, content):
        path.write_bytes(content)
        raise InterruptedError

    card.hold(whole(shape))
    card.set([] if interrupted else UART)
    with monkeypatch.context() as patch, suppress(InterruptedError):
        patch.setattr(boot_options, "replace_file", write_and_die)
        set_boot_options(card.boot, interrupted)
    if boots_again:
        assert card.set(UART)[0] == cut(shape)
    assert card.set([]) == (whole(shape), CONFIG)


RELEASED_CONFIG = (
    CONFIG
    + "\n".join(
        [
            "# BEGIN table-companion: rewritten from its settings at each boot",
            f"# Taken out of cmdline.txt: {SERIAL}",
            *("[all]", *UART, "[all]"),
            "# END table-companion\n",
        ]
    ).encode()
)


@pytest.mark.parametrize("upgraded_first", [True, False])
@pytest.mark.parametrize(
    ("left", "shape"),
    [
        (f"{REST}\n", f"{LIVE}\n"),
        (f"{REST} #{OLD}\n", f"{LIVE}\n#{OLD}\n"),
        (f"{REST} # root=/dev/sda2\n", f"{LIVE}\n# root=/dev/sda2\n"),
        (f"{REST} #quiet splash\n", f"{LIVE} #quiet splash\n"),
        ("a #root=/dev/sda1 root=/dev/sda2\n", f"<{SERIAL} >a #root=/dev/sda1 root=/dev/sda2\n"),
    ],
)
def test_an_earlier_releases_work_is_undone_and_its_joined_lines_parted(
    card, left, shape, upgraded_first
):
    card.hold(left.encode(), RELEASED_CONFIG)
    if upgraded_first:
        assert card.set(UART) == (cut(shape), RELEASED_CONFIG)
    assert card.set([]) == (whole(shape), CONFIG)
