"""Each phase's public screen, which shows who is still thinking."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from companion.games.doodads.dealer.pictures.cards import deck_count
from companion.games.doodads.dealer.pictures.seat_rows import seat_rows, thinkers
from companion.games.doodads.dealer.rules.moves import ComeBack
from companion.games.doodads.dealer.screens.auction import unseen_auction
from companion.games.doodads.dealer.screens.base import DealerScreen
from companion.games.doodads.dealer.screens.ending import DealerExtras
from companion.games.doodads.dealer.screens.reading import SecretHand
from companion.games.doodads.dealer.screens.secret import (
    AnyonesCurtain,
    SecretCurtain,
    SecretScreen,
)
from companion.games.doodads.dealer.screens.serving import move_on, next_phase, queue, serve
from companion.games.doodads.dealer.seats import panel_seats, send, state_of
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import portrait
from companion.games.doodads.phrases import Prompt, SeatPrompt
from companion.games.doodads.pictures.dice import draw_roll
from companion.games.doodads.pictures.market import clusters
from companion.games.doodads.pictures.turn import heading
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


def onward_key(play: DoodadsPlay) -> Action | None:
    """Returns the moon's action, which calls the next seat or starts the next phase."""
    state = state_of(play)
    if queue(play) and state.is_bidding:
        return Action(_("Sealed bids"), "doodads/sealed-bid", partial(serve, play))
    if queue(play):
        picture = "icons/eye" if state.is_opening else f"doodads/{state.phase}"
        return Action(_("Start"), picture, partial(serve, play))
    if state.waiting_for or state.is_last_phase:
        return None
    return Action(_("Next"), "icons/next", partial(move_on, play))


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
            return (Prompt.LAST_TURN_OVER if self.state.is_last_phase else Prompt.ALL_BOUGHT).words
        return _PROMPTS.get(public.phase, Prompt.PEEK).words

    def actions(self) -> Mapping[Key, Action]:
        play = self.play
        actions = {
            Key.CLOUD: Action(_("More"), "icons/more", lambda: self.table.open(DealerExtras(play)))
        }
        if seats := panel_seats(play):
            actions[Key.STAR] = Action(_("My hand"), "doodads/notebook", self._call_for_a_hand)
        if self.state.is_opening:
            actions |= phones_key(play, Key.LEAF)
        if self.state.chooser:  # A phone is choosing who goes first; any move would cancel that.
            return actions
        if passed := [seat for seat in seats if seat in self.state.may_come_back]:
            actions[Key.HEART] = Action(_("Not done"), "icons/undo", partial(self._ask_who, passed))
        if onward := onward_key(play):
            actions[Key.MOON] = onward
        elif not self.state.waiting_for:
            # The end cannot be undone, so it is kept off the moon.
            actions[Key.LEAF] = Action(_("Add it up"), "doodads/score", partial(next_phase, play))
        return actions

    def draw(self, scene: Scene) -> None:
        public = self.public
        self.draw_room(scene)
        heading(scene, public.turn, public.phase)
        scene.plate(_WORDS, palette.WHITE, radius=_WORDS.height, opacity=0.9)
        self.draw_words(scene, _WORDS.inset(10, 0))
        deck_count(scene, _DECK, public.deck)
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

    def draw_words(self, scene: Scene, box: Box) -> None:
        scene.text(self.prompt(), box, type_scale.NOTE)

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

    def hand_of(self, seat: str) -> SecretScreen:
        return SecretHand(self.play, seat, self.play.show)

    def _call_for_a_hand(self) -> None:
        first, *others = panel_seats(self.play)
        self.table.open(
            AnyonesCurtain(self.play, self.hand_of)
            if others
            else SecretCurtain(self.hand_of(first))
        )

    def _ask_who(self, passed: Sequence[str]) -> None:
        question = Prompt.WHO_IS_NOT_DONE
        self.table.open(WhichSeat(self.play, lambda: question.words, passed, self._come_back))

    def _come_back(self, seat: str) -> None:
        send(self.play, ComeBack(seat))
        serve(self.play)
