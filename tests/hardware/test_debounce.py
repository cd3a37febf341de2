import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hardware.debounce import SETTLE_SECONDS, Debouncer, Edge, Pressed, Released, Stuck
from hardware.keys import Key

STAR, MOON = Key.STAR, Key.MOON
seeded = settings(derandomize=True, max_examples=100, deadline=None, database=None)


def toggles(key, *times):
    return [Edge(key, index % 2 == 0, at) for index, at in enumerate(times)]


def fed(*edges):
    debouncer = Debouncer()
    for edge in edges:
        debouncer.feed(edge)
    return debouncer


def run_like_the_loop(edges, late=0.0, reads_pins=False):
    return [event for _, event in reported(edges, late, reads_pins)]


def reported(edges, late, reads_pins):
    """Wakes at each edge's arrival and at each time that the debouncer asks for."""

    def read_closed():
        levels = {edge.key: edge.down for edge in edges if edge.at <= now}
        return frozenset(key for key, down in levels.items() if down)

    debouncer, now = Debouncer(read_closed=read_closed if reads_pins else None), 0.0
    for edge in [*edges, None]:
        arrival = float("inf") if edge is None else edge.at + late
        while (due := debouncer.next_due) is not None and due < arrival:
            now = max(now, due)
            yield from ((now, event) for event in debouncer.settle(now))
        if edge is not None:
            now = arrival
            debouncer.feed(edge)


def milliseconds_to_first_press(edges, late):
    at, press = next(reported(edges, late, reads_pins=True))
    assert press == Pressed(edges[0].key, edges[0].at)
    return pytest.approx(1000 * (at - press.at))


def presses(events):
    return [event for event in events if isinstance(event, Pressed)]


def test_a_press_is_undecided_until_it_has_settled():
    debouncer = fed(Edge(STAR, True, 1.0))
    assert debouncer.settle(1.001) == []
    assert (debouncer.undecided_since, debouncer.next_due) == (1.0, 1.0 + SETTLE_SECONDS)
    assert debouncer.settle(1.0 + SETTLE_SECONDS) == [Pressed(STAR, 1.0)]
    assert debouncer.undecided_since is None


def test_a_spike_whose_end_is_heard_late_is_no_press():
    debouncer = fed(Edge(STAR, True, 1.0))
    assert debouncer.settle(1.004) == []
    debouncer.feed(Edge(STAR, False, 1.001))
    assert debouncer.settle(2.0) == []
    assert debouncer.next_due is None


def test_a_press_that_the_pins_confirm_is_reported_sooner():
    assert milliseconds_to_first_press(toggles(STAR, 1.0, 1.1), late=0.0005) == 3


def test_a_press_waits_longer_if_another_pin_shows_an_edge_on_its_way():
    edges = [Edge(STAR, True, 1.0), Edge(MOON, True, 1.0028)]
    assert milliseconds_to_first_press(edges, late=0.0005) == 5


@pytest.mark.parametrize("width", [0.0001, 0.001, 0.0019])
@pytest.mark.parametrize("late", [0, 0.001, 0.002, 0.003])
def test_reading_the_pins_lets_no_spike_through(width, late):
    assert run_like_the_loop(toggles(STAR, 1.0, 1.0 + width), late, reads_pins=True) == []


def test_a_bounce_heard_after_the_release_is_no_second_press():
    debouncer = fed(*toggles(STAR, 1.0, 1.1))
    assert debouncer.settle(1.2) == [Pressed(STAR, 1.0), Released(STAR, 1.1)]
    for edge in toggles(STAR, 1.11, 1.12):
        debouncer.feed(edge)
    assert debouncer.settle(2.0) == []


def test_a_finger_that_wavers_for_under_20_ms_is_one_press():
    events = run_like_the_loop(toggles(STAR, 1.0, 1.1, 1.119, 1.2, 1.221, 1.3))
    assert presses(events) == [Pressed(STAR, 1.0), Pressed(STAR, 1.221)]


