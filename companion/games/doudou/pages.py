"""Doudou's set-up and how-to-play pages."""

from companion.games.doudou.pictures.signs import draw_asking
from companion.table.game import Page
from companion.words import _


def setup_pages() -> list[Page]:
    return [
        Page(
            "doudou/setup-room",
            _("Lay out the room"),
            _(
                "Set out the bedroom, the Night tile, the five Doudous and the five "
                "hideaways, all face up."
            ),
        ),
        Page(
            "doudou/setup-shuffle",
            _("Pick a secret"),
            _(
                "Mix the 25 tiles, night side up. Slide one out, and let nobody see it. "
                "That is the Solution."
            ),
        ),
        Page(
            "doudou/lay-solution",
            _("Tell me the secret"),
            _("Press Play, and lay it on the reader, still face down. I will not tell!"),
        ),
        Page(
            "doudou/setup-lock",
            _("Lock it away"),
            _("Put it in the middle of the table, with the Question tile on top to keep it shut."),
        ),
        Page(
            "doudou/setup-clues",
            _("Seven clues"),
            _("Turn seven other tiles face up. Show them to me too, if you would like hints."),
        ),
        Page(
            "doudou/setup-fourth",
            _("Never four alike"),
            _(
                "If a tile makes four of one Doudou, or four of one hideaway, put it "
                "aside and draw another."
            ),
        ),
    ]


def guide_pages() -> list[Page]:
    """Only what comes before the Solution. The game itself then leads through each turn."""
    return [
        Page(
            "doudou/help-goal",
            _("Who is hiding?"),
            _("A Doudou is a cuddly toy, and one is hiding. Together, find out who, and where!"),
        ),
        Page(
            "doudou/help-choose",
            _("Pick a clue"),
            _("Each clue can ask one question: who, or where. After seven, night falls."),
        ),
        Page(
            "doudou/help-yes",
            _("A match means yes"),
            _("I will put your clue beside the secret tile. If the halves fit, the answer is yes."),
        ),
        setup_pages()[0],
        Page(
            "doudou/question-tile",
            _("The Question tile"),
            _("Find the tile with the question mark, and keep it beside you."),
        ),
        Page(
            "doudou/setup-shuffle",
            _("Mix the tiles"),
            _("Turn all the other tiles face down, and mix them well. No peeking!"),
        ),
    ]


def help_pages() -> list[Page]:
    return [
        Page(
            "doudou/help-goal",
            _("Who is hiding?"),
            _("One Doudou is in one hideaway. Work together to find both before night comes."),
        ),
        Page(
            "doudou/help-turns",
            _("Take turns"),
            _("The youngest starts. The whole team has seven turns, one for each clue."),
        ),
        Page(
            "doudou/help-choose",
            _("Pick a clue"),
            _("Take a clue tile. Ask about its Doudou or about its hideaway, but not both."),
        ),
        Page(
            "doudou/help-star",
            _("The star test"),
            _(
                "For a Doudou, turn your tile over and slide it up to the star, on the "
                "left of the Solution."
            ),
        ),
        Page(
            "doudou/help-moon",
            _("The moon test"),
            _(
                "For a hideaway, turn your tile over and slide it up to the moon, below "
                "the Solution."
            ),
        ),
        Page(
            "doudou/help-yes",
            _("A match means yes"),
            _(
                "If the halves fit, you were right! Leave that picture, and turn over "
                "the other four."
            ),
        ),
        Page(
            "doudou/help-no",
            _("No match means no"),
            _("If the halves do not fit, turn over only the picture that you asked about."),
        ),
        Page(
            draw_asking,
            _("Or ask me"),
            _(
                "If you like, lay your clue on the reader and press the star or the "
                "moon. I will do the test."
            ),
        ),
        Page(
            "doudou/help-discard",
            _("One question each"),
            _("A used clue goes back in the box. Then the next detective has a turn."),
        ),
        Page(
            "doudou/help-propose",
            _("Make a guess"),
            _(
                "When you all agree, name a Doudou and a hideaway. You get one try, and "
                "both must be right to win."
            ),
        ),
        Page(
            "doudou/help-night",
            _("Night falls"),
            _("With all seven clues gone, only the Night tile is left. Now you must guess!"),
        ),
    ]
