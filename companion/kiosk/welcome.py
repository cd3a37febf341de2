"""The first screen of an installed table that has no PIN."""

from collections.abc import Mapping

from companion.kiosk.pictures import vignette
from companion.kiosk.staff_door import StaffDoor
from companion.table.screen import Action
from companion.ui import palette
from companion.ui.layout import inside
from companion.ui.scene import Scene
from companion.ui.widgets import STORY_PICTURE, story
from companion.words import _
from hardware.keys import Key


class Welcome(StaffDoor):
    """Asks staff to choose a PIN. It needs the long hold, so that a child cannot choose one."""

    def actions(self) -> Mapping[Key, Action]:
        return {Key.MOON: Action(_("Later"), "icons/clock", self.on_idle)}

    def menu_action(self) -> Action:
        return Action(_("Hold"), "icons/lock", lambda: None)

    def draw(self, scene: Scene) -> None:
        words = _("Staff: choose this table's PIN. Hold the black key for 3 seconds, then let go.")
        picture = vignette("icons/lock", "icons/menu", "icons/players", palette.SKY)
        story(scene, picture, _("Hello!"), words)
        self.draw_hold(scene, inside(STORY_PICTURE, left=10, right=6, bottom=-24, height=50))

    def on_idle(self) -> None:
        self.kiosk.is_pin_put_off = True
        self.table.home()
