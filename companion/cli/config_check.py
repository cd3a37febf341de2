"""What `companion config check` prints."""

import json
import sys
from pathlib import Path

from companion.cli.terminal import say
from companion.settings.folder import ignored_in
from companion.settings.load import LoadedSettings
from companion.settings.yaml_file import excerpt
from companion.words import _


def report(settings: LoadedSettings, as_json: bool) -> None:
    if as_json:
        print(json.dumps(settings.plain(), indent=2))
        return
    rows = {f"{key}: {_as_yaml(settings.value(key))}": at for key, at in settings.sources.items()}
    width = max(map(len, rows))
    lines = [f"{row:<{width}}  # {source}" for row, source in rows.items()]
    say("\n".join([*lines, "", _("The settings are valid.")]))


def list_ignored(folder: Path) -> None:
    if ignored := ignored_in(folder):
        names = ", ".join(map(excerpt, ignored))
        print(_("Ignored in {folder}: {names}").format(folder=folder, names=names), file=sys.stderr)


def _as_yaml(value: object) -> str:
    if isinstance(value, list):
        return "[" + ", ".join(map(_as_yaml, value)) + "]"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return json.dumps(value, ensure_ascii=False)
