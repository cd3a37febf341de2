"""Each scenario gets a Pi of its own, resumed from one that has been installed and given a PIN."""

from pathlib import Path

import pytest

from hardware.keys import Key

PROBLEMS = "journalctl --no-pager -n 60 -u 'table-companion*'"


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
def first_start(request, card, reader, tmp_path_factory):
    """The Pi that has been set up, switched off, with the state that it had saved beside it."""
    from tests.virtual_pi.boards import BOARDS
    from tests.virtual_pi.pi import HOME, PIN, Pi

    options, folder = request.config.option, tmp_path_factory.mktemp("first-start")
    pi = Pi(BOARDS[options.board], _copy(card, folder), reader, folder)
    try:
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
    finally:
        _put_away(pi)
        (folder / "state").unlink(missing_ok=True)


@pytest.fixture
def pi(first_start, reader, tmp_path):
    """On its home screen, with a USB speaker, and with one box of tiles enrolled."""
    from tests.virtual_pi.pi import Pi

    reader.lift()
    reader.silence(False)
    pi = Pi(first_start.board, _copy(first_start.card, tmp_path), reader, tmp_path)
    try:
        pi.switch_on(first_start.folder / "state")
        pi.until(pi.is_playing, "the speaker to be found")
        pi.until(lambda: not pi.look().find("Tell the staff"), "the warning to go")
        yield pi
    finally:
        _put_away(pi)


def _copy(card, folder):
    from tests.virtual_pi.build.tools import run

    run("cp", "--sparse=always", card, folder)
    return folder / Path(card).name


def _put_away(pi):
    """What it prints is shown only if the scenario failed."""
    try:
        if pi.machine:
            pi.look().upright.save(pi.folder / "last.png")
            print(f"The last picture, the sound and the kernel's log are in {pi.folder}.")
            print(pi.run(PROBLEMS))
    finally:
        pi.cut_power()
        pi.card.unlink()
