import pytest

from hardware.readers.watcher import RETRY_SECONDS

CLUES = (
    "teddy/bed",
    "teddy/cubes",
    "frog/toy-box",
    "lion/bed",
    "rabbit/curtain",
    "elephant/wardrobe",
    "frog/curtain",
)


class Detectives:
    """Doudou's own verbs, for any table."""

    clues = CLUES

    def hide(self, table, solution="lion/cubes", clues=()):
        table.open("doudou")
        table.press("Play")
        table.scan(solution)
        if clues:
            table.press("Show clues")
            table.scan(*clues)

    def ask(self, table, tile, key):
        table.scan(tile)
        table.press(key)
        self.hear_the_answer(table)

    def hear_the_answer(self, table):
        table.wait_for("Go on")
        table.press("Go on")

    def unplug(self, table):
        table.reader.unplug()
        table.poll_for(0.2)

    def plug_in(self, table):
        table.reader.plug_in()
        table.poll_for(RETRY_SECONDS + 0.3)

    def moves(self, table):
        return list(table.table.store.unfinished("doudou").moves)


@pytest.fixture
def we():
    return Detectives()
