"""Sealed bids on the panel: a curtain and a secret screen for each seat, then the reveal."""

from collections.abc import Callable, Mapping
from functools import partial

from companion.games.doodads import trade_clock
from companion.games.doodads.amounts import SecretSpan
from companion.games.doodads.banker.notes import Prize
from companion.games.doodads.banker.sealed_bids import SealedBids
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import SEAT_KEYS, phase_name, portrait
from companion.games.doodads.phrases import Prompt, verdict
from companion.games.doodads.pictures.bids import BIDS, draw_amounts, draw_bids
from companion.games.doodads.pictures.pieces import face_up, row_of
from companion.games.doodads.rules.market import Ingredient, top_bidder
from companion.games.doodads.rules.moves import Next
from companion.games.doodads.rules.state import Phase
from companion.games.doodads.screens.amount_entry import AmountEntry
from companion.games.doodads.screens.base import DoodadsScreen, phones_key
from companion.games.doodads.screens.curtain import Curtain
from companion.games.doodads.taking_back import announced
from companion.table.screen import Action, Screen
from companion.ui.geometry import Box
from companion.ui.scene import Drawing, Scene, draw
from companion.ui.widgets import title
from companion.words import _
from hardware.keys import FIVE_KEYS, Key

REVEAL_SECONDS = 4.0


def can_auction(play: DoodadsPlay) -> bool:
    """Whether there is a cluster to sell, even one whose cards were not entered."""
    state = play.state
    is_open = state.phase is Phase.MARKET and bool(state.current_lot or not state.lots)
    return is_open and any(state.money.values())


def start_sealed_bids(play: DoodadsPlay, prize: Prize) -> None:
    SealedBids.open(play, prize)
    play.show()


def sealed_bids_screen(play: DoodadsPlay, bids: SealedBids) -> Screen:
    if on_panel := [seat for seat in bids.waiting if seat not in play.table.phones.seated]:
        return BidCurtain(play, bids, on_panel[0])
    if bids.waiting:
        return StillThinking(play, bids)
    revealed = bids.revealed
    return BidsRevealed(play, bids, revealed) if revealed else BidsAreIn(play, bids)


class BidCurtain(Curtain):
    def __init__(self, play: DoodadsPlay, bids: SealedBids, seat: str) -> None:
        super().__init__(play, seat, lambda: SecretBid(play, bids, seat))
        self._bids = bids

    def actions(self) -> Mapping[Key, Action]:
        last = self._bids.sealed_at_the_panel[-1:]
        change = {SEAT_KEYS[seat]: _change(self.play, self._bids, seat) for seat in last}
        return {**change, **super().actions()}

    def undo_step(self) -> Callable[[], None] | None:
        return _call_off(self.play, self._bids)


class SecretBid(AmountEntry):
    is_secret = True
    is_aside = True

    def __init__(self, play: DoodadsPlay, bids: SealedBids, seat: str) -> None:
        super().__init__(play, SecretSpan.up_to(play.state.money[seat]))
        self.seat = self._bidder = seat
        self._bids = bids

    def prompt(self) -> str:
        return _("Choose your secret bid. Zero is a pass.")

    def actions(self) -> Mapping[Key, Action]:
        # All five keys always show, or the look of the screen would betray a high bid.
        spare = Action("–", "doodads/sealed-bid", lambda: None)
        return {**dict.fromkeys(FIVE_KEYS, spare), **super().actions()}

    def draw_subject(self, scene: Scene, box: Box) -> None:
        lot = self.state.current_lot
        prize: list[Drawing] = ["doodads/cards"]
        if self._bids.prize is Prize.ORDER:
            prize = ["doodads/turn-order"]
        elif lot:
            prize = [partial(_draw_card, each) for each in lot.cards]
        draw(scene, row_of(portrait(self._bidder), "doodads/gavel", *prize), box)

    def on_amount(self, amount: int) -> None:
        self._bids.add(self._bidder, amount)
        self.play.show()


