"""Each phase's public screen, which shows who is still thinking."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial

from companion.games.doodads.dealer.pictures.seat_rows import seat_rows, thinkers
from companion.games.doodads.dealer.screens.auction import unseen_auction
from companion.games.doodads.dealer.screens.base import DealerScreen
from companion.games.doodads.dealer.screens.ending import DealerExtras
from companion.games.doodads.dealer.screens.secret import behind_curtain
from companion.games.doodads.dealer.screens.serving import queue, serve
from companion.games.doodads.dealer.screens.study import SecretHand
from companion.games.doodads.dealer.seats import panel_seats, send
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import portrait
from companion.games.doodads.phrases import Prompt, SeatPrompt
from companion.games.doodads.pictures.dice import draw_roll
from companion.games.doodads.pictures.market import clusters
from companion.games.doodads.pictures.turn import heading
from companion.games.doodads.rules.moves import Next
from companion.games.doodads.rules.state import Phase
from companion.games.doodads.screens.base import phones_key
from companion.games.doodads.screens.seat_choice import SeatChoice
from companion.table.screen import Action
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.layout import inside, under
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE, card
from companion.words import _
from hardware.keys import Key

_PILLS = under(TITLE, gap=8, width=768, height=30)
_DECK = inside(_PILLS, right=0, width=92)
_WORDS = inside(_PILLS, right=_DECK.width + 8)
_BODY = under(_PILLS, gap=6, left=-2, height=200)
_ABOVE_FX = _BODY._replace(height=172)
_PROMPTS = {
    Phase.HARVEST: Prompt.HARVEST,
    Phase.RESEARCH: Prompt.RESEARCH,
    Phase.BUILD: Prompt.DEALER_BUILD,
}


def next_phase(play: DoodadsPlay) -> None:
    send(play, Next())
    if play.is_over:
        play.table.sound("party")
    elif play.state.phase in (Phase.INCOME, Phase.MARKET):
        play.table.sound("coin" if play.state.phase is Phase.INCOME else "dice")
    play.show()


class WhichSeat(SeatChoice, DealerScreen):
    """Asks for a seat, and closes if the phase ends meanwhile."""


class DealerPage(DealerScreen):
    deaf_seconds = 0.4

    @property
    def name(self) -> str:
        return "dealer-opening" if self.state.is_opening else f"dealer-{self.state.phase}"

    def is_outdated(self) -> bool:
        must_choose = self.state.chooser in panel_seats(self.play)
        return super().is_outdated() or must_choose or unseen_auction(self.play) is not None

    def prompt(self) -> str:
        public = self.public
        if chooser := self.state.chooser:
            return SeatPrompt.PICK_FIRST.to(chooser)
        if public.order_bid_open:
            return Prompt.ORDER_BID.words
        if public.phase is Phase.MARKET and public.lots:
            return (Prompt.DEALER_BID if public.current_lot else Prompt.MARKET_CLOSED).words
        if public.phase in (Phase.HARVEST, Phase.MARKET) and not public.deck:
            return Prompt.DECK_IS_EMPTY.words
        if public.phase is Phase.INCOME and not public.is_opening:
            return Prompt.INCOME_PAID.words
        if not public.waiting_for:
            return Prompt.ALL_BOUGHT.words
        return _PROMPTS.get(public.phase, Prompt.PEEK).words

    def actions(self) -> Mapping[Key, Action]:
        play = self.play
        actions = {
            Key.CLOUD: Action(_("More"), "icons/more", lambda: self.table.open(DealerExtras(play)))
        }
        if seats := panel_seats(play):
            whose = partial(self.choose_seat, Prompt.WHOSE_HAND, seats, self._show_hand)
            actions[Key.STAR] = Action(_("My hand"), "doodads/notebook", whose)
        if self.state.is_opening:
            actions |= phones_key(play, Key.LEAF)
        if self.state.chooser:  # A phone is choosing who goes first; any move would cancel that.
            return actions
        if queue(play) and self.state.is_bidding:
            actions[Key.MOON] = Action(_("Sealed bids"), "doodads/sealed-bid", partial(serve, play))
        elif queue(play):
            picture = "icons/eye" if self.state.is_opening else f"doodads/{self.state.phase}"
            actions[Key.MOON] = Action(_("Start"), picture, partial(serve, play))
        elif not self.public.waiting_for:
            actions[Key.MOON] = Action(_("Next"), "icons/next", partial(next_phase, self.play))
        return actions

    def draw(self, scene: Scene) -> None:
        public = self.public
        self.draw_room(scene)
        heading(scene, public.turn, public.phase)
        for pill in (_WORDS, _DECK):
            scene.plate(pill, palette.WHITE, radius=pill.height, opacity=0.9)
        scene.text(self.prompt(), _WORDS.inset(10, 0), type_scale.NOTE)
        deck, count = _DECK.inset(8, 0).split_left(32)
        scene.picture("doodads/deck" if public.deck else "doodads/deck-empty", deck)
        scene.text(str(public.deck), count, type_scale.NOTE)
        if public.phase is Phase.MARKET and public.lots:
            stall = under(_PILLS, gap=8, height=166)
            clusters(scene, stall, public.lots, public.lots_settled, shows_returns=True)
            if public.waiting_for:
                thinkers(scene, under(stall, gap=4, width=300, height=32), public)
            return
        picture, seats = (_ABOVE_FX if self.triggered else _BODY).split_left(264)
        self.draw_picture(scene, picture.split_left(254)[0])
        seat_rows(scene, seats, public, self.triggered)
        self.draw_fx(scene)

    def draw_picture(self, scene: Scene, box: Box) -> None:
        public = self.public
        if public.roll and public.roll.player:
            card(scene, box)
            head, dice = box.inset(10, 6).split_top(48)
            scene.picture(portrait(public.roll.player), head)
            draw_roll(scene, dice, replace(public.roll, player=None))
        elif public.order_bid_open:
            scene.picture("doodads/help-order", box)
        else:
            scene.picture(
                "doodads/setup-peek" if public.is_opening else f"doodads/phase-{public.phase}", box
            )

    def choose_seat(
        self, prompt: Prompt, seats: Iterable[str], then: Callable[[str], None]
    ) -> None:
        """Asks which seat, unless there is only one to choose from."""
        only, *others = seats
        if others:
            self.table.open(WhichSeat(self.play, lambda: prompt.words, (only, *others), then))
        else:
            then(only)

    def _show_hand(self, seat: str) -> None:
        behind_curtain(SecretHand(self.play, seat, self.play.show))
