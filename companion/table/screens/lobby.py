"""A game's first screen."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from companion.table.bookmark import can_continue
from companion.table.family import is_new_to
from companion.table.game import Game
from companion.table.lines import Script
from companion.table.play import CannotResume, Play
from companion.table.screen import Action, Screen
from companion.table.screens.choice import Choice, Option
from companion.table.screens.guide import Guide, GuideSays
from companion.table.screens.pages import Pages
from companion.ui import palette, type_scale
from companion.ui.layout import inside
from companion.ui.offers import draw_offer
from companion.ui.scene import Scene
from companion.ui.strip import key_badge
from companion.ui.widgets import COVER, COVER_PAGE, card, cover_and_page
from companion.words import N_, _
from hardware.keys import Key

_GUIDE_OFFER = inside(COVER, left=6, bottom=4, width=216, height=100)


class LobbySays(Script):
    PLAY = (
        N_("Press the yellow star to play."),
        N_("Shall we play? Press the yellow star."),
        N_("The yellow star starts a game."),
        N_("Press the yellow star, and off we go!"),
    )
    CONTINUE_OR_NEW = N_("The yellow star goes on with your game. The red heart is for a new one.")
    KEEP_OR_NEW = N_("A game is waiting. Go on with it?")
    GO_ON = N_("Press the yellow star.")
    HOLD_TO_START_AFRESH = N_("For a new game, hold the blue moon until its ring is full.")


class Lobby(Screen):
    def __init__(self, game: Game[Any, Any]) -> None:
        super().__init__(game.table)
        self._game = game

    def enter(self) -> None:
        self.table.take_up(self._game)
        self.table.start_over(self)

    def on_uncovered(self) -> None:
        self.table.take_up(self._game)

    def actions(self) -> Mapping[Key, Action]:
        game = self._game
        if can_continue(self.table.store, game.name):
            actions = {
                Key.STAR: Action(_("Continue"), "icons/play", lambda: _resume(game)),
                Key.HEART: Action(_("New game"), "icons/again", self._ask_first),
            }
        else:
            actions = {Key.STAR: Action(_("Play"), "icons/play", self._start)}
            if self._has_guide:
                actions[Key.HEART] = Action(_("Show me"), "icons/show-me", self._guide)
        return {
            **game.lobby_actions(),
            **actions,
            Key.LEAF: setup_action(game),
            Key.CLOUD: help_action(game),
        }

    def draw(self, scene: Scene) -> None:
        game, play = self._game, self.actions()[Key.STAR]
        cover_and_page(scene, game.cover)
        scene.touchable(COVER, Key.STAR)
        name, rest = COVER_PAGE.inset(16, 14).split_top(66)
        scene.plate(name, game.colour, radius=14)
        scene.text(game.title, name.inset(8, 0), type_scale.BANNER)
        invitation, rest = rest.split_top(112)
        scene.text(game.invitation(), invitation.inset(6, 8), type_scale.PROSE)
        audience, button = rest.split_top(32)
        scene.text(game.audience(), audience.split_top(24)[0], type_scale.SMALL, palette.SLATE)
        scene.plate(button, palette.YELLOW, radius=button.height, outline=palette.INK)
        badge, label = button.inset(7).split_left(button.height - 14)
        key_badge(scene, Key.STAR, badge)
        label, arrow = label.split_left(label.width - badge.width)
        scene.text(play.label, label.inset(4, 0), type_scale.HEADING)
        scene.picture("icons/play", arrow.inset(5))
        scene.touchable(button, Key.STAR)
        if self._offers_guide:
            card(scene, _GUIDE_OFFER, lit=True)
            draw_offer(scene, _GUIDE_OFFER.inset(6), Key.HEART, "icons/show-me")

    def speech(self) -> Sequence[str]:
        phrases = [self._game.invitation()]
        if self._offers_guide:
            return [*phrases, GuideSays.OFFER.words, GuideSays.OR_PLAY.words]
        if not self._has_guide:
            return phrases
        is_waiting = can_continue(self.table.store, self._game.name)
        return [*phrases, (LobbySays.CONTINUE_OR_NEW if is_waiting else LobbySays.PLAY).words]

    @cached_property
    def _has_guide(self) -> bool:
        """Each frame asks several times, and the pages are slow to make."""
        return bool(self._game.guide_pages())

    @property
    def _offers_guide(self) -> bool:
        """At home, Play itself leads a new family to the guide."""
        table, name = self.table, self._game.name
        is_offered = self._has_guide and not table.is_at_home and is_new_to(table, name)
        return is_offered and not can_continue(table.store, name)

    def _start(self) -> None:
        self.table.open(_first_screen(self._game))

    def _guide(self) -> None:
        self.table.open(Guide(self._game))

    def _ask_first(self) -> None:
        self.table.open(KeepOrNew(self._game))


class KeepOrNew(Choice):
    """Asks whether to continue the waiting game, which is kept until a new one really begins."""

    def __init__(self, game: Game[Any, Any]) -> None:
        super().__init__(game.table)
        self._game = game

    def question(self) -> str:
        return LobbySays.KEEP_OR_NEW.words

    def speech(self) -> Sequence[str]:
        guide = [GuideSays.HOLD_TO_BE_SHOWN.words] if _needs_guide(self._game) else []
        ways = (LobbySays.GO_ON, LobbySays.HOLD_TO_START_AFRESH)
        return [self.question(), *(way.words for way in ways), *guide]

    def actions(self) -> Mapping[Key, Action]:
        game = self._game
        table = self.table
        actions = {Key.STAR: Option(_("Continue"), game.cover, lambda: _resume(game))}
        if _needs_guide(game):
            actions[Key.HEART] = Option(
                _("Show me"),
                "icons/show-me",
                lambda: table.replace(Guide(game)),
                needs_grown_up=True,
            )
        actions[Key.MOON] = Option(
            _("Start afresh"),
            "icons/again",
            lambda: table.replace(game.new_game_screen()),
            needs_grown_up=True,
        )
        return actions


def _needs_guide(game: Game[Any, Any]) -> bool:
    return is_new_to(game.table, game.name) and bool(game.guide_pages())


def _first_screen(game: Game[Any, Any]) -> Screen:
    return Guide(game) if game.table.is_at_home and _needs_guide(game) else game.new_game_screen()


def setup_action(game: Game[Any, Any]) -> Action:
    table = game.table
    return Action(
        _("Set up"), "icons/setup", lambda: table.open(Pages(table, "setup", game.setup_pages))
    )


def help_action(game: Game[Any, Any]) -> Action:
    table = game.table
    return Action(
        _("How to play"), "icons/book", lambda: table.open(Pages(table, "help", game.help_pages))
    )


def _resume(game: Game[Any, Any]) -> None:
    try:
        Play.resume(game).show()
    except CannotResume as error:
        Lobby(game).enter()
        game.table.tell(str(error), "table/oops")
