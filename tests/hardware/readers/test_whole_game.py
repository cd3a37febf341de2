"""Doudou from its first screen to its last, through each driver, library and emulator."""

import pytest

from companion.games.doudou.screens.start import LOCK_SECONDS
from companion.store.archive import Archive
from hardware.keys import Key
from hardware.readers.watcher import RETRY_SECONDS

SOLUTION = "lion/cubes"
CLUES = (
    "teddy/bed",
    "teddy/cubes",
    "teddy/curtain",
    "frog/toy-box",
    "lion/bed",
    "rabbit/curtain",
    "elephant/wardrobe",
)
QUESTIONS = (("frog/toy-box", Key.STAR), ("teddy/cubes", Key.MOON), ("lion/bed", Key.STAR))
TESTS = {Key.STAR: "doudou", Key.MOON: "hideaway"}


@pytest.mark.parametrize("replug", [False, True])
def test_a_whole_game_is_won(rig, switch_on, tmp_path, replug):
    pad, reader = rig
    table = switch_on(adapt=lambda parts: setattr(parts, "reader", reader))
    table.reader = pad

    table.open("doudou")
    table.press("Play")
    table.scan(SOLUTION)
    table.wait(LOCK_SECONDS)
    table.press("Show clues")
    table.scan(*CLUES)
    if replug:
        pad.unplug()
        table.poll_for(0.2)
        pad.plug_in()
        table.poll_for(RETRY_SECONDS + 0.2)
    for tile, key in QUESTIONS:
        table.scan(tile)
        table.press(key)
        table.wait_for("Go on")
        table.press("Go on")
    table.press("Guess", Key.HEART, Key.LEAF)
    table.scan(SOLUTION)
    table.wait_for("Play again")

    assert table.shows("You found it!")
    assert table.table.store.flush(20)
    archive = Archive(tmp_path / "data")
    [played] = archive.games()
    assert played.outcome == "won"
    assert archive.game(played.id).moves == (
        {"hide": SOLUTION},
        *({"clue": tile} for tile in CLUES),
        *({"ask": {"tile": tile, "about": TESTS[key]}} for tile, key in QUESTIONS),
        {"propose": SOLUTION},
    )
