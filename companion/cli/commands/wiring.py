import argparse
import sys

from companion.cli.arguments import Commands, add_folders
from companion.words import _


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("wiring", help=_("print a wiring diagram of the settings, as SVG"))
    add_folders(parser)
    parser.set_defaults(run=_draw)


def _draw(args: argparse.Namespace) -> int:
    from companion.cli.settings import settings_for_command
    from companion.settings.table import TableSettings
    from companion.system.installer.wiring import diagram

    settings = settings_for_command(args).of("table", TableSettings)
    sys.stdout.buffer.write(diagram(settings).encode())
    return 0
