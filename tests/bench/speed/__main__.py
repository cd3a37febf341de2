"""Measures the table's speed: `make bench`, or `make bench ARGS="starts egg"` for some of it."""

import argparse
import os
import platform
import tempfile
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from tests.bench.speed import animations, beside_pibooth, history, in_play, phones, wander
from tests.bench.speed.installs import ENVIRONMENTS, install_both
from tests.bench.speed.processes import VIDEO
from tests.bench.speed.report import line

PARTS = {
    part.__name__: part
    for part in (
        *(beside_pibooth.sessions, beside_pibooth.starts),
        *(wander.wander, wander.large_displays, animations.animations),
        *(in_play.egg, in_play.buzzer, in_play.tags, in_play.hints, phones.phones),
        *(history.many_games, history.long_game),
    )
}


def main():
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    names = parser.parse_args().parts or PARTS
    if unknown := [name for name in names if name not in PARTS]:
        parser.error(f"there is no part called {unknown[0]}; choose from {', '.join(PARTS)}")
    install_both()
    print(
        f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}, "
        f"video driver {VIDEO}, load {os.getloadavg()[0]:.2f}\n"
    )
    print(line("Measure (medians, unless it says otherwise)", "Ours", "Beside", "Ratio", "Target"))
    for name in names:
        # On the checkout's disk, since /tmp may be memory, where saving a move costs nothing.
        with tempfile.TemporaryDirectory(dir=ENVIRONMENTS) as folder:
            for row in PARTS[name](Path(folder)):
                print(row, flush=True)
    print(f"\nLoad at the end: {os.getloadavg()[0]:.2f}")


main()
