"""The Trade phase's public screen. Here the clock ends the phase."""

from collections.abc import Iterable, Mapping
from functools import partial

from companion.games.doodads.dealer.drafts import a_phone_is_trading
from companion.games.doodads.dealer.rules.moves import Done
from companion.games.doodads.dealer.screens.phase_pages import DealerPage, next_phase
from companion.games.doodads.dealer.screens.secret import behind_curtain
from companion.games.doodads.dealer.screens.serving import queue, serve
from companion.games.doodads.dealer.screens.trading import SecretOffer, SecretSale
from companion.games.doodads.dealer.seats import panel_seats, send
from companion.games.doodads.dealer.view import Act, view
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import seat_name
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.screens.trading import UnderTheClock
from companion.table.screen import Action
from companion.ui.geometry import Box
from companion.ui.scene import Scene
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
        if sellers := self._who_may(Act.SELL):
            sell = partial(self.choose_seat, Prompt.WHO_SELLS, sellers, self._sell)
            actions[Key.HEART] = Action(_("Sell"), "doodads/sell", sell)
        if makers := self._who_may(Act.OFFER):
            offer = partial(self.choose_seat, Prompt.WHO_OFFERS, makers, self._offer)
            actions[Key.LEAF] = Action(_("Offer"), "doodads/trade", offer)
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
            actions[Key.MOON] = Action(_("Next"), "icons/next", partial(next_phase, self.play))
        return actions

    def draw_picture(self, scene: Scene, box: Box) -> None:
        card(scene, box)
        above, clock = box.inset(12, 8).split_top(box.height - 108)
        scene.picture("doodads/phase-trade", above)
        self.draw_clock(scene, clock)

    def _who_may(self, act: Act) -> list[str]:
        return [seat for seat in panel_seats(self.play) if act in view(self.state, seat).may]

    def _sell(self, seat: str) -> None:
        behind_curtain(SecretSale(self.play, seat, self.play.show))

    def _offer(self, maker: str) -> None:
        def compose(taker: str) -> None:
            behind_curtain(SecretOffer(self.play, maker, taker, partial(serve, self.play)))

        others = [seat for seat in self.state.options.players if seat != maker]
        self.choose_seat(Prompt.OFFER_TO_WHOM, others, compose)

    def _stop(self, seats: Iterable[str]) -> None:
        send(self.play, *map(Done, seats))
        if not self.public.waiting_for:
            next_phase(self.play)
