"""What Dodo's screens say aloud. A line that every game needs can be said in four ways."""

from collections.abc import Iterator

from companion.games.dodo.ladder import LADDER, Level
from companion.games.dodo.rules.game import ALL_JOKERS, PIECES
from companion.table.lines import Line, Script, one_of
from companion.words import N_, _, ngettext


class Say(Script):
    INVITATION = (
        N_("Build the bridges before the egg gets there!"),
        N_("The dodo's egg needs your bridges!"),
        N_("An egg is about to roll. Can you save it?"),
        N_("Who will help the egg get down to the boat?"),
    )
    WHICH_EGG = (
        N_("Which egg will roll?"),
        N_("Which egg shall we save?"),
        N_("Choose your egg!"),
        N_("Which egg is it today?"),
    )
    EGG_KEYS = (
        N_("The yellow star is for the real egg. The red heart is for the egg on the screen."),
        N_("For the egg in your box, press the yellow star. For my egg, press the red heart."),
        N_("Yellow star for the real egg, or red heart for the screen egg."),
        N_("Press the yellow star to roll the real egg, or the red heart to roll mine."),
    )
    GET_READY = (
        N_("The youngest player takes the die. Ready?"),
        N_("Who is the youngest? You roll the die first!"),
        N_("Give the die to the youngest player."),
        N_("The youngest of you starts, so take the die!"),
    )
    ALL_JOKERS = (
        N_("Play with all ten jokers."),
        N_("All ten jokers are in."),
        N_("Mix all the jokers in with the tiles."),
        N_("Every joker is here to help."),
    )
    NO_JOKERS = N_("Leave all the jokers in the box.")
    SKULLS = (
        N_("Fill the skull spaces too."),
        N_("The skull spaces need tiles too."),
        N_("Watch out, the skull spaces count!"),
        N_("Put tiles on the skulls as well."),
    )
    NO_SKULLS = (
        N_("Leave the skull spaces empty."),
        N_("The skull spaces need no tiles."),
        N_("You can skip the skull spaces."),
        N_("No tiles go on the skulls."),
    )
    EGG_IN_NEST = (
        N_("Put the egg in the nest. After three, two, one, tip the dodo."),
        N_("Is the egg in the nest? I will count down, and then you tip the dodo."),
        N_("The egg goes in the nest. Wait for my count, then tip the dodo."),
        N_("Lay the egg in the nest, and get ready to tip the dodo."),
    )
    PRESS_TO_START = (
        N_("Press the yellow star to start."),
        N_("When you are ready, press the yellow star."),
        N_("The yellow star starts the countdown."),
        N_("All set? Press the yellow star!"),
    )
    TIP_THE_DODO = (
        N_("Tip the dodo!"),
        N_("Now! Tip the dodo!"),
        N_("Go! Give the dodo a push!"),
        N_("Tip the dodo, and off it rolls!"),
    )
    HERE_IT_COMES = (
        N_("Here it comes!"),
        N_("The egg is rolling!"),
        N_("Off it goes!"),
        N_("There goes the egg!"),
    )
    PRESS_WHEN_BUILT = (
        N_("When it is on the mountain, press the yellow star."),
        N_("Press the yellow star as soon as it is built."),
        N_("Tell me with the yellow star when it is ready."),
        N_("Once the bridge is up, press the yellow star."),
    )
    WELL_BUILT = (N_("Well built!"), N_("Great work!"), N_("Well done!"), N_("That is it!"))
    BUILD_THE_BOAT = (
        N_("Now the boat!"),
        N_("Only the boat is left!"),
        N_("Quick, bring the boat!"),
        N_("Last of all, the boat!"),
    )
    NEARING_THE_BOAT = (
        N_("Nearing the boat."),
        N_("The egg is almost at the boat."),
        N_("Is the boat ready?"),
        N_("Next stop, the boat."),
    )
    HURRY = (
        N_("Hurry, the gap is close!"),
        N_("Quick, the egg is nearly there!"),
        N_("Oh dear, here comes the gap!"),
        N_("Faster, builders, faster!"),
    )
    GENTLE_HURRY = (
        N_("The gap is getting close."),
        N_("The egg is nearly there."),
        N_("Keep going, there is still a little time."),
        N_("Just a little more building."),
    )
    PAUSED = N_("The egg is waiting.")
    PRESS_TO_GO_ON = N_("Press the blue moon to go on.")
    ALL_BUILT = (
        N_("Everything is built. Watch the egg!"),
        N_("All done! Now watch it roll."),
        N_("The way is clear. Keep your eyes on the egg!"),
        N_("Nothing is left to build. Here comes the egg!"),
    )
    DID_IT_ARRIVE = (
        N_("Did the egg reach the boat?"),
        N_("Has the egg landed?"),
        N_("Did the egg make it?"),
        N_("Where is the egg now?"),
    )
    VERDICT_KEYS = (
        N_("If the egg lands in the boat, press the blue moon. If it falls, press the red heart."),
        N_("The blue moon tells me that the egg is safe. The red heart tells me that it fell."),
        N_("In the boat? Press the blue moon. Fallen off? Press the red heart."),
        N_("Press the blue moon for an egg in the boat, or the red heart for a fall."),
    )
    IS_IT_SAFE = (
        N_("Is the egg in the boat?"),
        N_("Is it really in the boat?"),
        N_("Did it land in the boat?"),
        N_("Is the egg safe in the boat?"),
    )
    DID_IT_FALL = (
        N_("Did it really fall?"),
        N_("Oh! Has the egg fallen?"),
        N_("Did the egg tumble off?"),
        N_("Has the egg really dropped?"),
    )
    HOLD_FOR_YES = (
        N_("For yes, hold the white cloud until its ring is full."),
        N_("If so, keep the white cloud down until its ring is full."),
        N_("To say yes, hold the white cloud and fill its ring."),
        N_("Yes? Then hold the white cloud until the ring goes all the way round."),
    )
    IF_NOT = (
        N_("If not, press the yellow star."),
        N_("For no, press the yellow star."),
        N_("No? Then press the yellow star."),
        N_("The yellow star says no."),
    )
    SAFE = (
        N_("The egg is safe!"),
        N_("You saved the egg!"),
        N_("Hooray, it is in the boat!"),
        N_("What a landing! The egg made it!"),
    )
    HATCHED = (
        N_("Look, a baby dodo!"),
        N_("Hello, little chick!"),
        N_("It has hatched!"),
        N_("Peekaboo, here is the chick!"),
    )
    FELL = (
        N_("The egg fell. Shall we try again?"),
        N_("Splash! It is only wet. One more try?"),
        N_("The dodo has its egg back. Shall we have another go?"),
        N_("What a dive! The egg is fine, and wants to roll again."),
    )
    TRY_HARDER = (
        N_("Ready for a harder game? Press the red heart."),
        N_("For the next level, press the red heart."),
        N_("The red heart makes it a little harder."),
        N_("Feeling brave? The red heart is the next level."),
    )
    TRY_EASIER = (
        N_("For an easier game, press the red heart."),
        N_("The red heart makes it a little easier."),
        N_("Would you like more help? Press the red heart."),
        N_("Press the red heart for a gentler game."),
    )
    PLAY_AGAIN = (
        N_("To play again, press the blue moon."),
        N_("The blue moon plays the same game again."),
        N_("Once more? Press the blue moon."),
        N_("Press the blue moon for another roll."),
    )
    REBUILD = (
        N_("Take off the bridges and the boat. Empty the mountain, and spread the tiles again."),
        N_("Stack the bridges, and move the boat away. Then mix all the tiles face down."),
        N_("First, clear the mountain, inside and out. Turn all the tiles face down."),
        N_("Bridges back on the pile, boat off the jetty, and all the tiles face down, please."),
    )
    TIME_OUR_EGG = N_(
        "Build the whole mountain first. Then press once as the egg reaches each gap."
    )


