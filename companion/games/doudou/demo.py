"""Doudou's part of `companion demo`, from its first screen."""

from companion.games.doudou.rules.tiles import TILES_BY_ID
from companion.games.doudou.screens.clues import DEAL_SECONDS
from companion.games.doudou.screens.enrolment.gate import KEY_NAMES
from companion.games.doudou.screens.start import LOCK_SECONDS, SET_UP_SECONDS, TURN_UP_SECONDS
from companion.table.simulated.player import Player
from companion.words import _
from hardware.keys import Key
from hardware.readers.watcher import RETRY_SECONDS

_CLUES = (
    "teddy/bed",
    "teddy/cubes",
    "teddy/curtain",
    "teddy/wardrobe",
    "frog/toy-box",
    "lion/bed",
    "rabbit/curtain",
    "elephant/wardrobe",
)


def play(table: Player) -> None:
    _with_the_clues(table)
    _until_night_without_a_reader(table)
    _on_the_screen(table)
    table.table.home()
    table.scan("rabbit/cubes")
    table.wait(2)
    table.look("peekaboo")
    table.press(_("Done"))
    table.open("doudou")
    _enrol_afresh(table)


def pass_the_gate(table: Player) -> None:
    """Reads the order of the keys from the screen, as a grown-up does."""
    names = {_(name) for name in KEY_NAMES.values()}
    table.press(*next(keys for text in table.scene.texts if set(keys := text.split(", ")) == names))


def _with_the_clues(table: Player) -> None:
    table.press(_("Play"), _("Detectives"), _("Detectives"))
    table.look("three-detectives")
    table.scan("lion/cubes")
    table.wait(LOCK_SECONDS + 3)
    table.wait(TURN_UP_SECONDS)
    table.press(_("Show clues"))
    table.scan(*_CLUES[:4])
    table.look("fourth-of-a-kind")
    table.scan(*_CLUES[4:], "lion/cubes")
    table.press(_("Hint"), _("Not yet"))
    for tile, key, moment in (
        ("frog/toy-box", Key.STAR, "star-misses"),
        ("teddy/bed", Key.MOON, "moon-misses"),
        ("teddy/cubes", Key.MOON, "moon-meets"),
        ("lion/bed", Key.STAR, "star-meets"),
    ):
        table.scan(tile)
        table.press(key)
        table.wait_for(_("Go on"))
        table.wait(0.3 if key is Key.STAR else 1.4)
        table.look(moment)
        while moment == "star-misses" and table.screen.name == "meeting":
            table.wait(1)
        table.press(_("Go on"))
        if moment == "moon-meets":
            table.look("dusk")
    table.press(_("Hint"), _("Guess"), Key.HEART, Key.LEAF)
    table.lay("lion/cubes")
    table.wait(6)
    table.wait_for(_("Play again"))
    table.press(_("Album"), _("Done"), _("Play again"))
    table.wait(SET_UP_SECONDS)
    table.lift()


def _until_night_without_a_reader(table: Player) -> None:
    table.scan("elephant/wardrobe")
    table.table.home()
    table.scan("frog/bed")
    table.press(_("Done"))
    table.open("doudou")
    table.press(_("Continue"))
    table.reader.unplug()
    table.poll_for(0.2)
    questions = [(Key.STAR, key) for key in (Key.STAR, Key.HEART, Key.LEAF)]
    questions += [(Key.MOON, key) for key in (Key.STAR, Key.HEART, Key.LEAF, Key.CLOUD)]
    for number, keys in enumerate(questions):
        table.press(_("Ask"), *keys)
        table.wait_for(_("Go on"))
        table.press(_("Go on"))
        if number == 3:
            table.look("reader-off")
    table.press(_("Guess"), Key.CLOUD, Key.MOON, _("Reveal"))
    table.wait(6)
    table.wait_for(_("Play again"))
    table.press(_("Play again"))


def _on_the_screen(table: Player) -> None:
    table.press(_("Deal for us"), then_wait=2)
    table.wait(DEAL_SECONDS)
    table.reader.plug_in()
    table.poll_for(RETRY_SECONDS + 0.3)
    table.look("dealt-on-screen")


def _enrol_afresh(table: Player) -> None:
    table.press(_("Enrol tiles"))
    pass_the_gate(table)
    table.press(_("Other boxes"), Key.MENU, _("Lost sticker"), Key.STAR, Key.MENU, Key.MENU)
    table.press(_("This box"), _("Forget box"), _("Forget"), Key.MENU)
    table.press(_("New game"), _("Start afresh"), _("Enrol tiles"))
    table.press(_("They match"), _("They match"))
    tiles = list(TILES_BY_ID)
    table.scan(*tiles[:12])
    table.look("half-enrolled")
    table.scan(tiles[3], *tiles[12:], "frog/curtain")
    table.look("checked")
    table.press(_("Done"))
