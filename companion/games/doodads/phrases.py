"""What Doodads' screens say aloud. None holds an amount, so that each can have a voice clip."""

from collections.abc import Iterator, Mapping
from enum import StrEnum

from companion.games.doodads.names import SEATS, seat_name
from companion.games.doodads.rules.scoring import Score, winners
from companion.words import N_, _


class Prompt(StrEnum):
    WHICH_LEVEL = N_("How much shall I help?")
    WHO_KEEPS_RECIPES = N_("Who keeps the secret recipes?")
    WHICH_HOUSE_RULES = N_("Which rules shall we play by?")
    TYPES_HELD_SCORE = N_("Only the things and doodads that you hold at the end will score.")
    TYPES_BUILT_SCORE = N_("Every thing and doodad that you ever build will score.")
    PEEK_AT_THE_BOARD = N_("Before you begin, each of you secretly reads one recipe on the board.")
    WHO_COMES_OR_GOES = N_("Who is joining or leaving?")
    WHO_LEAVES = N_("Who is leaving? New players can join on pay day.")
    WHOSE_MONEY = N_("Here is where the money went.")
    HOW_MANY_PLAYERS = N_("How many are playing?")
    TAKE_INCOME = N_("Pay day! Everyone takes their income from the bank.")
    INCOME_PAID = N_("Pay day! Your income is already in your purse.")
    HARVEST = N_("Each of you may make one purchase from the deck.")
    MARKET = N_("Roll two dice and turn up that many cards. Bid for the smallest cluster first.")
    DRAW_CARDS = N_("Turn up this many cards, then bid for the smallest cluster.")
    HOW_MANY_DRAWN = N_("How many cards were turned up?")
    WHICH_CARDS = N_("Enter the cards in the order they came.")
    BID_FOR_CLUSTER = N_("Hide your bids for the lit cluster.")
    AUCTION_LIT_CLUSTER = N_("The lit cluster is for sale. Call your bids, or seal them.")
    AUCTION_SMALLEST = N_("Auction the next smallest cluster. When none is left, go on.")
    SHUFFLE_BACK = N_("No sale. Shuffle the unsold cards back into the deck.")
    CHOOSE_BIDS = N_("Decide on your bid, and all call it out together.")
    CALL_BIDS = N_("Call your bids!")
    MARKET_CLOSED = N_("That was the last cluster.")
    GET_BIDS_READY = N_("Hide your bid in your fist.")
    THREE = N_("Three")
    TWO = N_("Two")
    ONE = N_("One")
    SHOW_BIDS = N_("Show your bids!")
    WHO_WON = N_("Call your bids! Who won?")
    TRADE = N_("Swap anything with anyone, or sell ingredients to the bank.")
    TRADE_PAUSED = N_("The clock is waiting for you.")
    TRADE_OVER = N_("Time is up. Has everyone finished trading?")
    WHO_PAYS = N_("Who pays?")
    WHO_IS_PAID = N_("Who gets the money?")
    HOW_MUCH = N_("How many dollars?")
    WHOSE_FX = N_("Whose FX has changed?")
    WHICH_EFFECT = N_("What does the FX give, every turn?")
    HOW_STRONG = N_("How much does it give, in all?")
    WHO_SELLS = N_("Who sells to the bank?")
    RESEARCH = N_("Buy dice, once each. Every five or six earns a look at a hidden card.")
    PAY_THEN_ROLL = N_("Pay for your dice, then roll. Every five or six earns a look.")
    READ_YOUR_ROW = N_("Count along your row, as far as you paid. Take a look for each lit die.")
    HOW_MANY_DICE = N_("How many dice?")
    TAKE_LOOKS = N_("Take your looks now. They cannot be saved.")
    ALL_BOUGHT = N_("Everyone has had their go.")
    BUILD = N_("Name what you are making, show two parts, and check the recipe in secret.")
    WHOSE_NOTEBOOK = N_("Whose notebook?")
    SHOW_ME_THE_PARTS = N_("Press Build, and show two parts. I will say yes or no.")
    WHO_BUILDS = N_("Who is building?")
    WHAT_TO_BUILD = N_("What are you making?")
    WHICH_PARTS = N_("Which two parts are you showing?")
    PARTS_ARE_USED_UP = N_("Right or wrong, the parts are used up.")
    THINGS_NOT_HELD = N_("I did not know that you hold those. Tell me with Hand over, under More.")
    TAKE_ITS_CARD = N_("Yes, it works! Put the parts away, and take its card.")
    PARTS_ARE_LOST = N_("No, it falls apart! Put the parts away.")
    WHO_GIVES = N_("Who is giving a thing or a doodad?")
    WHAT_IS_GIVEN = N_("Which one?")
    WHO_TAKES = N_("Who gets it?")
    WHAT_ELSE = N_("What else do you need?")
    ORDER_BID = N_("The top bidder pays the bank, and picks who goes first. A tie changes nothing.")
    STILL_THINKING = N_("Some of you are still thinking.")
    BIDS_ARE_IN = N_("All the bids are in. Everyone may look!")
    BACK_TO_DECK = N_("No winner. The cluster goes back into the deck.")
    ORDER_STAYS = N_("No winner. Nobody pays, and the order stays.")
    AGREE_TO_END = N_("Does everyone agree to end the game?")
    CHECK_SHEET = N_("Is the score sheet right?")
    WHOSE_IS_WRONG = N_("Whose line is wrong?")
    WHAT_IS_WRONG = N_("Which number is wrong?")
    PEEK = N_("The recipes are dealt. Each of you may peek at one.")
    DEALER_BID = N_("Make a secret bid for the lit cluster.")
    DECK_IS_EMPTY = N_("The deck is empty.")
    WHOSE_HAND = N_("Press your own key once the others look away.")
    NO_HARVEST = N_("No cards at all this turn?")
    NONE_OR_SECRET = N_("No cards, or will you check your FX in secret?")
    WHO_IS_NOT_DONE = N_("Who wants their go after all?")
    LAST_TURN_OVER = N_("That was the last turn. Has everyone finished building?")
    SWAP_WHAT = N_("What changes hands?")
    SWAP_WHO_GIVES = N_("Who gives that? Press your own key.")
    SWAP_FOR_WHAT = N_("And what comes back?")
    SWAP_WHO_AGREES = N_("Who takes this trade? Press your own key.")
    SWAP_FAILS = N_("That trade cannot be made. Check your hands.")
    DEALER_BUILD = N_("Try two parts together, and I will say yes or no.")
    IT_WORKS = N_("Everyone may look. Yes, it works!")
    IT_FAILS = N_("Everyone may look. No, it falls apart!")
    KNOWN_TO_ALL = N_("These are the recipes that everyone knows.")
    SHARED_WIN = N_("The win is shared!")
    UNDID_PHASE = N_("We are back in the phase before.")
    UNDID_START = N_("We are back at the start of this phase.")
    UNDID_CARD = N_("The last card is taken back.")
    UNDID_AUCTION = N_("The last auction's result is taken back.")
    UNDID_BIDDING = N_("The auction is called off, and every bid in it is taken back.")
    UNDID_FIRST = N_("The choice of who goes first is taken back.")
    UNDID_PAYMENT = N_("The last payment is taken back.")
    UNDID_TRADE = N_("The last step of trading is taken back.")
    UNDID_BUILD = N_("The last build is taken back.")
    UNDID_COMING_BACK = N_("The pass stands after all.")
    UNDID_FX = N_("The change of FX is taken back.")
    UNDID_SEATS = N_("The players are as they were before.")
    UNDID_NUMBER = N_("The last number on the score sheet is taken back.")
    UNDID_RESULT = N_("The result is taken back.")
    UNDID_ENDING = N_("The game goes on.")

    @property
    def words(self) -> str:
        return _(self.value)


