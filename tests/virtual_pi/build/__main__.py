"""Fetches and builds a release's parts ahead of time: `python -m tests.virtual_pi.build trixie`."""

import sys

from tests.virtual_pi.build.card import ingredients
from tests.virtual_pi.build.root import root_for

ingredients(sys.argv[1], root_for(sys.argv[1]))
