"""A trade that was agreed aloud, entered in the open: what, from whom, for what, from whom."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from companion.games.doodads.amounts import Span
from companion.games.doodads.dealer.pictures.cards import exchange
from companion.games.doodads.dealer.rules.cards import Card, Goods
from companion.games.doodads.dealer.rules.moves import Offer, Swap
from companion.games.doodads.dealer.screens.auction import span_label
from companion.games.doodads.dealer.screens.questions import Questions, Step
from companion.games.doodads.dealer.seats import panel_seats, send
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import SEATS, dollars, portrait, seat_name
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.pictures.pieces import coin
from companion.rules import IllegalMove
from companion.table.screen import Action
from companion.ui.layout import under
from companion.ui.scene import Scene, draw
from companion.ui.widgets import TITLE, title
from companion.words import _

_TERMS = under(TITLE, gap=20, width=752, height=210)
_BLANK = Offer("", "", Goods(), Goods())


class OpenSwap(Questions):
    """Each side agrees with its own key. Which keys are offered never depends on a hand."""

    def __init__(self, play: DoodadsPlay, shelf: Sequence[Card]) -> None:
        super().__init__(play)
        self._shelf = shelf

    def first_step(self) -> Step:
        step = self._card(_BLANK, True, self._shelf)
        other = Action(_("Other"), "icons/more", self.ask(self._kind, _BLANK, True))
        return step._replace(keys=[*step.keys, other])

    def draw(self, scene: Scene) -> None:
        step = self.step
        self.draw_room(scene)
        title(scene, step.words)
        if step.body:
            draw(scene, step.body, _TERMS)

    def _step(self, draft: Offer, prompt: Prompt, keys: Sequence[Action | None]) -> Step:
        sides = (_giver(draft.maker), draft.gives), (_("In return"), draft.wants)
        return Step(prompt.words, keys, body=partial(exchange, *sides))

    def _what(self, draft: Offer, giving: bool, keys: Sequence[Action | None]) -> Step:
        return self._step(draft, Prompt.SWAP_WHAT if giving else Prompt.SWAP_FOR_WHAT, keys)

    def _kind(self, draft: Offer, giving: bool) -> Step:
        money = self.ask(self._dollars, draft, giving, Span(0, max(self.state.money.values())))
        keys = [
            *self.shelf_keys(self._card, draft, giving),
            *self.kind_keys(self._card, draft, giving),
            Action(_("Money or none"), "doodads/coins", money),
        ]
        return self._what(draft, giving, keys)

    def _card(self, draft: Offer, giving: bool, cards: Sequence[Card]) -> Step:
        keys = [
            add and self.card_key(card, add)
            for card in cards
            for add in [self._add(draft, giving, Goods(0, (card,)))]
        ]
        return self._what(draft, giving, keys)

    def _dollars(self, draft: Offer, giving: bool, span: Span) -> Step:
        def key(part: Span) -> Action | None:
            add = self._add(draft, giving, Goods(part.low))
            narrow = self.ask(self._dollars, draft, giving, part)
            do = narrow if part.amount is None else add
            return add and do and Action(span_label(part), "doodads/coins", do)

        return self._step(draft, Prompt.HOW_MUCH, [*map(key, span.parts())])

    def _add(self, draft: Offer, giving: bool, heap: Goods) -> Callable[[], None] | None:
        """Returns the callback that adds `heap`, or None if everyone can see that nobody has it."""
        if not giving:
            draft = replace(draft, wants=draft.wants + heap)
            return self.ask(self._taker, draft) if self._takers(draft) else None
        draft = replace(draft, gives=draft.gives + heap)
        makers = self._who_might_give(draft.gives)
        if draft.maker:
            return self.ask(self._taker, draft) if draft.maker in makers else None
        return self.ask(self._maker, draft) if makers else None

    def _maker(self, draft: Offer) -> Step:
        keys = {
            seat: _seat_key(seat, self.ask(self._kind, replace(draft, maker=seat), False))
            for seat in self._who_might_give(draft.gives)
        }
        return self._step(draft, Prompt.SWAP_WHO_GIVES, [*map(keys.get, SEATS)])

    def _taker(self, draft: Offer) -> Step:
        keys = {
            seat: _seat_key(seat, partial(self._swap, replace(draft, taker=seat)))
            for seat in self._takers(draft)
            if draft.gives != draft.wants
        }
        keys[draft.maker] = Action(_("Add more"), "icons/plus", self.ask(self._more, draft))
        return self._step(draft, Prompt.SWAP_WHO_AGREES, [*map(keys.get, SEATS)])

    def _more(self, draft: Offer) -> Step:
        def dollar_key(giving: bool) -> Action | None:
            add = self._add(draft, giving, Goods(1))
            return add and Action("+" + dollars(1), coin("1"), add)

        keys = [
            Action(_giver(draft.maker), portrait(draft.maker), self.ask(self._kind, draft, True)),
            dollar_key(True),
            None,
            Action(_("In return"), "doodads/trade", self.ask(self._kind, draft, False)),
            dollar_key(False),
        ]
        return self._step(draft, Prompt.SWAP_WHAT, keys)

    def _who_might_give(self, goods: Goods) -> list[str]:
        public = self.public
        return [seat for seat in panel_seats(self.play) if public.player(seat).might_have(goods)]

    def _takers(self, draft: Offer) -> list[str]:
        seats = self._who_might_give(draft.wants)
        return [seat for seat in seats if self.state.may_swap(draft.maker, seat)]

    def _swap(self, terms: Offer) -> None:
        try:
            send(self.play, Swap(terms))
        except IllegalMove:
            self.ask(self._refusal, terms)()
            return
        self.table.sound("coin")
        self.play.show()

    def _refusal(self, terms: Offer) -> Step:
        """Names neither the side nor the card that was missing."""
        return self._step(terms, Prompt.SWAP_FAILS, [None] * 4 + [self.done_key(self.play.show)])


def _giver(seat: str) -> str:
    return _("{name} gives").format(name=seat_name(seat)) if seat else ""


def _seat_key(seat: str, do: Callable[[], None]) -> Action:
    return Action(seat_name(seat), portrait(seat), do)
