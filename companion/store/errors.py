"""What the store refuses, in words that staff can act on."""

from pathlib import Path

from companion.words import _


class StoreError(Exception):
    """Its message is plain and translated, and names the cause."""


class FolderInUse(StoreError):
    def __init__(self, folder: Path) -> None:
        message = _("Another copy of Table Companion is using {folder}. Stop that one first.")
        super().__init__(message.format(folder=folder))


class NotAFolder(StoreError):
    def __init__(self, path: Path) -> None:
        message = _("The data cannot be kept in {path}, because a file is in the folder's place.")
        super().__init__(message.format(path=path))


class NewerDatabase(StoreError):
    def __init__(self, path: Path) -> None:
        message = _(
            "{path} was written by a newer release of Table Companion, and has been left "
            "as it is. Install the newer release to use it."
        )
        super().__init__(message.format(path=path))


class DamagedDatabase(StoreError):
    def __init__(self, path: Path, cause: object) -> None:
        message = _("{path} is damaged, or is not a Table Companion database ({cause}).")
        super().__init__(message.format(path=path, cause=cause))


class CannotRead(StoreError):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(_("{path} cannot be read ({cause}).").format(path=path, cause=cause))


class CannotWrite(StoreError):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(_("{path} cannot be written ({cause}).").format(path=path, cause=cause))


class HalfRestored(StoreError):
    def __init__(self, folder: Path, cause: object) -> None:
        message = _("A restore in {folder} was cut short, and cannot be finished ({cause}).")
        super().__init__(message.format(folder=folder, cause=cause))
