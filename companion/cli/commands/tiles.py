import argparse
from pathlib import Path

from companion.cli.arguments import Commands, add_folders, data_folder
from companion.words import _


def add_to(commands: Commands) -> None:
    verbs = commands.add_parser("tiles", help=_("work with the tiles' tags")).add_subparsers(
        metavar="COMMAND", required=True
    )
    scan = verbs.add_parser("scan", help=_("print each tag as it arrives, until Ctrl-C"))
    add_folders(scan)
    scan.set_defaults(run=_scan)

    export = verbs.add_parser("export", help=_("write which tag is on which tile, as CSV"))
    export.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help=_("standard output if left out")
    )
    add_folders(export)
    export.set_defaults(run=_export)

    load = verbs.add_parser("import", help=_("replace the boxes that a CSV file lists"))
    load.add_argument("file", type=Path, metavar="FILE", help=_("its columns: uid, box, tile"))
    add_folders(load)
    load.set_defaults(run=_import)


def _scan(args: argparse.Namespace) -> int:
    from companion.cli.tile_scan import scan_tiles

    scan_tiles(args)
    return 0


def _export(args: argparse.Namespace) -> int:
    from companion.cli.settings import table_name
    from companion.cli.tile_map import export_tiles

    export_tiles(data_folder(args), None if args.file == Path("-") else args.file, table_name(args))
    return 0


def _import(args: argparse.Namespace) -> int:
    from companion.cli.tile_map import import_tiles

    import_tiles(data_folder(args), args.file)
    return 0
