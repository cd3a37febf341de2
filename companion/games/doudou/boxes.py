"""The boxes that a table knows: which tag is which tile, and which pieces each box holds."""

from dataclasses import dataclass
from itertools import count
from typing import Any

from companion.games.doudou.looks import GALLERY, PIECES, Look, Looks, configured_looks
from companion.games.doudou.rules.tiles import TILES, TILES_BY_ID, Tile
from companion.table.table import Table
from companion.table.tags import BOXES_NOTE_ENDING, FIRST_BOX

_NOTE = f"doudou{BOXES_NOTE_ENDING}"


@dataclass(frozen=True)
class Boxes:
    table: Table

    @property
    def has_tags(self) -> bool:
        return bool(self.table.tags.tags())

    def known(self) -> list[str]:
        ids = {tag.box for tag in self.table.tags.tags().values()} | self._matches().keys()
        return sorted(ids, key=lambda box: (len(box), box))

    def first(self) -> str:
        return next(iter(self.known()), FIRST_BOX)

    def unused(self) -> str:
        known = self.known()
        return next(str(number) for number in count(1) if str(number) not in known)

    def identify(self, uid: str) -> tuple[str, Tile] | None:
        tag = self.table.tags.tags().get(uid)
        if tag is None or tag.tile not in TILES_BY_ID:
            return None
        return tag.box, TILES_BY_ID[tag.tile]

    def missing(self, box: str) -> list[Tile]:
        enrolled = {tag.tile for tag in self.table.tags.tags().values() if tag.box == box}
        return [tile for tile in TILES if str(tile) not in enrolled]

    def looks(self, box: str) -> Looks:
        """Returns how the pieces look. A gallery match lapses if the piece's setting changes."""
        looks, matched = configured_looks(self.table), self._matches().get(box, {})
        for about, pieces in PIECES.items():
            chosen = {piece: looks[piece] for piece in pieces}
            for piece in pieces:
                picture, instead_of = matched.get(piece, (None, None))
                if picture in GALLERY[about] and instead_of == looks[piece].art:
                    chosen[piece] = Look(about, picture)
            # New settings may have given one piece the picture that another was matched to.
            if len({look.picture for look in chosen.values()}) == len(pieces):
                looks |= chosen
        return looks

    def match(self, box: str, looks: Looks) -> None:
        usual = configured_looks(self.table)
        changed = {
            piece.value: [look.picture, usual[piece].art]
            for piece, look in looks.items()
            if look != usual[piece]
        }
        self.table.store.remember(_NOTE, self._matches() | {box: changed})

    def enrol(self, uid: str, box: str, tile: Tile) -> None:
        self.table.tags.enrol(uid, box, str(tile))

    def forget_tag(self, uid: str) -> None:
        book = self.table.tags
        book.replace_tags({other: tag for other, tag in book.tags().items() if other != uid})

    def forget(self, box: str) -> None:
        book = self.table.tags
        book.replace_tags({uid: tag for uid, tag in book.tags().items() if tag.box != box})
        others = {other: pieces for other, pieces in self._matches().items() if other != box}
        self.table.store.remember(_NOTE, others or None)

    def _matches(self) -> dict[str, Any]:
        note = self.table.store.recall(_NOTE)
        return note if isinstance(note, dict) else {}
