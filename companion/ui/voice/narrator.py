"""What every speech synthesiser offers to `companion voice build`."""

import shutil
from typing import Protocol

from companion.ui.voice.mastering import Take
from companion.words import _


class VoiceError(Exception):
    """Says in plain words why a voice cannot be used."""


class Narrator(Protocol):
    name: str

    def load(self) -> object:
        """Fetches whatever the voice needs, or raises VoiceError. Reading does so too."""

    def read(self, language: str, phrase: str, pace: float = 1.0) -> Take:
        """A pace above 1 is quicker than the table's usual one."""


def need_program(program: str, package: str, voice: str) -> str:
    if path := shutil.which(program):
        return path
    message = _("{voice} needs the program {program}. On Debian, install the package {package}.")
    raise VoiceError(message.format(voice=voice, program=program, package=package))
