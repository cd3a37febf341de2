"""A seat's secret screen: its notebook and hand, with one question at a time on the keys."""

from collections.abc import Callable, Mapping
from functools import partial

from companion.games.doodads.dealer.names import fx_description
from companion.games.doodads.dealer.pictures.cards import hand
from companion.games.doodads.dealer.pictures.notebook import notebook
from companion.games.doodads.dealer.rules.cards import Item
from companion.games.doodads.dealer.screens.base import DealerScreen
from companion.games.doodads.dealer.screens.questions import Questions
from companion.games.doodads.dealer.seats import panel_seats, send
from companion.games.doodads.dealer.view import SeatView, view
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import SEAT_KEYS, portrait, seat_name
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.rules.moves import Move
from companion.games.doodads.screens.curtain import Curtain
from companion.rules import IllegalMove
from companion.table.screen import Action
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.layout import inside, under
from companion.ui.scene import Scene, draw
from companion.ui.widgets import TITLE, card, title
from companion.words import _
from hardware.keys import FIVE_KEYS, Key

_TITLE = inside(TITLE, top=0, width=772, height=42)
_CAPTION = under(_TITLE, gap=3, width=772, height=34)
_HEAD = inside(_TITLE, top=1, height=72)
NOTEBOOK = under(_HEAD, gap=9, height=200)


class SecretScreen(Questions):
    """Asks one seat a series of questions, in which every answer takes as many presses."""

    is_secret = True
    spare_picture = "doodads/asleep"
    """This is shown on a key that does nothing but must stay lit."""

    def __init__(self, play: DoodadsPlay, seat: str, then: Callable[[], None]) -> None:
        super().__init__(play)
        self.seat, self.then = seat, then

    @property
    def mine(self) -> SeatView:
        return view(self.state, self.seat)

    def is_outdated(self) -> bool:
        return super().is_outdated() or self.seat not in panel_seats(self.play)

    def actions(self) -> Mapping[Key, Action]:
        spare = Action("–", self.spare_picture, lambda: None)
        return {**dict.fromkeys(FIVE_KEYS, spare), **super().actions()}

    def draw(self, scene: Scene) -> None:
        step, mine = self.step, self.mine
        scene.backdrop("doodads/workshop")
        _draw_question(scene, step.words, self.remark or step.caption)
        if step.body:
            draw(scene, step.body, NOTEBOOK)
        else:
            notebook(scene, NOTEBOOK, mine.notebook, mine.cards, step.lit)
        hand(scene, mine)

    def make(self, move: Move) -> bool:
        """Sends the move. If another seat's move has made it illegal, the questions start again."""
        self.start_again()
        try:
            send(self.play, move)
        except IllegalMove:
            self.remark = _("That can no longer be done.")
            return False
        return True

    def finish(self, move: Move) -> None:
        if self.make(move):
            self.then()

    def fx_words(self, item: Item | None) -> str:
        fx = next((note.fx for note in self.mine.notebook if note.item is item), None)
        return fx_description(fx) if fx else ""


class SecretCurtain(Curtain, DealerScreen):
    is_aside = True

    def __init__(self, secret: SecretScreen) -> None:
        super().__init__(secret.play, secret.seat, lambda: secret)
        self.secret = secret

    def is_outdated(self) -> bool:
        return self.secret.is_outdated()

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        self.draw_fx(scene)


class AnyonesCurtain(DealerScreen):
    """A curtain that any seat at the panel opens with its own key, which also says who it is."""

    is_aside = True
    deaf_seconds = 0.4

    def __init__(self, play: DoodadsPlay, secret_of: Callable[[str], SecretScreen]) -> None:
        super().__init__(play)
        self._secret_of = secret_of

    def prompt(self) -> str:
        return Prompt.WHOSE_HAND.words

    def actions(self) -> Mapping[Key, Action]:
        return {
            SEAT_KEYS[seat]: Action(seat_name(seat), portrait(seat), partial(self._open, seat))
            for seat in panel_seats(self.play)
        }

    def draw(self, scene: Scene) -> None:
        self.draw_room(scene)
        title(scene, self.prompt())
        scene.picture("table/look-away", under(TITLE, gap=8, width=360, height=244))

    def _open(self, seat: str) -> None:
        self.table.open(self._secret_of(seat))


def behind_curtain(secret: SecretScreen) -> None:
    secret.table.open(SecretCurtain(secret))


def _draw_question(scene: Scene, words: str, caption: str | Callable[[Scene, Box], None]) -> None:
    if not isinstance(caption, str):
        question, picture = _HEAD.split_left(330)
        card(scene, _HEAD, palette.PAPER)
        scene.text(words, question.inset(14, 2), type_scale.LEAD)
        caption(scene, picture.inset(8, 5))
    elif caption:
        title(scene, words, _TITLE)
        scene.plate(_CAPTION, palette.WHITE, radius=_CAPTION.height, opacity=0.9)
        scene.text(caption, _CAPTION.inset(12, 0), type_scale.LEAD)
    else:
        title(scene, words, _HEAD.inset(0, 10))
