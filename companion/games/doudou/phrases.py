"""What Doudou's screens say aloud, in short whole sentences.

A line that every game needs can be said in four ways.
"""

from collections.abc import Iterator

from companion.games.doudou.looks import GALLERY, Look, configured_looks
from companion.games.doudou.rules.tiles import About
from companion.table.lines import Script
from companion.table.table import Table
from companion.words import N_


class Say(Script):
    INVITATION = (
        N_("Who is hiding, and where? Find out before night falls!"),
        N_("A Doudou has gone missing. Can you find it before bedtime?"),
        N_("Somebody is playing hide and seek in the bedroom!"),
        N_("Calling all detectives! A Doudou is hiding."),
    )
    LAY_SOLUTION = (
        N_("Lay one tile on the reader, face down. No peeking!"),
        N_("Pick a secret tile, and put it face down on the reader."),
        N_("Choose one tile without looking, and lay it on the reader."),
        N_("Which tile will be the secret? Lay it on the reader, face down."),
    )
    SET_UP_AGAIN = (
        N_("Turn the round pictures face up again. Then mix all the clues, face down."),
        N_("Wake everybody up! Round pictures face up, and all the clues mixed, face down."),
        N_("Get the clues out of the box, and mix them face down. The round pictures go face up."),
        N_("A new day! Turn up the round pictures, and shuffle all the clues face down."),
    )
    COUNT_THE_TEAM = (
        N_("How many of you are playing? Press the red heart to add a detective."),
        N_("Is anyone playing with you? The red heart adds a detective."),
        N_("Who is in the team? Press the red heart for each extra player."),
        N_("For more detectives, press the red heart."),
    )
    LIFT_FIRST = (
        N_("Take that tile off the reader first."),
        N_("First, lift the tile off the reader."),
        N_("There is still a tile on the reader. Take it off."),
        N_("Clear the reader first, please."),
    )
    NO_TILES = N_("I do not know your tiles yet.")
    NO_READER = N_("I cannot read tiles just now.")
    PRESS_TO_DEAL = (
        N_("Press the blue moon, and I will hide a Doudou for you."),
        N_("Shall I hide one? Press the blue moon."),
        N_("Press the blue moon to play on my screen."),
        N_("The blue moon hides a Doudou in here."),
    )
    UNKNOWN_SOLUTION = N_("I do not know that tile. A grown-up can enrol it, or I can deal.")
    NO_SECRET = N_("That one has just said hello, so it is no secret. Choose another.")
    ONE_DETECTIVE = (
        N_("One detective."),
        N_("One detective is on the case!"),
        N_("Today we have one detective."),
        N_("A hat for one detective!"),
    )
    TWO_DETECTIVES = (
        N_("Two detectives."),
        N_("Two detectives are on the case!"),
        N_("Today we have two detectives."),
        N_("Hats for two detectives!"),
    )
    THREE_DETECTIVES = (
        N_("Three detectives."),
        N_("Three detectives are on the case!"),
        N_("Today we have three detectives."),
        N_("Hats for three detectives!"),
    )
    FOUR_DETECTIVES = (
        N_("Four detectives."),
        N_("Four detectives are on the case!"),
        N_("Today we have four detectives."),
        N_("Hats for four detectives!"),
    )
    TAKE_IT_OFF = (
        N_("Got it! Take it off the reader, still face down."),
        N_("Now I know the secret! Take the tile off, and do not peek."),
        N_("Thank you! Lift it off the reader, and keep it face down."),
        N_("I will not tell! Take it off the reader without looking."),
    )
    LOCK_IT = (
        N_("Lock it away, under the Question tile."),
        N_("Put the Question tile on top of it, to keep it secret."),
        N_("Hide it under the tile with the question mark."),
        N_("Now cover it with the Question tile."),
    )
    TURN_UP_CLUES = (
        N_("Turn seven other tiles face up. They are your clues."),
        N_("Now you need seven clues. Turn over seven tiles."),
        N_("Count seven tiles, and turn them face up. Those are the clues."),
        N_("Detectives need clues! Turn up seven of the other tiles."),
    )
    OFFER_TO_HELP = (
        N_("If you would like my help, press the white cloud and show them to me."),
        N_("To show me your clues, press the white cloud."),
        N_("Press the white cloud if I may see them too."),
        N_("Shall I help? Then press the white cloud."),
    )
    ON_CARDBOARD = (
        N_("Now play with your tiles. Press the red heart when you know!"),
        N_("Test your clues. When you have found the Doudou, press the red heart!"),
        N_("Happy hunting! The red heart is for your guess."),
        N_("Off you go, detectives! Press the red heart when you are sure."),
    )
    OR_ASK_ME = (
        N_("To ask me a question, lay a clue on the reader."),
        N_("You can also lay a clue on the reader, and I will test it."),
        N_("If you lay a clue on the reader, I will answer."),
        N_("I can help, too. Just lay a clue on the reader."),
    )

    LAY_CLUES = (
        N_("Lay seven clues on the reader, one at a time."),
        N_("Show me the clues. Lay the first one on the reader."),
        N_("Put each clue on the reader, one after another."),
        N_("Let me see them! One clue at a time, on the reader."),
    )
    NEXT_CLUE = (
        N_("Take it off, and lay another clue."),
        N_("Swap it for the next clue."),
        N_("Good! Take it off, and show me another."),
        N_("And now a different clue, please."),
    )
    SET_ASIDE = N_("That is the fourth of a kind. Put it aside, and draw another.")
    CLUES_WITHOUT_READER = N_("I cannot read tiles. Press the blue moon to play on.")
    DEALT = (
        N_("A Doudou is hiding! Here are your seven clues."),
        N_("I have hidden one! These seven clues will help you."),
        N_("Somebody has crept away to hide. Look at your seven clues."),
        N_("Ready or not, here we come! You have seven clues."),
    )
    UNKNOWN_TILE = N_("I do not know that tile. Try another, or use the keys.")
    OTHER_BOX = N_("That tile belongs to another box.")
    IS_THE_SOLUTION = N_("That is the secret tile! Lock it away again.")
    ALREADY_SHOWN = N_("I have seen that tile already.")
    NOT_A_CLUE = N_("That is not one of your seven clues.")
    SPENT = N_("That tile has had its question.")

    YOUNGEST_FIRST = (
        N_("The youngest has the red hat, and goes first."),
        N_("Who is the youngest? You have the red hat, and you start."),
        N_("The red hat is for the youngest, who begins."),
        N_("Youngest detective, you are the red hat. You go first!"),
    )
    RED_HAT = (
        N_("Red hat, your turn!"),
        N_("Over to you, red hat!"),
        N_("Now it is the red hat."),
        N_("Your go, red hat!"),
    )
    YELLOW_HAT = (
        N_("Yellow hat, your turn!"),
        N_("Over to you, yellow hat!"),
        N_("Now it is the yellow hat."),
        N_("Your go, yellow hat!"),
    )
    GREEN_HAT = (
        N_("Green hat, your turn!"),
        N_("Over to you, green hat!"),
        N_("Now it is the green hat."),
        N_("Your go, green hat!"),
    )
    BLUE_HAT = (
        N_("Blue hat, your turn!"),
        N_("Over to you, blue hat!"),
        N_("Now it is the blue hat."),
        N_("Your go, blue hat!"),
    )
    LAY_TO_ASK = (
        N_("Lay a clue on the reader."),
        N_("Choose a clue, and put it on the reader."),
        N_("Which clue shall we try? Lay it on the reader."),
        N_("Pick one of your clues for the reader."),
    )
    PRESS_TO_ASK = (
        N_("Press the yellow star to ask."),
        N_("Time for a question! Press the yellow star."),
        N_("The yellow star asks a question."),
        N_("What shall we ask? Press the yellow star."),
    )
    PRESS_FOR_A_HINT = (
        N_("If you are stuck, the white cloud gives a hint."),
        N_("For a hint, press the white cloud."),
        N_("Need help? Press the white cloud."),
        N_("The white cloud always has an idea."),
    )
    LAST_QUESTION = (
        N_("This is the last question before night."),
        N_("It is getting dark. One question is left."),
        N_("Only one more question before bedtime."),
        N_("The sun is nearly down. Last question!"),
    )
    SOLVED = (
        N_("One Doudou and one hideaway are left!"),
        N_("Look, only two pictures are left!"),
        N_("I think you have found it!"),
        N_("Now we know who, and we know where!"),
    )
    NIGHT = (
        N_("Night has fallen. It is time to guess!"),
        N_("The moon is up, and the clues are gone."),
        N_("It is dark outside. No more questions!"),
        N_("Bedtime is here. Now you must guess!"),
    )
    PRESS_TO_GUESS = (
        N_("Press the red heart to guess."),
        N_("The red heart is for your guess."),
        N_("Ready to guess? Press the red heart."),
        N_("Tell me your guess with the red heart."),
    )
    STAR_OR_MOON = N_("Star or moon?")
    CHOOSE_ONE = (
        N_("Choose one of these two questions."),
        N_("You can ask just one of these."),
        N_("Two questions, and you may pick one."),
        N_("Which of these two will you ask?"),
    )
    STAR_FOR_DOUDOU = (
        N_("The star asks about a Doudou."),
        N_("To ask who is hiding, press the star."),
        N_("Press the star for a Doudou."),
        N_("The star finds out who."),
    )
    MOON_FOR_HIDEAWAY = (
        N_("The moon asks about a hideaway."),
        N_("To ask where it is hiding, press the moon."),
        N_("Press the moon for a hideaway."),
        N_("The moon finds out where."),
    )
    PRESS_STAR = (
        N_("Press the star."),
        N_("To ask that, press the star."),
        N_("The star asks that."),
        N_("Press the star to find out."),
    )
    PRESS_MOON = (
        N_("Press the moon."),
        N_("To ask that, press the moon."),
        N_("The moon asks that."),
        N_("Press the moon to find out."),
    )
    KNOWN_YES = (
        N_("We know that already. It is a yes."),
        N_("No need to ask. We know it is."),
        N_("Our clues already say yes."),
        N_("That one must be a yes."),
    )
    KNOWN_NO = (
        N_("We know that already. It is a no."),
        N_("No need to ask. We know it is not."),
        N_("Our clues already say no."),
        N_("That one must be a no."),
    )
    NOTHING_TO_LEARN = N_("This clue has nothing new to tell us. Press the white cloud to go back.")
    OTHER_CLUE = (
        N_("For another clue, press the red heart."),
        N_("The red heart shows the next clue."),
        N_("Or press the red heart, and try a different clue."),
        N_("You can change the clue with the red heart."),
    )
    MARKED_ARE_KNOWN = N_("We already know about the ones with a tick or a cross.")
    ASK_WHICH_DOUDOU = (
        N_("Which Doudou will you ask about?"),
        N_("Who shall we ask about?"),
        N_("Choose a Doudou for your question."),
        N_("Which Doudou shall we test?"),
    )
    ASK_WHICH_HIDEAWAY = (
        N_("Which hideaway will you ask about?"),
        N_("Where shall we look?"),
        N_("Choose a hideaway for your question."),
        N_("Which hideaway shall we test?"),
    )
    YES = (
        N_("Yes! They match!"),
        N_("Yes, it fits!"),
        N_("Hooray, a match!"),
        N_("Yes! The two halves go together!"),
    )
    NO = (
        N_("No, they do not match."),
        N_("No, it does not fit."),
        N_("Oh, no match."),
        N_("No, the halves are different."),
    )
    OTHERS_SLEEP = (
        N_("So everyone else can go to sleep."),
        N_("So it is bedtime for everyone else."),
        N_("So nobody else is hiding."),
        N_("Now we know who! Sleep well, everyone else."),
    )
    NOWHERE_ELSE = (
        N_("So we need not look anywhere else."),
        N_("So it cannot be anywhere else."),
        N_("Now we know where to look!"),
        N_("So that is the hiding place!"),
    )
    NOT_THERE = (
        N_("So we need not look there."),
        N_("So it must be somewhere else."),
        N_("That is one less place to look."),
        N_("So nobody is hiding there."),
    )
    ONLY_ONE_LEFT = (
        N_("And that leaves only one."),
        N_("Now there is just one left."),
        N_("So there is only one that it can be."),
        N_("And look what is left!"),
    )
    NOTHING_NEW = (
        N_("We knew that already, so nothing changes."),
        N_("That is no surprise. The pictures stay as they are."),
        N_("We had found that out before."),
        N_("Nothing new this time."),
    )
    FLIP_IT = (
        N_("Turn that picture over."),
        N_("You can flip its picture."),
        N_("Put its picture face down."),
        N_("Over goes its picture!"),
    )
    FLIP_OTHER_DOUDOUS = (
        N_("Turn over every other Doudou."),
        N_("Leave only that Doudou face up."),
        N_("Keep that Doudou, and flip the rest."),
        N_("Only that Doudou stays face up."),
    )
    FLIP_OTHER_HIDEAWAYS = (
        N_("Turn over every other hideaway."),
        N_("Leave only that hideaway face up."),
        N_("Keep that hideaway, and flip the rest."),
        N_("Only that hideaway stays face up."),
    )
    PUT_AWAY = (
        N_("Put that clue back in the box."),
        N_("That clue is used up. It goes in the box."),
        N_("Thank you, clue! Back in the box you go."),
        N_("Now tidy that clue away in the box."),
    )

    TRY_THIS = (
        N_("Try this question!"),
        N_("I have an idea!"),
        N_("Here is a good one to ask."),
        N_("This clue could help!"),
    )
    FIND_THIS_CLUE = N_("Find the clue with these two pictures.")
    NOT_THE_HINT = N_("That is another clue. Look for this one, or press the white cloud.")
    YOU_KNOW = N_("You have found enough clues. Only one tile fits!")
    NO_MORE_HELP = N_("No question can help now. It is one of these!")

    WHO = (
        N_("Which Doudou is hiding?"),
        N_("Who do you think is hiding?"),
        N_("Who is it? Press the key under your Doudou."),
        N_("Tell me, who is hiding?"),
    )
    WHERE = (
        N_("Where is it hiding?"),
        N_("And where do you think it is?"),
        N_("Now choose the hideaway."),
        N_("And where shall we look for it?"),
    )
    HOLD_TO_REVEAL = (
        N_("Do you all agree? Hold the yellow star until its ring is full!"),
        N_("Are you sure? Keep the yellow star down until its ring is full!"),
        N_("Shall we look? Hold the yellow star, and fill its ring!"),
        N_("Ready to see? Hold the yellow star until the ring goes all the way round!"),
    )
    OR_LAY_SOLUTION = (
        N_("Or lay the secret tile on the reader."),
        N_("Or put the secret tile on the reader."),
        N_("Or fetch the secret tile, and lay it on the reader."),
        N_("The secret tile on the reader works too."),
    )
    NOT_THE_SOLUTION = N_("That is not the secret tile. Look under the Question tile.")
    LET_US_SEE = (
        N_("Let us see!"),
        N_("Who will it be?"),
        N_("Here we come!"),
        N_("Let us take a peek!"),
    )
    WON = (
        N_("You found it! Hooray!"),
        N_("Found you! Well done, detectives!"),
        N_("There you are! What clever detectives!"),
        N_("You were right! Time for a big cuddle!"),
    )
    LOST = (
        N_("What a good hiding place! Good night, Doudou."),
        N_("So that is where you were! Sleep tight."),
        N_("All that hiding makes a Doudou sleepy. Sweet dreams!"),
        N_("That was a tricky one! Now let us tuck it in."),
    )
    PLAY_AGAIN = (
        N_("To play again, press the blue moon."),
        N_("Another game? Press the blue moon."),
        N_("Press the blue moon, and somebody else will hide."),
        N_("The blue moon starts a new hunt."),
    )

    HELLO = (N_("Hello there!"), N_("Peekaboo!"), N_("Look who it is!"), N_("Here I am!"))
    HUSH = N_("Hush! A game is waiting, so the tiles must keep their secret.")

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


TEAMS = (Say.ONE_DETECTIVE, Say.TWO_DETECTIVES, Say.THREE_DETECTIVES, Say.FOUR_DETECTIVES)
TURNS = (Say.RED_HAT, Say.YELLOW_HAT, Say.GREEN_HAT, Say.BLUE_HAT)


def every_phrase(table: Table) -> Iterator[str]:
    yield from (phrase.words for phrase in Say)
    drawn = [Look(about, picture) for about, pictures in GALLERY.items() for picture in pictures]
    for look in (*drawn, *configured_looks(table).values()):
        yield from (look.spoken_name, look.question, look.statement, look.denial)
        if look.about is About.DOUDOU:
            yield look.bedtime
