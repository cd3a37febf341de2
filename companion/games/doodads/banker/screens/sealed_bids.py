"""Sealed bids on the panel: a curtain and a secret screen for each seat, then the reveal."""

from collections.abc import Callable, Mapping
from functools import partial

from companion.games.doodads.amounts import SecretSpan
from companion.games.doodads.banker.notes import Prize
from companion.games.doodads.banker.sealed_bids import SealedBids
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import dollars, portrait
from companion.games.doodads.phrases import Prompt, verdict
from companion.games.doodads.pictures.bids import BIDS, draw_amounts, draw_bids
from companion.games.doodads.pictures.pieces import face_up, row_of
from companion.games.doodads.rules.market import Ingredient, top_bidder
from companion.games.doodads.screens.amount_entry import AmountEntry
from companion.games.doodads.screens.base import DoodadsScreen, phones_key
from companion.games.doodads.screens.curtain import Curtain
from companion.table.screen import Action, Screen
from companion.ui.geometry import Box
from companion.ui.scene import Drawing, Scene, draw
from companion.ui.widgets import title
from companion.words import _
from hardware.keys import FIVE_KEYS, Key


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

    def undo_step(self) -> Callable[[], None] | None:
        return partial(_close, self.play, self._bids)


class SecretBid(AmountEntry):
    is_secret = True
    is_aside = True

    def __init__(self, play: DoodadsPlay, bids: SealedBids, seat: str) -> None:
        super().__init__(play, SecretSpan.up_to(play.state.money[seat]))
        self.seat = self._bidder = seat
        self._bids = bids
        self._amount: int | None = None

    def prompt(self) -> str:
        if self._amount is None:
            return _("Choose your secret bid. Zero is a pass.")
        return _("Seal a bid of {amount}?").format(amount=dollars(self._amount))

    def actions(self) -> Mapping[Key, Action]:
        if self._amount is None:
            # All five keys always show, or the look of the screen would betray a high bid.
            spare = Action("–", "doodads/sealed-bid", lambda: None)
            return {**dict.fromkeys(FIVE_KEYS, spare), **super().actions()}
        return {
            Key.STAR: Action(_("Change"), "icons/undo", self._change),
            Key.MOON: Action(_("Seal it"), "icons/lock", partial(self._seal, self._amount)),
        }

    def menu_action(self) -> Action | None:
        if self._amount is None:
            return super().menu_action()
        return Action(_("Back"), "icons/back", self._change)

    def draw_subject(self, scene: Scene, box: Box) -> None:
        lot = self.state.current_lot
        prize: list[Drawing] = ["doodads/cards"]
        if self._bids.prize is Prize.ORDER:
            prize = ["doodads/turn-order"]
        elif lot:
            prize = [partial(_draw_card, each) for each in lot.cards]
        draw(scene, row_of(portrait(self._bidder), "doodads/gavel", *prize), box)

    def on_amount(self, amount: int) -> None:
        self._amount = amount

    def _change(self) -> None:
        self._amount = None
        del self.spans[1:]

    def _seal(self, amount: int) -> None:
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
        return partial(_close, self.play, self._bids)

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
    deaf_seconds = 0.4

    def __init__(self, play: DoodadsPlay, bids: SealedBids) -> None:
        super().__init__(play)
        self._bids = bids

    def prompt(self) -> str:
        return Prompt.BIDS_ARE_IN.words

    def actions(self) -> Mapping[Key, Action]:
        return {Key.LEAF: Action(_("Reveal"), "doodads/gavel", self._reveal)}

    def undo_step(self) -> Callable[[], None] | None:
        return partial(_close, self.play, self._bids)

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
        return verdict(self._winner, is_for_order=self._bids.prize is Prize.ORDER)

    def actions(self) -> Mapping[Key, Action]:
        return {Key.MOON: Action(_("Go on"), "icons/next", partial(_close, self.play, self._bids))}

    def undo_step(self) -> Callable[[], None] | None:
        return None

    def draw(self, scene: Scene) -> None:
        self.draw_room(scene, self._winner)
        title(scene, self.prompt())
        draw_amounts(scene, self._amounts, self._winner)


def _close(play: DoodadsPlay, bids: SealedBids) -> None:
    bids.close()
    play.show()


def _draw_card(ingredient: Ingredient, scene: Scene, box: Box) -> None:
    face_up(scene, box.inset(max(0, box.width - 68) / 2, 0), ingredient)
