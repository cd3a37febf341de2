"""A virtual table that holds the listed games. The demo and the tests start from here."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from companion.app.virtual_table import virtual_table_of
from companion.cli.games import catalogue
from companion.table.simulated.player import Player


def virtual_table(
    data: Path, config: Path | None = None, **options: Any
) -> AbstractContextManager[Player]:
    """`data` must be a scratch folder. The options are those of `virtual_table_of`."""
    return virtual_table_of(catalogue(), data, config, **options)
