"""The bedroom between questions: what is still face up, whose turn it is, and the clues left."""

from collections.abc import Mapping, Sequence
from functools import partial

from companion.games.doudou.boxes import Boxes
from companion.games.doudou.case import whose_turn
from companion.games.doudou.looks import PIECES
from companion.games.doudou.notes import DETECTIVES
from companion.games.doudou.phrases import TURNS, Say
from companion.games.doudou.pictures.characters import Pose, alive, posed
from companion.games.doudou.pictures.pieces import (
    TILE_BACK,
    draw_piece,
    draw_slot,
    draw_tile,
    five_places,
)
from companion.games.doudou.pictures.room import draw_room, draw_team
from companion.games.doudou.pictures.signs import onto_reader
from companion.games.doudou.rules.evidence import CLUES, Answer
from companion.games.doudou.rules.tiles import About, Doudou, Piece
from companion.games.doudou.screens.guess import guess_action
from companion.games.doudou.screens.hint import show_hint
from companion.games.doudou.screens.picker import Picker
from companion.games.doudou.screens.question import Asking, Question
from companion.table.screen import Action
from companion.ui.blinking import seconds_to_next_blink
from companion.ui.geometry import SIGNS, STAGE, Box
from companion.ui.layout import inside, under
from companion.ui.offers import draw_press
from companion.ui.scene import Scene, draw
from companion.ui.widgets import card
from companion.words import _
from hardware.keys import Key

_TOP = under(SIGNS, gap=4, width=776, height=184)
_PUNCHES = {
    About.DOUDOU: inside(_TOP, left=0, width=296),
    About.HIDEAWAY: inside(_TOP, right=0, width=296),
}
_TEAM = under(_TOP, gap=4, left=2, width=298, height=68)
_PROMPT = under(_TOP, gap=4, right=2, width=298, height=64)
_BOTTOM = inside(STAGE, bottom=6, width=768, height=92)
_NEXT_STEP = inside(STAGE, bottom=_BOTTOM.height + 16, width=132, height=108)
*_CLUE_PLACES, _NIGHT_PLACE = _BOTTOM.columns(CLUES + 1, gap=4)


class Board(Asking):
    @property
    def name(self) -> str:
        return "night" if self.evidence.night else "board"

    def own_actions(self) -> Mapping[Key, Action]:
        actions = {Key.HEART: guess_action(self)}
        if not self.evidence.night:
            actions[Key.STAR] = self.ask_action()
        if self.evidence.dealt:
            actions[Key.CLOUD] = Action(_("Hint"), "icons/hint", lambda: show_hint(self.play))
        return actions

    def draw(self, scene: Scene) -> None:
        evidence = self.evidence
        draw_room(scene, len(evidence.answers), is_window_clear=True)
        for about, box in _PUNCHES.items():
            places = zip(PIECES[about], five_places(box), strict=True)
            for number, (piece, place) in enumerate(places):
                self._draw_piece(scene, place, piece, number)
        self._draw_clues(scene)
        prompt = self._prompts()[0 if self._should_guess else -1]
        self.draw_prompt(scene, prompt.words, _PROMPT)
        turn = None if evidence.night else whose_turn(self.play)
        draw_team(scene, _TEAM, self.play.notes[DETECTIVES], turn)
        self._draw_next_step(scene, _NEXT_STEP)

    def draw_what_may_follow(self, scene: Scene) -> None:
        super().draw_what_may_follow(scene)
        for about, question in ((About.DOUDOU, Say.WHO), (About.HIDEAWAY, Say.WHERE)):
            picker = Picker(self.table, self.looks, about, question, lambda _: None, self.evidence)
            picker.draw(scene)
        for clue in self.evidence.unspent:
            Question(self.play, clue).draw(scene)

    def speech(self) -> Sequence[str]:
        prompts, evidence = self._prompts(), self.evidence
        if evidence.dealt and not evidence.answers and prompts != [Say.LIFT_FIRST]:
            prompts.append(Say.PRESS_FOR_A_HINT)
        return [prompt.words for prompt in prompts]

    def redraw_in(self) -> float | None:
        return super().redraw_in() or seconds_to_next_blink(self.age, len(Doudou))

    @property
    def _is_used_clue_lying(self) -> bool:
        uid = self.table.resting_tag if self.can_lay_tiles else None
        found = Boxes(self.table).identify(uid) if uid else None
        return found is not None and found[1] in self.evidence.spent

    @property
    def _should_guess(self) -> bool:
        evidence = self.evidence
        return evidence.night or len(evidence.doudous) == len(evidence.hideaways) == 1

    def _prompts(self) -> list[Say]:
        evidence = self.evidence
        if self._is_used_clue_lying:
            return [Say.PUT_AWAY]
        if self._should_guess:
            return [Say.NIGHT if evidence.night else Say.SOLVED, Say.PRESS_TO_GUESS]
        prompts = []
        if self.play.notes[DETECTIVES] > 1:
            prompts.append(TURNS[whose_turn(self.play)] if evidence.answers else Say.YOUNGEST_FIRST)
        if evidence.questions_left == 1:
            prompts.append(Say.LAST_QUESTION)
        if not self.can_lay_tiles:
            return [*prompts, Say.PRESS_TO_ASK]
        return [Say.LIFT_FIRST] if self.table.resting_tag else [*prompts, Say.LAY_TO_ASK]

    def _draw_piece(self, scene: Scene, place: Box, piece: Piece, number: int) -> None:
        look, is_up = self.looks[piece], self.evidence.face_up(piece)
        is_found = self.evidence.doudous == (piece,)
        pose = posed(look.art, Pose.HAPPY) if is_found else alive(look.art, self.age, number)
        draw_piece(scene, place, look, pose, turned=not is_up)
        if look.about is About.DOUDOU:
            scene.touchable(place, partial(self.table.sound, look.sound if is_up else "yawn"))

    def _draw_next_step(self, scene: Scene, box: Box) -> None:
        card(scene, box, lit=True)
        if self._is_used_clue_lying:
            scene.picture("doudou/put-away", box.inset(4))
        elif self.can_lay_tiles and not self._should_guess:
            is_taken = self.table.resting_tag is not None
            draw(scene, onto_reader(nudge=self.nudge, lift=is_taken), box.inset(6))
        else:
            key = Key.HEART if self._should_guess else Key.STAR
            draw_press(scene, box.inset(9), key, self.nudge)
            scene.touchable(box, key)

    def _draw_clues(self, scene: Scene) -> None:
        evidence = self.evidence
        by_tile = {answer.tile: answer for answer in evidence.answers}
        for number, place in enumerate(_CLUE_PLACES):
            if not evidence.dealt and number < len(evidence.answers):
                self._draw_spent(scene, place, evidence.answers[number])
            elif not evidence.dealt:
                scene.picture(TILE_BACK, place)
            elif (clue := evidence.clues[number]) in by_tile:
                self._draw_spent(scene, place, by_tile[clue])
            else:
                draw_tile(scene, place, self.looks, clue)
                scene.touchable(place, partial(self.choose, clue))
        scene.picture("doudou/night-tile", _NIGHT_PLACE.moved(0, -10 * self.nudge * evidence.night))

    def _draw_spent(self, scene: Scene, box: Box, answer: Answer) -> None:
        draw_slot(scene, box)
        scene.picture(self.looks[answer.piece].art, box.inset(18).moved(-6, -6), opacity=0.6)
        scene.picture("icons/yes" if answer.yes else "icons/no", box.inset(28).moved(20, 20))
