"""Asks for a number. Each key stands for one, or for a span that the next press narrows."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from companion.games.doodads.amounts import Span
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import dollars
from companion.games.doodads.pictures.pieces import coin, grid
from companion.games.doodads.screens.base import DoodadsScreen
from companion.games.doodads.screens.key_cards import KeyCard, key_cards
from companion.table.screen import Action
from companion.ui.geometry import Box
from companion.ui.layout import under
from companion.ui.scene import Drawing, Scene, draw
from companion.ui.widgets import TITLE, title
from companion.words import _
from hardware.keys import FIVE_KEYS, Key

MONEY = "doodads/coin"
_SUBJECT = under(TITLE, gap=10, width=752, height=88)
_CHOICES = under(_SUBJECT, gap=8, width=760, height=126)
_MOST_TO_COUNT = 8


class AmountEntry(DoodadsScreen):
    unit = MONEY
    """The picture for one unit of whatever is being counted."""
    seat: str | None = None
    may_end_the_game = False

    def __init__(self, play: DoodadsPlay, span: Span) -> None:
        super().__init__(play)
        self.spans = [span]

    @abstractmethod
    def draw_subject(self, scene: Scene, box: Box) -> None:
        """Shows what the number is for."""

    @abstractmethod
    def on_amount(self, amount: int) -> None: ...

    def actions(self) -> Mapping[Key, Action]:
        return {
            key: Action(
                self.label(part),
                self.picture(part),
                partial(self._choose, part),
                is_final=self.may_end_the_game and part.amount is not None,
            )
            for key, part in self._parts().items()
        }

    def menu_action(self) -> Action | None:
        if len(self.spans) > 1:
            return Action(_("Back"), "icons/back", self._widen)
        return super().menu_action()

    def draw(self, scene: Scene) -> None:
        self.draw_room(scene, self.seat)
        title(scene, self.prompt())
        self.draw_subject(scene, _SUBJECT)
        cards = {
            key: KeyCard(action.picture, action.label) for key, action in self.actions().items()
        }
        key_cards(scene, _CHOICES, cards)

    def _parts(self) -> dict[Key, Span]:
        return dict(zip(FIVE_KEYS, self.spans[-1].parts(), strict=False))

    def label(self, part: Span) -> str:
        if part.is_open:
            span = f"{part.low}+"
        else:
            span = str(part.low) if part.low == part.high else f"{part.low}–{part.high}"
        return dollars(span) if self.unit == MONEY else span

    def picture(self, part: Span) -> Drawing:
        if part.is_open:
            return "icons/more"
        if self.is_secret:
            return "doodads/sealed-bid"
        if part.high == 0:
            # The picture for a pass is an open hand, which would read as five in a count.
            return "doodads/pass" if self.unit == MONEY else self._draw_none
        if self.unit == MONEY:
            return coin(str(part.low)) if part.low == part.high else "doodads/coins"
        is_countable = part.low == part.high <= _MOST_TO_COUNT
        return partial(self._draw_heap, part.low) if is_countable else self.unit

    def _draw_none(self, scene: Scene, box: Box) -> None:
        scene.picture(self.unit, box, opacity=0.4)
        scene.picture("icons/no", box.inset(box.height * 0.22))

    def _draw_heap(self, count: int, scene: Scene, box: Box) -> None:
        for cell in grid(box, count, box.height):
            scene.picture(self.unit, cell)

    def _choose(self, part: Span) -> None:
        if part.amount is None:
            self.spans.append(part)
        else:
            self.on_amount(part.amount)

    def _widen(self) -> None:
        self.spans.pop()


@dataclass(frozen=True)
class Question:
    name: str
    prompt: Callable[[], str]
    subject: Drawing
    span: Span
    unit: str = MONEY
    seat: str | None = None


class AskAmount(AmountEntry):
    is_aside = True

    def __init__(self, play: DoodadsPlay, question: Question, then: Callable[[int], None]) -> None:
        super().__init__(play, question.span)
        self._question, self._then = question, then
        self.unit, self.seat = question.unit, question.seat

    @property
    def name(self) -> str:
        return self._question.name

    def prompt(self) -> str:
        return self._question.prompt()

    def draw_subject(self, scene: Scene, box: Box) -> None:
        draw(scene, self._question.subject, box)

    def on_amount(self, amount: int) -> None:
        self._then(amount)
