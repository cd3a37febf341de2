"""A card on which the real installer has run, in the machine itself."""

from pathlib import Path

from companion.games.doudou.rules.tiles import TILES_BY_ID
from companion.table.simulated.tiles import stickers
from tests.virtual_pi.boards import BOARDS
from tests.virtual_pi.build.card import ingredients, write_card
from tests.virtual_pi.build.root import networked_root_for, root_for
from tests.virtual_pi.build.tools import CACHE, cached
from tests.virtual_pi.machine import Machine

INSTALL = "PIP_NO_INDEX=1 PIP_FIND_LINKS=/wheels make -C /home/maker/table-companion install"
STICKERS = stickers(TILES_BY_ID)
_TILE_MAP = "uid,tile\n" + "".join(f"{uid},{tile}\n" for tile, uid in STICKERS.items())


def installed_card(release, board, keep=False, networked=False):
    """Either board may make it, and both then boot it, as with a real card."""
    name = f"networked-card-{release}" if networked else f"card-{release}"
    root = networked_root_for(release) if networked else root_for(release)

    def make(folder):
        write_card(release, folder / "card.img", root)
        machine = Machine(BOARDS[board], folder / "card.img", folder / "machine")
        try:
            (folder / "install.log").write_text(machine.run(INSTALL))
            machine.run(f"printf '{_TILE_MAP}' >/tmp/tiles.csv && systemctl stop table-companion")
            machine.run("companion tiles import /tmp/tiles.csv")
            machine.shut_down()
        finally:
            machine.cut_power()

    if keep and (kept := next(CACHE.glob(f"{name}-*/finished"), None)):
        return kept.with_name("card.img")
    return cached(name, (*ingredients(release, root), Path(__file__)), make) / "card.img"
