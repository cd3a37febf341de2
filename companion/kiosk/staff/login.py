"""The way from the staff menu to the system's own login."""

from collections.abc import Mapping

from companion.kiosk.pictures import vignette
from companion.kiosk.staff.base import StaffScreen, Working, work_then
from companion.table.screen import Action
from companion.ui import palette
from companion.ui.scene import Scene
from companion.ui.widgets import story
from companion.words import _
from hardware.keys import Key


class Login(StaffScreen):
    """Offers the system's login, which only an installed table has."""

    def actions(self) -> Mapping[Key, Action]:
        return {Key.MOON: Action(_("Log in"), "kiosk/keyboard", self._log_in)}

    def draw(self, scene: Scene) -> None:
        words = _(
            "Plug in a keyboard. You will need the Pi's own name and password. "
            "The table comes back when you log out."
        )
        picture = vignette("kiosk/keyboard", "icons/usb", "icons/lock", palette.SKY)
        story(scene, picture, _("For the maker"), words)

    def _log_in(self) -> None:
        kiosk = self.kiosk
        assert kiosk.system
        work_then(kiosk, kiosk.system.open_login, lambda _nothing: Working(kiosk))
