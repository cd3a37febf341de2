"""The Trade phase's public screen. Here the clock ends the phase."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations, starmap

from companion.games.doodads.dealer.drafts import a_phone_is_trading
from companion.games.doodads.dealer.pictures.cards import card_art, receipt, shelf_picture
from companion.games.doodads.dealer.rules.cards import Card
from companion.games.doodads.dealer.rules.moves import Done, Swap
from companion.games.doodads.dealer.screens.open_swap import OpenSwap
from companion.games.doodads.dealer.screens.phase_pages import DealerPage
from companion.games.doodads.dealer.screens.questions import SHELVES
from companion.games.doodads.dealer.screens.secret import SecretScreen
from companion.games.doodads.dealer.screens.serving import move_on, queue, serve
from companion.games.doodads.dealer.screens.trading import TradersHand
from companion.games.doodads.dealer.seats import panel_seats, send
from companion.games.doodads.dealer.view import Act, view
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import seat_name
from companion.games.doodads.pictures.pieces import row_of
from companion.games.doodads.screens.trading import UnderTheClock
from companion.table.screen import Action
from companion.ui.geometry import Box
from companion.ui.scene import Scene, draw
from companion.ui.strip import key_badge
from companion.ui.widgets import card
from companion.words import _
from hardware.keys import Key


class DealerTrade(UnderTheClock, DealerPage):
    def __init__(self, play: DoodadsPlay) -> None:
        super().__init__(play)
        self._trades = len(self.public.trades)

    def runs_clock(self) -> bool:
        return not a_phone_is_trading(self.play)

    def is_outdated(self) -> bool:
        return super().is_outdated() or len(self.public.trades) != self._trades

    def actions(self) -> Mapping[Key, Action]:
        actions = dict(super().actions())
        if Key.STAR in actions:
            actions[Key.STAR] = replace(actions[Key.STAR], label=_("Look or sell"))
        for key, shelf in self._shelves().items():
            actions[key] = Action(_("Swap one"), shelf_picture(shelf), partial(self._swap, shelf))
        if self.play.clock.is_paused:
            actions[Key.MOON] = self.go_on_action()
        elif queue(self.play):
            actions[Key.MOON] = Action(_("Answer"), "icons/eye", partial(serve, self.play))
        elif seats := self._who_may(Act.DONE):
            label = (
                _("{name} is done").format(name=seat_name(seats[0]))
                if self.state.first
                else _("All done")
            )
            actions[Key.MOON] = Action(label, "icons/yes", partial(self._stop, seats))
        elif not (self.play.clock.left and self.public.waiting_for):
            actions[Key.MOON] = Action(_("Next"), "icons/next", partial(move_on, self.play))
        return actions

    def draw_picture(self, scene: Scene, box: Box) -> None:
        card(scene, box)
        above, clock = box.inset(12, 8).split_top(box.height - 108)
        self.draw_clock(scene, clock)
        if not (shelves := self._shelves()):
            scene.picture("doodads/phase-trade", above)
        for (key, shelf), row in zip(shelves.items(), above.rows(2), strict=False):
            badge, cards = row.split_left(row.height)
            key_badge(scene, key, badge.inset(4))
            draw(scene, row_of(*map(card_art, shelf)), cards)
            scene.touchable(row, key)

    def draw_words(self, scene: Scene, box: Box) -> None:
        move = self.play.moves[-1]
        if isinstance(move, Swap) and not self.play.clock.is_paused:
            draw(scene, receipt(move.offer), box)
        else:
            super().draw_words(scene, box)

    def hand_of(self, seat: str) -> SecretScreen:
        return TradersHand(self.play, seat, partial(serve, self.play))

    def _shelves(self) -> dict[Key, Sequence[Card]]:
        """An open trade begins with its first card, which saves a press."""
        can_swap = any(starmap(self.state.may_swap, combinations(panel_seats(self.play), 2)))
        return dict(zip((Key.HEART, Key.LEAF), SHELVES, strict=True)) if can_swap else {}

    def _swap(self, shelf: Sequence[Card]) -> None:
        self.table.open(OpenSwap(self.play, shelf))

    def _who_may(self, act: Act) -> list[str]:
        return [seat for seat in panel_seats(self.play) if act in view(self.state, seat).may]

    def _stop(self, seats: Iterable[str]) -> None:
        send(self.play, *map(Done, seats))
        if not self.public.waiting_for:
            move_on(self.play)
