"""Dodo's set-up and rules, a picture at a time."""

from companion.table.game import Page
from companion.ui.geometry import Box
from companion.ui.layout import corner
from companion.ui.scene import Scene
from companion.words import _


def setup_pages() -> list[Page]:
    return [
        Page(
            "dodo/setup-mountain",
            _("Raise the mountain"),
            _("Put the mountain together, and stand it where everyone can reach all of its sides."),
        ),
        Page(
            "dodo/setup-bridges",
            _("Bridges and boat"),
            _(
                "Stack the six bridges brown side up, with number 1 on top and 6 underneath. "
                "The boat waits beside its jetty."
            ),
        ),
        Page(
            "dodo/setup-tiles",
            _("Scatter the tiles"),
            _(
                "There are 58 round tiles. "
                "Mix them, and spread them face down all round the mountain."
            ),
        ),
        Page(
            "dodo/setup-egg",
            _("Egg in the nest"),
            _("The youngest player takes the die, and will tip the dodo to start the egg."),
        ),
    ]


def guide_pages() -> list[Page]:
    """The set-up, and then a practice turn with no clock running."""
    goal = _("This egg will roll down the mountain. Together, you build bridges to save it.")
    return [
        Page("dodo/help-goal", _("Save the egg"), goal),
        *setup_pages()[:3],
        Page(
            "dodo/help-roll",
            _("Let us practise"),
            _("The youngest rolls the die, and turns over one tile. Try it now!"),
        ),
        Page(
            "dodo/help-match",
            _("The same picture?"),
            _("If the tile shows the same as the die, put it on a space of the top bridge."),
        ),
        Page(
            "dodo/help-miss",
            _("Another picture?"),
            _("If it is different, turn it back. Either way, the next player takes the die."),
        ),
        Page(
            "dodo/help-joker",
            _("Jokers"),
            _("A tile with a person on it is a joker. It always goes on the bridge."),
        ),
        Page(
            _draw_no_skulls,
            _("Skulls"),
            _("Some spaces show a skull. They are for harder games, so leave them empty today."),
        ),
        Page(
            "dodo/help-build",
            _("Build it"),
            _(
                "When its spaces are full, turn the bridge over and fit it on the mountain. "
                "Drop its tiles in the hole at the top."
            ),
        ),
        Page(
            "dodo/help-boat",
            _("The boat is last"),
            _("After six bridges, fill the spaces beside the boat, and push it into place."),
        ),
        Page(
            "dodo/die",
            _("Lost the die?"),
            _("During the game, the green leaf rolls a die for you. Now turn all the tiles back."),
        ),
    ]


def help_pages() -> list[Page]:
    return [
        Page(
            "dodo/help-goal",
            _("Save the egg"),
            _("You all play together. Build six bridges, from the top down, and then the boat."),
        ),
        Page(
            "dodo/help-roll",
            _("Roll and look"),
            _(
                "On your turn, roll once and turn over one tile. "
                "If the die is lost, the leaf key rolls one on the screen."
            ),
        ),
        Page(
            "dodo/help-match",
            _("The same picture?"),
            _("Then the tile fills a space on the next bridge. Pass the die to your left."),
        ),
        Page(
            "dodo/help-miss",
            _("Another picture?"),
            _("Remember it, and turn it back where it lay. Pass the die to your left."),
        ),
        Page(
            "dodo/help-joker",
            _("Jokers"),
            _("An islander is always right. That tile fills a space, whatever you rolled."),
        ),
        Page(
            "dodo/help-build",
            _("Build it"),
            _(
                "With every space full, turn the bridge over and fit it snugly on the mountain. "
                "Its tiles go down the hole in the peak, for good."
            ),
        ),
        Page(
            "dodo/help-boat",
            _("The boat is last"),
            _("After bridge six, fill the spaces by the jetty in the same way, and dock the boat."),
        ),
        Page(
            "dodo/big-button",
            _("Tell the screen"),
            _("Press the yellow star, or the big button, each time a piece is built."),
        ),
        Page(
            "dodo/help-together",
            _("Help each other"),
            _("Point out tiles that you remember. While one of you builds, another clears up."),
        ),
        Page(
            "dodo/party",
            _("Party or splash"),
            _(
                "You win when the egg rolls into the boat. "
                "You lose if it meets a gap, or a bridge gives way."
            ),
        ),
        Page(
            "dodo/help-nudge",
            _("If the egg stops"),
            _(
                "Give it one little push with a finger before you play on. "
                "If it keeps stopping, or is lost, play with the screen egg."
            ),
        ),
        Page(
            "dodo/help-level",
            _("If it starts too fast"),
            _(
                "See that the table and the mountain stand level. "
                "Then gently push down the corner of the peak that is behind the nest."
            ),
        ),
        Page(
            "dodo/help-jokers-out",
            _("Harder: fewer jokers"),
            _("Leave some jokers in the box, or all ten."),
        ),
        Page(
            "dodo/help-skulls",
            _("Hardest: skulls"),
            _("Fill the skull spaces too. The boat has them, and every bridge after the first."),
        ),
    ]


def _draw_no_skulls(scene: Scene, box: Box) -> None:
    skull = Box.around(box.centre, box.height * 0.8)
    scene.picture("dodo/skull", skull)
    scene.picture("icons/no", corner(skull, skull.width * 0.45, right=-20, bottom=-10))
