"""The Solution trembles and turns over. Then the Doudou is found, or is tucked in for the night."""

from collections.abc import Mapping, Sequence

from companion.games.doudou.boxes import Boxes
from companion.games.doudou.case import Case
from companion.games.doudou.notes import BOX, DETECTIVES, IS_ON_SCREEN, IS_PICTURE_NEW
from companion.games.doudou.phrases import Say
from companion.games.doudou.pictures import ending
from companion.games.doudou.pictures.pieces import TILE_BACK, draw_punch
from companion.games.doudou.pictures.room import draw_room
from companion.games.doudou.rules.game import Move, State
from companion.games.doudou.rules.tiles import About
from companion.games.doudou.screens.base import CaseScreen
from companion.games.doudou.screens.start import SetUpAgain, deal_on_screen
from companion.rules import Outcome
from companion.table.screen import Action
from companion.table.screens.album import AlbumSays, album_key
from companion.table.screens.ending import Beat, Ending
from companion.ui.geometry import STAGE
from companion.ui.layout import corner, left_of, right_of, under
from companion.ui.motion import progress, wobble
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE, title
from companion.words import _
from hardware.keys import Key

SUSPENSE_SECONDS = 2.0
_TILE = under(TITLE, gap=44, width=220, height=220)
_GUESS = {
    About.DOUDOU: left_of(_TILE, gap=60, width=150, height=150),
    About.HIDEAWAY: right_of(_TILE, gap=60, width=150, height=150),
}


class Suspense(CaseScreen):
    """Shows only the guess and the back of the tile, so it looks alike whatever is hidden."""

    moving_seconds = SUSPENSE_SECONDS

    def own_actions(self) -> Mapping[Key, Action]:
        return {}

    def menu_action(self) -> None:
        return None

    def draw(self, scene: Scene) -> None:
        assert self.state.proposal is not None
        draw_room(scene, len(self.evidence.answers))
        title(scene, Say.LET_US_SEE.words)
        for about, place in _GUESS.items():
            draw_punch(scene, place, self.looks[self.state.proposal.piece(about)].art)
        tremble = 0 if self.table.is_calm else wobble(self.age, 0.6, 1.3, times=3)
        scene.picture(TILE_BACK, _TILE, angle=7 * tremble)
        if (unlocked := progress(self.age, 0, 0.7)) < 1:
            lock = _TILE.moved(0, -100 * unlocked)
            scene.picture("doudou/question-tile", lock, opacity=1 - unlocked)

    def speech(self) -> Sequence[str]:
        return [Say.LET_US_SEE.words]

    def music_track(self) -> None:
        return None

    def keep_up(self) -> None:
        # An idle press repeats the words, which must not put the ending off for ever.
        heard_at = min(self.table.quiet_at, self.opened_at + 2 * SUSPENSE_SECONDS)
        over_at = max(self.opened_at + SUSPENSE_SECONDS, heard_at)
        self.timers.set_at("suspense", over_at, lambda: self.table.replace(Reveal(self.play)))


class Reveal(Ending[State, Move]):
    def __init__(self, play: Case) -> None:
        super().__init__(play)
        solution, proposal = self.state.solution, self.state.proposal
        assert solution is not None and proposal is not None
        looks = Boxes(self.table).looks(play.notes[BOX])
        self._doudou, self._hideaway = looks[solution.doudou], looks[solution.hideaway]
        self._is_won = self.state.outcome is Outcome.WON
        guessed = (proposal.doudou, proposal.hideaway)
        self._right_halves = [looks[piece] for piece in guessed if solution.shows(piece)]

    @property
    def name(self) -> str:
        scene = "found" if self._is_won else "tucked-in"
        return self.state.outcome.value if self.is_settled else scene

    def scene_seconds(self) -> float:
        return ending.FOUND_SECONDS if self._is_won else ending.TUCKED_IN_SECONDS

    def beats(self) -> Sequence[Beat]:
        story = [self._doudou.statement, self._hideaway.statement, self.heading()]
        if not self._is_won:
            return [
                Beat(ending.PEEKS_AT, self._doudou.sound, story),
                Beat(ending.YAWNS_AT, "yawn"),
                Beat(ending.ASLEEP_AT, "goodnight"),
            ]
        album = [AlbumSays.NEW_PICTURE.words] if self.play.notes[IS_PICTURE_NEW] else []
        return [
            Beat(ending.JUMPS_OUT_AT, self._doudou.sound, [*story, *album]),
            Beat(ending.JUMPS_OUT_AT + 0.01, "party"),
        ]

    def heading(self) -> str:
        return (Say.WON if self._is_won else Say.LOST).words

    def music_track(self) -> str | None:
        return None if self._is_won or self.is_settled else "doudou-night"

    def draw_scene(self, scene: Scene, age: float) -> None:
        draw = ending.draw_found if self._is_won else ending.draw_tucked_in
        team, is_calm = self.play.notes[DETECTIVES], self.table.is_calm
        draw(scene, age, self._doudou.art, self._hideaway.art, team, is_calm)
        if self.is_settled and not self._is_won:
            # A right half earns its tick even in a lost game. A wrong one gets no cross.
            for look in self._right_halves:
                place = corner(STAGE, 72, right=20, top=110)
                draw_punch(scene, place, look.art)
                scene.picture("icons/yes", corner(place, 36, right=-10, top=-8))

    def choices(self) -> Mapping[Key, Action]:
        again = Action(_("Play again"), "icons/again", self._play_again)
        return album_key([self.play.game], Key.STAR) | {Key.MOON: again}

    def offers(self) -> Mapping[Key, str]:
        return {Key.MOON: Say.PLAY_AGAIN.words}

    def menu_action(self) -> Action | None:
        return Action(_("Home"), "icons/home", self.table.home) if self.is_settled else None

    def _play_again(self) -> None:
        game, detectives = self.play.game, self.play.notes[DETECTIVES]
        if self.play.notes[IS_ON_SCREEN]:
            deal_on_screen(game, detectives)
        else:
            self.table.start_over(SetUpAgain(game, detectives))
