import os
from contextlib import ExitStack

import pytest

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ.pop("GPIOZERO_PIN_FACTORY", None)


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test reads the user's settings or writes their data, and each starts in English."""
    from companion.words import use_language

    home = tmp_path_factory.getbasetemp() / "home"
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    use_language("en")


@pytest.fixture
def switch_on(tmp_path):
    """Starts a proofread virtual table. Calling it again is a restart, on the same data.

    `settings` maps a file's stem to its YAML; other keywords go to `virtual_table`.
    """
    from companion.cli.virtual_table import virtual_table
    from tests.support.proofreader import Proofreader

    config = tmp_path / "config"
    with ExitStack() as running:

        def start(settings=None, data="data", **options):
            running.close()
            config.mkdir(exist_ok=True)
            for name, text in (settings or {}).items():
                (config / f"{name}.yaml").write_text(text, encoding="utf-8")
            player = running.enter_context(virtual_table(tmp_path / data, config, **options))
            player.proofreader = Proofreader(player)
            player.on_look.append(player.proofreader)
            return player

        yield start


@pytest.fixture
def table(switch_on):
    return switch_on()


@pytest.fixture(scope="module")
def _browsers(tmp_path_factory):
    from tests.support.browser import browsers

    with browsers(tmp_path_factory.mktemp("browser")) as started:
        yield started


@pytest.fixture
def phones(_browsers):
    """Phones with real browsers. Set `phones.table` to the table that they are to wait for."""
    from tests.support.browser import handsets

    with handsets(_browsers) as running:
        yield running
