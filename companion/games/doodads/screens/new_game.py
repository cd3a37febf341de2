"""Before a game: the level, who keeps the recipes, and the number of players."""

from collections.abc import Mapping, Sequence
from functools import partial

from companion.games.doodads.house_rules import settings_for_a_game
from companion.games.doodads.level import GameWithLevels, LevelAtTable
from companion.games.doodads.names import SEAT_KEYS, SEATS, portrait
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.pictures.pieces import grid
from companion.games.doodads.rules.options import FEWEST_PLAYERS, MOST_PLAYERS, Level
from companion.games.doodads.screens.house_rules import house_rules_option, scoring_rule
from companion.table.screen import Action
from companion.table.screens.choice import Choice, Option
from companion.ui.geometry import Box
from companion.ui.scene import Scene
from companion.words import _, ngettext
from hardware.keys import Key


class WhichLevel(Choice):
    backdrop = "doodads/workshop"

    def __init__(self, game: GameWithLevels) -> None:
        super().__init__(game.table)
        self._game = game

    def question(self) -> str:
        return Prompt.WHICH_LEVEL.words

    def actions(self) -> Mapping[Key, Action]:
        return {
            Key.STAR: self._option(Level.GUIDE, _("Guide"), _("Guide: we use our own coins")),
            Key.HEART: self._option(
                Level.BANKER, _("Banker"), _("Banker: the screen keeps the money")
            ),
            Key.LEAF: self._option(Level.DEALER, _("Dealer"), _("Dealer: no cards needed")),
        }

    def draw_what_may_follow(self, scene: Scene) -> None:
        WhoKeepsTheRecipes(self._game, Level.GUIDE).draw(scene)
        HowManyPlayers(self._game, self._game.levels[Level.GUIDE]).draw(scene)

    def _option(self, level: Level, label: str, caption: str) -> Option:
        def choose() -> None:
            if level in self._game.tracking_levels:
                self.table.open(WhoKeepsTheRecipes(self._game, level))
            else:
                self.table.open(HowManyPlayers(self._game, self._game.levels[level]))

        return Option(label, f"doodads/{level}", choose, caption=caption)


class WhoKeepsTheRecipes(Choice):
    backdrop = "doodads/workshop"

    def __init__(self, game: GameWithLevels, level: Level) -> None:
        super().__init__(game.table)
        self._game, self._level = game, level

    def question(self) -> str:
        return Prompt.WHO_KEEPS_RECIPES.words

    def actions(self) -> Mapping[Key, Action]:
        game, level = self._game, self._level
        return {
            Key.STAR: Option(
                _("The screen"),
                "doodads/notebook",
                partial(self._choose, game.tracking_levels[level]),
                caption=_("The screen: it checks every build"),
            ),
            Key.HEART: Option(
                _("The board"),
                "doodads/setup-things",
                partial(self._choose, game.levels[level]),
                caption=_("The board: we check on trust"),
            ),
        }

    def _choose(self, level: LevelAtTable) -> None:
        self.table.open(HowManyPlayers(self._game, level))


class HowManyPlayers(Choice):
    backdrop = "doodads/workshop"

    def __init__(self, game: GameWithLevels, level: LevelAtTable) -> None:
        super().__init__(game.table)
        self._game, self._level = game, level

    def question(self) -> str:
        return Prompt.HOW_MANY_PLAYERS.words

    def speech(self) -> Sequence[str]:
        return [self.question(), scoring_rule(self.table)]

    def actions(self) -> Mapping[Key, Action]:
        return {Key.STAR: house_rules_option(self.table)} | {
            SEAT_KEYS[SEATS[count - 1]]: Option(
                ngettext("{count} player", "{count} players", count).format(count=count),
                partial(_draw_seats, SEATS[:count]),
                partial(self._begin, SEATS[:count]),
            )
            for count in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
        }

    def _begin(self, seats: tuple[str, ...]) -> None:
        self.table.sound("coin")
        settings = settings_for_a_game(self.table)
        self._level.begin(self._game, settings, seats).show()


def _draw_seats(seats: tuple[str, ...], scene: Scene, box: Box) -> None:
    for seat, cell in zip(seats, grid(box, len(seats), box.height), strict=True):
        scene.picture(portrait(seat), cell)
