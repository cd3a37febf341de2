"""The whole table on mock pins, the emulated reader and virtual time."""

import random
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from companion.app.assembly import Parts, assemble
from companion.app.catalogue import Catalogue
from companion.app.settings import settings_for_table
from companion.kiosk.staged_restore import apply_staged_restore
from companion.store.store import Store
from companion.table.inbox import Inbox
from companion.table.simulated.player import Ear, Player, VirtualClock
from companion.table.simulated.tiles import enrolled, stickers
from companion.ui.display import Offscreen
from hardware.readers.pn532 import Pn532Reader
from hardware.sim.pins import SimulatedPins
from hardware.sim.pn532 import Pn532Emulator

# Virtual time stands still while the disk works, so a busy machine is no reason to show a sign.
_SAVE_SECONDS = 30.0
# A scratch table is never offered to the network.
_LOOPBACK = "127.0.0.1"


@contextmanager
def virtual_table_of(
    games: Catalogue,
    data: Path,
    config: Path | None = None,
    *,
    size: tuple[int, int] = (800, 480),
    seed: int = 0,
    enrol: bool = True,
    adapt: Callable[[Parts], None] = lambda parts: None,
) -> Iterator[Player]:
    """`data` must be a scratch folder. `adapt` may swap parts before they are wired."""
    with ExitStack() as cleanup:
        clock, ear = VirtualClock(), Ear()
        apply_staged_restore(data, config)
        store = cleanup.enter_context(Store(data, overdue_seconds=_SAVE_SECONDS))
        settings, problems = settings_for_table(games, config, store)
        emulator = cleanup.enter_context(Pn532Emulator())
        pins, display = SimulatedPins(clock), Offscreen(size)
        has_reader = settings.value("table.reader.kind") != "none"
        parts = Parts(
            games=games,
            clock=clock,
            inbox=Inbox(),
            chance=random.Random(seed),
            data=data,
            config=config,
            store=store,
            tags=store,
            settings=settings,
            settings_problems=problems,
            pins=pins,
            reader=Pn532Reader(emulator.port) if has_reader else None,
            display=display,
            speaker=ear,
            voice=ear,
            routed_speaker=ear,
            find_sound_cards=lambda: tuple(ear.cards),
            find_addresses=lambda: [_LOOPBACK],
            in_background=lambda work: work(),
            web_address=None if settings.value("table.web.host") == _LOOPBACK else (_LOOPBACK, 0),
        )
        adapt(parts)
        table = assemble(parts, cleanup)
        uids = stickers(table.tiles().faces)
        if enrol and not store.tags():
            store.replace_tags(enrolled(uids))
        player = Player(
            table.loop, table.cues, clock, display, ear, pins, emulator, table.games, uids
        )
        player.poll_for(0.2)
        yield player
