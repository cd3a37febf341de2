"""What Doudou's screens say aloud, in short whole sentences."""

from collections.abc import Iterator
from enum import Enum

from companion.games.doudou.looks import GALLERY, Look, configured_looks
from companion.table.table import Table
from companion.words import N_, _


class Say(Enum):
    LAY_SOLUTION = N_("Lay one tile on the reader, face down. No peeking!")
    LIFT_FIRST = N_("Take that tile off the reader first.")
    NO_TILES = N_("I do not know your tiles yet.")
    NO_READER = N_("I cannot read tiles just now.")
    PRESS_TO_DEAL = N_("Press the blue moon, and I will hide a Doudou for you.")
    UNKNOWN_SOLUTION = N_("I do not know that tile. A grown-up can enrol it, or I can deal.")
    ONE_DETECTIVE = N_("One detective.")
    TWO_DETECTIVES = N_("Two detectives.")
    THREE_DETECTIVES = N_("Three detectives.")
    FOUR_DETECTIVES = N_("Four detectives.")
    LOCK_IT = N_("Got it! Take it off, and lock it under the Question tile.")
    ON_CARDBOARD = N_("Now play with your tiles. Press the red heart when you know!")

    LAY_CLUES = N_("Lay seven clues on the reader, one at a time.")
    NEXT_CLUE = N_("Now another clue.")
    SET_ASIDE = N_("That is the fourth of a kind. Put it aside, and draw another.")
    CLUES_WITHOUT_READER = N_("I cannot read tiles. Press the blue moon to play on.")
    DEALT = N_("A Doudou is hiding! Here are your seven clues.")
    UNKNOWN_TILE = N_("I do not know that tile. Try another, or use the keys.")
    OTHER_BOX = N_("That tile belongs to another box.")
    IS_THE_SOLUTION = N_("That is the secret tile! Lock it away again.")
    ALREADY_SHOWN = N_("I have seen that tile already.")
    NOT_A_CLUE = N_("That is not one of your seven clues.")
    SPENT = N_("That tile has had its question.")

    YOUNGEST_FIRST = N_("The youngest has the red hat, and goes first.")
    RED_HAT = N_("Red hat, your turn!")
    YELLOW_HAT = N_("Yellow hat, your turn!")
    GREEN_HAT = N_("Green hat, your turn!")
    BLUE_HAT = N_("Blue hat, your turn!")
    LAY_TO_ASK = N_("Lay a clue on the reader.")
    PRESS_TO_ASK = N_("Press the yellow star to ask.")
    LAST_QUESTION = N_("This is the last question before night.")
    SOLVED = N_("One Doudou and one hideaway are left!")
    NIGHT = N_("Night has fallen. It is time to guess!")
    PRESS_TO_GUESS = N_("Press the red heart to guess.")
    STAR_OR_MOON = N_("Star or moon?")
    STAR_FOR_DOUDOU = N_("The star asks about a Doudou.")
    MOON_FOR_HIDEAWAY = N_("The moon asks about a hideaway.")
    PRESS_STAR = N_("Press the star.")
    PRESS_MOON = N_("Press the moon.")
    ASK_WHICH_DOUDOU = N_("Which Doudou will you ask about?")
    ASK_WHICH_HIDEAWAY = N_("Which hideaway will you ask about?")
    YES = N_("Yes! They match!")
    NO = N_("No, they do not match.")
    FLIP_IT = N_("That picture turns over.")
    FLIP_OTHERS = N_("The others turn over.")

    TRY_THIS = N_("Try this question!")
    YOU_KNOW = N_("You have found enough clues. Only one tile fits!")
    NO_MORE_HELP = N_("No question can help now. It is one of these!")

    WHO = N_("Which Doudou is hiding?")
    WHERE = N_("Where is it hiding?")
    HOLD_TO_REVEAL = N_("Do you all agree? Hold the yellow star until its ring is full!")
    OR_LAY_SOLUTION = N_("Or lay the secret tile on the reader.")
    NOT_THE_SOLUTION = N_("That is not the secret tile. Look under the Question tile.")
    LET_US_SEE = N_("Let us see!")
    WON = N_("You found it! Hooray!")
    LOST = N_("What a good hiding place! Shall we play again?")

    GROWN_UPS = N_("This part is for grown-ups.")
    THIS_BOX = N_("Here are the tiles of this box.")
    WHICH_BOX = N_("Which box?")
    CHANGE_WHAT = N_("What would you like to change?")
    MATCH_DOUDOUS = N_("Are these the Doudous in your box?")
    MATCH_HIDEAWAYS = N_("Are these the hideaways in your box?")
    LAY_THIS = N_("Lay this tile on the reader.")
    TAG_TAKEN = N_("That sticker is already this other tile.")
    TAG_IN_OTHER_BOX = N_("That sticker is already this tile, in another box.")
    LOST_DOUDOU = N_("Which Doudou is on the tile?")
    LOST_HIDEAWAY = N_("Which hideaway is on the tile?")
    ALL_ENROLLED = N_("Every tile is enrolled!")
    CHECK = N_("To check, lay any tile on the reader.")
    NOT_ENROLLED = N_("That sticker is not enrolled.")
    FORGET_BOX = N_("Forget every sticker of this box?")

    @property
    def words(self) -> str:
        return _(self.value)


TEAMS = (Say.ONE_DETECTIVE, Say.TWO_DETECTIVES, Say.THREE_DETECTIVES, Say.FOUR_DETECTIVES)
TURNS = (Say.RED_HAT, Say.YELLOW_HAT, Say.GREEN_HAT, Say.BLUE_HAT)


def every_phrase(table: Table) -> Iterator[str]:
    yield from (phrase.words for phrase in Say)
    drawn = [Look(about, picture) for about, pictures in GALLERY.items() for picture in pictures]
    for look in (*drawn, *configured_looks(table).values()):
        yield from (look.spoken_name, look.question, look.statement)
