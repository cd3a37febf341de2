"""What the tracker adds to the Guide's and the Banker's pages."""

from collections.abc import Mapping
from functools import partial

from companion.games.doodads.banker.screens import phases as banker
from companion.games.doodads.banker.screens.buying import has_started
from companion.games.doodads.dealer.names import item_art
from companion.games.doodads.guide.screens.opening_peek import OpeningPeek
from companion.games.doodads.guide.screens.phase_page import PhasePage
from companion.games.doodads.guide.screens.plain_phases import BuildPage, IncomePage
from companion.games.doodads.guide.screens.research import GuideResearch
from companion.games.doodads.guide.screens.trade import TradePage
from companion.games.doodads.names import portrait
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.screens.base import phones_key
from companion.games.doodads.tracker.screens.building import ask_who_builds
from companion.games.doodads.tracker.screens.handing_over import hand_over_key
from companion.games.doodads.tracker.screens.study import study_key
from companion.games.doodads.tracker.seats import state_of
from companion.table.screen import Action
from companion.table.screens.choice import Option
from companion.ui import palette, type_scale
from companion.ui.geometry import STAGE, Box
from companion.ui.layout import inside, under
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE
from companion.words import _
from hardware.keys import Key

_LOOKS_OVER_THE_PICTURE = under(TITLE, gap=4, left=-16, width=380, height=34)
_LOOKS_AT_THE_FOOT = inside(STAGE, bottom=2, width=520, height=34)


class DealtPeek(OpeningPeek):
    def prompt(self) -> str:
        return Prompt.PEEK.words


class PeeksOnPhones(OpeningPeek):
    """Waits for the phones, whose peeks would be lost if the first turn began."""

    def prompt(self) -> str:
        return Prompt.STILL_THINKING.words

    def actions(self) -> Mapping[Key, Action]:
        return phones_key(self.play, Key.LEAF)


class _Income(PhasePage):
    def own_actions(self) -> Mapping[Key, Action]:
        return {**super().own_actions(), **study_key(self.play, Key.HEART, _("Notebook"))}


class _Trade(PhasePage):
    def extra_options(self) -> Mapping[Key, Option]:
        return {**super().extra_options(), **hand_over_key(self.play, Key.LEAF)}


class _Research(PhasePage):
    """The table cannot see real dice, so it shows everyone how many looks each seat has taken."""

    def own_actions(self) -> Mapping[Key, Action]:
        is_bought = has_started(self.play) or not self.state.money
        label = _("Look") if is_bought else _("Notebook")
        return {**super().own_actions(), **study_key(self.play, Key.HEART, label)}

    def draw_body(self, scene: Scene) -> None:
        super().draw_body(scene)
        taken = state_of(self.play).looks_taken
        row = _LOOKS_OVER_THE_PICTURE if self.state.money else _LOOKS_AT_THE_FOOT
        for (seat, count), place in zip(taken.items(), row.columns(5, gap=3), strict=False):
            scene.plate(place, palette.WHITE, radius=18, outline=palette.INK, thickness=2)
            head, eye, number = place.inset(3, 2).columns(3)
            scene.picture(portrait(seat), head)
            scene.picture("icons/eye", eye)
            scene.text(str(count), number, type_scale.PROSE)


class _Build(_Trade):
    def prompt(self) -> str:
        return Prompt.SHOW_ME_THE_PARTS.words

    def own_actions(self) -> Mapping[Key, Action]:
        build = Action(_("Build"), "doodads/build", partial(ask_who_builds, self.play))
        notebook = study_key(self.play, Key.HEART, _("Notebook"))
        return {**super().own_actions(), **notebook, Key.LEAF: build}

    def draw_detail(self, scene: Scene, box: Box) -> None:
        """Shows who holds what, so that a trade that was not reported is noticed."""
        held = {seat: items for seat, items in state_of(self.play).items.items() if items}
        if not held:
            super().draw_detail(scene, box)
            return
        for (seat, items), row in zip(held.items(), box.rows(max(3, len(held))), strict=False):
            pictures = (portrait(seat), *map(item_art, items))
            places = row.columns(max(len(pictures), int(row.width / row.height)))
            for picture, place in zip(pictures, places, strict=False):
                scene.picture(picture, place)


class TrackedIncome(_Income, IncomePage): ...


class TrackedTrade(_Trade, TradePage): ...


class TrackedResearch(_Research, GuideResearch): ...


class TrackedBuild(_Build, BuildPage): ...


class TrackedBankerIncome(_Income, banker.BankerIncome): ...


class TrackedBankerTrade(_Trade, banker.BankerTrade): ...


class TrackedBankerResearch(_Research, banker.BankerResearch): ...


class TrackedBankerBuild(_Build, banker.BankerBuild): ...