class StillThinking(DoodadsScreen):
    """Waits for the bids from phones, once the seats at the panel have bid."""

    deaf_seconds = 0.4

    def __init__(self, play: DoodadsPlay, bids: SealedBids) -> None:
        super().__init__(play)
        self._bids = bids

    def prompt(self) -> str:
        return Prompt.STILL_THINKING.words

    def actions(self) -> Mapping[Key, Action]:
        return phones_key(self.play, Key.STAR)

    def undo_step(self) -> Callable[[], None] | None:
        return _call_off(self.play, self._bids)

    def draw(self, scene: Scene) -> None:
        self.draw_room(scene)
        title(scene, self.prompt())
        waiting, connected = self._bids.waiting, self.table.phones.connected
        pictures = dict.fromkeys(self.state.options.players, "doodads/sealed-bid")
        pictures |= {
            seat: "icons/phone" if seat in connected else "icons/warning" for seat in waiting
        }
        draw_bids(scene, pictures)


class BidsAreIn(DoodadsScreen):
    """Gives everyone time to look round, and the last bidder time to mend a slip."""

    deaf_seconds = 0.4

    def __init__(self, play: DoodadsPlay, bids: SealedBids) -> None:
        super().__init__(play)
        self._bids = bids
        self.timers.set("reveal", REVEAL_SECONDS, self._reveal)

    def on_uncovered(self) -> None:
        self.timers.reset("reveal")

    def prompt(self) -> str:
        return Prompt.BIDS_ARE_IN.words

    def actions(self) -> Mapping[Key, Action]:
        actions = {Key.LEAF: Action(_("Reveal"), "doodads/gavel", self._reveal)}
        if sealed := self._bids.sealed_at_the_panel:
            actions[Key.STAR] = _change(self.play, self._bids, sealed[-1])
        return actions

    def undo_step(self) -> Callable[[], None] | None:
        return _call_off(self.play, self._bids)

    def draw(self, scene: Scene) -> None:
        self.draw_room(scene)
        title(scene, self.prompt())
        draw_bids(scene, dict.fromkeys(self.state.options.players, "doodads/sealed-bid"))
        scene.touchable(BIDS, Key.LEAF)

    def _reveal(self) -> None:
        self._bids.reveal()
        self.table.sound("gavel")
        self.play.show()


class BidsRevealed(DoodadsScreen):
    def __init__(self, play: DoodadsPlay, bids: SealedBids, amounts: Mapping[str, int]) -> None:
        super().__init__(play)
        self._bids, self._amounts, self._winner = bids, amounts, top_bidder(amounts)

    def prompt(self) -> str:
        is_for_order = self._bids.prize is Prize.ORDER
        return verdict(self._winner, is_for_order=is_for_order, has_real_cards=True)

    def actions(self) -> Mapping[Key, Action]:
        play = self.play
        actions = {Key.MOON: Action(_("Go on"), "icons/next", partial(_close, play, self._bids))}
        if self._bids.prize is Prize.CLUSTER and can_auction(play):
            actions[Key.HEART] = Action(_("Next cluster"), "doodads/sealed-bid", self._bid_again)
        if self._bids.prize is Prize.CLUSTER and not self.state.current_lot:
            actions[Key.CLOUD] = Action(phase_name(Phase.TRADE), "doodads/trade", self._trade)
        return actions

    def _bid_again(self) -> None:
        self._bids.close()
        start_sealed_bids(self.play, Prize.CLUSTER)

    def _trade(self) -> None:
        self._bids.close()
        trade_clock.wind_up(self.play)
        self.play.make(Next())

    def undo_step(self) -> Callable[[], None] | None:
        return None

    def draw(self, scene: Scene) -> None:
        self.draw_room(scene, self._winner)
        title(scene, self.prompt())
        draw_amounts(scene, self._amounts, self._winner)


def _change(play: DoodadsPlay, bids: SealedBids, seat: str) -> Action:
    def ask_again() -> None:
        bids.unseal(seat)
        play.show()

    return Action(_("Bid again"), portrait(seat), ask_again)


def _call_off(play: DoodadsPlay, bids: SealedBids) -> Callable[[], None]:
    return announced(play.table, Prompt.UNDID_BIDDING.words, partial(_close, play, bids))


def _close(play: DoodadsPlay, bids: SealedBids) -> None:
    bids.close()
    play.show()


def _draw_card(ingredient: Ingredient, scene: Scene, box: Box) -> None:
    face_up(scene, box.inset(max(0, box.width - 68) / 2, 0), ingredient)
