"""What Doudou's screens share: repeating their speech, and access to the game in play."""

from abc import abstractmethod
from collections.abc import Mapping

from companion.games.doudou.boxes import Boxes
from companion.games.doudou.case import Case
from companion.games.doudou.notes import BOX, IS_ON_SCREEN
from companion.games.doudou.phrases import Say
from companion.games.doudou.pictures.pieces import TILE_BACK
from companion.games.doudou.pictures.room import music_for
from companion.games.doudou.pictures.signs import GUESS, ticked
from companion.games.doudou.rules.evidence import Evidence
from companion.games.doudou.rules.game import Move, Reason, State, refusal
from companion.games.doudou.rules.tiles import Tile
from companion.table.screen import Action, Screen
from companion.table.screens.in_play import PlayScreen
from companion.ui import type_scale
from companion.ui.geometry import Box
from companion.ui.motion import hop
from companion.ui.offers import draw_offer
from companion.ui.scene import Drawing, Scene
from companion.ui.widgets import COVER_PAGE, TITLE, card, cover_and_page
from companion.words import _
from hardware.keys import Key

REMINDER_SECONDS = 10.0
_REMINDERS = 2
# A whole game can pass on the cardboard with no input at all.
_PATIENCE = 20 * 60.0

_STRANGER = ticked(TILE_BACK, "icons/help")
_REFUSALS: dict[Reason, tuple[Say, Drawing]] = {
    Reason.IS_THE_SOLUTION: (Say.IS_THE_SOLUTION, "doudou/setup-lock"),
    Reason.ALREADY_SHOWN: (Say.ALREADY_SHOWN, ticked("doudou/clues", "icons/again")),
    Reason.NOT_A_CLUE: (Say.NOT_A_CLUE, "doudou/wrong-tile"),
    Reason.SPENT: (Say.SPENT, "doudou/help-discard"),
    Reason.NIGHT: (Say.NIGHT, ticked("doudou/night-tile", GUESS)),
}


class Spoken(Screen):
    """A screen whose leaf key repeats its speech. If that key is taken, it repeats itself twice."""

    moving_seconds = 3.0
    _reminders = 0

    @abstractmethod
    def own_actions(self) -> Mapping[Key, Action]: ...

    def actions(self) -> Mapping[Key, Action]:
        again = Action(_("Say it again"), "icons/speak", self.say_again)
        return {Key.LEAF: again, **self.own_actions()}

    def say_again(self) -> None:
        self.table.repeat()

    def keep_up(self) -> None:
        if self._reminders < _REMINDERS and Key.LEAF in self.own_actions():
            due = self.opened_at + REMINDER_SECONDS * (self._reminders + 1)
            due = max(due, self.table.quiet_at + 1)
            self.timers.set_at("reminder", due, self._remind)

    def _remind(self) -> None:
        self._reminders += 1
        self.say_again()

    @property
    def nudge(self) -> float:
        """A bobbing motion for the screen's first moments, which points out what to do next."""
        return 0 if self.table.is_calm else hop(self.age, 0.6, 2.4, times=3)

    def draw_prompt(self, scene: Scene, words: str, box: Box = TITLE) -> None:
        card(scene, box)
        icon, rest = box.inset(12, 4).split_left(34)
        scene.picture("icons/speak", icon)
        scene.text(words, rest.inset(6, 0), type_scale.LEAD)
        scene.touchable(box, self.say_again)

    def draw_page(self, scene: Scene, picture: Drawing, words: str, key: Key | None) -> None:
        """Draws one big picture, and beside it the words above the key to press."""
        cover_and_page(scene, picture)
        scene.touchable(COVER_PAGE, self.say_again)
        above, below = COVER_PAGE.inset(16, 12).split_top(156)
        scene.text(words, above, type_scale.LEAD)
        if key is not None:
            self.draw_offer(scene, below, key)

    def draw_offer(self, scene: Scene, box: Box, key: Key) -> None:
        draw_offer(scene, box, key, self.actions()[key].picture, self.nudge)


class CaseScreen(Spoken, PlayScreen[State, Move]):
    """A screen of a game in play. It draws from `evidence`, which cannot reveal the Solution."""

    def __init__(self, play: Case) -> None:
        super().__init__(play)
        self.looks = Boxes(self.table).looks(play.notes[BOX])
        self.takes_tiles = self.takes_tiles and not play.notes[IS_ON_SCREEN]

    @property
    def evidence(self) -> Evidence:
        return self.state.evidence

    @property
    def can_lay_tiles(self) -> bool:
        return self.takes_tiles and self.table.can_read_tiles

    @property
    def has_real_pieces(self) -> bool:
        return not self.play.notes[IS_ON_SCREEN]

    def music_track(self) -> str | None:
        return music_for(len(self.evidence.answers))

    def patience(self) -> float | None:
        return _PATIENCE

    def on_tag(self, uid: str) -> None:
        match Boxes(self.table).identify(uid):
            case None:
                self.table.tell(Say.UNKNOWN_TILE.words, _STRANGER)
            case (box, tile) if box == self.play.notes[BOX]:
                self.on_tile(tile)
            case _:
                self.table.tell(Say.OTHER_BOX.words, ticked("icons/setup", "icons/no"))

    def on_tile(self, tile: Tile) -> None:
        raise NotImplementedError(f"{self.name} takes tiles, so it needs on_tile")

    def allows(self, move: Move) -> bool:
        """Whether the move is legal. A refusal says why, but keeps the tile secret."""
        reason = refusal(self.state, move)
        if reason is not None:
            phrase, picture = _REFUSALS[reason]
            self.table.tell(phrase.words, picture)
        return reason is None
