"""What the table costs with nobody at it."""

from hardware.keys import Key
from tests.virtual_pi.pi import HOME

SERVICE = "table-companion.service"
NO_READER = "reader: {kind: none}"
MOST_WAKE_UPS = 5


def wake_ups(pi):
    pi.until(lambda: not pi.is_playing(), "the speaker to be let go")
    threads = pi.machine.ask("wake_ups", SERVICE, 10)
    print("Wake-ups a second:", {name: rate for name, rate in threads.items() if rate})
    return sum(threads.values())


def test_the_home_screen_seldom_wakes(pi):
    pi.change_settings(table=NO_READER)
    pi.hears(HOME)
    assert 0 < wake_ups(pi) < MOST_WAKE_UPS
    processes = pi.run(f"cat /sys/fs/cgroup/system.slice/{SERVICE}/cgroup.procs").split()
    print(*(pi.run(f"grep ^Pss: /proc/{process}/smaps_rollup") for process in processes))
    pi.touch("Dodo")
    pi.offers("Set up")


def test_resting_dims_the_backlight_and_writes_nothing(pi):
    def backlight():
        return int(pi.run("cat /sys/class/backlight/panel/brightness"))

    def data_folder():
        return pi.run("find /var/lib/table-companion -type f -printf '%p %s %T@\\n'")

    assert backlight() == 31
    pi.change_settings(table=NO_READER, kiosk="attract_after: 20s\ndim_after: 40s")
    pi.sees("Come and play!")
    wake_ups(pi)  # Printed, and not judged: this screen moves.
    pi.until(lambda: backlight() == 6, "the backlight to dim")
    pi.lights()
    before = data_folder()
    assert 0 < wake_ups(pi) < MOST_WAKE_UPS
    assert data_folder() == before

    pi.press(Key.STAR)
    pi.until(lambda: backlight() == 31, "the backlight to come back")
