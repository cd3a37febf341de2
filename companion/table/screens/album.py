"""The family's picture album: a page for each game, which its wins fill."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from companion.table.family import Keepsake, keepsakes_earned
from companion.table.lines import Script
from companion.table.play import Playable
from companion.table.screen import Action, Screen
from companion.ui import palette
from companion.ui.geometry import STAGE, Box
from companion.ui.layout import inside
from companion.ui.motion import hop
from companion.ui.scene import Scene, draw
from companion.words import N_, _
from hardware.keys import Key

_HOP_SECONDS = 1.2
_ALL = inside(STAGE, left=62, top=36, width=316, height=316)
_ONE = inside(STAGE, right=76, top=50, width=288, height=288)


class AlbumSays(Script):
    HERE_IT_IS = N_("Here is your album! Every win can add a picture.")
    NEW_PICTURE = (
        N_("That is a new picture for your album!"),
        N_("A new friend goes into your album!"),
        N_("Your album has one more picture!"),
        N_("Look, a new one for the album!"),
    )


def album_key(games: Sequence[Playable[Any, Any]], key: Key) -> dict[Key, Action]:
    """Returns the key that opens these games' pages, or no key while they are all empty."""
    filled = [game for game in games if _earned(game)]
    if not filled:
        return {}
    return {key: Action(_("Album"), "icons/album", lambda: filled[0].table.open(Album(filled)))}


def _earned(game: Playable[Any, Any]) -> list[Keepsake]:
    ids = keepsakes_earned(game.table, game.name)
    by_id = {keepsake.id: keepsake for keepsake in game.keepsakes()} if ids else {}
    return [by_id[each] for each in ids if each in by_id]


class Album(Screen):
    """Shows all of a game's pictures on the left, and one of them large on the right."""

    moving_seconds = _HOP_SECONDS

    def __init__(self, games: Sequence[Playable[Any, Any]]) -> None:
        super().__init__(games[0].table)
        self._games = games
        self._keepsakes, self._earned = games[0].keepsakes(), _earned(games[0])
        self._shown, self._shown_at = self._earned[-1], self.opened_at
        self._is_untouched = True
        self.table.sound("keepsake")

    @property
    def name(self) -> str:
        return f"album-{self._games[0].name}"

    def actions(self) -> Mapping[Key, Action]:
        games, earned = self._games, self._earned
        after = earned[(earned.index(self._shown) + 1) % len(earned)]
        actions = {
            Key.STAR: Action(_("Next picture"), after.picture, partial(self._show, after)),
            Key.CLOUD: Action(_("Done"), "icons/yes", self.table.back),
        }
        if len(games) > 1:
            turned = [*games[1:], games[0]]
            actions[Key.MOON] = Action(
                _("Next page"), "icons/next", lambda: self.table.replace(Album(turned))
            )
        return actions

    def draw(self, scene: Scene) -> None:
        scene.backdrop("table/album")
        earned = {keepsake.id: keepsake for keepsake in self._earned}
        for keepsake, place in zip(self._keepsakes, _grid(len(self._keepsakes)), strict=True):
            if keepsake.id == self._shown.id:
                scene.plate(place, palette.YELLOW, radius=12, outline=palette.INK, thickness=2)
            draw(scene, keepsake.picture if keepsake.id in earned else keepsake.blank, place)
            if keepsake.id in earned:
                scene.touchable(place, partial(self._show, earned[keepsake.id]))
        height = 0 if self.table.is_calm else hop(self.table.now, self._shown_at, _HOP_SECONDS, 2)
        draw(scene, self._shown.picture, _ONE.moved(0, -14 * height))
        scene.touchable(_ONE, partial(self._show, self._shown))

    def speech(self) -> Sequence[str]:
        opening = [AlbumSays.HERE_IT_IS.words] if self._is_untouched else []
        return [*opening, *self._shown.phrases]

    def _show(self, keepsake: Keepsake) -> None:
        self._shown, self._shown_at, self._is_untouched = keepsake, self.table.now, False
        self.moving_seconds = self.age + _HOP_SECONDS
        self.table.sound(keepsake.sound)
        self.table.repeat()


def _grid(count: int) -> list[Box]:
    across = math.ceil(math.sqrt(count))
    side = _ALL.width / across
    rows = Box.around(_ALL.centre, _ALL.width, side * math.ceil(count / across))
    return [
        place
        for number, row in enumerate(rows.rows(math.ceil(count / across)))
        for place in row.centred_row(min(across, count - number * across), side)
    ]
