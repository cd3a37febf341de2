"""Installs the table as a service. It needs only the standard library, and runs from a checkout.

An older release runs `build` and `activate` during an update, so they must stay as they are.
"""

import argparse
import os
import sys
from pathlib import Path

from companion.bundled import bundled
from companion.system.installer.host import missing_packages, obstacle
from companion.system.installer.plans import Plans
from companion.system.installer.steps import carry_out
from companion.system.service import places
from companion.system.updates.errors import BadKey
from companion.system.updates.signing import public_key_in


def main() -> int:
    args = _parser().parse_args()
    plans = Plans(bundled("systemd").parent)
    os.umask(0o022)
    if args.action in ("build", "activate"):
        return _for_an_update(plans, args.action, args.slot)
    is_installing = args.action == "install"
    steps = list(
        plans.install(missing_packages(), args.key) if is_installing else plans.uninstall()
    )
    if args.dry_run:
        print(*(step.words for step in steps), "This was a dry run: nothing was done.", sep="\n")
        return 0
    if problem := obstacle(args.action):
        print(problem, file=sys.stderr)
        return 1
    if problem := carry_out(steps):
        print(f"{problem}\nSettings and data are safe. Mend it and try again.", file=sys.stderr)
        return 1
    if is_installing:
        print("The table is installed. Restart the Pi if the boot options changed.")
    else:
        print(f"The table is removed. {places.CONFIG}, {places.DATA} and their user are kept.")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="make")
    actions = parser.add_subparsers(dest="action", required=True)
    install, uninstall = actions.add_parser("install"), actions.add_parser("uninstall")
    for each in (install, uninstall):
        each.add_argument("--dry-run", action="store_true", help="show the plan, and do nothing")
    install.add_argument(
        "--key", type=_key, metavar="FILE.pub", help="take updates that this key has signed"
    )
    for name in ("build", "activate"):
        actions.add_parser(name).add_argument("slot", type=Path)
    return parser


def _key(name: str) -> bytes:
    try:
        return public_key_in(Path(name))
    except BadKey as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _for_an_update(plans: Plans, action: str, slot: Path) -> int:
    """Staff are shown the last line on standard error, which is the failed command's own."""
    missing = missing_packages() if action == "build" else []
    if carry_out(plans.fetch(missing)):
        print(f"It needs the internet, to fetch {', '.join(missing)}.", file=sys.stderr)
        return 1
    problem = carry_out(plans.build(slot) if action == "build" else plans.activate(slot))
    print(problem or "Done.")
    return 1 if problem else 0


if __name__ == "__main__":
    sys.exit(main())
