"""What staff can choose: the language, the volume, quiet mode and the games on offer."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from companion.kiosk.languages import Languages
from companion.kiosk.pictures import switch
from companion.kiosk.staff.base import StaffCards, StaffScreen
from companion.kiosk.staff.speaker_choice import SpeakerChoice
from companion.table.game import Game
from companion.table.screen import Action
from companion.table.screens.choice import Option
from companion.table.table import Table
from companion.ui import palette
from companion.ui.layout import corner, inside, right_of, under
from companion.ui.scene import Scene, draw
from companion.ui.widgets import TITLE, card, numeral, title
from companion.words import N_, _, use_language
from hardware.keys import Key

VOLUME_STEP = 10


class Switch(NamedTuple):
    label: str
    picture: str
    setting: str
    on_value: bool = True

    def option(self, table: Table) -> Option:
        value = table.settings.value(self.setting)
        picture = switch(self.picture, is_on=value == self.on_value)
        return Option(_(self.label), picture, lambda: table.choose(self.setting, not value))


QUIET_MODE = Switch(N_("Quiet mode"), "icons/sound-off", "table.sound", on_value=False)
SWITCHES = (QUIET_MODE, Switch(N_("Phones"), "icons/phone", "table.web.enabled"))


class StaffSettings(StaffCards):
    def question(self) -> str:
        return _("Settings")

    def options(self) -> Sequence[Option]:
        kiosk, table = self.kiosk, self.table
        return [
            Option(_("Language"), "icons/language", self._ask_language),
            Option(_("Volume"), "icons/sound-on", lambda: table.open(Volume(kiosk))),
            Option(_("Games"), "icons/dice", lambda: table.open(OfferedGames(kiosk))),
            *(each.option(table) for each in SWITCHES),
        ]

    def _ask_language(self) -> None:
        def use(code: str) -> None:
            self.table.choose("table.language", code)
            use_language(code)

        self.table.open(Languages(self.table, use))


class Volume(StaffScreen):
    def actions(self) -> Mapping[Key, Action]:
        volume = self.table.own_settings.volume
        actions = {
            Key.LEAF: QUIET_MODE.option(self.table),
            Key.MOON: Action(_("Done"), "icons/yes", self.table.back),
        }
        if watch := self.kiosk.speaker_watch:
            actions[Key.CLOUD] = Action(
                _("Speaker"),
                "kiosk/speaker",
                lambda: self.table.open(SpeakerChoice(self.kiosk, watch)),
            )
        if volume > 0:
            softer = partial(self._set, volume - VOLUME_STEP)
            actions[Key.STAR] = Action(_("Softer"), "icons/minus", softer, repeats=True)
        if volume < 100:
            louder = partial(self._set, volume + VOLUME_STEP)
            actions[Key.HEART] = Action(_("Louder"), "icons/plus", louder, repeats=True)
        return actions

    def draw(self, scene: Scene) -> None:
        own = self.table.own_settings
        scene.backdrop("table/backdrop")
        title(scene, _("Volume") if own.sound else _("Quiet mode is on"))
        page = under(TITLE, gap=22, height=256)
        card(scene, page)
        icon = corner(page, 150, left=26, top=20)
        steps = right_of(icon, gap=34, width=484, top=4, height=210)
        scene.picture("icons/sound-on" if own.sound else "icons/sound-off", icon)
        draw(scene, numeral(str(own.volume)), under(icon, gap=8, height=60))
        lit = palette.TEAL if own.sound else palette.GREY
        for number, column in enumerate(steps.columns(10, gap=10), 1):
            level, height = number * VOLUME_STEP, 30 + 18 * number
            step = inside(column, bottom=0, height=height)
            fill = lit if level <= own.volume else palette.MIST
            scene.plate(step, fill, radius=10, outline=palette.INK)
            scene.touchable(column, partial(self._set, level))

    def _set(self, volume: int) -> None:
        self.table.choose("table.volume", min(100, max(0, volume)))
        self.table.sound("chime")


class OfferedGames(StaffCards):
    def question(self) -> str:
        if len(self.kiosk.offered) == 1:
            return _("At least one game stays on offer")
        return _("Which games are on offer?")

    def options(self) -> Sequence[Option]:
        offered = self.kiosk.offered
        return [
            Option(game.title, switch(game.cover, game in offered), partial(self._toggle, game))
            for game in self.kiosk.games
        ]

    def _toggle(self, game: Game[Any, Any]) -> None:
        if self.kiosk.offered == [game]:
            self.table.sound("oops")
        else:
            hidden = set(self.kiosk.settings.hidden_games) ^ {game.name}
            self.table.choose("kiosk.hidden_games", sorted(hidden))
