"""Matching a box's ten pieces from the gallery."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from companion.games.doudou.boxes import Boxes
from companion.games.doudou.looks import GALLERY, PIECES, Look, configured_looks
from companion.games.doudou.phrases import Say
from companion.games.doudou.pictures.pieces import draw_punch
from companion.games.doudou.rules.tiles import About, Piece
from companion.games.doudou.screens.base import Spoken
from companion.table.screen import Action
from companion.table.table import Table
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.layout import under
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE, card
from companion.words import _
from hardware.keys import Key

_QUESTIONS = {About.DOUDOU: Say.MATCH_DOUDOUS, About.HIDEAWAY: Say.MATCH_HIDEAWAYS}


class Matching(Spoken):
    """Matches the Doudous and then the hideaways. Nothing is stored until both are confirmed."""

    moving_seconds = 0.0

    def __init__(self, table: Table, box: str, on_matched: Callable[[], None]) -> None:
        super().__init__(table)
        self._box, self._on_matched = box, on_matched
        self._usual, self._looks = configured_looks(table), dict(Boxes(table).looks(box))
        self._about = About.DOUDOU
        self._piece = PIECES[self._about][0]
        self._is_untouched = True

    @property
    def name(self) -> str:
        return f"match-{self._about}s"

    def own_actions(self) -> Mapping[Key, Action]:
        pieces = PIECES[self._about]
        after = pieces[(pieces.index(self._piece) + 1) % len(pieces)]
        swap, is_stored = self._next_on_offer(), self._about is About.HIDEAWAY
        return {
            Key.STAR: Action(
                _("Next piece"), "doudou/hand", partial(self._select, after), repeats=True
            ),
            Key.HEART: Action(_("Swap"), swap.art, partial(self._swap, swap), repeats=True),
            Key.MOON: Action(_("They match"), "icons/yes", self._agree, needs_grown_up=is_stored),
        }

    def draw(self, scene: Scene) -> None:
        scene.backdrop("table/backdrop")
        self.draw_prompt(scene, _QUESTIONS[self._about].words)
        pieces = PIECES[self._about]
        row = under(TITLE, gap=32, width=740, height=160)
        for piece, box in zip(pieces, row.columns(len(pieces), 18), strict=True):
            card(scene, box, lit=piece is self._piece)
            picture, name = box.inset(6).split_top(112)
            scene.picture(self._looks[piece].art, picture)
            scene.text(self._looks[piece].label, name, type_scale.NOTE)
            scene.touchable(box, partial(self._select, piece))
            if piece is self._piece:
                scene.picture("doudou/hand", Box.around((box.x + 16, box.y + 2), 54))
        shelf = under(row, gap=24, width=772, height=80)
        scene.plate(shelf, palette.LILAC, radius=20, outline=palette.INK)
        gallery, taken = self._gallery(), self._taken()
        for look, place in zip(gallery, shelf.inset(8).columns(len(gallery), 3), strict=True):
            if look.picture in taken:
                scene.picture(look.art, place.inset(8), opacity=0.3)
            else:
                draw_punch(scene, place, look.art)
                scene.touchable(place, partial(self._swap, look))

    def speech(self) -> Sequence[str]:
        if self._is_untouched:
            names = [self._looks[piece].spoken_name for piece in PIECES[self._about]]
            return [_QUESTIONS[self._about].words, *names]
        return [self._looks[self._piece].spoken_name]

    def _gallery(self) -> list[Look]:
        """The owner's own name and photograph stand in for the picture that they replace."""
        usual = self._usual[self._piece]
        return [
            usual if picture == usual.picture else Look(self._about, picture)
            for picture in GALLERY[self._about]
        ]

    def _taken(self) -> set[str]:
        return {self._looks[piece].picture for piece in PIECES[self._about]}

    def _next_on_offer(self) -> Look:
        gallery, taken = self._gallery(), self._taken()
        at = list(GALLERY[self._about]).index(self._looks[self._piece].picture)
        return next(look for look in gallery[at:] + gallery[:at] if look.picture not in taken)

    def _select(self, piece: Piece) -> None:
        self._piece, self._is_untouched = piece, False

    def _swap(self, look: Look) -> None:
        self._looks[self._piece], self._is_untouched = look, False

    def _agree(self) -> None:
        if self._about is About.DOUDOU:
            self._about, self._is_untouched = About.HIDEAWAY, True
            self._piece = PIECES[self._about][0]
        else:
            Boxes(self.table).match(self._box, self._looks)
            self._on_matched()
