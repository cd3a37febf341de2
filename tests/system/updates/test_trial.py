import pytest

from companion.system.updates.trial import fault_on_trial


def trial(*changes):
    """Each change is a time, and the service's state, status and restarts from then on."""
    now = 0

    def sleep(seconds):
        nonlocal now
        now += seconds

    def glance():
        _at, state, status, restarts = [change for change in changes if change[0] <= now][-1]
        return {"ActiveState": state, "StatusText": status, "NRestarts": str(restarts)}

    return fault_on_trial(glance, lambda: now, sleep), now


STARTING = (0, "activating", "", 0)


@pytest.mark.parametrize(
    ("changes", "fault", "seconds"),
    [
        ([(100, "active", "Running", 0)], None, 128),
        ([(5, "active", "Waiting for a screen", 0), (61, "active", "Running", 0)], None, 90),
        ([(5, "active", "Running", 0), (21, "active", "Running", 1)], None, 52),
        ([(5, "activating", "", 1), (9, "activating", "", 2)], "It kept stopping.", 10),
        # The loop freezes after each start, and the watchdog ends it.
        ([(1 + 25 * n, "active", "Running", n) for n in range(3)], "It kept stopping.", 52),
        ([(5, "active", "Running", 0), (9, "active", "A screen failed", 0)], "A screen failed", 10),
        ([(5, "active", "Waiting for a screen", 0)], "Waiting for a screen", 302),
        ([(5, "inactive", "Running", 0)], "It did not start.", 302),
    ],
)
def test_a_release_is_healthy_only_after_a_steady_run(changes, fault, seconds):
    assert trial(STARTING, *changes) == (fault, seconds)
