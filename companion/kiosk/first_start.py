"""An installed table's first questions: which language, and where it stands."""

from collections.abc import Mapping, Sequence
from functools import partial

from companion.kiosk.kiosk import Kiosk
from companion.kiosk.languages import Languages
from companion.table.phrases import KioskSays
from companion.table.screen import Action, Screen
from companion.table.screens.choice import Choice, Option
from companion.words import _, languages, use_language
from hardware.keys import FIVE_KEYS, Key

_ROUNDS = 3
_LEAST_TURN_SECONDS = 3.0
_PRESS = (
    KioskSays.PRESS_STAR,
    KioskSays.PRESS_HEART,
    KioskSays.PRESS_LEAF,
    KioskSays.PRESS_CLOUD,
    KioskSays.PRESS_MOON,
)


def first_question(kiosk: Kiosk) -> Screen | None:
    """Asks only what the settings leave open, and nothing of a table that is already in use."""
    table = kiosk.table
    if kiosk.are_questions_put_off or kiosk.has_been_played:
        return None
    if table.settings.is_default("table.language") and len(languages()) > 1:
        return FirstLanguage(kiosk)
    return Place(kiosk) if table.settings.is_default("table.place") else None


def _put_off(kiosk: Kiosk) -> None:
    kiosk.are_questions_put_off = True
    kiosk.table.forget_guests()
    kiosk.table.home()


class FirstLanguage(Languages):
    """Speaks each language in turn, and says which key chooses it."""

    def __init__(self, kiosk: Kiosk) -> None:
        super().__init__(kiosk.table, is_kept=True)
        self._kiosk = kiosk
        # With more languages than keys, only those on the first page can be pointed to.
        codes = languages()
        self._spoken = codes if len(codes) <= len(FIVE_KEYS) else codes[: len(FIVE_KEYS) - 1]
        self._turns, self._turn_began = 0, self.opened_at

    def menu_action(self) -> Action:
        return Action(_("Later"), "icons/clock", self.on_idle)

    def speech(self) -> Sequence[str]:
        if self._page or self._turns == _ROUNDS * len(self._spoken):
            return ()
        return [KioskSays.MY_LANGUAGE.words, _PRESS[self._turns % len(self._spoken)].words]

    def keep_up(self) -> None:
        due = max(self._turn_began + _LEAST_TURN_SECONDS, self.table.quiet_at + 0.5)
        self.timers.set_at("turn", due if self.speech() else None, self._next_turn)

    def on_idle(self) -> None:
        _put_off(self._kiosk)

    def _next_turn(self) -> None:
        self._turns, self._turn_began = self._turns + 1, self.table.now
        use_language(self._spoken[self._turns % len(self._spoken)])


class Place(Choice):
    backdrop = "table/home"
    deaf_seconds = 0.4

    def __init__(self, kiosk: Kiosk) -> None:
        super().__init__(kiosk.table)
        self._kiosk = kiosk

    def question(self) -> str:
        return KioskSays.WHERE.words

    def actions(self) -> Mapping[Key, Action]:
        return {
            Key.STAR: Option(_("At home"), "kiosk/at-home", partial(self._choose, "home")),
            Key.HEART: Option(_("In a café"), "kiosk/cafe", partial(self._choose, "cafe")),
        }

    def menu_action(self) -> Action:
        return Action(
            _("Back"), "icons/language", lambda: self.table.replace(FirstLanguage(self._kiosk))
        )

    def speech(self) -> Sequence[str]:
        return [self.question(), KioskSays.HOME_OR_CAFE.words]

    def on_idle(self) -> None:
        _put_off(self._kiosk)

    def _choose(self, place: str) -> None:
        self.table.choose("table.place", place)
        self.table.home()
