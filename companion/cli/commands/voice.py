import argparse
import shlex
import sys
from pathlib import Path

from companion.cli.arguments import Commands, add_folders
from companion.cli.errors import CommandError
from companion.words import _, languages

_EXTRA = ("huggingface_hub", "numpy", "onnxruntime", "piper", "soundfile", "tqdm")


def add_to(commands: Commands) -> None:
    verbs = commands.add_parser("voice", help=_("work with the spoken prompts")).add_subparsers(
        metavar="COMMAND", required=True
    )
    build = verbs.add_parser("build", help=_("record the phrases that have no clip"))
    add_folders(build)
    build.add_argument(
        "--language", choices=languages(), help=_("the language, if not the table's own")
    )
    build.add_argument(
        "--voice", help=_("a Piper, Kokoro or Pico voice, if not the language's usual one")
    )
    build.add_argument(
        "--out", type=Path, metavar="DIR", help=_("write a whole set here, not in the data folder")
    )
    build.add_argument(
        "--threads", type=_count, metavar="N", help=_("use this many processor cores, not all")
    )
    build.set_defaults(run=_build)


def _count(text: str) -> int:
    if text.isdecimal() and 1 <= int(text) <= 256:
        return int(text)
    raise argparse.ArgumentTypeError(_("Give a whole number from 1 to 256."))


def _build(args: argparse.Namespace) -> int:
    try:
        from companion.cli.voice_build import build_voice
    except ModuleNotFoundError as error:
        if error.name not in _EXTRA:
            raise
        message = _(
            "Recording a voice needs Piper, and {module} is not installed. "
            "In Table Companion's folder, run: {command}"
        )
        command = f"{shlex.quote(sys.executable)} -m pip install '.[voice]'"
        raise CommandError(message.format(module=error.name, command=command)) from error
    build_voice(args)
    return 0
