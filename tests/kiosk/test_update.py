import pytest

from companion.bundled import VERSION
from companion.kiosk.demo import PIN, PretendSystem, knock
from companion.kiosk.staff.update import SWITCH_SECONDS
from companion.system.releases import Outcome, Release, Versions
from companion.system.requests import SystemRefused
from companion.system.service.messages import Message
from companion.system.updates.update_file import NOT_THE_OWNERS
from hardware.keys import Key
from tests.support.kiosk import at, let_in


@pytest.fixture
def start(switch_on, tmp_path):
    def start(versions=None, kind=PretendSystem, in_background=lambda work: work()):
        system = kind(tmp_path, installed=versions or Versions(Release()))

        def adapt(parts):
            parts.system, parts.in_background = system, in_background

        return switch_on({"table": "language: en\nplace: cafe"}, adapt=adapt), system

    return start


def test_staff_see_both_versions_and_nothing_happens_until_they_agree(start):
    table, system = start()
    let_in(table, "Update")
    assert "Roll back" not in table.keys.values()
    table.press("Update")
    assert table.shows(VERSION) and table.shows("99.0") and table.shows("31/01/2099")
    table.press("Cancel", "Update")
    assert not system.is_update_built
    table.press("Update")
    assert (at(table), system.is_update_built, system.switched) == ("switching", True, None)
    table.wait(SWITCH_SECONDS)
    assert system.switched == "on"


@pytest.mark.parametrize(("minutes", "switched"), [(5, "on"), (15, None)])
def test_a_long_build_restarts_the_table_unless_guests_have_it(start, minutes, switched):
    held = []
    table, system = start(in_background=held.append)
    let_in(table, "Update", "Update")
    held.pop()()
    table.wait(1)
    table.press("Update")
    table.wait(minutes * 60)
    for _work in range(2):
        while held:
            held.pop()()
        table.wait(SWITCH_SECONDS + 1)
    assert (system.is_update_built, system.switched) == (True, switched)


def test_staff_can_go_back(start):
    table, system = start(Versions(Release(), Release("0.1.5")))
    let_in(table, "Update", "Roll back")
    assert table.shows("0.1.5")
    table.press("Roll back")
    table.wait(SWITCH_SECONDS)
    assert (system.switched, system.is_update_built) == ("back", False)


def test_a_refusal_is_shown_and_staff_can_try_again(start):
    class Refusing(PretendSystem):
        def find_update(self):
            name = "table-companion-10.12.0.update"
            raise SystemRefused(str(Message.of(NOT_THE_OWNERS, name=name)))

    table, _system = start(kind=Refusing)
    let_in(table, "Update", "Update")
    assert table.shows("not signed with this table's key")
    table.press("Done")
    assert at(table) == "updates"


def test_a_failed_update_calls_the_staff_until_they_have_read_why(start):
    failed = Versions(Release(), outcome=Outcome("first", "9.1", "It kept stopping.", False))
    table, _system = start(failed)
    let_in(table, "Health")
    assert table.shows("Version 9.1 did not start properly")
    table.table.home()
    table.wait(2)
    assert table.shows("Tell the staff")
    let_in(table, "Update")
    assert table.shows("It kept stopping.")
    table.press("Done")
    table, _system = start(failed)
    table.wait(2)
    assert not table.shows("Tell the staff")
    table, _system = start(failed._replace(outcome=failed.outcome._replace(id="second")))
    table.wait(2)
    assert table.shows("Tell the staff")


def test_a_release_on_trial_offers_nothing(start):
    table, _system = start(Versions(Release(), Release("0.1.5"), is_on_trial=True))
    let_in(table, "Update")
    assert table.shows("checking version") and table.keys[Key.MOON] == "Done"


def test_a_new_table_ends_its_questions_with_the_self_test(start):
    table, _system = start()
    knock(table)
    table.press(*PIN, *PIN, "Self-test")
    assert at(table) == "test-keys"
    table.table.home()
    knock(table)
    table.press(*PIN)
    assert at(table) == "staff-menu"
