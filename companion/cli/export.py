"""What `companion export` prints."""

import json
import sys

import yaml

from companion.cli.errors import CommandError
from companion.store.archive import Archive
from companion.store.values import StoredGame
from companion.table.records import FORMAT
from companion.words import _


def listing(archive: Archive) -> str:
    row = "{0.id:>5}  {0.begun_at:%Y-%m-%d %H:%M}  {0.game:<8}  {1}"
    lines = [row.format(game, game.outcome or game.status) for game in archive.games()]
    return "\n".join(lines) or _("No game is stored.")


def record_of(archive: Archive, wanted: str) -> str:
    """Returns the record in ASCII, so that no name can control a terminal or be re-encoded."""
    game = _find(archive, wanted)
    notes = [f"Game {game.id}, begun {game.begun_at.isoformat()}, rules {game.rules_version}."]
    if game.reason:
        notes.append(f"Set aside: {json.dumps(game.reason)}")
    record = {"game": game.game, "format": FORMAT, "options": game.options, "moves": [*game.moves]}
    body = yaml.safe_dump(record, sort_keys=False, default_flow_style=None, width=sys.maxsize)
    return "\n".join([*(f"# {note}" for note in notes), body.rstrip("\n")])


def _find(archive: Archive, wanted: str) -> StoredGame:
    for summary in reversed(archive.games()):
        is_wanted = wanted.strip().lower() in ("last", summary.game, str(summary.id))
        if is_wanted and (game := archive.game(summary.id)):
            return game
    message = _('No stored game is {wanted}. "companion export" lists them.')
    raise CommandError(message.format(wanted=ascii(wanted)))
