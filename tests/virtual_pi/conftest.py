"""Each scenario gets a Pi of its own, resumed from one that has been installed and given a PIN."""

from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

import pytest

from hardware.keys import Key


def pytest_addoption(parser):
    parser.addoption("--release", default="trixie", choices=("bookworm", "trixie"))
    parser.addoption("--board", default="pi5", choices=("pi4", "pi5"))
    parser.addoption(
        "--keep-card", action="store_true", help="do not install again, though the code has changed"
    )


@pytest.fixture(scope="session")
def reader():
    from hardware.sim.pn532 import Pn532Emulator

    with Pn532Emulator() as emulator:
        yield emulator


@pytest.fixture(scope="session")
def card(request):
    from tests.virtual_pi.build.installed import installed_card

    options = request.config.option
    return installed_card(options.release, options.board, options.keep_card)


@pytest.fixture(scope="session")
def first_start_of(request, reader, tmp_path_factory):
    """It takes a card, since pytest would share one start with a file that has its own card."""
    with ExitStack() as cleanup:

        @cache
        def start(card):
            folder = tmp_path_factory.mktemp("first-start")
            return cleanup.enter_context(_set_up(card, request.config.option.board, reader, folder))

        yield start


@pytest.fixture
def pi(first_start_of, card, reader, tmp_path):
    """On its home screen, with a USB speaker, and with one box of tiles enrolled."""
    reader.lift()
    reader.silence(False)
    first_start = first_start_of(card)
    with _pi_on_a_copy(first_start.card, first_start.board, reader, tmp_path) as pi:
        pi.switch_on(first_start.folder / "state")
        pi.until(pi.is_playing, "the speaker to be found")
        pi.until(lambda: not pi.look().find("Tell the staff"), "the warning to go")
        yield pi


@contextmanager
def _set_up(card, board, reader, folder):
    """A Pi that has been set up, switched off, with the state that it had saved beside it."""
    from tests.virtual_pi.boards import BOARDS
    from tests.virtual_pi.pi import HOME, PIN

    with _pi_on_a_copy(card, BOARDS[board], reader, folder) as pi:
        pi.boot(to="Deutsch")
        pi.hears("Hello! I speak English.")
        pi.press("English")
        pi.sees("Where will this table live?")
        pi.press(Key.HEART)
        pi.sees("Hello!")
        pi.hold("Hold", 5)
        pi.sees("Choose a PIN")
        pi.press(*PIN, *PIN, "Later", "Leave")
        pi.sees(HOME)
        pi.pull_out_speaker()  # QEMU cannot save one.
        pi.sees("Tell the staff")
        pi.until(lambda: not pi.is_playing(), "silence")
        pi.machine.save_state(folder / "state")
        pi.cut_power()
        yield pi
    (folder / "state").unlink()


@contextmanager
def _pi_on_a_copy(card, board, reader, folder):
    from tests.virtual_pi.build.tools import run
    from tests.virtual_pi.pi import Pi

    run("cp", "--sparse=always", card, folder)
    copy = folder / Path(card).name
    try:
        with Pi(board, copy, reader, folder).switched_off_afterwards() as pi:
            yield pi
    finally:
        copy.unlink()
