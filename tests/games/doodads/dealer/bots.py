"""Seeded players of the Dealer level. Each decides from its own view, and nothing else."""

from collections import Counter
from itertools import combinations
from random import Random

from companion.games.doodads.dealer.chance import chance_move
from companion.games.doodads.dealer.options import new_game_options
from companion.games.doodads.dealer.rules.cards import ITEMS, Doodad, Goods, Slot, Thing, holds
from companion.games.doodads.dealer.rules.moves import (
    Accept,
    Bid,
    Build,
    CallOrderBid,
    Decline,
    Done,
    Look,
    Offer,
    Peek,
    SellCards,
    Withdraw,
)
from companion.games.doodads.dealer.view import Act, view
from companion.games.doodads.record import REFEREE
from companion.games.doodads.rules.moves import First, Harvest, Next, Research
from companion.games.doodads.settings import Settings
from companion.settings.load import load_settings

SEATS = ("yellow", "red", "green", "white", "blue")
SETTINGS = load_settings({"doodads": Settings}, None).of("doodads", Settings)
MOST_TURNS = 40


class Bot:
    """Learns recipes, gathers their parts and builds. It never picks an item for its FX."""

    def __init__(self, random):
        self.random = random
        self.harvest_share = random.uniform(0.3, 0.7)
        self.card_worth = random.uniform(1, 2.5)
        self.curiosity = random.randint(2, 5)
        self.offered_in = 0

    def move(self, seen):
        me, may, random = seen.me.name, seen.may, self.random
        if Act.BID in may:
            return Bid(me, self._bid(seen))
        if Act.ANSWER in may:
            return self._answer(seen)
        if Act.FIRST in may and random.random() < 0.5:
            return First(random.choice(seen.table.order))
        if Act.CALL_ORDER_BID in may and random.random() < 0.05:
            return CallOrderBid(me)
        if Act.PEEK in may:
            return Peek(me, random.choice(list(Thing) if random.random() < 0.7 else ITEMS))
        if Act.HARVEST in may:
            budget = max(seen.me.money * self.harvest_share, seen.harvests[0].price)
            return Harvest(me, max(each.cards for each in seen.harvests if each.price <= budget))
        if Act.OFFER in may:
            return self._trade(seen)
        if Act.RESEARCH in may and any(note.recipe is None for note in seen.notebook):
            return Research(me, min(seen.me.money, self.curiosity))
        if Act.LOOK in may:
            return self._look(seen)
        return (Act.BUILD in may and self._build(seen)) or Done(me)

    def _bid(self, seen):
        lot = seen.table.current_lot
        if lot is None:
            return self.random.randint(0, min(2, seen.me.money))
        worth = len(lot.cards) * self.card_worth + len(set(lot.cards) & set(missing(seen)))
        kept_for_dice = self.random.randint(0, self.curiosity)
        most = max(seen.me.money - kept_for_dice, min(seen.me.money, 1))
        return min(round(worth * self.random.uniform(0.4, 1.3)), most)

    def _answer(self, seen):
        offer = seen.offers_received[0]
        fair = offer in seen.can_accept and not set(offer.wants.cards) & needed(seen)
        return Accept(offer) if fair else Decline(offer)

    def _trade(self, seen):
        me, random = seen.me, self.random
        if seen.offers_made and random.random() < 0.05:
            return Withdraw(seen.offers_made[0])
        spare = sorted(set(seen.ingredients) - needed(seen))
        if self.offered_in < seen.table.turn and (wanted := missing(seen)):
            self.offered_in = seen.table.turn
            card = random.choice(wanted)
            others = [each for each in seen.table.players if each != me]
            taker = random.choice([each for each in others if card in each.items] or others)
            dollars = min(me.money, 5 if card in taker.items else 1)
            gives = Goods(dollars, tuple(random.sample(spare, min(len(spare), 1))))
            return Offer(me.name, taker.name, gives, Goods(cards=(card,)))
        if spare and not me.money and not seen.offers_made and random.random() < 0.3:
            return SellCards(me.name, (random.choice(spare),))
        return Done(me.name)

    def _look(self, seen):
        """Parts before FX, and a recipe that is half known before a new one."""
        spots = [(note, slot) for note in seen.notebook for slot in note.unknown]
        self.random.shuffle(spots)
        note, slot = min(spots, key=lambda spot: (spot[1] is Slot.FX, spot[0].parts.count(None)))
        return Look(seen.me.name, note.item, slot)

    def _build(self, seen):
        me = seen.me
        hand = seen.ingredients + me.items
        for note in reversed(goals(seen)):
            if holds(hand, note.recipe):
                return Build(me.name, note.item, note.recipe)
        guesses = [
            Build(me.name, note.item, pair)
            for note in seen.notebook
            if isinstance(note.item, Thing) and note.parts.count(None) == 1
            for pair in combinations(sorted(set(seen.ingredients)), 2)
            if set(pair) & set(note.parts) and pair not in note.failed
        ]
        return self.random.choice(guesses) if guesses and self.random.random() < 0.4 else None


def goals(seen):
    """Known recipes for a type that the seat lacks, or for a second thing that a doodad needs."""
    known = [note for note in seen.notebook if note.recipe]
    wanted = Counter(ITEMS)
    for note in known:
        if isinstance(note.item, Doodad) and note.item not in seen.me.items:
            wanted |= Counter(note.recipe)
    return [note for note in known if seen.me.items.count(note.item) < wanted[note.item]]


def needed(seen):
    return {part for note in goals(seen) for part in note.recipe}


def missing(seen):
    return sorted(needed(seen) - {*seen.ingredients, *seen.me.items})


def play(seed, players, **options):
    """Yields (before, move, after) until the game ends. Seats move in a random order."""
    random = Random(f"{seed}/{players}")
    state = REFEREE.start(new_game_options(SETTINGS, SEATS[:players]) | options)
    bots = {seat: Bot(Random(random.random())) for seat in SEATS[:players]}
    while state.scores is None:
        assert state.turn <= MOST_TURNS, f"game {seed} of {players} players does not end"
        if state.due:
            move = chance_move(state, state.due, random)
        elif waiting := state.waiting_for:
            seat = random.choice(waiting)
            move = bots[seat].move(view(state, seat))
        else:
            move = Next()
        before, state = state, REFEREE.apply(state, move)
        yield before, move, state