class SeatPrompt(StrEnum):
    HARVEST = N_("{name}, how many cards will you buy?")
    FIVE_OR_NONE = N_("{name}, the biggest harvest or none?")
    RESEARCH = N_("{name}, how many dice will you buy?")
    PRICE = N_("{name}, what did you bid?")
    SALE = N_("{name}, how many cards are you selling?")
    LOOK_AWAY = N_("Only {name} may look. Everyone else, look away!")
    TOP_BID = N_("{name} wins the bid!")
    BUILD = N_("{name}, what will you build?")
    LAST_BID = N_("{name}, you are last, so bid in the open.")
    PICK_FIRST = N_("{name}, who goes first?")
    DOLLARS = N_("{name}, how many dollars have you got?")
    INGREDIENTS = N_("{name}, how many ingredient cards?")
    THING_TYPES = N_("{name}, how many different things?")
    DOODAD_TYPES = N_("{name}, how many different doodads?")
    THING_TYPES_BUILT = N_("{name}, how many different things did you ever build?")
    DOODAD_TYPES_BUILT = N_("{name}, how many different doodads did you ever build?")
    THINGS = N_("A tie! {name}, how many things, counting copies?")
    DOODADS = N_("A tie! {name}, how many doodads, counting copies?")
    EXACT_DOLLARS = N_("A tie! {name}, exactly how many dollars?")
    WINS = N_("{name} wins!")
    UNDID_PURCHASE = N_("{name}, your purchase is taken back.")
    UNDID_PASS = N_("{name}, you have your go again.")
    UNDID_SALE = N_("{name}, your sale is taken back.")
    UNDID_BID = N_("{name}, your bid is taken back.")

    def to(self, seat: str) -> str:
        return _(self.value).format(name=seat_name(seat))


def every_phrase() -> Iterator[str]:
    yield from (prompt.words for prompt in Prompt)
    yield from (prompt.to(seat) for prompt in SeatPrompt for seat in SEATS)


def tie_break(scores: Mapping[str, Score]) -> str | None:
    """Says what settled a tie for the most points, if anything did."""
    best, second, *_rest = sorted((each.standing for each in scores.values()), reverse=True)
    if best[0] > second[0] or best == second:
        return None
    reasons = (
        _("{name} wins the tie with more doodads!"),
        _("{name} wins the tie with more things!"),
        _("{name} wins the tie with more ingredients!"),
        _("{name} wins the tie with more dollars!"),
    )
    compared = zip(reasons, best[1:], second[1:], strict=True)
    reason = next(reason for reason, ours, theirs in compared if ours != theirs)
    return reason.format(name=seat_name(winners(scores)[0]))


def verdict(winner: str | None, *, is_for_order: bool, has_real_cards: bool = False) -> str:
    if winner:
        return SeatPrompt.TOP_BID.to(winner)
    unsold = Prompt.SHUFFLE_BACK if has_real_cards else Prompt.BACK_TO_DECK
    return (Prompt.ORDER_STAYS if is_for_order else unsold).words
