"""Adds our first-boot step to what Raspberry Pi Imager left on a card, and keeps all of that."""

import json
from pathlib import Path
from typing import Any

import yaml

from companion.system.first_boot.layout import HOOK
from companion.system.service import places
from companion.system.service.cmdline import live_line, with_words_added

_HOOK = (places.SETUP / HOOK).as_posix()
_RUN_HOOK = f"[ ! -e {_HOOK} ] || sh {_HOOK}"
# Not runcmd, which cloud-init never tries again after a power cut.
_BOOT_COMMAND = f"{_RUN_HOOK} --now"
_KERNEL_WORDS = (
    f"systemd.run={_HOOK} systemd.run_success_action=reboot systemd.unit=kernel-command-line.target"
)


def first_boot_edit(boot: Path) -> tuple[str, bytes] | None:
    """Returns the one file to change, and its new content. None if the step is there already."""
    cmdline, script, user_data = (
        _read(boot / name) for name in ("cmdline.txt", "firstrun.sh", "user-data")
    )
    if script and "/firstrun.sh" in live_line(cmdline):
        name, old, new = "firstrun.sh", script, _with_line_at_the_top(script)
    elif merged := _with_boot_command(user_data):
        name, old, new = "user-data", user_data, merged
    else:
        has_words = _KERNEL_WORDS in live_line(cmdline)
        name, old = "cmdline.txt", cmdline
        new = cmdline if has_words else with_words_added(cmdline, _KERNEL_WORDS)
    return None if new == old else (name, new.encode(errors="surrogateescape"))


def names_a_user(boot: Path) -> bool:
    """Without one, Raspberry Pi OS asks for a user on its screen, and waits for a keyboard."""
    settings = _parsed(_read(boot / "user-data")) or {}
    return (
        bool(settings.get("user") or settings.get("users"))
        or "userconf" in _read(boot / "firstrun.sh")
        or any((boot / name).exists() for name in ("userconf", "userconf.txt", "custom.toml"))
    )


def _with_line_at_the_top(script: str) -> str:
    """The script ends by deleting itself, and Raspberry Pi OS cuts off whatever follows that."""
    if _RUN_HOOK in script:
        return script
    first, _newline, rest = script.partition("\n")
    return f"{first}\n{_RUN_HOOK}\n{rest}"


def _with_boot_command(text: str) -> str | None:
    """Only adds lines, so comments stay. None if that would not give exactly the meaning wanted."""
    before = _parsed(text)
    if before is None or not isinstance(commands := before.get("bootcmd", []), list):
        return None
    if _BOOT_COMMAND in commands:
        return text
    item, lines = f"- {json.dumps(_BOOT_COMMAND)}\n", text.removesuffix("\n").split("\n")
    lines = [f"{line}\n" for line in lines]
    if "bootcmd" in before and (root := yaml.compose(text)):
        start = next(value for key, value in root.value if key.value == "bootcmd").start_mark
        lines.insert(start.line, " " * start.column + item)
    else:
        lines.append(f"\nbootcmd:\n  {item}")
    merged = "".join(lines)
    return merged if _parsed(merged) == before | {"bootcmd": [_BOOT_COMMAND, *commands]} else None


def _parsed(user_data: str) -> dict[str, Any] | None:
    if not user_data.startswith("#cloud-config"):
        return None
    try:
        settings = yaml.safe_load(user_data) or {}
    except yaml.YAMLError:
        return None
    return settings if isinstance(settings, dict) else None


def _read(path: Path) -> str:
    return path.read_bytes().decode(errors="surrogateescape") if path.is_file() else ""
