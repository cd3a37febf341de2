"""A choice among any number of cards."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from math import ceil

from companion.table.screen import Action
from companion.table.screens.choice import Choice, Option
from companion.words import _
from hardware.keys import FIVE_KEYS, Key

_A_PAGE = len(FIVE_KEYS) - 1


class Cards(Choice):
    """Shows a card for each option. With more than five, the moon key turns the page."""

    _page = 0

    @abstractmethod
    def options(self) -> Sequence[Option]: ...

    @property
    def name(self) -> str:
        return f"{super().name}-{self._page + 1}" if self._page else super().name

    def actions(self) -> Mapping[Key, Action]:
        options = self.options()
        if len(options) <= len(FIVE_KEYS):
            return dict(zip(FIVE_KEYS, options, strict=False))
        shown = options[self._page * _A_PAGE :][:_A_PAGE]
        more = Action(_("More"), "icons/more", self._turn)
        return {**dict(zip(FIVE_KEYS, shown, strict=False)), Key.MOON: more}

    def speech(self) -> Sequence[str]:
        return ()

    def _turn(self) -> None:
        self._page = (self._page + 1) % ceil(len(self.options()) / _A_PAGE)