def test_a_clean_press_does_not_overtake_an_earlier_bouncing_one():
    edges = [*toggles(STAR, 1.0, 1.0015, 1.003), Edge(MOON, True, 1.001)]
    events = run_like_the_loop(sorted(edges, key=lambda edge: edge.at))
    assert presses(events) == [Pressed(STAR, 1.0), Pressed(MOON, 1.001)]


def test_a_pin_that_never_rests_does_not_hold_the_others_up():
    chatter = toggles(STAR, *(1 + ms / 1000 for ms in range(160)))
    debouncer = fed(*chatter, Edge(MOON, True, 1.1))
    assert debouncer.settle(1.16) == [Pressed(MOON, 1.1)]


def test_a_repeated_edge_changes_nothing():
    debouncer = fed(Edge(STAR, False, 0.5), Edge(STAR, True, 1.0), Edge(STAR, True, 1.004))
    assert debouncer.settle(1.006) == [Pressed(STAR, 1.0)]


def test_a_key_held_at_boot_is_due_at_once():
    debouncer = Debouncer(frozenset({STAR}), now=7.0)
    assert debouncer.next_due == 7.0
    assert debouncer.settle(7.0) == [Stuck(STAR, 7.0)]
    assert debouncer.next_due is None


@st.composite
def bouncing_taps(draw):
    """The edges of taps on several keys, and the presses that were meant."""
    bounces = st.lists(st.tuples(*[st.floats(0.0001, 0.0015)] * 2), max_size=3)
    edges, meant = [], []
    for key in draw(st.lists(st.sampled_from(Key), min_size=1, max_size=3, unique=True)):
        at = draw(st.floats(1.0, 1.01))
        for _ in range(draw(st.integers(1, 3))):
            meant.append(Pressed(key, at))
            for down in (True, False):
                edges.append(Edge(key, down, at))
                for away, back in draw(bounces):
                    edges += [Edge(key, not down, at + away), Edge(key, down, at + away + back)]
                    at += away + back
                at += draw(st.floats(0.021, 0.2))
    return sorted(edges, key=lambda edge: edge.at), meant


@st.composite
def noise(draw):
    gaps = st.sampled_from([0.0003, 0.0011, 0.0026, 0.0071, 0.0253, 0.31, 31.7])
    at, down, edges = 1.0, set(), []
    for key, gap in draw(st.lists(st.tuples(st.sampled_from([STAR, MOON]), gaps), max_size=30)):
        at += gap
        down ^= {key}
        edges.append(Edge(key, key in down, at))
    return edges


@seeded
@given(bouncing_taps(), st.floats(0, 0.0029), st.booleans())
def test_every_tap_is_one_press_timed_from_its_first_edge(taps, late, reads_pins):
    edges, meant = taps
    found = presses(run_like_the_loop(edges, late, reads_pins))
    assert set(found) == set(meant)
    assert [press.at for press in found] == sorted(press.at for press in meant)


@seeded
@given(noise(), st.floats(0, 0.0029))
def test_edges_mean_the_same_one_by_one_or_in_a_batch(edges, late):
    one_by_one = sorted(run_like_the_loop(edges, late), key=lambda event: event.at)
    assert one_by_one == fed(*edges).settle(10_000.0)


@seeded
@given(noise(), st.floats(0, 0.0009))
def test_reading_the_pins_changes_no_decision_while_edges_are_prompt(edges, late):
    with_pins = run_like_the_loop(edges, late, reads_pins=True)
    assert sorted(with_pins, key=lambda event: event.at) == fed(*edges).settle(10_000.0)


@seeded
@given(noise())
def test_presses_and_releases_alternate_on_any_noise(edges):
    events = run_like_the_loop(edges)
    for key in (STAR, MOON):
        kinds = [type(event) for event in events if event.key is key and type(event) is not Stuck]
        assert kinds == ([Pressed, Released] * len(kinds))[: len(kinds)]
