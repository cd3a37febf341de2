"""Hints. The solver runs once for each, on another thread so that drawing goes on."""

from collections.abc import Mapping, Sequence
from functools import partial

from companion.games.doudou.case import Case
from companion.games.doudou.phrases import Say
from companion.games.doudou.pictures.pieces import draw_tile, face
from companion.games.doudou.pictures.room import draw_room
from companion.games.doudou.pictures.signs import TEST_KEYS, onto_reader
from companion.games.doudou.rules.game import Ask
from companion.games.doudou.rules.solver import Advice, advise
from companion.games.doudou.rules.tiles import About, Tile
from companion.games.doudou.screens.guess import guess_action
from companion.games.doudou.screens.question import CARDS, Asking, Question
from companion.table.screen import Action
from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.layout import right_of, under
from companion.ui.scene import Drawing, Scene, draw
from companion.ui.widgets import TITLE_ROW, card
from hardware.keys import Key

_MOST_IN_A_ROW = 6


def show_hint(play: Case) -> None:
    table, asked_on, evidence = play.table, play.table.screen, play.state.evidence

    def show(advice: Advice) -> None:
        if table.screen is asked_on and play.state.evidence == evidence:
            question = advice.question
            table.start_over(Hint(play, question) if question else Suspects(play))

    table.sound("chime")
    table.in_background(lambda: table.later(partial(show, advise(evidence))))


class Hint(Question):
    """Shows the best tile, and offers only its best question. It stays while that is looked for."""

    def __init__(self, play: Case, question: Ask) -> None:
        super().__init__(play, question.tile)
        self._about, self._is_laid = question.about, False

    def own_actions(self) -> Mapping[Key, Action]:
        actions = super().own_actions()
        return {key: actions[key] for key in (TEST_KEYS[self._about], Key.CLOUD)}

    def heading(self) -> str:
        return Say.TRY_THIS.words

    def draw_test(self, scene: Scene, about: About, picture: Drawing, words: str) -> None:
        box = CARDS[about]
        if about is self._about:
            card(scene, box, lit=True)
            super().draw_test(scene, about, picture, words)
            hand = Box.around((box.centre[0] + 62, box.bottom - 4 - 5 * self.nudge), 64)
            scene.picture("doudou/hand", hand, angle=90)
            return
        box = box.inset(16, 20)
        card(scene, box, palette.PAPER)
        if self._must_be_found:
            draw(scene, onto_reader(face(self.looks, self.tile), self.nudge), box.inset(12))
        else:
            scene.picture("icons/hint", box.inset(32))

    def speech(self) -> Sequence[str]:
        how = self.how_to_ask(self._about)
        if not self._must_be_found:
            return how if self._is_laid else [self.heading(), *how]
        names = [self.looks[self.tile.piece(about)].spoken_name for about in About]
        return [self.heading(), Say.FIND_THIS_CLUE.words, *names, *how]

    def on_tile(self, tile: Tile) -> None:
        if tile == self.tile:
            self._is_laid = True
            self.table.sound(self.looks[tile.doudou].sound)
        elif self.allows(Ask(tile, self._about)):
            self.table.tell(Say.NOT_THE_HINT.words, face(self.looks, self.tile))

    @property
    def _must_be_found(self) -> bool:
        return self.can_lay_tiles and not self._is_laid


class Suspects(Asking):
    """Shows the tiles that still fit, when no question is worth asking."""

    def own_actions(self) -> Mapping[Key, Action]:
        return {Key.HEART: guess_action(self), Key.CLOUD: self.back_action()}

    def draw(self, scene: Scene) -> None:
        draw_room(scene, len(self.evidence.answers))
        self.draw_prompt(scene, self._verdict.words)
        suspects = self.evidence.suspects
        rows = [
            suspects[at : at + _MOST_IN_A_ROW] for at in range(0, len(suspects), _MOST_IN_A_ROW)
        ]
        grid = under(TITLE_ROW, gap=18, left=20, width=490, height=276)
        for tiles, row in zip(rows, grid.rows(len(rows)), strict=True):
            for tile, place in zip(tiles, row.centred_row(len(tiles), row.height), strict=True):
                draw_tile(scene, place, self.looks, tile, jump=self.nudge / 2)
        page = right_of(grid, gap=14, width=256, height=252)
        card(scene, page)
        bulb, offer = page.inset(10).split_top(112)
        scene.picture("doudou/propose", bulb.inset(4))
        self.draw_offer(scene, offer, Key.HEART)

    def speech(self) -> Sequence[str]:
        only, *others = self.evidence.suspects
        pieces = () if others else (only.doudou, only.hideaway)
        named = [self.looks[piece].statement for piece in pieces]
        return [self._verdict.words, *named, Say.PRESS_TO_GUESS.words]

    @property
    def _verdict(self) -> Say:
        return Say.YOU_KNOW if len(self.evidence.suspects) == 1 else Say.NO_MORE_HELP
