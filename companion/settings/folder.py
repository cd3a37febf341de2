"""Finds the settings files in a folder, and any that seem to be misnamed."""

from collections.abc import Collection
from pathlib import Path

from companion.bundled import bundled
from companion.settings.scalars import suggestion
from companion.settings.yaml_file import located
from companion.words import _

_YAML_ENDINGS = {"yaml", "yml"}
_MISTAKEN_ENDINGS = {"", "txt", "rtf", "doc", "docx", "json", "toml", "ini", "cfg", "conf", "yam"}


def find_files(folder: Path, names: Collection[str]) -> tuple[dict[str, Path], list[str]]:
    """The file of each of `names` that has one, and a problem for each misnamed file."""
    try:
        # Names are compared as listed, so a folder means the same on every file system.
        paths = sorted(folder.iterdir())
    except OSError as error:
        message = _("The settings folder cannot be read ({reason}). Check its name.")
        return {}, [located(folder, 0, message.format(reason=error.strerror))]
    stems = {*names, *(path.stem for path in bundled("config").glob("*.yaml"))}
    expected = sorted(f"{stem}.yaml" for stem in stems)
    message = _("A file of this name is not read. Rename it or move it away. {suggestion}")
    problems = [
        located(path, 0, message.format(suggestion=suggestion(f"{path.stem}.yaml", expected)))
        for path in paths
        if path.name not in expected and _looks_like_settings(path, stems)
    ]
    files = {path.stem: path for path in paths if path.stem in names and path.suffix == ".yaml"}
    return files, problems


def _looks_like_settings(path: Path, stems: Collection[str]) -> bool:
    """Whether a file seems meant as settings. Hidden files, backups, notes and pictures do not."""
    stem, *endings = (part.strip() for part in path.name.casefold().split("."))
    last = endings[-1] if endings else ""
    if not stem or stem.startswith("~"):
        return False
    if last in _YAML_ENDINGS:
        return True
    is_ours = stem in stems or not _YAML_ENDINGS.isdisjoint(endings)
    return is_ours and last in _MISTAKEN_ENDINGS and not path.is_dir()
