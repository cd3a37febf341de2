"""Entering the market's cards: four ingredients on the keys, and a key to change shelf."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from companion.games.doodads.amounts import Span
from companion.games.doodads.guide.card_draft import CardDraft
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import ingredient_name, ingredient_picture
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.pictures.pieces import CARD_SHAPE, face_up, row_of
from companion.games.doodads.rules.game import MOST_MARKET_CARDS
from companion.games.doodads.rules.market import Ingredient
from companion.games.doodads.rules.moves import Market
from companion.games.doodads.screens.amount_entry import AskAmount, Question
from companion.games.doodads.screens.base import DoodadsScreen
from companion.games.doodads.taking_back import announced
from companion.table.screen import Action
from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.layout import under
from companion.ui.scene import Scene
from companion.ui.strip import key_badge
from companion.ui.widgets import TITLE, card, title
from companion.words import _
from hardware.keys import FIVE_KEYS, Key

_SHELVES = (tuple(Ingredient)[:4], tuple(Ingredient)[4:])
_DRAWN = under(TITLE, gap=14, width=768, height=92)
_SHELF_ROW = under(_DRAWN, gap=18, height=112)


def ask_how_many(play: DoodadsPlay) -> None:
    def begin(count: int) -> None:
        CardDraft(count).keep(play)
        play.show()

    question = Question(
        "cards-drawn",
        lambda: Prompt.HOW_MANY_DRAWN.words,
        row_of("doodads/deck", "doodads/market"),
        Span(1, MOST_MARKET_CARDS),
        "doodads/card-back",
    )
    play.table.open(AskAmount(play, question, begin))


class CardEntry(DoodadsScreen):
    def __init__(self, play: DoodadsPlay, draft: CardDraft) -> None:
        super().__init__(play)
        self._draft = draft
        self._shelf, self._other_shelf = _SHELVES

    def prompt(self) -> str:
        return Prompt.WHICH_CARDS.words

    def actions(self) -> Mapping[Key, Action]:
        actions = {
            key: Action(
                ingredient_name(self.table, each),
                ingredient_picture(each),
                partial(self._add, each),
                repeats=True,
            )
            for key, each in zip(FIVE_KEYS, self._shelf, strict=False)
        }
        return {**actions, Key.MOON: Action(_("Other four"), "icons/again", self._change_shelf)}

    def undo_step(self) -> Callable[[], None] | None:
        if self._draft.cards:
            return announced(self.table, Prompt.UNDID_CARD.words, self._take_back)
        return self._take_back

    def draw(self, scene: Scene) -> None:
        self.draw_room(scene)
        title(scene, self.prompt())
        cards = self._draft.cards
        for number, cell in enumerate(_DRAWN.centred_row(self._draft.count, 70, 5)):
            place = Box.around(cell.centre, cell.width, cell.width * CARD_SHAPE)
            if number < len(cards):
                face_up(scene, place, cards[number])
                continue
            if number == len(cards):
                scene.plate(place.inset(-4), palette.YELLOW, radius=12)
            back = Box.around(place.centre, place.height * 1.08)
            scene.picture("doodads/card-back", back, opacity=1 if number == len(cards) else 0.5)
        for shelf, box in zip(_SHELVES, _SHELF_ROW.columns(2, gap=20), strict=True):
            self._draw_shelf(scene, shelf, box)

    def _draw_shelf(self, scene: Scene, shelf: tuple[Ingredient, ...], box: Box) -> None:
        is_on_keys = shelf == self._shelf
        card(scene, box, palette.WHITE if is_on_keys else palette.MIST, lit=is_on_keys)
        for key, each, cell in zip(FIVE_KEYS, shelf, box.inset(8, 0).columns(4), strict=False):
            scene.picture(ingredient_picture(each), cell.inset(6, 16).moved(0, -6))
            scene.touchable(cell, key if is_on_keys else partial(self._add, each))
            if is_on_keys:
                key_badge(scene, key, Box.around((cell.centre[0], box.bottom - 2), 36))
        if not is_on_keys:
            key_badge(scene, Key.MOON, Box.around((box.centre[0], box.bottom - 2), 36))

    def _change_shelf(self) -> None:
        self._shelf, self._other_shelf = self._other_shelf, self._shelf

    def _add(self, ingredient: Ingredient) -> None:
        self.table.sound("flip")
        draft = self._draft = replace(self._draft, cards=(*self._draft.cards, ingredient))
        if len(draft.cards) < draft.count:
            draft.keep(self.play)
        else:
            self.play.make(Market(draft.cards))
            CardDraft.discard(self.play)

    def _take_back(self) -> None:
        """Takes back the last card. If there is none, it asks again how many cards there are."""
        if self._draft.cards:
            replace(self._draft, cards=self._draft.cards[:-1]).keep(self.play)
            self.play.show()
        else:
            CardDraft.discard(self.play)
            self.play.show()
            ask_how_many(self.play)
