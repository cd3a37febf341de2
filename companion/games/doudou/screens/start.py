"""Hiding the Solution, and the game on the cardboard that may follow."""

from collections.abc import Mapping, Sequence
from functools import partial

from companion.games.doudou.boxes import Boxes
from companion.games.doudou.case import MOST_DETECTIVES, deal_clues, open_case
from companion.games.doudou.notes import DETECTIVES
from companion.games.doudou.phrases import TEAMS, Say
from companion.games.doudou.pictures.pieces import TILE_BACK
from companion.games.doudou.pictures.signs import ANY_TILE, onto_reader, ticked
from companion.games.doudou.rules.game import Move, State
from companion.games.doudou.rules.tiles import TILES
from companion.games.doudou.screens.base import Spoken
from companion.games.doudou.screens.clues import Clues, Deal
from companion.games.doudou.screens.enrolment.gate import enrol_key
from companion.games.doudou.screens.guess import guess_action
from companion.games.doudou.screens.question import Asking
from companion.table.play import Playable
from companion.table.screen import Action
from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.layout import inside
from companion.ui.scene import Scene
from companion.ui.strip import key_badge
from companion.ui.widgets import COVER_PAGE, card
from companion.words import _
from hardware.keys import Key

LOCK_SECONDS = 6.0
_UNDER_THE_WORDS = inside(COVER_PAGE, bottom=12, width=280, height=124)


def deal_on_screen(game: Playable[State, Move], detectives: int) -> None:
    table = game.table
    case = open_case(game, table.chance.choice(TILES), Boxes(table).first(), detectives, True)
    deal_clues(case)
    table.sound("flip")
    table.start_over(Deal(case))


class Start(Spoken):
    takes_tiles = True

    def __init__(
        self, game: Playable[State, Move], detectives: int = 1, is_retry: bool = False
    ) -> None:
        super().__init__(game.table)
        self._game, self._detectives = game, detectives
        self._boxes, self._is_retry = Boxes(self.table), is_retry
        self._has_counted = self._met_a_stranger = self._guards_a_game = False

    @property
    def name(self) -> str:
        return self._prompt.name.lower().replace("_", "-")

    def own_actions(self) -> Mapping[Key, Action]:
        deal = partial(deal_on_screen, self._game, self._detectives)
        actions = {Key.HEART: Action(_("Detectives"), "icons/players", self._count, repeats=True)}
        # "Wrong tile" is also on the moon key, and a double press must not throw a game away.
        if self._must_deal or self._met_a_stranger or not self._is_retry:
            actions[Key.MOON] = Action(
                _("Deal for us"), "doudou/clues", deal, needs_grown_up=self._guards_a_game
            )
        if self._met_a_stranger or self._prompt is Say.NO_TILES:
            actions |= enrol_key(self.table, Key.CLOUD)
        return actions

    def draw(self, scene: Scene) -> None:
        prompt = self._prompt
        if self._must_deal:
            self.draw_page(scene, self._draw_cover_and_count, prompt.words, Key.MOON)
        else:
            lifting = onto_reader(ANY_TILE, lift=True)
            picture = "doudou/lay-solution" if prompt is Say.LAY_SOLUTION else lifting
            self.draw_page(scene, picture, prompt.words, None)
            scene.plate(_UNDER_THE_WORDS.inset(0, 14), palette.PAPER)
            self._draw_count(scene, _UNDER_THE_WORDS.inset(0, 14))

    def speech(self) -> Sequence[str]:
        team = [TEAMS[self._detectives - 1]] if self._has_counted else []
        deal = [Say.PRESS_TO_DEAL] if self._must_deal else []
        return [phrase.words for phrase in (*team, self._prompt, *deal)]

    def on_uncovered(self) -> None:
        """After a detour, the hold that led here is too long ago to stand for consent."""
        self._guards_a_game = self.table.store.has_unfinished(self._game.name)

    def on_tag(self, uid: str) -> None:
        found = self._boxes.identify(uid)
        if found is None:
            self._met_a_stranger = True
            self.table.tell(Say.UNKNOWN_SOLUTION.words, ticked(TILE_BACK, "icons/help"))
            return
        box, tile = found
        self.table.sound("tile")
        self.table.start_over(Lock(open_case(self._game, tile, box, self._detectives)))

    @property
    def _prompt(self) -> Say:
        if not self.table.can_read_tiles:
            return Say.NO_READER
        if not self._boxes.has_tags:
            return Say.NO_TILES
        # A tile left lying is probably the last game's, which everyone has seen.
        return Say.LIFT_FIRST if self.table.resting_tag else Say.LAY_SOLUTION

    @property
    def _must_deal(self) -> bool:
        return self._prompt in (Say.NO_READER, Say.NO_TILES)

    def _count(self) -> None:
        self._detectives = self._detectives % MOST_DETECTIVES + 1
        self._has_counted = True

    def _draw_cover_and_count(self, scene: Scene, box: Box) -> None:
        cover, below = box.split_top(box.height - 62)
        scene.picture("doudou/cover", cover.moved(0, -4))
        count = Box.around(below.centre, 280, 68).moved(0, 6)
        card(scene, count)
        self._draw_count(scene, count)

    def _draw_count(self, scene: Scene, box: Box) -> None:
        badge, team = box.inset(6).split_left(52)
        key_badge(scene, Key.HEART, Box.around(badge.centre, 48))
        for number, place in enumerate(team.columns(MOST_DETECTIVES)):
            opacity = 1 if number < self._detectives else 0.2
            scene.picture(f"doudou/detective-{number + 1}", place, opacity=opacity)
        scene.touchable(box, Key.HEART)


class Cardboard(Asking):
    """Waits while the players play with the real tiles, until they ask or guess."""

    def own_actions(self) -> Mapping[Key, Action]:
        table, play = self.table, self.play
        again = partial(Start, play.game, play.notes[DETECTIVES], is_retry=True)
        actions = {
            Key.STAR: self.ask_action(),
            Key.HEART: guess_action(self),
        }
        if self.can_lay_tiles:
            show = Action(_("Show clues"), "doudou/clues", lambda: table.start_over(Clues(play)))
            actions[Key.CLOUD] = show
            actions[Key.MOON] = Action(
                _("Wrong tile"),
                "doudou/wrong-tile",
                lambda: table.open(again()),
                needs_grown_up=True,
            )
        return actions

    def draw(self, scene: Scene) -> None:
        self.draw_page(scene, "doudou/help-star", Say.ON_CARDBOARD.words, Key.HEART)

    def speech(self) -> Sequence[str]:
        team = [Say.YOUNGEST_FIRST.words] if self.play.notes[DETECTIVES] > 1 else []
        return [*team, Say.ON_CARDBOARD.words]


class Lock(Cardboard):
    """Stays until the tile is off the reader and there has been time to lock it away."""

    def draw(self, scene: Scene) -> None:
        self.draw_page(scene, "doudou/setup-lock", Say.LOCK_IT.words, None)
        locked = _UNDER_THE_WORDS.moved(0, -8 * self.nudge)
        scene.picture("icons/lock", locked)

    def speech(self) -> Sequence[str]:
        return [Say.LOCK_IT.words]

    def keep_up(self) -> None:
        is_lying = self.table.resting_tag and self.table.can_read_tiles
        locked_at = None if is_lying else self.opened_at + LOCK_SECONDS
        self.timers.set_at("locked", locked_at, self.play.show)
