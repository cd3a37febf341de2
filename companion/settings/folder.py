"""Finds the settings files in a folder, any that seem to be misnamed, and those passed over."""

from collections.abc import Collection
from pathlib import Path

from companion.bundled import bundled
from companion.photos.kinds import ENDINGS
from companion.settings.litter import is_litter
from companion.settings.scalars import suggestion
from companion.settings.yaml_file import located
from companion.words import _

_YAML_ENDINGS = {"yaml", "yml"}
_MISTAKEN_ENDINGS = {"", "txt", "rtf", "doc", "docx", "json", "toml", "ini", "cfg", "conf", "yam"}
_DOCUMENT_ENDINGS = {"rtf", "rtfd", "doc", "docx", "odt", "fodt", "pages", "gdoc", "wps"}
# Only with ".yaml" before these is a file taken for settings: doodads.pdf is the set to print.
_EXPORT_ENDINGS = {"pdf", "htm", "html", "mht", "webarchive", "xml", "md"}


def find_files(folder: Path, names: Collection[str]) -> tuple[dict[str, Path], list[str]]:
    """The file of each of `names` that has one, and a problem for each misnamed file."""
    try:
        # Names are compared as listed, so a folder means the same on every file system.
        paths = sorted(path for path in folder.iterdir() if not is_litter(path.name))
    except OSError as error:
        message = _("The settings folder cannot be read ({reason}). Check its name.")
        return {}, [located(folder, 0, message.format(reason=error.strerror))]
    stems = {*names, *(path.stem for path in bundled("config").glob("*.yaml"))}
    expected = sorted(f"{stem}.yaml" for stem in stems)
    problems = [
        located(path, 0, _how_to_mend(path, expected))
        for path in paths
        if path.name not in expected and _looks_like_settings(path, stems)
    ]
    files = {path.stem: path for path in paths if path.stem in names and path.suffix == ".yaml"}
    return files, problems


def ignored_in(folder: Path) -> list[str]:
    """The names of the litter, and of all else that is neither settings nor a picture."""
    ignored = []
    for path in sorted(folder.iterdir()):
        if is_litter(path.name):
            ignored.append(path.name)
        elif path.is_dir():
            inside = sorted(f"{path.name}/{file.name}" for file in path.glob("*"))
            ignored += filter(is_litter, inside)
        elif path.suffix.casefold() not in (".yaml", *ENDINGS):
            ignored.append(path.name)
    return ignored


def _how_to_mend(path: Path, expected: Collection[str]) -> str:
    stem, endings = _split(path)
    if endings[-1] in _DOCUMENT_ENDINGS | _EXPORT_ENDINGS:
        message = _("A document is not read. Save it as plain text, and remove this file.")
    else:
        message = _("A file of this name is not read. Rename it or move it away.")
        if len(endings) > 1:
            message += " " + _('Your laptop may be hiding its ending, ".{ending}".')
    return f"{message.format(ending=endings[-1])} {suggestion(f'{stem}.yaml', expected)}"


def _looks_like_settings(path: Path, stems: Collection[str]) -> bool:
    """Whether a file seems meant as settings. Notes and pictures do not."""
    stem, (*earlier, last) = _split(path)
    says_yaml = not _YAML_ENDINGS.isdisjoint(earlier)
    if not stem or last in _YAML_ENDINGS:
        return bool(stem)
    if last in _MISTAKEN_ENDINGS:
        return (stem in stems or says_yaml) and not path.is_dir()
    is_document = last in _DOCUMENT_ENDINGS or (says_yaml and last in _EXPORT_ENDINGS)
    return is_document and stem in stems and not path.with_name(f"{stem}.yaml").exists()


def _split(path: Path) -> tuple[str, list[str]]:
    stem, *endings = (part.strip() for part in path.name.casefold().split("."))
    return stem, endings or [""]
