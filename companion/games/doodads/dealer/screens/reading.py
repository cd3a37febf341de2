"""Reading a notebook: a seat's own behind the curtain, or the one that everyone shares."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from companion.games.doodads.dealer.names import item_name
from companion.games.doodads.dealer.notebook import NotebookEntry
from companion.games.doodads.dealer.pictures.notebook import notebook, notebook_page
from companion.games.doodads.dealer.rules.cards import ITEMS, Item
from companion.games.doodads.dealer.screens.questions import Questions, Step
from companion.games.doodads.dealer.screens.secret import SecretScreen
from companion.games.doodads.phrases import Prompt
from companion.ui.layout import under
from companion.ui.scene import Scene, draw
from companion.ui.widgets import TITLE, title
from companion.words import _

_BOARD = under(TITLE, gap=36, width=772, height=220)


class Reading(Questions):
    """After a choice of things or doodads, each key turns to one item's page."""

    _open_at: Item | None = None

    @abstractmethod
    def notes(self) -> Sequence[NotebookEntry]: ...

    def pages(self, close: Callable[[], None], items: Sequence[Item]) -> Step:
        item = next((each for each in items if each is self._open_at), items[0])
        keys = [self.card_key(each, partial(self._turn_to, each)) for each in items]
        page = partial(notebook_page, note=self.notes()[ITEMS.index(item)], settings=self.settings)
        return Step(item_name(item, self.settings), [*keys, self.done_key(close)], body=page)

    def _turn_to(self, item: Item) -> None:
        self._open_at = item


class SecretHand(Reading, SecretScreen):
    def is_outdated(self) -> bool:
        """This screen makes no move, so it may stay open whatever the phones do."""
        return False

    def notes(self) -> Sequence[NotebookEntry]:
        return self.mine.notebook

    def first_step(self) -> Step:
        keys = [*self.kind_keys(self.pages, self.then), None, None, self.done_key(self.then)]
        return Step(_("Your notebook and your hand"), keys)


class Recipes(Reading):
    """Shows the recipes as far as everyone has seen them, which at the end is in full."""

    def notes(self) -> Sequence[NotebookEntry]:
        return self.public.board

    def first_step(self) -> Step:
        close = self.play.show
        keys = [*self.kind_keys(self.pages, close), None, None, self.done_key(close)]
        return Step(Prompt.KNOWN_TO_ALL.words, keys)

    def speech(self) -> Sequence[str]:
        return [Prompt.KNOWN_TO_ALL.words]

    def draw(self, scene: Scene) -> None:
        scene.backdrop("doodads/workshop")
        title(scene, self.prompt())
        draw(scene, self.step.body or partial(notebook, notes=self.notes()), _BOARD)
