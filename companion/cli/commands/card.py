import argparse
import sys

from companion.cli.arguments import Commands, add_owners_key, folder
from companion.words import _, languages

_OPTIONS = ("name", "language", "place")


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("card", help=_("make a new SD card install the table by itself"))
    parser.add_argument("boot", type=folder, metavar="DIR", help=_("the card's drive, bootfs"))
    parser.add_argument("--name", help=_("what staff call this table"))
    parser.add_argument("--language", type=str.lower, choices=languages(), help=_("its language"))
    parser.add_argument("--place", choices=("cafe", "home"), help=_("where it will stand"))
    parser.add_argument(
        "--config", type=folder, metavar="DIR", help=_("a settings folder to give it")
    )
    add_owners_key(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from companion.app.settings import schemas_of
    from companion.cli.games import catalogue
    from companion.cli.owners_key import public_key
    from companion.owner.card import check_card, prepare_card
    from companion.owner.imager import names_a_user

    check_card(args.boot)
    options = {name: value for name in _OPTIONS if (value := getattr(args, name)) is not None}
    prepare_card(args.boot, schemas_of(catalogue()), args.config, options, public_key(args.key))
    print(_("The card is ready. Eject it, put it in the Pi, and switch on."))
    if not names_a_user(args.boot):
        warning = _(
            "If this card is new, write it again first, and give Imager a user and your Wi-Fi. "
            "With no user, the Pi waits for a keyboard."
        )
        print(warning, file=sys.stderr)
    return 0
