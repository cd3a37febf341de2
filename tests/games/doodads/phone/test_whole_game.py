"""Three Chromium pages and one seat on mock pins play a Dealer game to its score."""

import re
from random import Random

import pytest

from companion.games.doodads.dealer import demo
from companion.games.doodads.dealer.rules import moves
from companion.games.doodads.dealer.rules.cards import Thing
from companion.games.doodads.dealer.screens.phase_pages import DealerPage
from companion.games.doodads.dealer.view import view
from companion.games.doodads.rules.moves import First, Harvest, Research
from companion.table.guard import CALM_SECONDS
from tests.games.doodads.dealer.bots import Bot
from tests.support.browser import handsets
from tests.support.phones import LOOPBACK

SETTINGS = LOOPBACK | {"doodads": "dealer: {copies: [5, 5, 5, 5]}"}
SIZES = {"yellow": (390, 720), "red": (360, 640), "green": (320, 568)}
FITS_ACROSS = "(main => main.scrollWidth <= main.clientWidth)(document.querySelector('main'))"
SLOTS = {"first": "First part", "second": "Second part", "fx": "FX"}


def name(card):
    return card.replace("-", " ").capitalize()


class Thumb:
    """Makes a move on one page, by the roles and labels that a screen reader would use."""

    def __init__(self, phones, seat, shots):
        self.phones, self.seat, self.shots = phones, seat, shots
        self.page = phones.new(*SIZES[seat])
        self.bot = Bot(Random(seat))

    @property
    def play(self):
        return self.phones.table.table.play

    def look(self, moment):
        assert self.page.evaluate(FITS_ACROSS), moment
        path = self.shots / f"{self.seat}-{moment}.png"
        if not path.exists():
            self.page.screenshot(path=path)

    def form(self, label, section=None):
        """Waits until the page has caught up with the table, and unfolds the form."""
        sections = self.play.game.phone_page(self.play, self.seat).tabs[0].sections
        wanted = next(
            form.id
            for each in sections
            for form in each.forms
            if form.label == label and (section or "") in each.heading
        )
        button = self.page.locator(f'button[data-key="{wanted}"]')
        self.phones.until(button.count)
        if not button.is_visible():
            self.page.locator("details", has=button).locator("summary").tap()
        return self.page.locator("form", has=button)

    def fill(self, label, picks=(), numbers=(), section=None):
        form = self.form(label, section)
        for group, option in dict(picks).items():
            choices = form.get_by_role("group", name=group)
            choices.get_by_role("radio", name=re.compile(f"^{option}")).check()
        for group, counter, number in numbers:
            holder = form.get_by_role("group", name=group) if group else form
            holder.get_by_role("spinbutton", name=counter).fill(str(number))
        self.look(label)
        self.phones.table.wait(CALM_SECONDS)
        revision = self.play.revision
        form.get_by_role("button", name=label, exact=True).tap()
        self.phones.until(lambda: self.play.revision != revision)

    def make(self, move):
        before = len(self.play.moves)
        match move:
            case moves.Peek(_, item):
                self.fill("Peek", {"Things and doodads": name(item)})
            case Harvest(_, cards):
                choices = view(self.play.state, self.seat).harvests
                drawn = next(each.drawn for each in choices if each.cards == cards)
                self.fill("Buy", {"How many cards?": f"{drawn} card"})
            case moves.Bid(_, dollars):
                self.fill("Seal it", numbers=[(None, "Your bid", dollars)])
            case moves.CallOrderBid():
                self.fill("Bid for turn order")
            case First(seat):
                self.fill("Go first", {"Players": name(seat)})
            case moves.Offer(_, taker, gives, wants):
                self.fill("Next", {"Who is the offer for?": name(taker)})
                sides = (("You give", gives), ("You get", wants))
                cards = [(side, name(card), 1) for side, goods in sides for card in goods.cards]
                money = [("You give", "Dollars", gives.dollars)] * bool(gives.dollars)
                self.fill("Offer it", numbers=cards + money)
            case moves.Accept(offer) | moves.Decline(offer):
                self.fill(type(move).__name__, section=name(offer.maker))
            case moves.Withdraw(offer):
                self.fill("Withdraw", section=name(offer.taker))
            case moves.SellCards(_, (card,)):
                self.fill("Sell", numbers=[(None, name(card), 1)])
            case Research(_, dice):
                self.fill("Roll", numbers=[(None, "Dice", dice)])
            case moves.Look(_, item, slot):
                self.fill("Look", {"Which will you study?": name(item), "Which card?": SLOTS[slot]})
            case moves.Build(_, item, (one, other)):
                picks = {"What will": name(item), "First": name(one), "Second": name(other)}
                self.fill("Build it", picks, section="thing" if item in [*Thing] else "doodad")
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


@pytest.fixture
def phones():
    with handsets() as running:
        yield running


def test_a_whole_game_with_a_reload_and_a_restart_in_mid_auction(phones, switch_on, tmp_path):
    phones.table = switch_on(SETTINGS)
    phones.table.open("doodads")
    phones.table.press("Play", "Dealer", "4 players", "Phones")
    thumbs = {seat: Thumb(phones, seat, tmp_path) for seat in SIZES}
    for seat, thumb in thumbs.items():
        phones.sit(thumb.page, name(seat))
    phones.table.press("Done")
    yellow, red, _green = thumbs.values()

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
    phones.see(yellow.page, f"Your bid of ${bid} is sealed.")
    yellow.look("sealed")
    red.form("Seal it").get_by_role("button", name="More: Your bid").tap()

    phones.table = switch_on(SETTINGS, seed=1)
    phones.see(red.page, "Looking for the table")
    phones.table.open("doodads")
    phones.table.press("Continue")
    phones.until(lambda: phones.table.table.phones.connected == set(thumbs))
    phones.until(lambda: not red.page.locator("#offline").text_content())
    phones.see(yellow.page, f"Your bid of ${bid} is sealed.")
    phones.table.display.save(tmp_path / "table-thinking.png")
    assert red.page.get_by_role("spinbutton").input_value() == "1"

    play_until(lambda: yellow.play.state.auction)
    assert yellow.play.state.auction.bids["yellow"] == bid
    phones.until(lambda: red.page.get_by_role("listitem").count() == 4)
    assert f"${bid}" in red.page.get_by_role("listitem").first.text_content()
    red.look("revealed")

    play_until(lambda: yellow.play.state.turn == 2)
    for tab in ("Hand", "Notebook", "Table", "Play"):
        phones.see(yellow.page, "Turn 2")
        phones.tap(yellow.page, tab)
        yellow.look(tab)

    play_until(lambda: yellow.play.is_over)
    state = yellow.play.state
    assert not state.deck
    for seat, thumb in thumbs.items():
        phones.see(thumb.page, "Game over")
        row = thumb.page.get_by_role("listitem").filter(has_text=re.compile(name(seat)))
        assert row.text_content().split()[-1] == str(state.scores[seat].total)
        thumb.look("result")
    made = {type(move) for move in yellow.play.moves if getattr(move, "player", "") != "white"}
    assert made >= {moves.Peek, Harvest, moves.Offer, Research, moves.Look, moves.Build}
    assert not phones.table.table.phones.seated
