"""The winner, and where everyone's points came from."""

from collections.abc import Mapping

from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.phrases import Prompt, SeatPrompt, tie_break
from companion.games.doodads.pictures.scores import SCORED_PICTURES, podium, score_table
from companion.games.doodads.rules import scoring
from companion.games.doodads.rules.scoring import Score
from companion.games.doodads.screens.base import DoodadsScreen
from companion.games.doodads.screens.ledger import ledger_option
from companion.table.screen import Action
from companion.ui.layout import under
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE_ROW, title
from companion.words import _
from hardware.keys import Key

_TABLE = under(TITLE_ROW, gap=12, right=14, width=410, height=284)


class Result(DoodadsScreen):
    deaf_seconds = 0.4

    def __init__(self, play: DoodadsPlay, scores: Mapping[str, Score]) -> None:
        super().__init__(play)
        self._scores, self._winners = scores, scoring.winners(scores)

    def prompt(self) -> str:
        winner, *others = self._winners
        return Prompt.SHARED_WIN.words if others else SeatPrompt.WINS.to(winner)

    def actions(self) -> Mapping[Key, Action]:
        table, game = self.table, self.play.game
        return {
            **({Key.HEART: ledger_option(self.play)} if self.state.money else {}),
            Key.MOON: Action(
                _("Play again"), "icons/again", lambda: table.open(game.new_game_screen())
            ),
            Key.CLOUD: Action(_("Home"), "icons/home", table.home),
        }

    def draw(self, scene: Scene) -> None:
        scene.backdrop("doodads/workshop")
        title(scene, tie_break(self._scores) or self.prompt())
        podium(scene, (188, 228), self._winners)
        ranked = sorted(self._scores.items(), key=lambda line: line[1].standing, reverse=True)
        lines = {seat: [str(points) for points in _points(score)] for seat, score in ranked}
        score_table(scene, _TABLE, (*SCORED_PICTURES, "icons/trophy"), lines, self._winners)


def _points(score: Score) -> tuple[int, ...]:
    return (
        score.dollar_points,
        score.ingredients,
        score.thing_points,
        score.doodad_points,
        score.total,
    )
