"""The settings of kiosk.yaml."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated

from companion.settings.fields import Conflict, Duration, Group, one_of
from companion.words import _


class KioskSettings(Group, frozen=True):
    attract_after: Duration
    dim_after: Duration
    hidden_games: tuple[str, ...]
    reset_pin: str | None


@cache
def kiosk_schema(games: tuple[str, ...]) -> type[KioskSettings]:
    """Returns a settings struct that checks against `games`, which the kiosk cannot import."""

    class Checked(KioskSettings, frozen=True):
        hidden_games: tuple[Annotated[str, one_of(lambda: games)], ...]

        def conflicts(self) -> Iterator[Conflict]:
            if set(self.hidden_games) >= set(games):
                yield Conflict(("hidden_games",), _("Every game is hidden. Leave at least one."))

    return Checked
