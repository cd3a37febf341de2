"""Our block in the Pi's config.txt, and the serial console in its cmdline.txt."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from companion.system.service.cmdline import Taken, part_joined_lines, put_back, take_console
from companion.system.service.files import replace_file

_BEGIN = "# BEGIN table-companion: rewritten from its settings at each boot"
_END = "# END table-companion"
# If an end marker was deleted by hand, its block must not swallow the lines up to the next.
_BLOCK = re.compile(rf"^{_BEGIN}(?:(?!{_BEGIN}).)*?^{_END}(\r?\n|\Z)", re.MULTILINE | re.DOTALL)
_TAKEN = "# Taken out of cmdline.txt: "
_ENDED_A_LINE = "# The line above this block had no line end."
HEADER_PORTS = (None, "/dev/serial0", "/dev/ttyAMA0", "/dev/ttyS0")
_UART = (
    *("[pi3]", "enable_uart=1", "[pi4]", "enable_uart=1", "[pi02]", "enable_uart=1"),
    *("[pi5]", "dtoverlay=uart0-pi5"),
)


def options_for(table: Mapping[str, Any]) -> list[str]:
    """The lines that the settings of table.yaml need."""
    reader, lines = table["reader"], []
    if table.get("digits", {}).get("enabled"):
        lines.append("dtparam=i2c_arm=on")
    if reader["kind"] == "rc522":
        lines.append("dtparam=spi=on")
    if reader["kind"] == "pn532" and reader["port"] in HEADER_PORTS:
        lines += _UART
    return lines


def set_boot_options(boot: Path, options: Sequence[str]) -> bool:
    """Returns whether anything changed. With no options, both files are as we found them."""
    config_file, cmdline_file = boot / "config.txt", boot / "cmdline.txt"
    if not (config_file.exists() and cmdline_file.exists()):
        return False
    config, cmdline = _read(config_file), _read(cmdline_file)
    if _is_utf_16(config):
        return False
    needs_uart = _UART[-1] in options
    wanted, taken = _edited(cmdline, _taken_in(config), needs_uart)
    writes = [
        (config_file, config, _with_block(config, options, taken)),
        (cmdline_file, cmdline, wanted),
    ]
    # Written in this order, the files never lose the console's options to a power cut.
    ordered = writes if needs_uart else writes[::-1]
    changes = [(path, new) for path, old, new in ordered if new != old]
    for path, text in changes:
        replace_file(path, text.encode("latin-1"))
    return bool(changes)


def _taken_in(config: str) -> list[Taken]:
    """Reads the words taken from cmdline.txt, as noted in our block, or anywhere without one."""
    block = _BLOCK.search(config)
    notes = re.findall(rf"^{_TAKEN}(\S[^\r\n]*)", block[0] if block else config, re.MULTILINE)
    return list(map(Taken.from_note, notes))


def _edited(cmdline: str, taken: list[Taken], needs_uart: bool) -> tuple[str, list[Taken]]:
    if _is_utf_16(cmdline):
        return cmdline, taken
    if not all(one.has_place for one in taken):
        cmdline = part_joined_lines(cmdline)
    return take_console(cmdline, taken) if needs_uart else (put_back(cmdline, taken), [])


def _with_block(config: str, options: Sequence[str], taken: Sequence[Taken]) -> str:
    if found := _BLOCK.search(config):
        head, old, tail = config[: found.start()], found[0].splitlines(), config[found.end() :]
        newline, ended_a_line = "\r\n" if "\r\n" in found[0] else "\n", _ENDED_A_LINE in old
    else:
        newline, ended_a_line = "\n", bool(config) and not config.endswith("\n")
        head, old, tail = config + newline * ended_a_line, [], ""
    if not options:
        return head.removesuffix(newline) if ended_a_line and not tail else head + tail
    notes = [_ENDED_A_LINE] * ended_a_line + [_TAKEN + one.note for one in taken]
    lines = [_BEGIN, *notes, "[all]", *options, "[all]", _END]
    return config if lines == old else head + newline.join(lines) + newline + tail


def _is_utf_16(text: str) -> bool:
    """Whether the file is UTF-16, which adding single bytes would ruin."""
    return text.startswith(("\xff\xfe", "\xfe\xff")) or "\0" in text[:2]


def _read(path: Path) -> str:
    """Reads as Latin-1, which preserves every byte whatever editor wrote the file."""
    return path.read_bytes().decode("latin-1")
