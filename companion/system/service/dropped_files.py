"""Sorts the files on the boot partition by their names and their first bytes."""

from collections.abc import Iterator
from pathlib import Path

from companion.bundled import bundled
from companion.photos.kinds import DRAWN, ENDINGS, START_BYTES, kind_of
from companion.settings.litter import is_litter
from companion.system.service.messages import Message
from companion.words import N_

NOT_FOR_US = N_("{name} is neither a .yaml file nor a PNG or JPEG picture. Rename or remove it.")
AS_PLAIN_TEXT = N_(
    "If {name} holds settings, save it as plain text named {right}. "
    "Your laptop may be hiding the end of its name."
)
NOT_A_PICTURE = N_("{name} is not really a PNG or JPEG picture. Save it again as one.")
OTHER_FORMAT = N_("{name} is in the {kind} format. Export it as a JPEG or PNG picture.")
IN_A_FOLDER = N_("{name} is in a folder of its own, where it is not read. Move it out.")
ACCENTED = N_("The table cannot read the name of {name}. Rename it, with no accents or symbols.")

# A phone exports a photo with its film, its original and its notes.
_EXTRAS = {".mov", ".mp4", ".mp", ".heic", ".heif", ".dng", ".json", ".xcf", ".psd"}


def is_settings(name: Path) -> bool:
    return name.suffix == ".yaml"


def is_picture(name: Path) -> bool:
    return name.suffix.casefold() in ENDINGS


def came_along(name: Path, pictures: list[Path]) -> bool:
    """Whether a file is litter, or an extra of one of the pictures."""
    is_extra = name.suffix.casefold() in _EXTRAS and _subject(name) in map(_subject, pictures)
    return is_extra or is_litter(name)


def faults_of(name: Path, folder: Path) -> Iterator[Message]:
    # The Pi mounts this partition as ASCII, and shows any other letter as a question mark.
    if "?" in str(name):
        yield Message.of(ACCENTED, name=name)
    elif not is_settings(name):
        yield from _faults_as_picture(name, kind_of(start_of(folder / name, START_BYTES)))
    elif len(name.parts) > 1:
        yield Message.of(IN_A_FOLDER, name=name)


def start_of(path: Path, length: int) -> bytes:
    with path.open("rb") as file:
        return file.read(length)


def _faults_as_picture(name: Path, kind: str | None) -> Iterator[Message]:
    if kind and kind not in DRAWN:
        yield Message.of(OTHER_FORMAT, name=name, kind=kind)
    elif not is_picture(name):
        yield Message.of(NOT_FOR_US, name=name)
        if not kind:
            yield Message.of(AS_PLAIN_TEXT, name=name, right=_likely_names(name))
    elif not kind:
        yield Message.of(NOT_A_PICTURE, name=name)


def _likely_names(name: Path) -> str:
    known = sorted(path.name for path in bundled("config").glob("*.yaml"))
    meant = f"{_subject(Path(name.parts[0]))}.yaml"
    return meant if meant in known else " / ".join(known)


def _subject(name: Path) -> str:
    return name.name.partition(".")[0].casefold()
