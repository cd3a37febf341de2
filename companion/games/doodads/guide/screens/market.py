"""The Market phase."""

from collections.abc import Mapping

from companion.games.doodads import trade_clock
from companion.games.doodads.guide.card_draft import CardDraft
from companion.games.doodads.guide.screens.card_entry import ask_how_many
from companion.games.doodads.guide.screens.countdown import ShowBids
from companion.games.doodads.guide.screens.phase_page import PhasePage
from companion.games.doodads.guide.screens.research import roll
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.pictures.market import clusters
from companion.games.doodads.pictures.pieces import fan, row_of, sign
from companion.games.doodads.rules.game import MARKET_DICE
from companion.games.doodads.rules.moves import NextCluster
from companion.table.screen import Action
from companion.table.screens.choice import Option
from companion.ui.geometry import Box
from companion.ui.scene import Scene, draw
from companion.ui.widgets import numeral
from companion.words import _
from hardware.keys import Key


class MarketPage(PhasePage):
    def prompt(self) -> str:
        state = self.state
        if state.lots:
            return (Prompt.BID_FOR_CLUSTER if state.current_lot else Prompt.MARKET_CLOSED).words
        return (Prompt.DRAW_CARDS if state.roll else Prompt.MARKET).words

    def own_actions(self) -> Mapping[Key, Action]:
        play, state = self.play, self.state
        actions: dict[Key, Action] = {}
        if not state.lots:
            actions[Key.HEART] = self.enter_cards_option()
        if not (state.lots or state.roll):
            actions[Key.STAR] = self.roll_action()
        if state.current_lot or not state.lots:
            actions[Key.LEAF] = Action(
                _("Count down"), "icons/stopwatch", lambda: self.table.open(ShowBids(play))
            )
        if state.current_lot:
            actions[Key.MOON] = Action(_("Settled"), "icons/yes", lambda: play.make(NextCluster()))
        return actions

    def roll_action(self) -> Action:
        return Action(_("Roll"), "icons/dice", self._roll)

    def enter_cards_option(self) -> Option:
        return Option(_("Enter cards"), "doodads/cards", self._enter_cards)

    def draw_body(self, scene: Scene) -> None:
        state = self.state
        if not state.lots:
            super().draw_body(scene)
            return
        stall = self.draw_prompt_above(scene)
        clusters(scene, stall, state.lots, state.lots_settled, shows_returns=bool(state.money))

    def draw_detail(self, scene: Scene, box: Box) -> None:
        row = Box.around(box.centre, box.width, 80)
        if rolled := self.state.roll:
            dice = (f"icons/die-{face}" for face in rolled.dice)
            draw(scene, row_of(*dice, sign("next"), numeral(str(rolled.total))), row)
        else:
            draw(scene, row_of("icons/dice", sign("next"), fan(4), "doodads/gavel"), row)

    def go_on(self) -> None:
        trade_clock.wind_up(self.play)
        super().go_on()

    def _roll(self) -> None:
        self.play.make(roll(self.table, MARKET_DICE))

    def _enter_cards(self) -> None:
        if self.state.roll:
            CardDraft(self.state.roll.total).keep(self.play)
            self.play.show()
        else:
            ask_how_many(self.play)
