"""What every reader must get right. A new driver joins with a rig in conftest.py."""

import logging

import pytest

from hardware.readers.events import (
    PhoneSeen,
    ReaderFailed,
    ReaderReady,
    TagArrived,
    TagLeft,
    TagsPiled,
)
from hardware.readers.watcher import EAGER_POLL_SECONDS, IDLE_POLL_SECONDS, TagWatcher

FROG, OWL, FOX = "04A1B2C3D4E5F6", "04A1B200000001", "0012345670AB00"


def only(*rigs):
    return pytest.mark.parametrize("rig", rigs, indirect=True)


class Bench:
    def __init__(self, pad, reader, clock):
        self.pad, self.clock, self.events = pad, clock, []
        self.watcher = TagWatcher(reader, clock, self.events.append)

    def watch(self, seconds, every=EAGER_POLL_SECONDS):
        """What happened meanwhile, as kinds of event, with the UID if there is one."""
        self.events.clear()
        for _ in range(round(seconds / every)):
            self.clock.now += every
            self.watcher.step()
        return [(type(e), e.uid) if hasattr(e, "uid") else type(e) for e in self.events]

    def rest(self, uid):
        self.pad.lay(uid)
        assert self.watch(0.05) == [(TagArrived, uid)]


@pytest.fixture
def bench(rig, clock):
    bench = Bench(*rig, clock)
    assert bench.watch(0.1) == [ReaderReady]
    yield bench
    bench.watcher.stop()


def test_a_tile_resting_for_ten_minutes_arrives_once_and_logs_nothing(bench, caplog):
    caplog.set_level(logging.INFO)
    bench.pad.lay(FROG)
    assert bench.watch(600, every=1) == [(TagArrived, FROG)]
    assert caplog.messages == []


@pytest.mark.parametrize("every", [EAGER_POLL_SECONDS, IDLE_POLL_SECONDS])
def test_a_tile_that_misses_every_other_poll_arrives_once(bench, every):
    bench.pad.miss_polls(every=2)
    bench.pad.lay(FROG)
    assert bench.watch(3, every) == [(TagArrived, FROG)]


def test_a_tile_is_gone_only_after_500_ms_and_can_then_come_again(bench):
    bench.rest(FROG)
    bench.pad.lift()
    assert bench.watch(0.5) == []
    assert bench.watch(0.1) == [(TagLeft, FROG)]
    bench.rest(FROG)


@pytest.mark.parametrize(
    "uid", [OWL, FOX, "08123456789ABC", "DEADBEEF", "8804A1B2", "04A1B288D4E5F6"]
)
def test_a_quick_swap_brings_the_new_tile_within_150_ms_with_its_whole_uid(bench, uid):
    bench.rest(FROG)
    bench.pad.lift()
    bench.pad.lay(uid)
    assert bench.watch(0.15) == [(TagLeft, FROG), (TagArrived, uid)]
    assert bench.watch(1) == []


@only("pn532", "pcsc")  # pi-rc522 stops at seven bytes.
def test_a_ten_byte_uid_arrives_whole(bench):
    bench.rest("04" + "5A" * 9)


def test_a_phone_is_reported_once_a_visit_and_is_never_a_tile(bench):
    for _ in range(2):
        bench.pad.lay_phone()
        assert bench.watch(3) == [PhoneSeen]
        bench.pad.lift()
        assert bench.watch(3) == []


def test_a_pile_is_reported_once_and_the_tile_left_from_it_counts(bench):
    bench.rest(FROG)
    bench.pad.lay(OWL)
    assert bench.watch(3) == [TagsPiled]
    bench.pad.lift(FROG)
    assert bench.watch(0.7) == [(TagLeft, FROG), (TagArrived, OWL)]
    assert bench.watch(2) == []


def test_a_tile_that_counted_before_the_pile_does_not_count_again(bench):
    bench.rest(FROG)
    bench.pad.lay(OWL)
    assert bench.watch(1) == [TagsPiled]
    bench.pad.lift(OWL)
    assert bench.watch(2) == []


@pytest.mark.parametrize("every", [EAGER_POLL_SECONDS, IDLE_POLL_SECONDS])
@pytest.mark.parametrize("others", [1, 2, 4, 24])
def test_a_pile_of_any_depth_lifted_whole_brings_no_arrival(bench, others, every):
    bench.rest(FROG)
    for number in range(others):
        bench.pad.lay(f"04{number:012X}")
    during = bench.watch(60 * every, every)
    bench.pad.lift()
    assert during + bench.watch(max(1, 5 * every), every) == [TagsPiled, (TagLeft, FROG)]


@pytest.mark.parametrize("damage", ["send_bad_checksum", "send_half_frame"])
def test_a_damaged_frame_is_no_failure_and_the_next_poll_is_read(bench, damage, caplog):
    getattr(bench.pad, damage)()
    bench.pad.lay(FROG)
    assert bench.watch(0.05) == []
    assert bench.watch(0.05) == [(TagArrived, FROG)]
    assert caplog.messages == []


def test_an_unplugged_reader_is_reported_once_and_its_tile_rests_on(bench, caplog):
    bench.rest(FROG)
    bench.pad.unplug()
    assert bench.watch(1000, every=1) == [ReaderFailed]
    assert len(caplog.messages) == 1
    bench.pad.plug_in()
    assert bench.watch(2) == [ReaderReady]


def test_a_tile_swapped_while_the_reader_was_away_is_noticed(bench):
    bench.rest(FROG)
    bench.pad.unplug()
    assert bench.watch(0.2) == [ReaderFailed]
    bench.pad.lift()
    bench.pad.lay(OWL)
    bench.pad.plug_in()
    assert bench.watch(2) == [ReaderReady, (TagLeft, FROG), (TagArrived, OWL)]


@only("pn532", "rc522")  # Through PC/SC, a silent reader blocks: see test_pcsc.py.
def test_a_silent_reader_is_reported_and_reconnected(bench):
    bench.pad.silence()
    assert bench.watch(1.5) == [ReaderFailed]
    bench.pad.silence(False)
    bench.pad.lay(FROG)
    assert bench.watch(1.5) == [ReaderReady, (TagArrived, FROG)]


def test_polls_missed_on_either_side_of_a_fault_do_not_add_up_to_an_absence(bench):
    bench.rest(FROG)
    bench.pad.miss_polls(every=1)
    assert bench.watch(0.1) == []
    bench.pad.unplug()
    assert bench.watch(0.2) == [ReaderFailed]
    bench.pad.plug_in()
    assert bench.watch(1.1) == [ReaderReady]
    bench.pad.miss_polls(every=None)
    assert bench.watch(1) == []


@only("pn532")
def test_answers_that_come_after_their_polls_gave_up_are_no_failure(bench):
    bench.rest(FROG)
    bench.pad.answer_late(commands=2)
    assert bench.watch(1) == []


@only("pn532")
def test_a_hiccup_between_two_missed_polls_does_not_bring_a_resting_tile_again(bench):
    bench.rest(FROG)
    bench.pad.miss_polls(every=1)
    assert bench.watch(0.05) == []
    bench.pad.send_bad_checksum()
    assert bench.watch(1, every=1) + bench.watch(0.05) == []
    bench.pad.miss_polls(every=None)
    assert bench.watch(1) == []
