"""`companion demo`: plays each game's own demo on a scratch table, and photographs it."""

import logging
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.app.assembly import Parts
from companion.cli.errors import CommandError
from companion.cli.games import catalogue
from companion.cli.virtual_table import virtual_table
from companion.kiosk import demo as kiosk_demo
from companion.kiosk.staged_restore import apply_staged_restore
from companion.table.screens.oops import Oops
from companion.table.simulated.player import Player
from companion.words import _
from hardware.keys import Key


class Photographer:
    """Saves each screen the first time that it is met, and each moment that a demo names."""

    def __init__(self, player: Player, folder: Path | None) -> None:
        self.names: list[str] = []
        self._player, self._folder = player, folder
        self.expects_oops = False

    def move_to(self, player: Player) -> None:
        self._player = player
        player.on_look.append(self)

    def __call__(self, moment: str | None) -> None:
        table, screen = self._player.table, self._player.screen
        if isinstance(screen, Oops) and not self.expects_oops:
            raise CommandError(_("A screen failed during the demo."))
        name = moment or screen.name + ("-notice" if table.notice else "")
        name = f"{table.game.name}-{name}" if table.game else name
        if name not in self.names:
            self.names.append(name)
            if self._folder:
                self._player.display.save(self._folder / f"{len(self.names):03}-{name}.png")


def play_demo(shots: Path | None, size: tuple[int, int], language: str) -> None:
    """The demos expect the default settings, and never touch a real table's data."""
    if shots:
        try:
            shots.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            message = _("The pictures cannot be saved in {folder}: {cause}.")
            raise CommandError(message.format(folder=shots, cause=error.strerror)) from error
    with tempfile.TemporaryDirectory() as scratch, _expected_warnings_hidden():
        with virtual_table(Path(scratch, "data"), size=size) as player:
            photographer = Photographer(player, shots)
            play_all(player, language, photographer)
        _tour_the_kiosk(Path(scratch), size, language, photographer)
    if shots:
        done = _("Played every game, and saved {count} pictures in {folder}.")
    else:
        done = _("Played every game, through {count} screens. Add --shots DIR to see them.")
    print(done.format(count=len(photographer.names), folder=shots))


def play_all(player: Player, language: str, photographer: Photographer) -> None:
    player.table.choose("table.language", language)
    player.table.forget_guests()
    player.on_look.append(photographer)
    player.wait(0.5)
    for name, play in catalogue().demos().items():
        player.open(name)
        for topic in (_("Set up"), _("How to play")):
            player.press(topic)
            while player.keys[Key.MOON] == _("Next"):
                player.press(Key.MOON)
            player.press(_("Done"))
        _follow_the_guide(player, name)
        play(player)
        player.table.home()
        player.wait(0.5)


def _follow_the_guide(player: Player, game: str) -> None:
    if pages := player.games[game].guide_pages():
        player.press(_("Show me"), *[_("Next")] * len(pages), Key.MENU)


def _tour_the_kiosk(
    scratch: Path, size: tuple[int, int], language: str, photographer: Photographer
) -> None:
    """Starts a new installed table, then the demo's as an installed one, then that with faults."""
    data, config, stick = scratch / "data", scratch / "config", scratch / "stick"
    config.mkdir()
    stick.mkdir()

    def install(parts: Parts) -> None:
        parts.system = kiosk_demo.PretendSystem(stick)

    with virtual_table(scratch / "new", config, size=size, adapt=install) as player:
        photographer.move_to(player)
        kiosk_demo.move_in_at_home(player, language)
    with virtual_table(data, config, size=size, adapt=install) as player:
        photographer.move_to(player)
        kiosk_demo.tour(player)
    apply_staged_restore(data, config)
    (config / "table.yaml").write_text("volum: 40\n", encoding="utf-8")
    with virtual_table(data, config, size=size) as player:
        photographer.move_to(player)
        kiosk_demo.meet_faults(player)
        photographer.expects_oops = True
        player.table.later(_fail_on_purpose)
        player.wait(1)


class _StagedFailure(Exception):
    """The demo raises this on purpose, to show the page for a screen that has failed."""


def _fail_on_purpose() -> None:
    raise _StagedFailure


@contextmanager
def _expected_warnings_hidden() -> Iterator[None]:
    """Keeps the faults that the demo causes out of the log, and lets real failures through."""

    def is_unexpected(record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        return error is not None and not isinstance(error, _StagedFailure)

    handlers = list(logging.getLogger().handlers)
    for handler in handlers:
        handler.addFilter(is_unexpected)
    try:
        yield
    finally:
        for handler in handlers:
            handler.removeFilter(is_unexpected)
