import argparse

from companion.cli.arguments import Commands, add_owners_key, folder
from companion.words import _


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("update", help=_("put this version on a stick, for your tables"))
    parser.add_argument("stick", type=folder, metavar="DIR", help=_("the USB stick"))
    add_owners_key(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from companion.cli.owners_key import private_key
    from companion.owner.program import this_release
    from companion.owner.update import make_update

    print(_("Fetching the Pi's packages. This takes a few minutes."), flush=True)
    file = make_update(args.stick, this_release(), private_key(args.key))
    message = _("{path} is ready. Eject the stick, and choose Update in each table's staff menu.")
    print(message.format(path=file))
    return 0
