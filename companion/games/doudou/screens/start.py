"""Hiding the Solution, and the game on the cardboard that may follow."""

from collections.abc import Mapping, Sequence
from functools import partial

from companion.games.doudou.boxes import Boxes
from companion.games.doudou.case import Case, deal_clues, open_case
from companion.games.doudou.notes import DETECTIVES, GREETED, IS_GUIDED, MOST_DETECTIVES, TEAM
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

SET_UP_SECONDS = 15.0
LOCK_SECONDS = 5.0
TURN_UP_SECONDS = 15.0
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
        self,
        game: Playable[State, Move],
        detectives: int | None = None,
        is_retry: bool = False,
        is_guided: bool = False,
    ) -> None:
        super().__init__(game.table)
        team = detectives or self.table.family[TEAM]
        self._game, self._detectives, self._is_guided = game, team or 1, is_guided
        self._is_team_known = team is not None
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
        is_counted = self._has_counted or self._is_team_known
        team = [TEAMS[self._detectives - 1] if is_counted else Say.COUNT_THE_TEAM]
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
        if uid == self.table.visit[GREETED]:
            self.table.tell(Say.NO_SECRET.words, ticked(TILE_BACK, "icons/eye"))
            return
        box, tile = found
        case = open_case(self._game, tile, box, self._detectives)
        case.notes[IS_GUIDED], self.table.visit[GREETED] = self._is_guided, None
        self.table.sound("tile")
        self.table.start_over(Lock(case))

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


class SetUpAgain(Start):
    """Comes first after a game with the real pieces. Laying the next Solution skips it."""

    @property
    def name(self) -> str:
        return "set-up-again"

    def draw(self, scene: Scene) -> None:
        self.draw_page(scene, "doudou/setup-shuffle", Say.SET_UP_AGAIN.words, None)
        scene.picture("doudou/setup-room", _UNDER_THE_WORDS)

    def speech(self) -> Sequence[str]:
        return [Say.SET_UP_AGAIN.words]

    def keep_up(self) -> None:
        set_up_at = max(self.opened_at + SET_UP_SECONDS, self.table.quiet_at + 1)
        self.timers.set_at("set up", set_up_at, self._ask_for_the_solution)

    def _count(self) -> None:
        super()._count()
        self._ask_for_the_solution()

    def _ask_for_the_solution(self) -> None:
        self.table.replace(Start(self._game, self._detectives))


class Cardboard(Asking):
    """Waits while the players play with the real tiles, until they ask or guess."""

    def own_actions(self) -> Mapping[Key, Action]:
        table, play = self.table, self.play
        team, is_guided = play.notes[DETECTIVES], play.notes[IS_GUIDED]
        again = partial(Start, play.game, team, is_retry=True, is_guided=is_guided)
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
        ask = [Say.OR_ASK_ME.words] if self.can_lay_tiles else []
        return [*team, Say.ON_CARDBOARD.words, *ask]


class Lock(Cardboard):
    """Stays until the tile is off the reader and there has been time to lock it away."""

    def __init__(self, play: Case) -> None:
        super().__init__(play)
        self._lifted_at: float | None = None

    @property
    def name(self) -> str:
        return "take-off" if self._lifted_at is None else "lock"

    def draw(self, scene: Scene) -> None:
        is_lying = self._lifted_at is None
        picture = "doudou/take-off" if is_lying else "doudou/setup-lock"
        self.draw_page(scene, picture, self.speech()[0], None)
        sign = "icons/eye-shut" if is_lying else "icons/lock"
        scene.picture(sign, _UNDER_THE_WORDS.moved(0, -8 * self.nudge))

    def speech(self) -> Sequence[str]:
        return [(Say.TAKE_IT_OFF if self._lifted_at is None else Say.LOCK_IT).words]

    def keep_up(self) -> None:
        table = self.table
        if table.resting_tag and table.can_read_tiles:
            self._lifted_at = None
            self.timers.cancel("locked")
            return
        if self._lifted_at is None:
            self._lifted_at = table.now
        locked_at = max(self._lifted_at + LOCK_SECONDS, table.quiet_at + 1)
        self.timers.set_at("locked", locked_at, self._go_on)

    def _go_on(self) -> None:
        play = self.play
        is_led = play.notes[IS_GUIDED] and self.can_lay_tiles
        self.table.start_over(Clues(play, must_turn_up=True) if is_led else TurnUp(play))


class TurnUp(Cardboard):
    """Asks for the seven clues to be turned up, and offers to look at them."""

    def draw(self, scene: Scene) -> None:
        key = Key.CLOUD if self.can_lay_tiles else None
        self.draw_page(scene, "doudou/turn-up", Say.TURN_UP_CLUES.words, key)
        if key is None:
            scene.picture("doudou/clues", _UNDER_THE_WORDS)

    def speech(self) -> Sequence[str]:
        offer = [Say.OFFER_TO_HELP.words] if self.can_lay_tiles else []
        return [Say.TURN_UP_CLUES.words, *offer]

    def keep_up(self) -> None:
        turned_at = max(self.opened_at + TURN_UP_SECONDS, self.table.quiet_at + 1)
        self.timers.set_at("turned", turned_at, self.play.show)
