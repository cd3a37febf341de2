import pytest

from companion.cli.games import GAMES
from companion.table.screens.lobby import Lobby
from companion.table.screens.pages import Pages
from tests.soak.soak import Reading, SoakFailure, growth, soaking


@pytest.fixture
def soak(tmp_path):
    with soaking(tmp_path, seed=1) as soak:
        yield soak


def test_random_play_breaks_nothing_and_leaves_nothing_open(soak):
    soak.play_until(20)
    before = soak.reading()
    soak.play_until(60)
    after = soak.reading()
    assert set(soak.begun) == set(GAMES)
    assert soak.finished.total() > 0
    # At either moment the phones' server or a backup may be at work.
    assert after.threads <= before.threads + 2
    assert after.files <= before.files + 8


def test_a_screen_that_raises_is_reported_with_the_seed(soak, monkeypatch):
    monkeypatch.setattr(Lobby, "draw", lambda self, scene: 1 / 0)
    with pytest.raises(SoakFailure, match=r"(?s)Seed 1, game 0.*ZeroDivisionError"):
        soak.play_until(20)


def test_a_screen_with_no_way_out_is_reported(soak, monkeypatch):
    monkeypatch.setattr(Pages, "actions", lambda self: {})
    monkeypatch.setattr(Pages, "menu_action", lambda self: None)
    with pytest.raises(SoakFailure, match="no way home"):
        soak.play_until(20)


@pytest.mark.parametrize("name", ["megabytes", "objects", "threads", "files"])
def test_a_steady_leak_is_growth(name):
    flat = [Reading(games, 100, 100, 100, 100) for games in range(10)]
    leaking = [each._replace(**{name: 100 + 2 * each.games}) for each in flat]
    assert list(growth(flat)) == []
    assert [finding.split()[0] for finding in growth(leaking)] == [name]
