"""Makes an update file: this program, with the Pi's packages, signed with the owner's key."""

import tempfile
from pathlib import Path

from companion.owner.errors import OwnerError
from companion.owner.program import pack_program
from companion.owner.removable import copy_whole
from companion.owner.wheels import PYTHONS, fetch_wheels
from companion.system.releases import Release
from companion.system.updates import update_file
from companion.system.updates.signing import signature_of
from companion.words import _


def make_update(folder: Path, release: Release, key: Path) -> Path:
    """Returns the file, which it puts in the folder."""
    if not folder.is_dir():
        raise OwnerError(_("{path} is not a folder. Name the USB stick.").format(path=folder))
    if not key.is_file():
        message = _(
            "There is no key at {path}. Use the laptop that set the tables up, "
            "or name a copy of its key with --key."
        )
        raise OwnerError(message.format(path=key))
    target = folder / f"table-companion-{release.version}{update_file.ENDING}"
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        (wheels := scratch / "wheels").mkdir()
        for python in PYTHONS.values():
            fetch_wheels(wheels, python)
        pack_program(payload := scratch / update_file.PAYLOAD, release, wheels)
        with (scratch / target.name).open("wb") as file:
            update_file.pack(file, release, payload, signature_of(payload, key))
        copy_whole(scratch / target.name, target)
    return target
