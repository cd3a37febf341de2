"""The bytes sent to a phone do not change when only what its player may not know changes."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from companion.bundled import bundled
from companion.games.doodads.dealer.notes import AUCTION_SEEN, DRAFTS, OfferDrafts
from companion.games.doodads.dealer.phone import page as dealer
from companion.games.doodads.dealer.rules.cards import ITEMS, Slot
from companion.games.doodads.dealer.rules.moves import Look, Peek
from companion.phones.seating import Seating
from companion.phones.wire import Hello
from tests.games.doodads.dealer import bots
from tests.games.doodads.dealer.test_secrets import LEAKS
from tests.games.doodads.screens.party import Party

SEATS = bots.SEATS[:3]


class Tap:
    """A line that keeps what it is sent."""

    address, is_seated = "tap", False

    def send(self, text):
        self.sent = text


@cache
def history():
    steps = list(bots.play(1, len(SEATS)))[:-1]
    return [move for _, move, _ in steps], [steps[0][0], *(after for _, _, after in steps)]


@pytest.fixture
def sent(switch_on):
    """What a seat's phone gets at a position, from the table's own secret."""
    party = Party(switch_on)
    party.press("Play", "Dealer", "3 players")
    table = party.table.table
    play, secret = table.play, table.phones
    tokens = {seat: Seating(play).give(seat) for seat in SEATS}

    def send(seat, moves, states, is_revealed, drafts):
        state, line = states[-1], Tap()
        play.moves, play.states = moves, states
        seen = f"{state.turn}/{state.phase}/{state.lots_settled}" if is_revealed else ""
        play.notes[AUCTION_SEEN], play.notes[DRAFTS] = seen, OfferDrafts(state.turn, drafts)
        play.show()
        secret.hear(line, Hello(tokens[seat]))
        secret.follow()
        secret.hang_up(line)
        assert "went wrong" not in line.sent
        return line.sent

    return send


def check(sent, count, changes, random):
    moves, states = history()
    moves, states = moves[:count], states[: count + 1]
    seat, is_revealed = random.choice(SEATS), random.random() < 0.8
    takers = [other for other in SEATS if other != seat]
    draft = {seat: random.choice(takers)} if random.random() < 0.3 else {}
    twin = states[-1]
    for change in changes:
        twin = change(twin, seat, random)
    other_moves = [
        Look(move.player, random.choice(ITEMS), Slot.FX)
        if isinstance(move, Peek | Look) and move.player != seat
        else move
        for move in moves
    ]
    other_drafts = draft | {takers[0]: seat}
    real = sent(seat, moves, states, is_revealed, draft)
    assert sent(seat, other_moves, [*states[:-1], twin], is_revealed, other_drafts) == real
    return real


@settings(
    derandomize=True,
    max_examples=300,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(seed=st.integers(0, 2**32))
def test_no_byte_depends_on_a_secret(sent, seed):
    random = Random(seed)
    text = check(sent, random.randint(1, len(history()[0])), LEAKS, random)
    for picture in {part.partition('"')[0] for part in text.split('"picture":"')[1:]}:
        assert (bundled("assets") / "art" / f"{picture}.svg").is_file()


@pytest.mark.parametrize("change", LEAKS)
def test_the_check_catches_a_page_that_leaks(sent, change, monkeypatch):
    def leaky(play, seat):
        return replace(
            dealer.dealer_page(play, seat), purse=repr(getattr(play.state, LEAKS[change]))
        )

    monkeypatch.setattr("companion.games.doodads.dealer.level.dealer_page", leaky)
    random, states = Random(0), history()[1]
    with pytest.raises(AssertionError, match="=="):
        for count in range(1, len(states)):
            if getattr(states[count], LEAKS[change]):
                check(sent, count, [change], random)
