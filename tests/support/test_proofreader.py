import pytest

from companion.table.dispatch import ONE_AT_A_TIME
from companion.ui.geometry import Box
from companion.ui.scene import Scene
from companion.words import _, language
from tests.support import proofreader
from tests.support.counting import Blank, begin
from tests.support.proofreader import faults_in


def test_it_finds_each_kind_of_fault():
    scene = Scene()
    scene.picture("no/such", Box(0, 0, 9, 9))
    scene.text("Far too long for this", Box(0, 0, 40, 20))
    scene.text("A", Box(100, 100, 50, 50))
    scene.text("B", Box(120, 120, 50, 50))
    scene.text("C", Box(790, 0, 50, 50))
    faults = " ".join(faults_in(scene.shapes))
    for fault in ("no picture no/such", "does not fit", "'A' overlaps 'B'", "'C' is off"):
        assert fault in faults


def test_a_notice_that_fits_only_in_english_is_found(table, monkeypatch):
    def long_winded(words):
        return _(words) * (20 if language() == "de" else 1)

    monkeypatch.setattr(proofreader, "_", long_winded)
    monkeypatch.setattr(proofreader, "_passed", set())
    table.table.tell(ONE_AT_A_TIME, "table/one-at-a-time")
    with pytest.raises(AssertionError, match=r"in de: .*does not fit"):
        table.wait(0)


def test_words_that_run_into_the_strip_are_found(table):
    class Low(Blank):
        def draw(self, scene):
            scene.text("Low", Box(700, 370, 100, 100))

    with pytest.raises(AssertionError, match="'Low' overlaps 'Menu'"):
        begin(table, Low)
