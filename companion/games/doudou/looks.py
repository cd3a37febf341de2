"""How a box's ten pieces look, and what they are called."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from companion.games.doudou import gallery
from companion.games.doudou.rules.tiles import About, Doudou, Hideaway, Piece
from companion.games.doudou.settings import DoudouLook, HideawayLook, Settings
from companion.table.lines import Line
from companion.table.table import Table
from companion.words import _

PIECES: Mapping[About, Sequence[Piece]] = {
    About.DOUDOU: tuple(Doudou),
    About.HIDEAWAY: tuple(Hideaway),
}
GALLERY = {About.DOUDOU: gallery.DOUDOUS, About.HIDEAWAY: gallery.HIDEAWAYS}
_LONGEST_LABEL = 14
_NAMED = {About.DOUDOU: gallery.NAMED_DOUDOU, About.HIDEAWAY: gallery.NAMED_HIDEAWAY}


@dataclass(frozen=True)
class Look:
    about: About
    picture: str
    """The key of the piece's picture in the gallery."""
    own_name: str | None = None
    photo: str | None = None

    @property
    def art(self) -> str:
        return self.photo or f"doudou/{self.about}s/{self.picture}"

    @property
    def name(self) -> str:
        return self.own_name or _(self._wording.name)

    @property
    def spoken_name(self) -> str:
        return self.own_name or _(self._wording.spoken_name)

    @property
    def label(self) -> str:
        """The name, cut short enough to fit on a key."""
        name = self.name
        return name if len(name) <= _LONGEST_LABEL else f"{name[: _LONGEST_LABEL - 2].rstrip()}..."

    @property
    def question(self) -> str:
        return _(self._wording.question).format(name=self.own_name)

    @property
    def statement(self) -> str:
        return _(self._wording.statement).format(name=self.own_name)

    @property
    def denial(self) -> str:
        return _(self._wording.denial).format(name=self.own_name)

    @property
    def bedtime(self) -> Line:
        """All Doudous take their turns together, so that no wording comes twice running."""
        own = _(self._wording.bedtime).format(name=self.own_name)
        return Line([own, *map(_, gallery.OTHER_BEDTIMES)], key="bedtime")

    @property
    def sound(self) -> str:
        """A Doudou's own call. A photograph may show any animal, so it gets a chime."""
        return "chime" if self.photo else f"doudou-{self.picture}"

    @property
    def _wording(self) -> gallery.Wording:
        return _NAMED[self.about] if self.own_name else GALLERY[self.about][self.picture]


Looks = Mapping[Piece, Look]


def kind_of(piece: Piece) -> About:
    return About.DOUDOU if isinstance(piece, Doudou) else About.HIDEAWAY


def configured_looks(table: Table) -> dict[Piece, Look]:
    settings = table.settings.of("doudou", Settings)
    given: dict[str, DoudouLook | HideawayLook] = {**settings.doudous, **settings.hideaways}
    return {
        piece: Look(about, given[piece].picture, given[piece].name, given[piece].photo)
        for about, pieces in PIECES.items()
        for piece in pieces
    }
