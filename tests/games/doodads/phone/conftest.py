import pytest

from tests.games.doodads.screens.party import Party
from tests.support.phones import LOOPBACK, Cafe


@pytest.fixture
def gather(switch_on):
    """Starts a game for three, with phones in some seats."""

    def start(level, *seats):
        party = Party(switch_on, settings=LOOPBACK)
        cafe.table = party.table
        party.begin(level, 3)
        party.press("Phones")
        phones = [cafe.sit(seat) for seat in seats]
        party.press("Done")
        return party, *phones

    cafe = Cafe()
    yield start
    cafe.close()
