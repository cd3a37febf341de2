"""The key that signs an owner's updates, as the commands find it."""

from pathlib import Path

from companion.bundled import APP
from companion.system.updates.signing import make_key, public_key_in
from companion.words import _


def private_key(named: Path | None) -> Path:
    """The usual place is not the settings folder, since that is copied to tables and backups."""
    path = named or Path.home() / ".ssh" / APP
    return path.with_suffix("") if path.suffix == ".pub" else path


def public_key(named: Path | None) -> bytes:
    """Makes the usual key if there is none. A named key must exist, since a typo would make two."""
    if named is None and not (path := private_key(None)).exists():
        make_key(path)
        message = _("Your new key is {path}. Keep a copy in a safe place: every update needs it.")
        print(message.format(path=path))
    return public_key_in(named or private_key(None))
