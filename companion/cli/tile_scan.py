"""`companion tiles scan`: prints tags to standard output, and all else to standard error."""

import argparse
import queue
import signal
import sys
import time
from collections.abc import Mapping
from contextlib import suppress

from companion.app.readers import missing_extra, reader_for
from companion.cli.arguments import data_folder
from companion.cli.errors import CommandError
from companion.cli.settings import settings_for_command
from companion.settings.table import TableSettings
from companion.store.archive import Archive
from companion.store.values import Tag
from companion.words import _
from hardware.readers.events import PhoneSeen, ReaderEvent, ReaderReady, TagArrived, TagsPiled
from hardware.readers.watcher import TagWatcher


def scan_tiles(args: argparse.Namespace) -> None:
    """A reader that fails is logged, and tried again until it answers."""
    settings = settings_for_command(args).of("table", TableSettings).reader
    if advice := missing_extra(settings):
        raise CommandError(advice)
    reader = reader_for(settings)
    if reader is None:
        raise CommandError(_("This table has no reader: reader.kind is none in table.yaml."))
    tags = Archive(data_folder(args)).tags()
    events: queue.SimpleQueue[ReaderEvent] = queue.SimpleQueue()
    watcher = TagWatcher(reader, time.monotonic, events.put)
    watcher.eager = True
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    watcher.start()
    try:
        with suppress(KeyboardInterrupt):
            while True:
                with suppress(queue.Empty):
                    _report(events.get(timeout=1), tags)
                watcher.check()
    finally:
        watcher.stop()


def _report(event: ReaderEvent, tags: Mapping[str, Tag]) -> None:
    match event:
        case TagArrived(uid):
            print(f"{uid} {tags[uid].tile}" if uid in tags else uid, flush=True)
        case ReaderReady():
            print(_("The reader is ready. Lay a tile on it."), file=sys.stderr)
        case TagsPiled():
            print(_("Several tags are answering. Lay one at a time."), file=sys.stderr)
        case PhoneSeen():
            print(_("That is a phone: its UID changes every time."), file=sys.stderr)