COUNT = (N_("Three"), N_("Two"), N_("One"))
DIE_FACES = {
    "bamboo": N_("The die shows bamboo."),
    "leaf": N_("The die shows a leaf."),
    "hammer": N_("The die shows a hammer."),
    "plank": N_("The die shows a plank."),
    "nails": N_("The die shows nails."),
    "rope": N_("The die shows rope."),
}
_PACES = {
    "stroll": N_("The egg is as slow as a snail."),
    "ramble": N_("The egg takes its time."),
    "scramble": N_("The egg is rather quick."),
    "tumble": N_("The egg is quick, and the bridges are big."),
    "avalanche": N_("The egg is as fast as a rocket!"),
}
_LEVEL_CALLS = (
    N_("The level is {level}."),
    N_("We are playing {level}."),
    N_("Welcome to {level}!"),
    N_("This one is called {level}."),
)
_BUILD_CALLS = (
    N_("Build bridge {number}!"),
    N_("Now for bridge {number}!"),
    N_("We need bridge {number}!"),
    N_("Time to build bridge {number}!"),
)
_NEARING_CALLS = (
    N_("Nearing bridge {number}."),
    N_("The egg is almost at bridge {number}."),
    N_("Is bridge {number} ready?"),
    N_("Next stop, bridge {number}."),
)


def piece_name(piece: int) -> str:
    return _("The boat") if _is_boat(piece) else _("Bridge {number}").format(number=piece + 1)


def build_call(piece: int) -> str:
    return Say.BUILD_THE_BOAT.words if _is_boat(piece) else _numbered(_BUILD_CALLS, piece)


def nearing_call(piece: int) -> str:
    return Say.NEARING_THE_BOAT.words if _is_boat(piece) else _numbered(_NEARING_CALLS, piece)


def level_call(level: Level) -> Line:
    return one_of(*_LEVEL_CALLS).format(level=_(level.name))


def pace_call(level: Level) -> str:
    return _(_PACES[level.id])


def jokers_call(jokers: int) -> str:
    if jokers in (0, ALL_JOKERS):
        return (Say.ALL_JOKERS if jokers else Say.NO_JOKERS).words
    words = ngettext("Play with only one joker.", "Play with only {count} jokers.", jokers)
    return words.format(count=jokers)


def chick_call(level: Level) -> str:
    return _("This chick hatched on {level}.").format(level=_(level.name))


def every_phrase() -> Iterator[str]:
    yield from (phrase.words for phrase in Say)
    yield from map(_, (*COUNT, *DIE_FACES.values()))
    yield from map(jokers_call, range(ALL_JOKERS + 1))
    for level in LADDER:
        yield from (level_call(level), pace_call(level), chick_call(level))
    for piece in range(PIECES):
        yield from (build_call(piece), nearing_call(piece))


def _numbered(calls: tuple[str, ...], piece: int) -> Line:
    return one_of(*calls).format(number=piece + 1)


def _is_boat(piece: int) -> bool:
    return piece == PIECES - 1
