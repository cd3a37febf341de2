import pytest

from tests.games.doodads.screens.party import Party


@pytest.fixture
def sit_down(switch_on):
    """Starts a game of Doodads at a level, for so many players."""

    def start(level, players=3, recipes="The board", **options):
        party = Party(switch_on, **options)
        party.begin(level, players, recipes)
        return party

    return start
