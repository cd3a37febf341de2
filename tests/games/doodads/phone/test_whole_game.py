"""Three phones, one of them WebKit, and one seat on mock pins play a Dealer game to its score."""

from random import Random

from companion.games.doodads.dealer import demo
from companion.games.doodads.dealer.rules import moves
from companion.games.doodads.dealer.rules.cards import Thing
from companion.games.doodads.dealer.screens.phase_pages import DealerPage
from companion.games.doodads.dealer.view import view
from companion.games.doodads.rules.moves import First, Harvest, Research
from companion.table.guard import CALM_SECONDS
from tests.games.doodads.dealer.bots import Bot
from tests.support.phones import LOOPBACK

SETTINGS = LOOPBACK | {"doodads": "dealer: {copies: [5, 5, 5, 5]}"}
PHONES = {
    "yellow": ("webkit", 430, 800),
    "red": ("chromium", 360, 640),
    "green": ("chromium", 320, 568),
}
SLOTS = {"first": "First part", "second": "Second part", "fx": "FX"}


def name(card):
    return card.replace("-", " ").capitalize()


class Thumb:
    """Makes a move on one page, by the words that are on it."""

    def __init__(self, phones, seat):
        self.phones, self.seat, self.checked = phones, seat, set()
        self.page = phones.sit(name(seat), *PHONES[seat])
        self.bot = Bot(Random(seat))

    @property
    def play(self):
        return self.phones.table.table.play

    def look(self, moment):
        if moment not in self.checked:
            self.checked.add(moment)
            assert not self.page.faults(), moment

    def fill(self, label, picks=(), numbers=(), card=""):
        """Waits until the page has caught up with the table, and unfolds the form."""
        sections = self.play.game.phone_page(self.play, self.seat).tabs[0].sections
        section, form = next(
            (each, form)
            for each in sections
            for form in each.forms
            if form.label == label and card in each.heading
        )
        self.page.until(lambda: self.page.ask("has", form.id))
        within = [section.heading] if section.heading else []
        if section.folded_under and not self.page.ask("reach", [*within, label]):
            self.page.tap(section.heading)
        for pick in dict(picks).items():
            self.page.tap(*within, *pick)
        for *counter, number in numbers:
            self.page.enter(*within, *counter, value=number)
        self.look(label)
        self.phones.table.wait(CALM_SECONDS)
        revision = self.play.revision
        self.page.tap(*within, label)
        self.page.until(lambda: self.play.revision != revision)

    def make(self, move):
        before = len(self.play.moves)
        match move:
            case moves.Peek(_, item):
                self.fill("Peek", {"One free peek": name(item)})
            case Harvest(_, cards):
                choices = view(self.play.state, self.seat).harvests
                drawn = next(each.drawn for each in choices if each.cards == cards)
                self.fill("Buy", {"How many cards?": f"{drawn} card"})
            case moves.Bid(_, dollars):
                self.fill("Seal it", numbers=[("Your bid", dollars)])
            case moves.CallOrderBid():
                self.fill("Ask everyone to bid")
            case First(seat):
                self.fill("Go first", {"Players": name(seat)})
            case moves.Offer(_, taker, gives, wants):
                self.fill(f"Make {name(taker)} an offer")
                sides = (("You give", gives), ("You get", wants))
                cards = [(side, name(card), 1) for side, goods in sides for card in goods.cards]
                money = [("You give", "Dollars", gives.dollars)] * bool(gives.dollars)
                self.fill("Offer it", numbers=cards + money)
            case moves.Accept(offer) | moves.Decline(offer):
                self.fill(type(move).__name__, card=name(offer.maker))
            case moves.Withdraw(offer):
                self.fill("Withdraw", card=name(offer.taker))
            case moves.SellCards(_, (card,)):
                self.fill("Sell to the bank")
                self.fill("Sell", numbers=[(name(card), 1)])
            case Research(_, dice):
                self.fill("Roll", numbers=[("Dice", dice)])
            case moves.Look(_, item, slot):
                self.fill("Look", {"Which will you study?": name(item), "Which card?": SLOTS[slot]})
            case moves.Build(_, item, (one, other)):
                notes = view(self.play.state, self.seat).notebook
                if any(note.item is item and note.recipe for note in notes):
                    self.fill("Build it", card=name(item))
                else:
                    picks = {"What will": name(item), "First": name(one), "Second": name(other)}
                    self.fill("Try it", picks, card="thing" if item in [*Thing] else "doodad")
            case moves.Done():
                may = view(self.play.state, self.seat).may
                self.fill("Buy nothing" if {"harvest", "research"} & {*may} else "I am done")
        assert self.play.moves[before] == move

    def choose(self):
        state = self.play.state
        if state.chooser:
            return First(self.seat)
        move = self.bot.move(view(state, self.seat))
        if isinstance(move, moves.Offer):
            hand, (card,) = state.hands[move.taker], move.wants.cards
            can_ask = card in hand if card in [*Thing] else set(hand) - {*Thing}
            return move if can_ask else moves.Done(self.seat)
        return move


def test_a_whole_game_with_a_reload_and_a_restart_in_mid_auction(phones, switch_on):
    phones.table = switch_on(SETTINGS)
    phones.table.open("doodads")
    phones.table.press("Play", "Dealer", "4 players", "Phones")
    thumbs = {seat: Thumb(phones, seat) for seat in PHONES}
    phones.table.press("Done")
    yellow, red, green = thumbs.values()

    def play_until(condition):
        while not condition():
            phones.table.wait(0.5)
            state, screen = yellow.play.state, phones.table.table.screen
            due = [state.chooser] if state.chooser else state.waiting_for
            seat = next((seat for seat in due if seat in thumbs), None)
            if seat and isinstance(screen, DealerPage):
                thumbs[seat].make(thumbs[seat].choose())
            else:
                demo.step(phones.table)

    play_until(lambda: yellow.play.state.current_lot)
    bid = min(3, yellow.play.state.money["yellow"])
    yellow.make(moves.Bid("yellow", bid))
    yellow.page.reload()
    yellow.page.see(f"Your bid of ${bid} is sealed.")
    yellow.look("sealed")
    red.page.tap("More: Your bid")

    phones.table = switch_on(SETTINGS, seed=1)
    red.page.see("Looking for the table")
    phones.table.open("doodads")
    phones.table.press("Continue")
    red.page.until(lambda: phones.table.table.phones.connected == set(thumbs))
    red.page.until(lambda: not red.page.text("#offline"))
    yellow.page.see(f"Your bid of ${bid} is sealed.")
    assert red.page.ask("value", ["Your bid"]) == "1"

    play_until(lambda: yellow.play.state.auction)
    assert yellow.play.state.auction.bids["yellow"] == bid
    red.page.see(f"Yellow ${bid}")
    red.look("revealed")

    play_until(lambda: yellow.play.state.turn == 2)
    for thumb in (yellow, green):
        thumb.page.see("Turn 2")
        for tab in ("Hand", "Notebook", "Table", "Help", "Play"):
            thumb.page.tap(tab)
            thumb.look(tab)

    play_until(lambda: yellow.play.is_over)
    state = yellow.play.state
    assert not state.deck
    for seat, thumb in thumbs.items():
        thumb.page.see(f"Total {state.scores[seat].total}")
        thumb.look("result")
    made = {type(move) for move in yellow.play.moves if getattr(move, "player", "") != "white"}
    assert made >= {moves.Peek, Harvest, moves.Offer, Research, moves.Look, moves.Build}
