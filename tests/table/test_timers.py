import pytest

from hardware.keys import Key
from tests.support.counting import Blank, begin


class Kitchen(Blank):
    def __init__(self, play):
        super().__init__(play)
        self.heard = []

    def cook(self, name, seconds):
        self.timers.set(name, seconds, lambda: self.heard.append((name, round(self.age, 2))))

    def on_uncovered(self):
        self.heard.append("uncovered")


@pytest.fixture
def screen(table):
    begin(table, Kitchen)
    return table.screen


def test_timers_ring_once_each_in_order_and_at_their_own_time(table, screen):
    screen.cook("rice", 7.5)
    screen.cook("egg", 3)
    table.wait(2)
    assert screen.timers.left("egg") == pytest.approx(1)
    table.wait(60)
    assert screen.heard == [("egg", 3), ("rice", 7.5)]
    assert screen.timers.left("egg") is None


def test_a_timer_can_be_replaced_reset_and_cancelled(table, screen):
    for name in ("replaced", "reset", "cancelled", "moved to never"):
        screen.cook(name, 3)
    table.wait(2)
    screen.cook("replaced", 10)
    screen.timers.reset("reset")
    screen.timers.cancel("cancelled")
    screen.timers.set_at("moved to never", None, pytest.fail)
    table.wait(18)
    screen.timers.reset("reset")
    table.wait(10)
    assert screen.heard == [("reset", 5), ("replaced", 12), ("reset", 23)]


def test_a_mistyped_name_is_named(screen):
    with pytest.raises(LookupError, match="'eg' cannot be reset"):
        screen.timers.reset("eg")


@pytest.mark.parametrize(
    ("keeps_time", "heard"),
    [(False, ["uncovered", ("egg", 10.5)]), (True, [("egg", 3), "uncovered"])],
)
def test_a_covered_screens_timer_waits_unless_it_keeps_time(table, screen, keeps_time, heard):
    screen.keeps_time_when_covered = keeps_time
    screen.cook("egg", 3)
    table.press(Key.MENU)
    table.wait(10)
    table.press("Resume")
    assert screen.heard == heard


def test_timers_end_with_their_screen(table, screen):
    screen.cook("egg", 3)
    screen.play.make(1)
    table.wait(10)
    assert screen.heard == []


def test_screens_that_keep_replacing_each_other_cannot_hang_the_table(table, monkeypatch):
    begin(table)
    table.proofreader.expects_oops = True
    monkeypatch.setattr(Blank, "keep_up", lambda screen: screen.play.show())
    table.wait(0.1)
    assert table.shows("Oops")
