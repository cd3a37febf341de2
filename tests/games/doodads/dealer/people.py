"""Seeded players at the panel. The bots decide, and these press the keys as people would."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

from companion.games.doodads.dealer.demo import keys_for
from companion.games.doodads.dealer.notebook import likely_pairs
from companion.games.doodads.dealer.rules.cards import Goods, Slot, Thing, holds
from companion.games.doodads.dealer.rules.moves import Accept, Build, Offer, SellCards
from companion.games.doodads.dealer.screens.buying import open_harvests
from companion.games.doodads.dealer.view import view
from companion.games.doodads.names import SEAT_KEYS
from companion.games.doodads.rules.market import Ingredient
from companion.games.doodads.rules.moves import Harvest, Research
from companion.table.screen import key_actions
from hardware.keys import FIVE_KEYS, Key
from tests.games.doodads.dealer.bots import Bot, goals

STAR, HEART, LEAF, CLOUD, MOON = FIVE_KEYS
CHANCES = {
    "looks before trading": 0.2,
    "looks before building": 0.5,
    "misremembers a hand": 0.1,
    "offers in secret": 0.1,
    "adds a dollar": 0.3,
    "changes a bid": 0.03,
    "calls for turn order": 0.04,
    "slips": 0.03,
}


class Hands:
    """A quick stand-in for a table's player: it calls each key's action, and draws no frames."""

    def __init__(self, player):
        self._player = player

    def __getattr__(self, name):
        return getattr(self._player, name)

    def press(self, *keys):
        for key in keys:
            actions = key_actions(self.screen)
            by_label = {each.label: each for each in reversed(actions.values())}
            (actions[key] if isinstance(key, Key) else by_label[key]).do()
            self.screen.keep_up()


class People:
    def __init__(self, table, seed, players=4, *, asks_everyone=False):
        self.table, self.random, self._asks_everyone = table, Random(seed), asks_everyone
        table.open("doodads")
        table.press("Play", "Dealer", f"{players} players")
        self.play = table.screen.play
        self.bots = {seat: Bot(Random(self.random.random())) for seat in self.state.money}
        self.presses, self.curtains = Counter(), Counter()
        """Both are counted by phase."""
        self._done_once, self._plan = set(), None

    @property
    def state(self):
        return self.play.state

    def play_to_the_end(self):
        while not self.play.is_over:
            name = self.table.screen.name.replace("-", "_")
            may_call = self.state.can_bid_for_order and self._first_time("order", self.state.phase)
            if may_call and self._maybe("calls for turn order"):
                self._press(*[Key.MENU] * self.table.screen.is_aside, "More", "Turn order")
            else:
                getattr(self, f"_at_{name}", self._at_a_page)()
        return self

    def _press(self, *keys):
        for key in keys:
            phase, was_secret = self.state.phase, self.table.screen.is_secret
            self.presses[phase] += 1
            self.table.press(key)
            self.curtains[phase] += self.table.screen.is_secret and not was_secret

    def _answer(self, *keys):
        """Presses keys that lead to further questions, now and then going back on one."""
        for key in keys:
            self._press(*([key, Key.MENU] if self._maybe("slips") else []), key)

    def _enter(self, amount):
        is_exact = False
        while not is_exact:
            labels = self.table.keys
            for key in (key for key in FIVE_KEYS if re.search(r"\d", labels.get(key, ""))):
                ends = [int(number) for number in re.findall(r"\d+", labels[key])]
                ends += [amount] * labels[key].endswith("+")
                if ends[0] <= amount <= ends[-1]:
                    break
            screen = self.table.screen
            self._press(key)
            is_open = screen is self.table.screen and any(
                re.fullmatch(r"\$?\d+", label) for label in self.table.keys.values()
            )
            is_exact = len(ends) == 1 and not is_open

    def _maybe(self, habit):
        return self.random.random() < CHANCES[habit]

    def _first_time(self, *what):
        this = (self.state.turn, *what)
        is_new = this not in self._done_once
        self._done_once.add(this)
        return is_new

    def _wish(self, seat):
        """The bot's move, as if the turn order were settled."""
        return self.bots[seat].move(view(replace(self.state, phase_begun=True), seat))

    def _at_a_page(self):
        labels = self.table.keys.values()
        if "Only me" in labels:
            self._press("Only me")
        elif self.table.screen.name == "dealer-trade" and "Swap one" in labels:
            self._trade()
        else:
            self._press("Add it up" if "Add it up" in labels else MOON)

    def _at_who_goes_first(self):
        self._press(SEAT_KEYS[self.state.chooser])

    def _at_secret_peek(self):
        self._pick_item(self._wish(self.table.screen.seat).item)
        self._press("Done")

    def _at_open_harvest(self):
        seat = self.table.screen.player
        move = self._wish(seat)
        cards = move.cards if isinstance(move, Harvest) else 0
        if cards > len(open_harvests(self.state, seat)):
            self._press(MOON, "In secret", "Only me", "Buy", FIVE_KEYS[cards - 1])
        else:
            self._press(*{0: (MOON, "None"), 5: (MOON, CLOUD)}.get(cards, [FIVE_KEYS[cards - 1]]))

    def _at_last_bid(self):
        self._enter(self._wish(self.table.screen.seat).dollars)

    def _at_dealer_bid(self):
        seat = self.table.screen.seat
        self._enter(self._wish(seat).dollars)
        if "Seal it" in self.table.keys.values():
            self._press("Seal it")
        elif "Change" in self.table.keys.values() and self._maybe("changes a bid"):
            self._press(SEAT_KEYS[seat])

    def _trade(self):
        for seat in self.state.to_play:
            if self._first_time("look", seat) and self._maybe("looks before trading"):
                self._open_hand(seat)
                return self._press("Done")
            move = self._wish(seat)
            if isinstance(move, SellCards):
                self._open_hand(seat)
                return self._press("Sell", *keys_for(move.cards[0]), "Sell")
            if isinstance(move, Offer) and (terms := self._haggle(move)):
                return (self._offer if self._maybe("offers in secret") else self._swap)(terms)
        return self._press(MOON)

    def _open_hand(self, seat):
        self._press("Look or sell", SEAT_KEYS[seat])

    def _haggle(self, offer):
        """Makes the offer aloud, and returns its terms if somebody agrees."""
        if offer.gives.cards and offer.gives.dollars == 1 and not self._maybe("adds a dollar"):
            offer = replace(offer, gives=Goods(0, offer.gives.cards))
        others = [seat for seat in self.state.order if seat != offer.maker]
        for taker in others if self._asks_everyone else [offer.taker]:
            terms = replace(offer, taker=taker)
            heard = view(replace(self.state, offers=(terms,)), taker)
            if terms.gives != Goods() and isinstance(self.bots[taker].move(heard), Accept):
                return terms
        return None

    def _swap(self, terms):
        """Begins with the card that is wanted, since the other side may be only money."""
        (wanted,), gives = terms.wants.cards, terms.gives
        if isinstance(wanted, Ingredient):
            shelf, key = keys_for(wanted)
            self._answer(HEART if shelf is STAR else LEAF, key)
        else:
            self._answer("Swap one", "Other", *_keys_from_kinds(wanted))
        self._answer(SEAT_KEYS[terms.taker])
        for card in gives.cards:
            self._answer(*_keys_from_kinds(card))
        if gives.cards and gives.dollars == 1:
            self._answer("Add more", MOON)
        elif gives.dollars:
            self._answer(*["Add more", "In return"] * len(gives.cards), "Money or none")
            self._enter(gives.dollars)
        self._press(SEAT_KEYS[terms.maker])

    def _offer(self, terms):
        def money(dollars):
            return MOON, *(FIVE_KEYS[digit] for digit in divmod(dollars, 5))

        gives = [(*_keys_from_kinds(card), STAR) for card in terms.gives.cards]
        gives += [money(terms.gives.dollars)] * bool(terms.gives.dollars)
        self._open_hand(terms.maker)
        self._press("Offer", SEAT_KEYS[terms.taker])
        self._answer(*gives[0], *_keys_from_kinds(terms.wants.cards[0]), STAR)
        for more in gives[1:]:
            self._answer("Add more", *more, *money(0))
        self._press("Offer it", "Only me", "Accept")

    def _at_buy_dice(self):
        move = self._wish(self.table.screen.player)
        self._enter(move.dice if isinstance(move, Research) else 0)

    def _at_secret_looks(self):
        seat = self.table.screen.seat
        self._first_time("sees the hand", seat)
        if "Done" in self.table.keys.values():
            return self._press("Done")
        look = self._wish(seat)
        self._answer(FIVE_KEYS[2 * (look.slot is Slot.FX) + (not isinstance(look.item, Thing))])
        return self._press(*keys_for(look.item))

    def _at_open_build(self):
        seat = self.table.screen.player
        known = self.table.screen.public.open_builds(seat)
        move = self._plan = self._next_build(seat, known)
        is_unsure = any(isinstance(each.item, Thing) for each in known)
        if is_unsure and self._first_time("sees the hand", seat):
            lacked = [each for each in known if not holds(self.state.hands[seat], each.parts)]
            if self._maybe("looks before building"):
                return self._find("In secret")
            if lacked and self._maybe("misremembers a hand"):
                return self._find(_label(lacked[0].item))
        if _is_new(move, known):
            return self._find("In secret")
        return self._find(_label(move.item) if isinstance(move, Build) else "Done")

    _at_verdict = _at_open_build

    def _find(self, label):
        while label not in self.table.keys.values():
            self._press("More")
        self._press(label)

    def _next_build(self, seat, known):
        """Takes the wanted recipes in the order of the keys, and only then tries a new one."""
        wanted = [note.item for note in goals(view(self.state, seat))]
        ready = (each for each in known if holds(self.state.hands[seat], each.parts))
        return next((each for each in ready if each.item in wanted), None) or self._wish(seat)

    def _at_secret_build(self):
        seat, move = self.table.screen.seat, self._plan
        self._first_time("sees the hand", seat)
        if not _is_new(move, self.table.screen.public.open_builds(seat)):
            return self._press("Done")
        self._pick_item(move.item)
        mine = view(self.state, seat)
        pairs = likely_pairs(mine.notebook, move.item, mine.cards)[:4]
        if move.parts in pairs:
            return self._press(FIVE_KEYS[pairs.index(move.parts)])
        self._answer("Other", *(key for part in move.parts for key in keys_for(part)))
        return self._press("Build it")

    def _pick_item(self, item):
        if "Things" in self.table.keys.values():
            self._answer("Things" if isinstance(item, Thing) else "Doodads")
        self._press(*keys_for(item))


def _label(item):
    return item.replace("-", " ").capitalize()


def _is_new(move, known):
    return isinstance(move, Build) and move.item not in [each.item for each in known]


def _keys_from_kinds(card):
    kind = [] if isinstance(card, Ingredient) else [LEAF if isinstance(card, Thing) else CLOUD]
    return [*kind, *keys_for(card)]
