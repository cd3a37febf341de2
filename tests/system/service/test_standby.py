from pathlib import Path

import pytest

from companion.store.errors import NewerDatabase, StoreError
from companion.system.service import standby
from companion.ui.display import Window
from companion.words import languages, use_language
from tests.support.proofreader import faults_in

DATABASE = Path("/var/lib/table-companion/companion.sqlite3")


class Statuses(list):
    alive = list.append


@pytest.mark.parametrize("language", languages())
def test_the_longest_cause_fits_the_screen(language):
    use_language(language)
    assert not list(faults_in(standby.fault_scene(str(NewerDatabase(DATABASE))).shapes))


def test_a_lasting_fault_is_logged_once_and_tried_until_it_ends(monkeypatch, caplog):
    monkeypatch.setattr(standby.time, "sleep", lambda seconds: None)
    faults, statuses = [NewerDatabase(DATABASE)] * 3, Statuses()

    def run():
        if faults:
            raise faults.pop()

    standby.keep_trying(run, (StoreError,), lambda: Window(None), statuses)
    assert statuses == [str(NewerDatabase(DATABASE))] * 3 * standby.FAULT_RETRY_SECONDS
    assert len(caplog.records) == 1
