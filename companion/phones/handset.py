"""What the table knows of one connected phone."""

from dataclasses import dataclass, field

from companion.phones import wire
from companion.phones.screens import Claim
from companion.phones.seating import Code
from companion.table.guard import CALM_SECONDS, Guard, Press
from companion.table.phones import Answers, Form, PhonePage


@dataclass(eq=False)
class Handset:
    line: wire.Line
    token: str = ""
    language: str | None = None
    """None if the phone asks for no language that the table has. It then follows the table's."""
    code: Code | None = None
    """The joining code that this phone has entered correctly."""
    claim: Claim | None = None
    is_superseded: bool = False
    last_page: PhonePage | None = None
    """The game's result page, which the phone keeps after its seat has ended."""
    refusal: str = ""
    heard: int = 0
    sent: object = None
    _guard: Guard = field(default_factory=Guard)
    _shown_since: dict[str, float] = field(default_factory=dict)

    def note_forms(self, page: PhonePage, now: float) -> None:
        self._shown_since = {form: self._shown_since.get(form, now) for form in wire.forms_on(page)}

    def admits(self, form: Form, answers: Answers, now: float) -> bool:
        """Whether an answer was meant. Nobody means a final one before they could have read it."""
        is_unread = form.is_final and now - self._shown_since.get(form.id, now) < CALM_SECONDS
        press = Press("phone", now, not is_unread, form.is_final, form.was_filled_in(answers))
        return self._guard.admits(press) and not is_unread
