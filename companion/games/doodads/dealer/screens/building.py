"""A build: chosen in secret, since it needs the hand, and answered in front of everyone."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from companion.games.doodads.dealer.pictures.cards import card_art
from companion.games.doodads.dealer.rules.cards import PARTS_A_RECIPE, Card, Item, Thing, holds
from companion.games.doodads.dealer.rules.moves import Build, Done
from companion.games.doodads.dealer.screens.base import DealerScreen
from companion.games.doodads.dealer.screens.secret import SecretScreen, Step, behind_curtain
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.pictures.pieces import row_of, sign
from companion.table.screen import Action
from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.layout import corner, under
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE, card, title
from companion.words import _
from hardware.keys import Key


def _sum(item: Item, parts: Sequence[Card]) -> Callable[[Scene, Box], None]:
    one, other = (*map(card_art, parts), "doodads/card-back", "doodads/card-back")[:2]
    return row_of(one, sign("plus"), other, sign("next"), card_art(item))


class SecretBuild(SecretScreen):
    def first_step(self) -> Step:
        public = self.public
        built = [
            a
            for a in public.attempts
            if a.worked and (a.turn, a.player) == (public.turn, self.seat)
        ]
        item = built[-1].item if built else None
        done = self.done_key(partial(self.finish, Done(self.seat)))
        keys = [*self.kind_keys(self._which), None, None, done]
        return Step(_("What will you build?"), keys, self.fx_words(item), lit=item)

    def _which(self, items: Sequence[Item]) -> Step:
        keys = [self.card_key(item, self.ask(self._part, item, ())) for item in items]
        return Step(_("What will you build?"), keys)

    def _part(self, item: Item, parts: tuple[Card, ...], shelf: Sequence[Card] = ()) -> Step:
        step = Step(_("Choose a part from your hand."), [], _sum(item, parts), lit=item)
        if len(parts) == PARTS_A_RECIPE:
            change = Action(_("Change"), "icons/undo", self.start_again)
            build = Action(_("Build it"), "doodads/build", partial(self._build, item, parts))
            words = _("Right or wrong, the parts are used up.")
            return step._replace(words=words, keys=[change, None, None, None, build])
        if isinstance(item, Thing) and not shelf:
            return step._replace(keys=self.shelf_keys(self._part, item, parts))
        mine = self.mine
        keys = [
            self.card_key(part, self.ask(self._part, item, (*parts, part)))
            if holds((*mine.ingredients, *mine.me.items), (*parts, part))
            else None
            for part in shelf or Thing
        ]
        return step._replace(keys=keys)

    def _build(self, item: Item, parts: tuple[Card, ...]) -> None:
        if self.make(Build(self.seat, item, parts)):
            self.play.show()
            self.table.open(Verdict(self.play, self.then))


class Verdict(DealerScreen):
    is_aside = True
    deaf_seconds = 0.4

    def __init__(self, play: DoodadsPlay, then: Callable[[], None]) -> None:
        super().__init__(play)
        self._attempt, self._then = self.public.attempts[-1], then
        self.open_with_sound("yes" if self._attempt.worked else "no")

    def prompt(self) -> str:
        return (Prompt.IT_WORKS if self._attempt.worked else Prompt.IT_FAILS).words

    def actions(self) -> Mapping[Key, Action]:
        return {Key.MOON: Action(_("Go on"), "icons/next", self._go_on)}

    def draw(self, scene: Scene) -> None:
        attempt = self._attempt
        box = under(TITLE, gap=26, width=700, height=176)
        self.draw_room(scene, attempt.player)
        title(scene, self.prompt())
        card(scene, box, palette.MINT if attempt.worked else palette.PINK)
        _sum(attempt.item, attempt.parts)(scene, box.inset(16, 22))
        mark = corner(box, 84, right=-24, top=-18)
        scene.picture("icons/yes" if attempt.worked else "icons/no", mark)
        if not attempt.worked and attempt.player in [each.seat for each in self.triggered[-1:]]:
            self.draw_fx(scene)

    def _go_on(self) -> None:
        """After a successful build, the builder returns to the secret screen to read the new FX."""
        if self._attempt.worked:
            self.play.show()
            behind_curtain(SecretBuild(self.play, self._attempt.player, self._then))
        else:
            self._then()
