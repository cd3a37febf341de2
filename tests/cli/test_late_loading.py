import subprocess
import sys

HOME_SCREEN = """
import sys
import pygame
pygames = set(sys.modules)
from companion.cli.main import main

def first_frame(areas):
    print(*set(sys.modules) - pygames)
    sys.exit()

pygame.display.update = first_frame
main(["run", "--size", "400x240", "--data", sys.argv[1]])
"""


def test_the_home_screen_waits_for_no_game_reader_or_server(tmp_path, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    command = [sys.executable, "-c", HOME_SCREEN, tmp_path]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "companion.games.dodo.lid" in loaded
    assert [
        name for name in loaded if name.startswith("companion.games.") and ".screens" in name
    ] == []
    assert "importlib.metadata" not in loaded
    assert not {"nfc", "aiohttp", "babel", "fpdf", "companion.phones.switchboard"}.intersection(
        loaded
    )
