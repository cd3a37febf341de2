"""A seat's turn to build, in the open: a recipe that everyone knows takes one press."""

from collections.abc import Callable, Mapping
from functools import partial

from companion.games.doodads.dealer.names import item_art, item_name
from companion.games.doodads.dealer.pictures.notebook import notebook, places
from companion.games.doodads.dealer.rules.cards import ITEMS, Item
from companion.games.doodads.dealer.rules.moves import Build, Done
from companion.games.doodads.dealer.screens.base import SeatTurn
from companion.games.doodads.dealer.screens.building import SecretBuild, parts_sum
from companion.games.doodads.dealer.screens.secret import behind_curtain
from companion.games.doodads.dealer.seats import send
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.phrases import Prompt, SeatPrompt
from companion.rules import IllegalMove
from companion.table.screen import Action
from companion.ui import palette, type_scale
from companion.ui.layout import corner, under
from companion.ui.scene import Scene
from companion.ui.strip import key_badge
from companion.ui.widgets import TITLE, card, title
from companion.words import _
from hardware.keys import Key

_RECIPE_KEYS = (Key.STAR, Key.HEART, Key.LEAF)
_HINT = under(TITLE, gap=8, width=772, height=30)
_BOARD = under(_HINT, gap=8, height=200)


class OpenBuild(SeatTurn):
    """Offers every recipe that the seat might have the parts for, as far as anyone can tell."""

    deaf_seconds = 0.4

    def __init__(self, play: DoodadsPlay, seat: str, then: Callable[[], None]) -> None:
        super().__init__(play)
        self.player, self.then = seat, then
        self._page = 0

    def prompt(self) -> str:
        return SeatPrompt.BUILD.to(self.player)

    def actions(self) -> Mapping[Key, Action]:
        actions = {
            key: Action(item_name(item, self.settings), item_art(item), partial(self._build, item))
            for item, key in self._keys().items()
        }
        if self._has_more():
            actions[Key.CLOUD] = Action(_("More"), "icons/more", partial(self._turn_page, 1))
        else:
            actions[Key.CLOUD] = Action(_("In secret"), "doodads/notebook", self._go_behind_curtain)
        actions[Key.MOON] = Action(_("Done"), "icons/yes", partial(self.finish, Done(self.player)))
        return actions

    def menu_action(self) -> Action | None:
        if self._page:
            return Action(_("Back"), "icons/back", partial(self._turn_page, -1))
        return super().menu_action()

    def draw(self, scene: Scene) -> None:
        public, keys = self.public, self._keys()
        self.draw_room(scene, self.player)
        title(scene, self.prompt())
        scene.plate(_HINT, palette.WHITE, radius=_HINT.height, opacity=0.9)
        scene.text(self._hint(), _HINT.inset(10, 0), type_scale.NOTE)
        last = self.play.moves[-1]
        built = last.item if isinstance(last, Build) and last.player == self.player else None
        notebook(scene, _BOARD, public.board, public.player(self.player).items, built)
        for item in self._recipes():
            place = places(_BOARD)[ITEMS.index(item)]
            if item in keys:
                key_badge(scene, keys[item], corner(place, 34, right=-6, top=-10))
            scene.touchable(place, keys.get(item) or partial(self._build, item))

    def _hint(self) -> str:
        if self._has_more():
            return _("More has the other recipes, and the way to your hand.")
        return _("To check your hand, or to try a new recipe, go on in secret.")

    def _has_more(self) -> bool:
        return len(self._recipes()) > (self._page + 1) * len(_RECIPE_KEYS)

    def _recipes(self) -> dict[Item, Build]:
        return {build.item: build for build in self.public.open_builds(self.player)}

    def _keys(self) -> dict[Item, Key]:
        shown = [*self._recipes()][self._page * len(_RECIPE_KEYS) :]
        return dict(zip(shown, _RECIPE_KEYS, strict=False))

    def _turn_page(self, pages: int) -> None:
        self._page += pages

    def _build(self, item: Item) -> None:
        try:
            send(self.play, self._recipes()[item])
        except IllegalMove:
            # A refusal in the open would tell of the hand, so it looks just like "In secret".
            self._go_behind_curtain(_("You have not got both parts of that."))
            return
        self.table.sound("yes")
        self.then()

    def _go_behind_curtain(self, remark: str = "") -> None:
        secret = SecretBuild(self.play, self.player, self.then, self._announce)
        secret.remark = remark
        behind_curtain(secret)

    def _announce(self) -> None:
        self.play.show()
        self.table.open(Verdict(self.play, self.player, self.then))


class Verdict(OpenBuild):
    """Shows everyone a try that was made in secret, while the seat's turn goes on."""

    def __init__(self, play: DoodadsPlay, seat: str, then: Callable[[], None]) -> None:
        super().__init__(play, seat, then)
        self._attempt = self.public.attempts[-1]
        self.open_with_sound("yes" if self._attempt.worked else "no")

    def prompt(self) -> str:
        return (Prompt.IT_WORKS if self._attempt.worked else Prompt.IT_FAILS).words

    def draw(self, scene: Scene) -> None:
        attempt = self._attempt
        box = under(TITLE, gap=26, width=700, height=176)
        self.draw_room(scene, attempt.player)
        title(scene, self.prompt())
        card(scene, box, palette.MINT if attempt.worked else palette.PINK)
        parts_sum(attempt.item, attempt.parts)(scene, box.inset(16, 22))
        mark = corner(box, 84, right=-24, top=-18)
        scene.picture("icons/yes" if attempt.worked else "icons/no", mark)
        if not attempt.worked and attempt.player in [each.seat for each in self.triggered[-1:]]:
            self.draw_fx(scene)
