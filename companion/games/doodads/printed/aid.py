"""The whole game on one page, with the table's house rules."""

import math
from functools import partial
from typing import NamedTuple

from companion.games.doodads.lid import LID
from companion.games.doodads.names import dollars, phase_name
from companion.games.doodads.rules.game import DIE_PRICE, HARVEST_PRICES, INCOME, SALE_PRICE
from companion.games.doodads.rules.options import FEWEST_PLAYERS
from companion.games.doodads.rules.scoring import (
    DOLLARS_A_POINT,
    POINTS_A_DOODAD_TYPE,
    POINTS_A_THING_TYPE,
)
from companion.games.doodads.rules.state import Phase
from companion.games.doodads.settings import Settings
from companion.printing import print_scale
from companion.printing.sheets import Sheet, whole_sheet
from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.scene import Scene
from companion.words import _, ngettext

_PROSE, _HEADING, _TITLE = 3.2, 4.2, 13
_BAND_HEIGHT = 6.5


class Rule(NamedTuple):
    picture: str
    heading: str
    words: str


def sheets(settings: Settings) -> list[Sheet]:
    return [whole_sheet(_("How to play"), partial(_page, settings))]


def _page(settings: Settings, scene: Scene, box: Box) -> None:
    sections = {
        _("Set up"): _setting_up(settings),
        _("Each turn, all together"): _phases(settings),
        _("Good to know"): _other_rules(settings),
    }
    head, rest = box.split_top(23)
    _head(scene, head)
    row_height = (rest.height - _BAND_HEIGHT * len(sections)) / sum(map(len, sections.values()))
    for title, rules in sections.items():
        band, rest = rest.split_top(_BAND_HEIGHT)
        scene.plate(band, palette.MIST, radius=2)
        scene.text(title, band.inset(3, 0), _HEADING, align="left")
        for rule in rules:
            row, rest = rest.split_top(row_height)
            _rule(scene, row, rule)


def _head(scene: Scene, box: Box) -> None:
    picture, rest = box.split_left(26)
    title, goal = rest.split_left(64)
    scene.picture(LID.icon, picture.inset(0, 1.5))
    scene.text(LID.title, title, _TITLE, align="left")
    words = _(
        "Two ingredients make a thing, and two things make a doodad. The recipes are "
        "secret! Collect as many different ones as you can."
    )
    scene.text(words, goal, print_scale.PROSE, align="left")


def _rule(scene: Scene, row: Box, rule: Rule) -> None:
    picture, rest = row.split_left(14)
    heading, words = rest.split_left(30)
    scene.picture(rule.picture, picture.inset(1.5))
    scene.text(rule.heading, heading.inset(1, 0), _HEADING, align="left")
    scene.text(rule.words, words.inset(1, 0), _PROSE, align="left")


def _setting_up(settings: Settings) -> list[Rule]:
    copies = ", ".join(
        _("{copies} for {players} players").format(copies=copies, players=players)
        for players, copies in enumerate(settings.dealer.copies, FEWEST_PLAYERS)
    )
    deck = _(
        "Take this many of each ingredient: {copies}. Set one of each aside, and shuffle the "
        "rest. Put out the things and doodads, and any money and dice that you use."
    )
    board = _(
        "With the board: shuffle the ingredients that you set aside, the recipe cards and each "
        "pile of FX, and fill the spaces face down. If the companion keeps the recipes, leave "
        "all of these in the box."
    )
    peek = _("Everyone picks one thing or doodad, and secretly reads its recipe.")
    return [
        Rule("doodads/deck", _("The deck"), deck.format(copies=copies)),
        Rule("doodads/notebook", _("Recipes"), board),
        Rule("icons/eye", _("One peek each"), peek),
    ]


def _phases(settings: Settings) -> list[Rule]:
    prices = ", ".join(
        ngettext("{count} card for {price}", "{count} cards for {price}", count)
        .format(count=count, price=dollars(price))
        .replace(" ", "\N{NO-BREAK SPACE}")
        for count, price in HARVEST_PRICES.items()
    )
    odd_ones = {
        "together": _("The odd ones out make one more."),
        "apart": _("Each odd one out is sold alone."),
    }
    words = {
        Phase.INCOME: _("Everyone takes {income}.").format(income=dollars(INCOME)),
        Phase.HARVEST: _(
            "You may buy from the deck, once: {prices}. If it runs out, pay only for the cards "
            "that you get."
        ).format(prices=prices),
        Phase.MARKET: _(
            "Two dice say how many cards to turn up. Matching cards make a cluster. {odd_ones} "
            "Bid in secret for each, smallest first. Only the top bidder pays. After a tie, or no "
            "bid, shuffle the cluster into the deck."
        ).format(odd_ones=odd_ones[settings.solitary_cards]),
        Phase.TRADE: _(
            "Make any deal you like. The bank pays {price} for an ingredient. Stop when you all "
            "agree, or after {seconds} s with no trade."
        ).format(price=dollars(SALE_PRICE), seconds=math.ceil(settings.trade_seconds)),
        Phase.RESEARCH: _(
            "Buy dice at {price} each, and roll them once. For each 5 or 6, look now at one "
            "hidden part of a recipe, or at one FX."
        ).format(price=dollars(DIE_PRICE)),
        Phase.BUILD: _(
            "Name a thing or doodad, and show two parts. Check its recipe in secret, or ask the "
            "companion. If they match, take its card. Right or wrong, the parts are used up. "
            "Build as often as you like."
        ),
    }
    return [
        Rule(f"doodads/{phase}", f"{number}. {phase_name(phase)}", words[phase])
        for number, phase in enumerate(words, 1)
    ]


def _other_rules(settings: Settings) -> list[Rule]:
    fx = _(
        "Read the FX card of what you build. It works while you hold that item. A "
        "second copy adds nothing, but different items add up."
    )
    order = _(
        "When it matters, bid dollars in secret as a phase begins. The winner pays and picks "
        "who starts, then play goes left."
    )
    end = _(
        "The game is over when a turn ends with the deck empty, or sooner if you all agree. A tie "
        "goes to whoever has more doodads, then things, then ingredients, then dollars."
    )
    kinds = {
        "held": _("Count the kinds that you hold at the end."),
        "built": _("Count the kinds that you hold, or have ever built."),
    }
    points = _(
        "{doodad} for each kind of doodad, {thing} for each kind of thing, 1 for each "
        "ingredient, and 1 for every {dollars}. {kinds}"
    ).format(
        doodad=POINTS_A_DOODAD_TYPE,
        thing=POINTS_A_THING_TYPE,
        dollars=dollars(DOLLARS_A_POINT),
        kinds=kinds[settings.score_types],
    )
    return [
        Rule("doodads/fx", _("Special effects"), fx),
        Rule("doodads/turn-order", _("Who goes first?"), order),
        Rule("doodads/score", _("Points"), points),
        Rule("doodads/crown", _("The end"), end),
    ]
