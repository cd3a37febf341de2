"""Phones in real browsers, at a real `companion run` that is killed in mid-auction."""

import pytest

from tests.appliance.rig import Rig
from tests.support.browser import ENGINES


@pytest.fixture
def rig(tmp_path):
    rig = Rig(tmp_path / "rig")
    yield rig
    rig.kill()


def test_a_killed_table_keeps_every_seat_and_sealed_bid(rig, phones):
    def reach(words, *pressing):
        return rig.guest.until(lambda frame: words in " ".join(frame["texts"]), pressing)

    rig.start()
    texts = reach("Scan to take", "Later", "Phones", "2 players", "Dealer", "Play", "Doodads")[
        "texts"
    ]
    link = "{}/#{}".format(
        next(text for text in texts if text.startswith("http://127.0.0.1:")),
        "".join(filter(str.isdigit, texts)),
    )
    both = red, yellow = [phones.new(engine) for engine in ENGINES]
    for phone, seat in zip(both, ("Red", "Yellow"), strict=True):
        phone.sit(link, seat)
        phone.tap("Honker")
        phone.tap("Peek")
        phone.see("Now in your notebook")
    reach("Turn 1: Harvest", "Done", "Next")
    for phone in both:
        phone.tap("1 card")
        phone.tap("Buy")
        phone.see("Your harvest")
    reach("Turn 1: Market", "Next")
    yellow.enter("Your bid", value=4)
    yellow.tap("Seal it")
    yellow.see("Your bid of $4 is sealed.")
    red.tap("More: Your bid")

    rig.kill()
    for phone in both:
        phone.see("Looking for the table")
    rig.start()
    reach("Turn 1: Market", "Later", "Continue", "Doodads")
    both[0].until(lambda: not any(phone.text("#offline") for phone in both))
    assert "Your bid of $4 is sealed." in yellow.text()
    red.tap("Seal it")
    for phone in both:
        phone.see("Yellow $4 Red $1")
    assert "Traceback" not in rig.log, rig.log
