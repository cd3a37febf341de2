"""Choosing a question: with a tile, or by naming a piece."""

from collections.abc import Mapping, Sequence
from functools import partial

from companion.games.doudou.case import Case
from companion.games.doudou.looks import PIECES
from companion.games.doudou.phrases import Say
from companion.games.doudou.pictures.characters import Pose, alive, posed
from companion.games.doudou.pictures.pieces import draw_punch, draw_tile, face, five_places
from companion.games.doudou.pictures.room import draw_room
from companion.games.doudou.pictures.signs import TEST_KEYS, answer_mark, ticked
from companion.games.doudou.rules.game import Ask, AskByName
from companion.games.doudou.rules.tiles import About, Piece, Tile
from companion.games.doudou.screens.answer import ask
from companion.games.doudou.screens.base import CaseScreen
from companion.games.doudou.screens.picker import QuestionPicker
from companion.table.screen import Action
from companion.ui import type_scale
from companion.ui.blinking import seconds_to_next_blink
from companion.ui.geometry import Box
from companion.ui.layout import inside, under
from companion.ui.scene import Drawing, Scene, draw
from companion.ui.strip import key_badge
from companion.ui.widgets import TITLE, card
from companion.words import _
from hardware.keys import Key

_ROW = under(TITLE, gap=22, width=752, height=250)
CARDS = {
    About.DOUDOU: inside(_ROW, left=0, width=240),
    About.HIDEAWAY: inside(_ROW, right=0, width=240),
}
_TILE = inside(_ROW, top=-5, width=226, height=226)
_UNSPENT = under(_TILE, gap=11, width=256, height=40)
PRESS = {About.DOUDOU: Say.PRESS_STAR, About.HIDEAWAY: Say.PRESS_MOON}
_WHICH = {About.DOUDOU: Say.ASK_WHICH_DOUDOU, About.HIDEAWAY: Say.ASK_WHICH_HIDEAWAY}


class Asking(CaseScreen):
    """A screen on which laying a tile begins a question."""

    takes_tiles = True

    def on_tile(self, tile: Tile) -> None:
        if self.allows(Ask(tile, About.DOUDOU)):
            self.table.sound(self.looks[tile.doudou].sound)
            self.choose(tile)

    def choose(self, tile: Tile) -> None:
        self.table.start_over(Question(self.play, tile))

    def ask_action(self) -> Action:
        if self.evidence.dealt:
            return Action(_("Ask"), "icons/help", lambda: self.choose(self._first_useful_clue()))
        return Action(_("Ask"), "icons/help", lambda: self.table.start_over(StarOrMoon(self.play)))

    def _first_useful_clue(self) -> Tile:
        unspent = self.evidence.unspent
        return next((tile for tile in unspent if None in self.known(tile).values()), unspent[0])

    def known(self, tile: Tile) -> dict[About, bool | None]:
        """The answer to each of the tile's two questions, where the evidence already gives it."""
        return {about: self.evidence.known_answer(tile.piece(about), tile) for about in About}

    def back_action(self) -> Action:
        return Action(_("Not yet"), "icons/back", self.play.show)

    def draw_test(self, scene: Scene, about: About, picture: Drawing, words: str) -> None:
        box, key = CARDS[about], TEST_KEYS[about]
        card(scene, box)
        above, below = box.inset(10).split_top(152)
        draw(scene, picture, above)
        scene.text(words, below.split_top(56)[0], type_scale.PROSE)
        key_badge(scene, key, Box.around((box.centre[0], box.bottom + 2 - 5 * self.nudge), 60))
        scene.touchable(box, key)


class Question(Asking):
    def __init__(self, play: Case, tile: Tile) -> None:
        super().__init__(play)
        self.tile = tile

    def own_actions(self) -> Mapping[Key, Action]:
        actions = {Key.CLOUD: self.back_action()}
        for about, key in TEST_KEYS.items():
            look = self.looks[self.tile.piece(about)]
            actions[key] = Action(
                look.label, look.art, partial(ask, self.play, Ask(self.tile, about))
            )
        if len(unspent := self.evidence.unspent) > 1:
            after = unspent[(unspent.index(self.tile) + 1) % len(unspent)]
            picture = face(self.looks, after)
            actions[Key.HEART] = Action(_("Next clue"), picture, partial(self.choose, after))
        return actions

    def draw(self, scene: Scene) -> None:
        draw_room(scene, len(self.evidence.answers))
        self.draw_prompt(scene, self.heading())
        draw_tile(scene, _TILE, self.looks, self.tile)
        unspent = self.evidence.unspent
        for tile, place in zip(unspent, _UNSPENT.centred_row(len(unspent), 40), strict=True):
            draw_tile(scene, place.moved(0, -10 * (tile == self.tile)), self.looks, tile)
            scene.touchable(place, partial(self.choose, tile))
        for about, known in self.known(self.tile).items():
            look = self.looks[self.tile.piece(about)]
            art = posed(look.art, Pose.ASLEEP) if known is False else alive(look.art, self.age)
            self.draw_test(scene, about, ticked(art, answer_mark(known)), look.question)

    def redraw_in(self) -> float | None:
        return super().redraw_in() or seconds_to_next_blink(self.age)

    def heading(self) -> str:
        return Say.STAR_OR_MOON.words

    def speech(self) -> Sequence[str]:
        phrases = [] if self.evidence.answers else [Say.CHOOSE_ONE.words]
        phrases += [phrase for about in About for phrase in self.how_to_ask(about)]
        is_useless = None not in self.known(self.tile).values()
        if is_useless:
            phrases.append(Say.NOTHING_TO_LEARN.words)
        chooses_by_key = not self.can_lay_tiles and len(self.evidence.unspent) > 1
        if chooses_by_key and (is_useless or not self.evidence.answers):
            phrases.append(Say.OTHER_CLUE.words)
        return phrases

    def how_to_ask(self, about: About) -> list[str]:
        known = self.known(self.tile)[about]
        advice = PRESS[about] if known is None else Say.KNOWN_YES if known else Say.KNOWN_NO
        return [self.looks[self.tile.piece(about)].question, advice.words]


class StarOrMoon(Asking):
    """Asks about a piece by name. With no clues, listing tiles would betray the Solution."""

    def own_actions(self) -> Mapping[Key, Action]:
        actions = {Key.CLOUD: self.back_action()}
        for about, key in TEST_KEYS.items():
            art = self.looks[PIECES[about][0]].art
            actions[key] = Action(_kind_name(about), art, partial(self._pick, about))
        return actions

    def draw(self, scene: Scene) -> None:
        draw_room(scene, len(self.evidence.answers))
        self.draw_prompt(scene, Say.STAR_OR_MOON.words)
        scene.picture("doudou/question-tile", inside(_ROW, top=23, width=210, height=210))
        for about in About:
            self.draw_test(scene, about, partial(self._draw_five, about=about), _kind_name(about))

    def speech(self) -> Sequence[str]:
        return [Say.STAR_FOR_DOUDOU.words, Say.MOON_FOR_HIDEAWAY.words]

    def _draw_five(self, scene: Scene, box: Box, about: About) -> None:
        for piece, place in zip(PIECES[about], five_places(box), strict=True):
            draw_punch(scene, place, self.looks[piece].art, not self.evidence.face_up(piece))

    def _pick(self, about: About) -> None:
        def on_pick(piece: Piece) -> None:
            ask(self.play, AskByName(piece))

        self.table.open(
            QuestionPicker(self.table, self.looks, about, _WHICH[about], on_pick, self.evidence)
        )


def _kind_name(about: About) -> str:
    return _("Doudou") if about is About.DOUDOU else _("Hideaway")
