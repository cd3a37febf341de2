"""A phase as a picture-book page."""

from collections.abc import Mapping

from companion.games.doodads.guide.screens.extras import Extras
from companion.games.doodads.names import seat_name
from companion.games.doodads.pictures.fx_notes import draw_fx_notes, fx_notes
from companion.games.doodads.pictures.turn import heading
from companion.games.doodads.rules.moves import Next
from companion.games.doodads.screens.base import DoodadsScreen
from companion.table.screen import Action
from companion.table.screens.choice import Option
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.layout import inside, under
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE, card
from companion.words import _
from hardware.keys import Key


class PhasePage(DoodadsScreen):
    """In every phase the cloud key offers the extras, and the moon key goes on."""

    extras: type[Extras] = Extras

    @property
    def name(self) -> str:
        return f"{self.state.options.level}-{self.state.phase}"

    @property
    def body(self) -> Box:
        """The box for the page's content, which ends above the row of money if there is one."""
        return under(TITLE, gap=12, width=768, height=232 if self.state.money else 276)

    def own_actions(self) -> Mapping[Key, Action]:
        return {}

    def extra_options(self) -> Mapping[Key, Option]:
        """What this page adds to More."""
        return {}

    def actions(self) -> Mapping[Key, Action]:
        return {
            Key.CLOUD: Action(_("More"), "icons/more", self.open_extras),
            Key.MOON: Action(_("Next"), "icons/next", self.go_on),
            **self.own_actions(),
        }

    def draw(self, scene: Scene) -> None:
        self.draw_room(scene)
        heading(scene, self.state.turn, self.state.phase)
        self.draw_body(scene)

    def draw_body(self, scene: Scene) -> None:
        picture, page = self.body.split_left(372)
        scene.picture(f"doodads/phase-{self.state.phase}", picture.inset(4, -4).moved(-6, 2))
        draw_fx_notes(scene, picture.inset(10, 0), fx_notes(self.state, self.state.options.players))
        card(scene, page)
        words, rest = page.inset(16, 10).split_top(page.height * 0.42)
        scene.text(self.prompt(), words.inset(12, 0), type_scale.PROSE)
        if first := self.state.first:
            note, rest = rest.split_top(22)
            goes_first = _("{name} goes first.").format(name=seat_name(first))
            scene.text(goes_first, note, type_scale.SMALL, palette.BERRY)
        self.draw_detail(scene, rest.inset(0, 2))

    def draw_prompt_above(self, scene: Scene) -> Box:
        """For a body that needs the whole width. Returns the room beneath the words."""
        words, rest = self.body.inset(0, -4).moved(0, -2).split_top(40)
        pill = inside(words, top=0, width=760, height=30)
        scene.plate(pill, palette.WHITE, radius=pill.height, opacity=0.85)
        scene.text(self.prompt(), pill.inset(10, 0), type_scale.PROSE)
        return rest

    def draw_detail(self, scene: Scene, box: Box) -> None:
        """Draws what goes beneath the words, such as the phase's prices or its dice."""

    def open_extras(self) -> None:
        self.table.open(self.extras(self.play, self.extra_options()))

    def go_on(self) -> None:
        self.play.make(Next())
