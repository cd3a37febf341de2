"""Makes an installed card ahead of time: `python -m tests.virtual_pi.build trixie pi5`."""

import sys

from tests.virtual_pi.build.installed import installed_card

installed_card(*sys.argv[1:])
