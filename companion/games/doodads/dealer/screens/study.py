"""Learning in secret: the opening peek, and research's looks."""

from collections.abc import Iterable, Sequence
from functools import partial

from companion.games.doodads.dealer.notebook import NotebookEntry
from companion.games.doodads.dealer.rules.cards import PART_SLOTS, Doodad, Item, Slot, Thing
from companion.games.doodads.dealer.rules.moves import Done, Look, Peek
from companion.games.doodads.dealer.screens.questions import Step
from companion.games.doodads.dealer.screens.secret import SecretScreen
from companion.games.doodads.dealer.view import Act
from companion.games.doodads.pictures.pieces import research_dice
from companion.table.screen import Action
from companion.words import _, ngettext


class SecretPeek(SecretScreen):
    _peeked: Item | None = None

    def first_step(self) -> Step:
        if self.mine.me.is_done:
            keys = [None] * 4 + [self.done_key(self.then)]
            return Step(_("That recipe is now in your notebook."), keys, lit=self._peeked)
        return Step(_("Peek at a thing, or at a doodad?"), self.kind_keys(self._which))

    def _which(self, items: Sequence[Item]) -> Step:
        keys = [self.card_key(item, partial(self._peek, item)) for item in items]
        return Step(_("Which recipe will you read?"), keys)

    def _peek(self, item: Item) -> None:
        if self.make(Peek(self.seat, item)):
            self._peeked = item


class SecretLooks(SecretScreen):
    """Takes two presses for any look: the kind of card, and then the item."""

    _looked_at: Item | None = None

    def first_step(self) -> Step:
        mine, item, roll = self.mine, self._looked_at, self.state.roll
        if Act.LOOK not in mine.may:
            # Looks may be left over, if there is nothing more to learn.
            close = self.then if mine.me.is_done else partial(self.finish, Done(self.seat))
            keys = [None] * 4 + [self.done_key(close)]
            return Step(_("It is all in your notebook."), keys, self.fx_words(item), lit=item)
        words = ngettext("You have {count} look.", "You have {count} looks.", mine.me.looks)
        kinds = [
            self._kind_key(_("Thing's part"), "doodads/thing", Thing, PART_SLOTS),
            self._kind_key(_("Doodad's part"), "doodads/doodad", Doodad, PART_SLOTS),
            self._kind_key(_("Thing's FX"), "doodads/fx", Thing, [Slot.FX]),
            self._kind_key(_("Doodad's FX"), "doodads/fx", Doodad, [Slot.FX]),
        ]
        step = Step(words.format(count=mine.me.looks), kinds)
        if item is None and roll and roll.player == self.seat:
            return step._replace(caption=partial(research_dice, faces=roll.dice))
        return step._replace(caption=self.fx_words(item), lit=item)

    def _kind_key(
        self, label: str, picture: str, items: Iterable[Item], slots: Sequence[Slot]
    ) -> Action | None:
        keys = self._which(items, slots).keys
        return Action(label, picture, self.ask(self._which, items, slots)) if any(keys) else None

    def _which(self, items: Iterable[Item], slots: Sequence[Slot]) -> Step:
        notes = {note.item: note for note in self.mine.notebook}
        keys = [self._look_key(notes[item], slots) for item in items]
        return Step(_("Which will you study?"), keys)

    def _look_key(self, note: NotebookEntry, slots: Sequence[Slot]) -> Action | None:
        left = [slot for slot in slots if slot in note.unknown]
        return self.card_key(note.item, partial(self._look, note.item, left[0])) if left else None

    def _look(self, item: Item, slot: Slot) -> None:
        if self.make(Look(self.seat, item, slot)):
            self._looked_at = item
