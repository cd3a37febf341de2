"""Setting the date, with no network."""

from hardware.keys import Key

STAMP = "/var/lib/systemd/timesync/clock"
SAVED = "/etc/fake-hwclock.data"


def test_staff_set_the_date_and_it_is_kept_for_the_next_boot(pi):
    # This Debian has neither timesyncd nor fake-hwclock, so their files are made as they would be.
    pi.run(f"install -D -m 644 -o nobody /dev/null {STAMP} && date -u '+%F %T' >{SAVED}")
    main_process = "systemctl show --property MainPID table-companion"
    before = pi.run(main_process)
    pi.open_staff_menu("Date")
    pi.sees("What are the date and the time?")
    year = int(pi.run("date +%Y"))
    pi.press(Key.CLOUD, Key.CLOUD, Key.HEART, "Save")
    pi.sees("The clock stands still")
    years = pi.run(f"date +%Y && date -r {STAMP} +%Y && cut -c -4 {SAVED}")
    assert years.split() == [str(year + 1)] * 3
    assert "does not keep it" not in pi.run("journalctl --unit 'table-companion-clock@*'")
    # A year has gone by on the wall clock, but neither the menu nor the watchdog has timed out.
    pi.press("Done")
    pi.sees("Staff menu")
    assert pi.run(main_process) == before
