"""Trading in secret: making an offer, answering one, and selling to the bank."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from companion.games.doodads.amounts import KEYS, Span
from companion.games.doodads.dealer.pictures.cards import exchange
from companion.games.doodads.dealer.rules.cards import Card, Goods, holds
from companion.games.doodads.dealer.rules.moves import Accept, Decline, Offer, SellCards, Withdraw
from companion.games.doodads.dealer.screens.auction import span_label
from companion.games.doodads.dealer.screens.questions import Step
from companion.games.doodads.dealer.screens.reading import SecretHand
from companion.games.doodads.dealer.screens.secret import SecretScreen
from companion.games.doodads.dealer.view import Act
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import SEATS, dollars, portrait, seat_name
from companion.games.doodads.pictures.pieces import coin
from companion.games.doodads.rules.game import SALE_PRICE
from companion.games.doodads.rules.market import Ingredient
from companion.table.screen import Action
from companion.ui.geometry import Box
from companion.ui.scene import Scene
from companion.ui.widgets import numeral
from companion.words import _


def _terms(gives: Goods, gets: Goods, scene: Scene, box: Box) -> None:
    exchange((_("You give"), gives), (_("You get"), gets), scene, box)


class TradersHand(SecretHand):
    """The hand, from which a seat may go on to sell, or to make an offer that nobody overhears."""

    def is_outdated(self) -> bool:
        return SecretScreen.is_outdated(self)

    def first_step(self) -> Step:
        step, may = super().first_step(), self.mine.may
        things, doodads, *_spare, done = step.keys
        sell = Action(_("Sell"), "doodads/sell", self._sell) if Act.SELL in may else None
        offer = Action(_("Offer"), "doodads/trade", self.ask(self._taker))
        return step._replace(
            keys=[things, doodads, sell, offer if Act.OFFER in may else None, done]
        )

    def _taker(self) -> Step:
        keys = {
            seat: Action(seat_name(seat), portrait(seat), partial(self._offer, seat))
            for seat in self.public.order
            if seat != self.seat
        }
        return Step(_("Who is the offer for?"), [*map(keys.get, SEATS)])

    def _sell(self) -> None:
        self.table.replace(SecretSale(self.play, self.seat, self.then))

    def _offer(self, taker: str) -> None:
        self.table.replace(SecretOffer(self.play, self.seat, taker, self.then))


class SecretOffer(SecretScreen):
    """Builds an offer in rounds, each of which adds money or cards to both sides.

    A round always takes six presses, whatever is added. $0 adds nothing.
    """

    def __init__(self, play: DoodadsPlay, seat: str, taker: str, then: Callable[[], None]) -> None:
        super().__init__(play, seat, then)
        self._blank = Offer(seat, taker, Goods(), Goods())

    def first_step(self) -> Step:
        for offer in self.mine.offers_made:
            if offer.taker == self._blank.taker:
                new = Action(
                    _("New offer"), "doodads/trade", self.ask(self._kind, self._blank, True)
                )
                withdraw = Action(_("Withdraw"), "icons/bin", partial(self.finish, Withdraw(offer)))
                return self._step(offer, _("This offer is still open."), [new, withdraw])
        return self._kind(self._blank, True)

    def _step(self, draft: Offer, words: str, keys: Sequence[Action | None]) -> Step:
        caption = _("Your offer to {name}").format(name=seat_name(draft.taker))
        return Step(words, keys, caption, partial(_terms, draft.gives, draft.wants))

    def _side(self, draft: Offer, giving: bool, keys: Sequence[Action | None]) -> Step:
        return self._step(draft, _("What do you give?") if giving else _("What do you want?"), keys)

    def _kind(self, draft: Offer, giving: bool) -> Step:
        keys = [
            *self.shelf_keys(self._card, draft, giving),
            *self.kind_keys(self._card, draft, giving),
            Action(_("Money or none"), "doodads/coins", self.ask(self._fives, draft, giving)),
        ]
        return self._side(draft, giving, keys)

    def _card(self, draft: Offer, giving: bool, cards: Sequence[Card]) -> Step:
        keys = [
            self.card_key(card, self.ask(self._count, draft, giving, card))
            if self._add(draft, giving, Goods(0, (card,)))
            else None
            for card in cards
        ]
        return self._side(draft, giving, keys)

    def _count(self, draft: Offer, giving: bool, card: Card) -> Step:
        keys = [
            add and Action(str(count), numeral(str(count)), add)
            for count in range(1, KEYS + 1)
            for add in [self._add(draft, giving, Goods(0, (card,) * count))]
        ]
        return self._step(draft, _("How many?"), keys)

    def _fives(self, draft: Offer, giving: bool) -> Step:
        keys = [
            Action(
                span_label(Span(low, low + KEYS - 1)),
                "doodads/coins",
                self.ask(self._dollars, draft, giving, low),
            )
            for low in range(0, KEYS * KEYS, KEYS)
            if self._add(draft, giving, Goods(low))
        ]
        return self._side(draft, giving, keys)

    def _dollars(self, draft: Offer, giving: bool, low: int) -> Step:
        keys = [
            Action(dollars(amount), coin(str(amount)), add)
            for amount in range(low, low + KEYS)
            if (add := self._add(draft, giving, Goods(amount)))
        ]
        return self._side(draft, giving, keys)

    def _add(self, draft: Offer, giving: bool, heap: Goods) -> Callable[[], None] | None:
        """Returns the callback that adds `heap` to the draft, or None if the maker lacks it."""
        side, mine = (draft.gives if giving else draft.wants) + heap, self.mine
        if not giving:
            return self.ask(self._review, replace(draft, wants=side))
        if side.dollars <= mine.me.money and holds(mine.cards, side.cards):
            return self.ask(self._kind, replace(draft, gives=side), False)
        return None

    def _review(self, draft: Offer) -> Step:
        offer = Action(_("Offer it"), "icons/yes", partial(self.finish, draft))
        keys = [
            Action(_("Change"), "icons/undo", self.start_again),
            None,
            Action(_("Add more"), "icons/plus", self.ask(self._kind, draft, True)),
            None,
            offer if draft.gives != draft.wants else None,
        ]
        return self._step(draft, _("Is this your offer?"), keys)


class SecretAnswer(SecretScreen):
    """Answers the offer as it was when the screen opened, so changed terms are not accepted."""

    def __init__(self, play: DoodadsPlay, offer: Offer, then: Callable[[], None]) -> None:
        super().__init__(play, offer.taker, then)
        self._offer = offer

    def first_step(self) -> Step:
        offer = self._offer
        if offer not in self.mine.offers_received:
            return Step(_("That offer is no longer open."), [None] * 4 + [self.done_key(self.then)])
        can_accept = offer in self.mine.can_accept
        decline = Action(_("Decline"), "icons/no", partial(self.finish, Decline(offer)))
        accept = Action(_("Accept"), "icons/yes", partial(self.finish, Accept(offer)))
        return Step(
            _("{name} offers you a trade.").format(name=seat_name(offer.maker)),
            [decline, None, accept if can_accept else None],
            "" if can_accept else _("You have not got what it asks for."),
            partial(_terms, offer.wants, offer.gives),
        )


class SecretSale(SecretScreen):
    """Sells cards at two presses each. That hides no count, but the money reveals it anyway."""

    def first_step(self) -> Step:
        return self._heap(())

    def _heap(self, cards: tuple[Ingredient, ...], shelf: Sequence[Ingredient] = ()) -> Step:
        sell = Action(_("Sell"), "doodads/sell", partial(self.finish, SellCards(self.seat, cards)))
        keys = [
            self.card_key(card, self.ask(self._heap, (*cards, card)))
            if holds(self.mine.ingredients, (*cards, card))
            else None
            for card in shelf
        ] or [*self.shelf_keys(self._heap, cards), None, None, sell if cards else None]
        terms = partial(_terms, Goods(0, cards), Goods(len(cards) * SALE_PRICE))
        return Step(_("What will you sell to the bank?"), keys, body=terms if cards else None)
