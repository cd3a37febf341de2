"""Players of Doodads, who go by what the keys say."""

import re

from companion.games.doodads.rules.market import Ingredient
from hardware.keys import FIVE_KEYS, Key


class Party:
    def __init__(self, switch_on, **options):
        self._switch_on = switch_on
        self.table = switch_on(**options)
        self.table.open("doodads")

    def __getattr__(self, name):
        return getattr(self.table, name)

    @property
    def screen(self):
        return self.table.table.screen

    @property
    def state(self):
        return self.screen.state

    @property
    def money(self):
        return list(self.state.money.values())

    def begin(self, level, players, recipes="The board"):
        if level == "Dealer":
            self.press("Play", level, f"{players} players")
        else:
            self.press("Play", level, recipes, f"{players} players", "Start")

    def restart(self):
        self.table = self._switch_on()
        self.open("doodads")
        self.press("Continue")

    def undo(self, times=1):
        self.press(*[Key.MENU, "Undo"] * times)

    def can_undo(self):
        self.press(Key.MENU)
        offered = "Undo" in self.keys.values()
        self.press("Resume")
        return offered

    def go_to(self, phase):
        """Banker's players buy nothing on the way."""
        for _press in range(60):
            if self.state.phase == phase:
                return
            labels = self.keys.values()
            self.press(next((label for label in ("None", "0") if label in labels), Key.MOON))
        raise LookupError(f"{phase} never came, and the screen is {self.screen.name}")

    def enter(self, *amounts):
        for amount in amounts:
            screen, is_exact = self.screen, False
            while self.screen is screen and (screen.is_secret or not is_exact):
                if self.keys.get(Key.MOON) == "Seal it":  # The Dealer's last bidder confirms.
                    self.press("Seal it")
                    break
                key, is_exact = self._key_for(amount)
                self.press(self.keys[key])

    def enter_cards(self, *cards):
        for card in cards:
            label = Ingredient(card).replace("-", " ").capitalize()
            if label not in self.keys.values():
                self.press("Other four")
            self.press(label)

    def seal(self, *bids):
        for bid in bids:
            self.press("Only me")
            self.enter(bid)

    def _key_for(self, amount):
        for key in FIVE_KEYS:
            label = self.keys.get(key, "")
            ends = [int(number) for number in re.findall(r"\d+", label)]
            ends += [amount] * label.endswith("+")
            if ends and ends[0] <= amount <= ends[-1]:
                return key, len(ends) == 1
        raise LookupError(f"no key leads to {amount}: {self.keys}")
