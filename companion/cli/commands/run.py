import argparse

from companion.app import garbage_collection
from companion.cli.arguments import Commands, add_folders, config_folder, data_folder, size
from companion.words import _
from hardware.deferred import deferring


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("run", help=_("run the table"))
    add_folders(parser)
    shape = parser.add_mutually_exclusive_group()
    shape.add_argument("--size", type=size, metavar="WxH", help=_("the window's size in pixels"))
    shape.add_argument(
        "--service", action="store_true", help=_("as systemd runs it: full screen, with no way out")
    )
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    garbage_collection.begin_loading()
    garbage_collection.share_one_heap()
    from companion.app.fault_log import keeping_faults

    # gpiozero needs it only to look for pin libraries, and it would take 1.4 MB.
    with deferring("importlib.metadata", functions=("entry_points",)):
        import gpiozero.pins.mock  # noqa: F401

    data = data_folder(args)
    with keeping_faults(data):
        from companion.app.real_table import run_service, run_table
        from companion.cli.games import catalogue

        if args.service:
            run_service(catalogue(), config_folder(args), data)
        else:
            run_table(catalogue(), config_folder(args), data, args.size)
    return 0
