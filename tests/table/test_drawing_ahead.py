import logging
from types import SimpleNamespace

from companion.cli.games import GAMES
from companion.cli.virtual_table import virtual_table
from companion.table.drawing_ahead import DrawingAhead
from companion.table.frame import compose
from companion.table.screens.pages import Pages
from companion.ui.scene import Picture
from tests.bench.speed.route import View, route


def drawn_ahead(screen):
    shapes = []
    ahead = DrawingAhead(SimpleNamespace(prepare=shapes.extend))
    while ahead.step(screen):
        pass
    assert not ahead.step(screen)
    return shapes


def test_the_next_page_is_ready_before_it_is_asked_for(table):
    table.open("dodo")
    table.press("How to play")
    ready = {*drawn_ahead(table.screen), *table.scene.shapes}
    before = set(table.scene.pictures)
    table.press("Next")
    pictures = [shape for shape in table.scene.shapes if isinstance(shape, Picture)]
    on_the_stage = [shape for shape in pictures if not shape.name.startswith("icons/")]
    assert {shape.name for shape in on_the_stage} - before
    assert ready.issuperset(on_the_stage)


def test_drawing_ahead_changes_nothing_on_any_screen_of_a_wander(tmp_path, caplog):
    caplog.set_level(logging.DEBUG, "companion.table.drawing_ahead")
    with virtual_table(tmp_path) as player:
        table, core, drawing = player.table, player.loop.core, set()

        def everything():
            told = (core.announcements.take_sounds(), core.announcements.take_asides())
            stored = (table.store.writes, table.chance.getstate())
            return table.screen, table.play, compose(core).shapes, told, stored

        for key in route(lambda: View.of(table), len(GAMES)):
            before = everything()
            if drawn_ahead(player.screen):
                drawing.add(player.screen.name)
            assert everything() == before
            player.press(key) if key else player.wait(0.6)
    assert {"home", "help-2", "which-egg", "get-ready", "deal", "board", "which-level"} <= drawing
    assert not [record for record in caplog.records if record.name.endswith("drawing_ahead")]


def test_nothing_is_drawn_ahead_of_a_secret_screen(table, monkeypatch):
    table.open("dodo")
    table.press("How to play")
    monkeypatch.setattr(Pages, "is_secret", True)
    assert drawn_ahead(table.screen) == []


def test_a_fault_in_what_may_follow_waits_until_it_is_shown(table, monkeypatch):
    table.open("dodo")
    table.press("How to play")
    monkeypatch.setattr(Pages, "draw_what_may_follow", lambda *_: 1 / 0)
    assert drawn_ahead(table.screen) == []
