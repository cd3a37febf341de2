"""The flags that commands share."""

import argparse
import os
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from companion.bundled import APP
from companion.words import _

if TYPE_CHECKING:
    Commands: TypeAlias = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Commands = argparse._SubParsersAction

_SMALLEST_SIDE, _LARGEST_SIDE = 240, 4096


def add_folders(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", type=folder, metavar="DIR", help=_("the settings folder"))
    parser.add_argument("--data", type=folder, metavar="DIR", help=_("the data folder"))


def add_owners_key(parser: argparse.ArgumentParser) -> None:
    words = _("the OpenSSH key that signs your updates, if not the usual one")
    parser.add_argument("--key", type=folder, metavar="FILE", help=words)


def config_folder(args: argparse.Namespace) -> Path | None:
    """Returns None if no folder was named and the usual one does not exist."""
    named: Path | None = args.config
    if named:
        return named
    from platformdirs import user_config_path

    usual = user_config_path(APP)
    return usual if usual.exists() else None


def data_folder(args: argparse.Namespace) -> Path:
    named: Path | None = args.data
    if named:
        return named
    from platformdirs import user_data_path

    return user_data_path(APP)


def data_to_read(args: argparse.Namespace) -> Path:
    """Returns the data folder. Warns if a named one is missing, since it would read as empty."""
    data = data_folder(args)
    if args.data and not data.exists():
        print(_("No table has used {folder}. Check --data.").format(folder=data), file=sys.stderr)
    return data


def size(text: str) -> tuple[int, int]:
    given = re.fullmatch(r"(\d{1,5}) ?[x×] ?(\d{1,5})", text.strip().lower())
    if given and all(_SMALLEST_SIDE <= int(side) <= _LARGEST_SIDE for side in given.groups()):
        return int(given[1]), int(given[2])
    message = _("{text} is not a size. Write it as 800x480, each side from {least} to {most}.")
    raise argparse.ArgumentTypeError(
        message.format(text=repr(text), least=_SMALLEST_SIDE, most=_LARGEST_SIDE)
    )


def folder(text: str) -> Path:
    # Path.expanduser raises on an unknown ~user.
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111
