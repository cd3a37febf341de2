"""What staff can choose: the language, the volume, the games on offer, and some switches."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from companion.kiosk.languages import Languages
from companion.kiosk.pictures import switch
from companion.kiosk.staff.base import StaffCards, StaffScreen
from companion.kiosk.staff.hotspot import hotspot_option
from companion.kiosk.staff.speaker_choice import SpeakerChoice
from companion.table.game import Game
from companion.table.screen import Action
from companion.table.screens.choice import Option
from companion.table.screens.volume import draw_volume, volume_keys
from companion.table.table import Table
from companion.ui.scene import Scene
from companion.ui.widgets import title
from companion.words import N_, _
from hardware.keys import Key


class Switch(NamedTuple):
    label: str
    picture: str
    setting: str
    on_value: object = True
    off_value: object = False

    def option(self, table: Table) -> Option:
        is_on = table.settings.value(self.setting) == self.on_value
        flip = partial(table.choose, self.setting, self.off_value if is_on else self.on_value)
        return Option(_(self.label), switch(self.picture, is_on), flip)


QUIET_MODE = Switch(N_("Quiet mode"), "icons/sound-off", "table.sound", False, off_value=True)
SWITCHES = (
    QUIET_MODE,
    Switch(N_("Phones"), "icons/phone", "table.web.enabled"),
    Switch(N_("Music"), "icons/music", "table.music"),
    Switch(N_("Calm"), "icons/calm", "table.calm"),
    Switch(N_("At home"), "icons/home", "table.place", "home", off_value="cafe"),
)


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
            *([hotspot_option(kiosk, kiosk.hotspot_watch)] if kiosk.hotspot_watch else []),
        ]

    def _ask_language(self) -> None:
        self.table.open(Languages(self.table, is_kept=True))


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
        return actions | volume_keys(volume, self._set)

    def draw(self, scene: Scene) -> None:
        own = self.table.own_settings
        scene.backdrop("table/backdrop")
        title(scene, _("Volume") if own.sound else _("Quiet mode is on"))
        draw_volume(scene, own.volume, own.sound, self._set)

    def _set(self, volume: int) -> None:
        self.table.choose("table.volume", volume)
        self.table.set_volume_for_visit(None)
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
