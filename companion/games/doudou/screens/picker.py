"""Five pieces, one over each key."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from companion.games.doudou.looks import PIECES, Looks
from companion.games.doudou.phrases import Say
from companion.games.doudou.pictures.characters import Pose, alive, posed
from companion.games.doudou.pictures.room import draw_room, music_for
from companion.games.doudou.pictures.signs import answer_mark
from companion.games.doudou.rules.evidence import Evidence
from companion.games.doudou.rules.tiles import TILES, About, Piece, Tile
from companion.games.doudou.screens.base import Spoken
from companion.table.screen import Action
from companion.table.table import Table
from companion.ui import palette
from companion.ui.blinking import seconds_to_next_blink
from companion.ui.geometry import STAGE, Box
from companion.ui.layout import corner, right_of
from companion.ui.scene import Scene
from companion.ui.strip import LOOKS, key_badge
from companion.ui.widgets import card
from hardware.keys import Key

_KEYS = (Key.STAR, Key.HEART, Key.LEAF, Key.CLOUD, Key.MOON)


class Picker(Spoken):
    """Offers all five pieces. Those that the answers have ruled out are faded, but still work."""

    def __init__(
        self,
        table: Table,
        looks: Looks,
        about: About,
        question: Say,
        on_pick: Callable[[Piece], None],
        evidence: Evidence | None = None,
        so_far: Piece | None = None,
    ) -> None:
        super().__init__(table)
        self._looks, self._question, self._on_pick = looks, question, on_pick
        self._pieces = dict(zip(_KEYS, PIECES[about], strict=True))
        self._evidence, self._so_far = evidence or Evidence(), so_far
        self._is_in_play = evidence is not None

    @property
    def name(self) -> str:
        return f"pick-{self._question.name.lower().replace('_', '-')}"

    def own_actions(self) -> Mapping[Key, Action]:
        looks = self._looks
        return {
            key: Action(looks[piece].label, looks[piece].art, partial(self._on_pick, piece))
            for key, piece in self._pieces.items()
        }

    def draw(self, scene: Scene) -> None:
        draw_room(scene, len(self._evidence.answers))
        bubble = corner(STAGE, 104, left=34, top=26)
        prompt = right_of(bubble, gap=22, width=600, height=84)
        self.draw_prompt(scene, self._question.words, prompt)
        scene.plate(bubble, palette.WHITE, radius=52, outline=palette.INK)
        if self._so_far:
            scene.picture(self._looks[self._so_far].art, bubble.inset(13))
        else:
            scene.picture("icons/help", bubble.inset(6))
        for number, (key, piece) in enumerate(self._pieces.items()):
            is_up = self._evidence.face_up(piece)
            box = LOOKS[key].box._replace(y=bubble.bottom + 38, height=176).inset(3, 0)
            box = box.moved(0, -10 * self.nudge * is_up)
            card(scene, box, palette.WHITE if is_up else palette.GREY)
            picture = box.split_top(150)[0].inset(7)
            art = self._looks[piece].art
            art = alive(art, self.age, number) if is_up else posed(art, Pose.ASLEEP)
            scene.picture(art, picture, opacity=1 if is_up else 0.3)
            if mark := self._mark(piece):
                scene.picture(mark, corner(box, 44, right=2, top=2))
            key_badge(scene, key, Box.around((box.centre[0], box.bottom), 56))
            scene.touchable(box, key)

    def speech(self) -> Sequence[str]:
        so_far = [self._looks[self._so_far].spoken_name] if self._so_far else []
        return [*so_far, self._question.words]

    def music_track(self) -> str | None:
        return music_for(len(self._evidence.answers)) if self._is_in_play else None

    def redraw_in(self) -> float | None:
        return super().redraw_in() or seconds_to_next_blink(self.age, len(self._pieces))

    def _mark(self, piece: Piece) -> str | None:
        return None


class QuestionPicker(Picker):
    """Marks the pieces whose answer is known, and says so."""

    def speech(self) -> Sequence[str]:
        is_any_known = any(map(self._mark, self._pieces.values()))
        return [*super().speech(), *([Say.MARKED_ARE_KNOWN.words] if is_any_known else [])]

    def _mark(self, piece: Piece) -> str | None:
        known = self._evidence.known_answer(piece)
        return None if known is None else answer_mark(known)


def pick_a_tile(
    table: Table,
    looks: Looks,
    questions: tuple[Say, Say],
    on_pick: Callable[[Tile], None],
    evidence: Evidence | None = None,
) -> None:
    """Asks for a Doudou and then a hideaway. Both pickers close before `on_pick` is called."""

    def ask_where(doudou: Piece) -> None:
        finish_with = partial(finish, doudou)
        table.open(
            Picker(table, looks, About.HIDEAWAY, questions[1], finish_with, evidence, doudou)
        )

    def finish(doudou: Piece, hideaway: Piece) -> None:
        table.back()
        table.back()
        on_pick(next(tile for tile in TILES if tile.shows(doudou) and tile.shows(hideaway)))

    table.open(Picker(table, looks, About.DOUDOU, questions[0], ask_where, evidence))
