"""A seat's secret screen: its notebook and hand, with one question at a time on the keys."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from companion.games.doodads.dealer.names import fx_description, item_name
from companion.games.doodads.dealer.pictures import cards as pictures
from companion.games.doodads.dealer.rules.cards import Card, Doodad, Item, Thing
from companion.games.doodads.dealer.screens.base import DealerScreen
from companion.games.doodads.dealer.seats import panel_seats, send
from companion.games.doodads.dealer.view import SeatView, view
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import ingredient_name
from companion.games.doodads.pictures.pieces import grid
from companion.games.doodads.rules.market import Ingredient
from companion.games.doodads.rules.moves import Move
from companion.games.doodads.screens.curtain import Curtain
from companion.rules import IllegalMove
from companion.table.screen import Action
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.layout import inside, under
from companion.ui.scene import Drawing, Scene, draw
from companion.ui.widgets import TITLE, card, title
from companion.words import _
from hardware.keys import FIVE_KEYS, Key

SHELVES = (tuple(Ingredient)[:4], tuple(Ingredient)[4:])
_TITLE = inside(TITLE, top=0, width=772, height=42)
_CAPTION = under(_TITLE, gap=5, width=720, height=30)
_HEAD = inside(_TITLE, top=1, height=72)
_BODY = under(_HEAD, gap=9, height=200)


class Step(NamedTuple):
    words: str
    keys: Sequence[Action | None]
    """The actions, starting at the star key. Unused keys still click, but do nothing."""
    caption: str | Callable[[Scene, Box], None] = ""
    body: Drawing | None = None
    """If set, this is drawn in place of the notebook."""
    lit: Item | None = None


class SecretScreen(DealerScreen):
    """Asks one seat a series of questions, in which every answer takes as many presses.

    Each step is worked out afresh from the seat's view.
    """

    is_secret = True
    is_aside = True
    spare_picture = "doodads/asleep"
    """This is shown on a key that does nothing but must stay lit."""

    def __init__(self, play: DoodadsPlay, seat: str, then: Callable[[], None]) -> None:
        super().__init__(play)
        self.seat, self.then = seat, then
        self._steps: list[Callable[[], Step]] = [self.first_step]
        self._was_refused = False

    @abstractmethod
    def first_step(self) -> Step: ...

    @property
    def mine(self) -> SeatView:
        return view(self.state, self.seat)

    def is_outdated(self) -> bool:
        return super().is_outdated() or self.seat not in panel_seats(self.play)

    def prompt(self) -> str:
        return self._steps[-1]().words

    def actions(self) -> Mapping[Key, Action]:
        spare = Action("–", self.spare_picture, lambda: None)
        keys = dict(zip(FIVE_KEYS, self._steps[-1]().keys, strict=False))
        return {key: keys.get(key) or spare for key in FIVE_KEYS}

    def menu_action(self) -> Action | None:
        return Action(_("Back"), "icons/back", self._back)

    def draw(self, scene: Scene) -> None:
        step, mine = self._steps[-1](), self.mine
        scene.backdrop("doodads/workshop")
        refusal = _("That can no longer be done.") if self._was_refused else ""
        _draw_question(scene, step.words, refusal or step.caption)
        if step.body:
            draw(scene, step.body, _BODY)
        else:
            pictures.notebook(scene, _BODY, mine.notebook, self.settings, mine.me.items, step.lit)
        pictures.hand(scene, mine)

    def ask(self, step: Callable[..., Step], *answers: object) -> Callable[[], None]:
        """Returns a key's callback, which goes on to `step` with these answers."""

        def go() -> None:
            self._was_refused = False
            self._steps.append(partial(step, *answers))

        return go

    def start_again(self) -> None:
        del self._steps[1:]

    def make(self, move: Move) -> bool:
        """Sends the move. If another seat's move has made it illegal, the questions start again."""
        self.start_again()
        try:
            send(self.play, move)
        except IllegalMove:
            self._was_refused = True
            return False
        return True

    def finish(self, move: Move) -> None:
        if self.make(move):
            self.then()

    def done_key(self, do: Callable[[], None]) -> Action:
        return Action(_("Done"), "icons/yes", do)

    def card_key(self, card: Card, do: Callable[[], None]) -> Action:
        if isinstance(card, Ingredient):
            return Action(ingredient_name(self.table, card), pictures.card_art(card), do)
        return Action(item_name(card, self.settings), pictures.card_art(card), do)

    def shelf_keys(self, step: Callable[..., Step], *answers: object) -> list[Action]:
        """Returns a key for each group of four ingredients. `step` also gets that group."""
        return [
            Action(_("These four"), partial(_draw_shelf, shelf), self.ask(step, *answers, shelf))
            for shelf in SHELVES
        ]

    def kind_keys(self, step: Callable[..., Step], *answers: object) -> list[Action]:
        """Returns keys for things and for doodads. `step` is also given the chosen four items."""
        return [
            Action(_("Things"), "doodads/thing", self.ask(step, *answers, tuple(Thing))),
            Action(_("Doodads"), "doodads/doodad", self.ask(step, *answers, tuple(Doodad))),
        ]

    def fx_words(self, item: Item | None) -> str:
        fx = next((note.fx for note in self.mine.notebook if note.item is item), None)
        if not (item and fx):
            return ""
        return f"{item_name(item, self.settings)} · {fx_description(fx)}"

    def _back(self) -> None:
        if len(self._steps) > 1:
            self._steps.pop()
        else:
            self.play.show()


class SecretCurtain(Curtain, DealerScreen):
    is_aside = True

    def __init__(self, secret: SecretScreen) -> None:
        super().__init__(secret.play, secret.seat, lambda: secret)
        self._desk = secret

    def is_outdated(self) -> bool:
        return self._desk.is_outdated()

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        self.draw_fx(scene)


def behind_curtain(secret: SecretScreen) -> None:
    secret.table.open(SecretCurtain(secret))


def _draw_question(scene: Scene, words: str, caption: str | Callable[[Scene, Box], None]) -> None:
    if not isinstance(caption, str):
        question, picture = _HEAD.split_left(330)
        card(scene, _HEAD, palette.PAPER)
        scene.text(words, question.inset(14, 4), type_scale.PROSE)
        caption(scene, picture.inset(8, 5))
    elif caption:
        title(scene, words, _TITLE)
        scene.plate(_CAPTION, palette.WHITE, radius=_CAPTION.height, opacity=0.9)
        scene.text(caption, _CAPTION.inset(12, 0), type_scale.NOTE)
    else:
        title(scene, words, _HEAD.inset(0, 10))


def _draw_shelf(shelf: Sequence[Card], scene: Scene, box: Box) -> None:
    for each, cell in zip(shelf, grid(box.inset(-3), len(shelf), box.height), strict=True):
        scene.picture(pictures.card_art(each), cell)
