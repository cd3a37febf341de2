"""Learning in secret: the notebook, the opening peek, and research's looks."""

from collections.abc import Sequence
from functools import partial

from companion.games.doodads.dealer.pictures.cards import notes_in_full
from companion.games.doodads.dealer.rules.cards import Item, Slot
from companion.games.doodads.dealer.rules.moves import Done, Look, Peek
from companion.games.doodads.dealer.screens.secret import SecretScreen, Step
from companion.games.doodads.pictures.pieces import research_dice
from companion.table.screen import Action
from companion.ui.widgets import numeral
from companion.words import _, ngettext


class SecretHand(SecretScreen):
    def is_outdated(self) -> bool:
        """This screen makes no move, so it may stay open whatever the phones do."""
        return False

    def first_step(self) -> Step:
        keys = [*self.kind_keys(self._notes), None, None, self.done_key(self.then)]
        return Step(_("Your notebook and your hand"), keys)

    def _notes(self, items: Sequence[Item]) -> Step:
        notes = [note for note in self.mine.notebook if note.item in items]
        return self.first_step()._replace(
            caption=_("Recipes, FX, and the latest pairs that failed"),
            body=partial(notes_in_full, notes=notes, settings=self.settings),
        )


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
    _looked_at: Item | None = None

    def first_step(self) -> Step:
        looks, item, roll = self.mine.me.looks, self._looked_at, self.state.roll
        if not looks:
            keys = [None] * 4 + [self.done_key(self.then)]
            return Step(_("It is all in your notebook."), keys, self.fx_words(item), lit=item)
        words = ngettext("You have {count} look.", "You have {count} looks.", looks)
        stop = Action(_("Stop"), "icons/eye-shut", partial(self.finish, Done(self.seat)))
        step = Step(words.format(count=looks), [*self.kind_keys(self._which), None, None, stop])
        if item is None and roll and roll.player == self.seat:
            return step._replace(caption=partial(research_dice, faces=roll.dice))
        return step._replace(caption=self.fx_words(item), lit=item)

    def _which(self, items: Sequence[Item]) -> Step:
        keys = [
            self.card_key(note.item, self.ask(self._slot, note.item)) if note.unknown else None
            for note in self.mine.notebook
            if note.item in items
        ]
        return Step(_("Which will you study?"), keys)

    def _slot(self, item: Item) -> Step:
        unknown = next(note.unknown for note in self.mine.notebook if note.item is item)
        faces = ((_("First part"), numeral("1")), (_("Second part"), numeral("2")))
        keys = [
            Action(*face, partial(self._look, item, slot)) if slot in unknown else None
            for slot, face in zip(Slot, (*faces, (_("FX"), "doodads/fx")), strict=True)
        ]
        return Step(_("Which card will you turn over?"), keys, lit=item)

    def _look(self, item: Item, slot: Slot) -> None:
        if self.make(Look(self.seat, item, slot)):
            self._looked_at = item
