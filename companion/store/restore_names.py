"""What a restore leaves in the data folder until it is done. Every command looks for these."""

import os
from pathlib import Path

STAGING = ".restore"
JOURNAL = ".restore-journal"


def has_unfinished_restore(data: Path) -> bool:
    # Unlike Path.exists, this does not raise for a folder that cannot be read.
    return any(os.path.lexists(data / name) for name in (JOURNAL, STAGING))
