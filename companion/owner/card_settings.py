"""The settings that a card carries: the owner's folder, with the command's options on top."""

import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

import yaml

from companion.owner.errors import OwnerError
from companion.settings.load import LoadedSettings, SettingsError, load_settings
from companion.settings.text_file import read_text
from companion.words import _

_TEXT = "tag:yaml.org,2002:str"


def gather_settings(
    schemas: Mapping[str, type], source: Path | None, options: Mapping[str, str], into: Path
) -> LoadedSettings:
    """Fills `into` with the settings files and the photos that they name, and checks them."""
    into.mkdir(parents=True)
    if source:
        for file in _files_in_use(load_settings(schemas, source), schemas, source):
            copy = into / file.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
    if options:
        _set_in(into / "table.yaml", options)
    try:
        return load_settings(schemas, into)
    except SettingsError as error:
        # The folder was checked above, so the cause is an option, and the copy's line is no help.
        causes = [problem.removeprefix(str(into)).partition(": ")[2] for problem in error.problems]
        raise SettingsError(causes) from None


def _files_in_use(settings: LoadedSettings, names: Mapping[str, type], folder: Path) -> set[Path]:
    files = {file for name in names if (file := folder / f"{name}.yaml").exists()}
    for photo in _photos(settings.plain()):
        if ".." in photo.parts or not photo.is_relative_to(folder):
            message = _("The photo {path} is outside the settings folder. Move it in.")
            raise OwnerError(message.format(path=photo))
        files.add(photo)
    return files


def _photos(value: object) -> Iterator[Path]:
    if isinstance(value, dict):
        for key, each in value.items():
            if key == "photo" and isinstance(each, str):
                yield Path(each)
            yield from _photos(each)


def _set_in(file: Path, options: Mapping[str, str]) -> None:
    """Works on YAML's nodes, so that every other value stays exactly as it was typed."""
    root = yaml.compose(read_text(file)) if file.exists() else None
    entries = root.value if isinstance(root, yaml.MappingNode) else []
    kept = [(key, value) for key, value in entries if key.value not in options]
    added = [
        (yaml.ScalarNode(_TEXT, key), yaml.ScalarNode(_TEXT, value, style='"'))
        for key, value in options.items()
    ]
    merged = yaml.MappingNode("tag:yaml.org,2002:map", [*added, *kept])
    file.write_text(yaml.serialize(merged, allow_unicode=True), encoding="utf-8")
