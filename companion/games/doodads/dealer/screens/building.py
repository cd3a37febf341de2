"""A build that is chosen in secret, with the hand in sight, and answered in front of everyone."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.games.doodads.dealer.notebook import likely_pairs
from companion.games.doodads.dealer.pictures.cards import card_art
from companion.games.doodads.dealer.rules.cards import (
    ITEMS,
    PARTS_A_RECIPE,
    Card,
    Item,
    Thing,
    holds,
)
from companion.games.doodads.dealer.rules.moves import Build
from companion.games.doodads.dealer.screens.questions import Step
from companion.games.doodads.dealer.screens.secret import SecretScreen
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.pictures.pieces import row_of, sign
from companion.table.screen import Action
from companion.ui.geometry import Box
from companion.ui.scene import Drawing, Scene
from companion.words import _

_SUGGESTIONS = 4


def _pair_picture(pair: Sequence[Card]) -> Drawing:
    return lambda scene, box: row_of(*map(card_art, pair))(scene, box.inset(-18, 2).moved(8, 0))


def parts_sum(item: Item, parts: Sequence[Card]) -> Callable[[Scene, Box], None]:
    one, other = (*map(card_art, parts), "doodads/card-back", "doodads/card-back")[:2]
    return row_of(one, sign("plus"), other, sign("next"), card_art(item))


class SecretBuild(SecretScreen):
    """`then` returns to the seat's turn in the open, and `announce` tells how a try went."""

    def __init__(
        self, play: DoodadsPlay, seat: str, then: Callable[[], None], announce: Callable[[], None]
    ) -> None:
        super().__init__(play, seat, then)
        self._announce = announce

    def first_step(self) -> Step:
        """Skips the choice of kind if everyone can see that the seat has parts for only one."""
        items, done = self.mine.me.items, self.done_key(self.then)
        if sum(isinstance(item, Thing) for item in items) < PARTS_A_RECIPE:
            step = self._which(tuple(Thing))
            return step._replace(keys=[*step.keys, done], caption=self._latest_fx())
        keys = [*self.kind_keys(self._which), None, None, done]
        return Step(_("What will you build?"), keys, self._latest_fx())

    def _latest_fx(self) -> str:
        """Tells the FX of the item that the seat has just built."""
        last = self.play.moves[-1]
        return (
            self.fx_words(last.item) if isinstance(last, Build) and last.player == self.seat else ""
        )

    def _which(self, items: Sequence[Item]) -> Step:
        keys = [self.card_key(item, self.ask(self._pair, item)) for item in items]
        return Step(_("What will you build?"), keys)

    def _pair(self, item: Item) -> Step:
        """A known recipe takes the same press as a guess, or the clicks would betray a peek."""
        mine = self.mine
        note = mine.notebook[ITEMS.index(item)]
        label = _("Build it") if note.recipe else _("Try these")
        keys: list[Action | None] = [
            Action(label, _pair_picture(pair), partial(self._build, item, pair))
            for pair in likely_pairs(mine.notebook, item, mine.cards)[:_SUGGESTIONS]
        ]
        keys += [None] * (_SUGGESTIONS - len(keys))
        other = Action(_("Other"), "icons/more", self.ask(self._part, item, ()))
        warning = _("Right or wrong, the parts are used up.")
        return Step(_("Choose two parts from your hand."), [*keys, other], warning, lit=item)

    def _part(self, item: Item, parts: tuple[Card, ...], shelf: Sequence[Card] = ()) -> Step:
        step = Step(_("Choose a part from your hand."), [], parts_sum(item, parts), lit=item)
        if len(parts) == PARTS_A_RECIPE:
            change = Action(_("Change"), "icons/undo", self.start_again)
            build = Action(_("Build it"), "doodads/build", partial(self._build, item, parts))
            words = _("Right or wrong, the parts are used up.")
            return step._replace(words=words, keys=[change, None, build])
        if isinstance(item, Thing) and not shelf:
            return step._replace(keys=self.shelf_keys(self._part, item, parts))
        keys = [
            self.card_key(part, self.ask(self._part, item, (*parts, part)))
            if holds(self.mine.cards, (*parts, part))
            else None
            for part in shelf or Thing
        ]
        return step._replace(keys=keys)

    def _build(self, item: Item, parts: tuple[Card, ...]) -> None:
        if self.make(Build(self.seat, item, parts)):
            self._announce()
