import queue
import threading

import pytest

from hardware.readers import watcher as watcher_module
from hardware.readers.events import ReaderFailed, ReaderReady, TagArrived
from hardware.readers.reader import ReaderError
from hardware.readers.watcher import MOST_BLOCKED_THREADS, TagWatcher

PATIENCE = 10


class ScriptedReader:
    """Each poll blocks until the test answers it, whatever is done to the reader meanwhile."""

    def __init__(self):
        self.polls = queue.Queue()
        self.asked = []
        self.is_open = False

    def open(self):
        self.is_open = True

    def close(self):
        self.is_open = False

    def poll(self):
        answer = queue.Queue()
        self.asked.append(answer)
        self.polls.put(answer)
        return answer.get()

    def next_poll(self):
        return self.polls.get(timeout=PATIENCE)


class FailingReader(ScriptedReader):
    def __init__(self, error):
        super().__init__()
        self.error, self.opened = error, 0

    def open(self):
        self.opened += 1

    def poll(self):
        raise self.error


@pytest.fixture
def running(clock):
    reader, events = ScriptedReader(), []
    watcher = TagWatcher(reader, clock, events.append)
    watcher.eager = True
    watcher.start()
    yield watcher, reader, events
    watcher.stop()
    for answer in reader.asked:
        answer.put(None)


def polling_threads():
    return {thread for thread in threading.enumerate() if thread.name == "tag-watcher"}


def test_a_blocked_reader_is_reported_and_replaced_and_its_late_answer_ignored(running, clock):
    watcher, reader, events = running
    reader.next_poll().put("04AA")
    blocked = reader.next_poll()
    for _ in range(3):
        assert events == [ReaderReady(100), TagArrived("04AA", 100)]
        clock.now += 1
        watcher.check()
    reader.next_poll().put("04AA")
    blocked.put("04BB")
    reader.next_poll()
    assert events[2:] == [
        ReaderFailed("The reader is blocked and does not answer.", 103),
        ReaderReady(103),
    ]


def test_a_reader_blocked_for_ever_costs_one_event_and_few_threads(running, clock, caplog):
    watcher, reader, events = running
    for _ in range(MOST_BLOCKED_THREADS):
        reader.next_poll()
        clock.now += 5
        watcher.check()
    threads = polling_threads()
    for _ in range(100):
        clock.now += 5
        watcher.check()
    assert polling_threads() <= threads
    assert [type(event) for event in events] == [ReaderFailed]
    assert len(caplog.messages) == 1


def test_stop_returns_and_closes_a_blocked_reader(running):
    watcher, reader, _ = running
    reader.next_poll()
    watcher.stop()
    assert not reader.is_open


def test_becoming_eager_cuts_a_slow_wait_short(clock, monkeypatch):
    monkeypatch.setattr(watcher_module, "IDLE_POLL_SECONDS", 3600)
    reader, events = ScriptedReader(), queue.Queue()
    watcher = TagWatcher(reader, clock, events.put)
    before = polling_threads()
    watcher.start()
    reader.next_poll().put(None)
    assert events.get(timeout=PATIENCE) == ReaderReady(100)
    watcher.eager = True
    reader.next_poll().put("04AA")
    watcher.eager = False
    assert events.get(timeout=PATIENCE) == TagArrived("04AA", 100)
    watcher.stop()
    for answer in reader.asked:
        answer.put(None)
    for thread in polling_threads() - before:
        thread.join(PATIENCE)
        assert not thread.is_alive()


@pytest.mark.parametrize("error", [ReaderError("No antenna."), KeyError("No antenna.")])
def test_a_reader_that_opens_but_never_polls_fails_once_and_is_retried_each_second(clock, error):
    reader, events = FailingReader(error), []
    watcher = TagWatcher(reader, clock, events.append)
    for _ in range(43):
        watcher.step()
        clock.now += 0.25
    assert [type(event) for event in events] == [ReaderFailed]
    assert "No antenna." in events[0].cause
    assert reader.opened == 11


def test_a_dozing_watcher_polls_rarely_unless_eager_or_in_trouble():
    class Broken:
        def open(self):
            raise ReaderError("unplugged")

        def close(self):
            pass

    watcher = TagWatcher(Broken(), lambda: 0.0, lambda event: None)
    pauses = [watcher._pause()]
    watcher.doze(True)
    pauses.append(watcher._pause())
    watcher.step()
    pauses.append(watcher._pause())
    watcher.eager = True
    assert [*pauses, watcher._pause()] == [0.4, 2.0, 0.4, 0.05]
