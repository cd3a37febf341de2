"""A seat's notebook behind the curtain, in which it also takes its peek and its looks."""

from collections.abc import Mapping, Sequence
from functools import partial

from companion.games.doodads.dealer.names import item_art, item_name
from companion.games.doodads.dealer.notebook import NotebookEntry
from companion.games.doodads.dealer.pictures.notebook import notebook, notebook_page
from companion.games.doodads.dealer.rules.cards import ITEMS, Doodad, Item, Slot, Thing
from companion.games.doodads.dealer.rules.moves import Look, Peek
from companion.games.doodads.dealer.seats import panel_seats
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.screens.base import DoodadsScreen
from companion.games.doodads.screens.curtain import Curtain
from companion.games.doodads.screens.seat_choice import SeatChoice
from companion.games.doodads.settings import Settings
from companion.games.doodads.tracker.seats import looks_prompt, notes_of, state_of
from companion.table.screen import Action
from companion.ui.layout import under
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE, numeral, title
from companion.words import _
from hardware.keys import FIVE_KEYS, Key

_PAGE = under(TITLE, gap=30, width=772, height=230)


def study_key(play: DoodadsPlay, key: Key, label: str) -> dict[Key, Action]:
    """Returns the key that opens a notebook, or no key if every seat has its own on a phone."""

    def ask_whose() -> None:
        choose = SeatChoice(play, lambda: Prompt.WHOSE_NOTEBOOK.words, seats, draw_the_curtain)
        play.table.open(choose)

    def draw_the_curtain(seat: str) -> None:
        curtain = study_curtain(play, seat)
        curtain.is_aside = True
        play.table.replace(curtain)

    seats = panel_seats(play)
    return {key: Action(label, "doodads/notebook", ask_whose)} if seats else {}


def study_curtain(play: DoodadsPlay, seat: str) -> Curtain:
    return Curtain(play, seat, partial(Study, play, seat))


class Study(DoodadsScreen):
    is_secret = True

    def __init__(self, play: DoodadsPlay, seat: str) -> None:
        super().__init__(play)
        self._seat, self._settings = seat, self.table.settings.of("doodads", Settings)
        self._shelf: Sequence[Item] = ()
        self._open_at: Item | None = None

    def prompt(self) -> str:
        state = state_of(self.play)
        if state.may_peek(self._seat):
            return _("Which recipe will you read?")
        if not state.may_look(self._seat):
            return item_name(self._open_at, self._settings) if self._open_at else _("Notebook")
        return looks_prompt(state, self._seat)

    def actions(self) -> Mapping[Key, Action]:
        # All five keys always show, or the look of the strip would betray what is known.
        spare = Action("–", "doodads/asleep", lambda: None)
        done = Action(_("Done"), "icons/yes", self.play.show)
        return {**dict.fromkeys(FIVE_KEYS, spare), Key.MOON: done, **self._own_actions()}

    def menu_action(self) -> Action:
        return Action(
            _("Back"), "icons/back", self._close_the_page if self._shelf else self.play.show
        )

    def draw(self, scene: Scene) -> None:
        scene.backdrop("doodads/workshop")
        title(scene, self.prompt())
        if self._open_at:
            notebook_page(scene, _PAGE, self._note(self._open_at), self._settings)
        else:
            held = state_of(self.play).items[self._seat]
            notebook(scene, _PAGE, notes_of(self.play, self._seat), held)

    def _own_actions(self) -> dict[Key, Action]:
        if self._open_at:
            another = Action(_("Another"), "doodads/notebook", self._close_the_page)
            return {**self._ways_to_learn(self._open_at), Key.CLOUD: another}
        if self._shelf:
            return {
                key: Action(
                    item_name(item, self._settings), item_art(item), partial(self._turn_to, item)
                )
                for key, item in zip(FIVE_KEYS, self._shelf, strict=False)
            }
        return {
            Key.STAR: Action(_("Things"), "doodads/thing", partial(self._choose, (*Thing,))),
            Key.HEART: Action(_("Doodads"), "doodads/doodad", partial(self._choose, (*Doodad,))),
        }

    def _ways_to_learn(self, item: Item) -> dict[Key, Action]:
        if not state_of(self.play).may_look(self._seat):
            return {}
        cards = ((_("First part"), numeral("1")), (_("Second part"), numeral("2")))
        return {
            key: Action(*card, partial(self.play.record, Look(self._seat, item, slot)))
            for key, slot, card in zip(
                FIVE_KEYS, Slot, (*cards, (_("FX"), "doodads/fx")), strict=False
            )
            if slot in self._note(item).unknown
        }

    def _note(self, item: Item) -> NotebookEntry:
        return notes_of(self.play, self._seat)[ITEMS.index(item)]

    def _choose(self, shelf: Sequence[Item]) -> None:
        self._shelf = shelf

    def _turn_to(self, item: Item) -> None:
        self._open_at = item
        if state_of(self.play).may_peek(self._seat):
            self.play.record(Peek(self._seat, item))

    def _close_the_page(self) -> None:
        self._shelf, self._open_at = (), None
