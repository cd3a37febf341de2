"""`companion voice build`: records the phrases that lack a clip, and removes stale clips."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from companion.app.phrase_book import phrase_book
from companion.cli.arguments import data_folder
from companion.cli.errors import CommandError
from companion.cli.games import catalogue
from companion.cli.settings import settings_for_command
from companion.ui.voice.clips import clip_folders, clip_path, clips_in
from companion.ui.voice.mastering import save_clip, voice_of
from companion.ui.voice.narrator import Narrator, VoiceError
from companion.ui.voice.narrators import USUAL_VOICES, narrator_named
from companion.words import _


def build_voice(args: argparse.Namespace) -> None:
    settings = settings_for_command(args)
    language = args.language or str(settings.value("table.language"))
    voice = USUAL_VOICES.get(language) if args.voice is None else args.voice
    if voice is None:
        message = _("Choose a voice that speaks {language}, with --voice. They are listed at {url}")
        url = "https://rhasspy.github.io/piper-samples/"
        raise CommandError(message.format(language=language, url=url))
    folders = [args.out.expanduser()] if args.out else clip_folders(data_folder(args))
    phrases = phrase_book(catalogue(), settings, language)
    try:
        narrator = narrator_named(voice, args.threads)
        recorded = _record(phrases, language, narrator, folders)
    except VoiceError as error:
        raise CommandError(error) from error
    removed = _remove_stale(phrases, language, folders[0])
    message = _("Clips recorded: {recorded}. Up to date: {kept}. Removed: {removed}. In {folder}")
    kept, folder = len(phrases) - recorded, folders[0] / language
    print(message.format(recorded=recorded, kept=kept, removed=removed, folder=folder))


def _record(phrases: list[str], language: str, narrator: Narrator, folders: Sequence[Path]) -> int:
    def voice_heard(phrase: str) -> str | None:
        paths = (clip_path(folder, language, phrase) for folder in folders)
        return next((voice_of(path) for path in paths if path.exists()), None)

    due = [phrase for phrase in phrases if voice_heard(phrase) != narrator.name]
    if due:
        narrator.load()
        for phrase in tqdm(due, desc=narrator.name, unit=_("clip")):
            take = narrator.read(language, phrase)
            save_clip(clip_path(folders[0], language, phrase), take, narrator.name)
    return len(due)


def _remove_stale(phrases: list[str], language: str, folder: Path) -> int:
    stale = clips_in(folder, language) - {clip_path(folder, language, each) for each in phrases}
    for path in stale:
        path.unlink()
    return len(stale)
