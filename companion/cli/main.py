"""The `companion` command. Each module in commands/ adds its own with `add_to`."""

import argparse
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module

from companion.app.errors import CannotStart
from companion.bundled import VERSION
from companion.cli import commands
from companion.cli.arguments import config_folder, data_folder
from companion.cli.errors import CommandError
from companion.cli.logs import start_logging
from companion.kiosk.staged_restore import finish_restore
from companion.owner.errors import OwnerError
from companion.settings.load import SettingsError
from companion.store.errors import StoreError
from companion.system.updates.errors import BadKey
from companion.words import _

_INTERRUPTED = 130
_EXPLAINED = (BadKey, CannotStart, CommandError, OwnerError, SettingsError, StoreError, OSError)


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    words = sys.argv[1:] if argv is None else argv
    args = _parser(*words[:1]).parse_args(words)
    start_logging()
    try:
        if "data" in args:
            finish_restore(data_folder(args), config_folder(args))
        status: int = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:  # Whoever read our output, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except _EXPLAINED as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _parser(command: str = "") -> argparse.ArgumentParser:
    """Builds the parser. If `command` names a known command, only that one is imported."""
    parser = argparse.ArgumentParser(
        prog="companion", description=_("A companion for the board games on your table.")
    )
    parser.add_argument("--version", action="version", version=f"Table Companion {VERSION}")
    choices = parser.add_subparsers(metavar="COMMAND", required=True)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in [command] if command in names else names:
        import_module(f"{commands.__name__}.{name}").add_to(choices)
    return parser
