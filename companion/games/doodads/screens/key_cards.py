"""A row of picture cards, each marked with the key that chooses it."""

from collections.abc import Mapping
from typing import NamedTuple

from companion.ui import type_scale
from companion.ui.geometry import Box
from companion.ui.scene import Drawing, Scene, draw
from companion.ui.strip import key_badge
from companion.ui.widgets import card
from hardware.keys import Key


class KeyCard(NamedTuple):
    picture: Drawing
    words: str


def key_cards(scene: Scene, row: Box, cards: Mapping[Key, KeyCard], width: float = 150) -> None:
    for (key, each), box in zip(cards.items(), row.centred_row(len(cards), width, 12), strict=True):
        card(scene, box)
        inside = box.inset(8).split_top(box.height - 30)[0]
        above, below = inside.split_top(inside.height - (36 if each.words else 0))
        draw(scene, each.picture, above)
        scene.text(each.words, below, type_scale.LEAD)
        key_badge(scene, key, Box.around((box.centre[0], box.bottom), 40))
        scene.touchable(box, key)
