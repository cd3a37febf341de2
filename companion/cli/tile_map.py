"""`companion tiles export` and `companion tiles import`."""

import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from companion.cli.errors import CommandError
from companion.cli.terminal import say
from companion.cli.tile_csv import MOST_PROBLEMS, read_tile_map, write_tile_map
from companion.cli.uid_cell import write_uid
from companion.cli.uid_misprints import looks_reversed, misprints
from companion.cli.whole_file import write_whole
from companion.games.doudou.rules.tiles import TILES_BY_ID
from companion.store.archive import Archive
from companion.store.database import with_journals
from companion.store.errors import FolderInUse, StoreError
from companion.store.folder import DataFolder
from companion.store.store import Store
from companion.store.values import Tag
from companion.words import _, ngettext

_SAVE_SECONDS = 30.0


def export_tiles(data: Path, file: Path | None, table_name: str) -> None:
    tags = Archive(data).tags()
    if not tags:
        # An empty export must not take the place of a good one.
        raise CommandError(_("No tiles are enrolled in {folder}.").format(folder=data))
    if file is None:
        say(write_tile_map(tags, table_name), end="")
        return
    folder = DataFolder(data)
    if file.resolve() in [
        own.resolve() for own in (*with_journals(folder.database), folder.backup)
    ]:
        message = _("{path} is one of the table's own files. Choose another name.")
        raise CommandError(message.format(path=file))
    write_whole(file, write_tile_map(tags, table_name).encode())
    message = ngettext("Wrote {count} tile to {file}.", "Wrote {count} tiles to {file}.", len(tags))
    print(message.format(count=len(tags), file=file))


def import_tiles(data: Path, file: Path) -> None:
    """Replaces each box that the file names, and keeps the others."""
    try:
        imported = read_tile_map(file, list(TILES_BY_ID))
        with Store(data, keep_games=None) as store:
            before = dict(store.tags())
            boxes = {tag.box for tag in imported.values()}
            after = {uid: tag for uid, tag in before.items() if tag.box not in boxes} | imported
            _refuse_misprints(file, before, after)
            store.replace_tags(after)
            if not store.flush(_SAVE_SECONDS):
                store.replace_tags(before)  # Otherwise closing the store might still save them.
                message = _("The tiles cannot be saved in {folder}. Is it full or read-only?")
                raise CommandError(message.format(folder=data))
            for notice in store.notices:
                print(notice, file=sys.stderr)
    except FolderInUse:
        message = _("A table is running on {folder}. Stop it, then import again.")
        raise _nothing_imported(message.format(folder=data)) from None
    except (CommandError, StoreError) as error:
        raise _nothing_imported(error) from None
    _report(before, after, boxes)
    for warning in _warnings(before, imported):
        print(warning, file=sys.stderr)


def _refuse_misprints(file: Path, before: Mapping[str, Tag], after: Mapping[str, Tag]) -> None:
    """Refuses to lose a working sticker to its own UID as another tool prints it."""
    # If it is the table that has a UID the wrong way round, the file may mend it.
    meant = misprints(uid for uid in before if uid not in after and not looks_reversed(uid))
    message = _(
        "{file}: {uid} is the sticker on {tile} of box {box} as another tool prints it: "
        "reversed, shortened, padded or in decimal. Write it as {sticker}."
    )
    problems = [
        message.format(
            file=file,
            uid=write_uid(uid),
            tile=before[sticker].tile,
            box=before[sticker].box,
            sticker=write_uid(sticker),
        )
        for uid in after
        if uid not in before and (sticker := meant.get(uid.lstrip("0")))
    ]
    if problems:
        raise CommandError("\n".join(problems[:MOST_PROBLEMS]))


def _warnings(before: Mapping[str, Tag], imported: Mapping[str, Tag]) -> Iterator[str]:
    """Names each sticker that was replaced, so that a misprint of any other kind can be undone."""
    stickers = {tag: uid for uid, tag in before.items()}
    for uid, tag in imported.items():
        if (old := stickers.get(tag, uid)) != uid:
            message = _("Box {box}, {tile}: {uid} replaces the sticker {old}.")
            yield message.format(box=tag.box, tile=tag.tile, uid=write_uid(uid), old=write_uid(old))
        if uid not in before and looks_reversed(uid):
            message = _("{uid} may have its bytes reversed. Check it with: companion tiles scan")
            yield message.format(uid=write_uid(uid))


def _nothing_imported(cause: object) -> CommandError:
    return CommandError(f"{cause}\n" + _("Nothing was imported."))


def _report(before: Mapping[str, Tag], after: Mapping[str, Tag], imported: set[str]) -> None:
    """Prints each box that changed, including any that only lost a sticker to another."""
    had, has = (Counter(tag.box for tag in tags.values()) for tags in (before, after))
    for box in sorted({*had, *has}, key=lambda box: (len(box), box)):
        if box in imported or had[box] != has[box]:
            message = _("Box {box}: {count} of {all} tiles (it had {before}).")
            print(message.format(box=box, count=has[box], all=len(TILES_BY_ID), before=had[box]))
