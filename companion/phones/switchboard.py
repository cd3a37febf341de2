"""Seats phones, hands their answers to the game, and sends each its own page.

It runs on the loop's thread; the server reaches it only through `table.later`.
"""

import logging
import secrets
from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from companion.phones import pages, wire
from companion.phones.hooks import Hooks, Report
from companion.phones.listening import Listening
from companion.phones.screens import Claim, Consent, Invitation, PhoneScreen
from companion.phones.seating import Code, Seating
from companion.table.core import Core
from companion.table.game import Game
from companion.table.guard import Guard, Press
from companion.table.phones import PhonePage, Refusal, Seat
from companion.table.play import Play
from companion.words import _, language

log = logging.getLogger(__name__)


@dataclass(eq=False)
class _Phone:
    line: wire.Line
    token: str = ""
    code: Code | None = None
    """The joining code that this phone has entered correctly."""
    claim: Claim | None = None
    is_superseded: bool = False
    last_page: PhonePage | None = None
    """The game's result page, which the phone keeps after its seat has ended."""
    refusal: str = ""
    heard: int = 0
    sent: object = None
    guard: Guard = field(default_factory=Guard)


class Switchboard:
    def __init__(self, core: Core, host: str, port: int, report: Report | None = None) -> None:
        self._core = core
        self._table = table = core.table
        hooks = Hooks(
            hear=lambda line, message: table.later(partial(self.hear, line, message)),
            hang_up=lambda line: table.later(partial(self.hang_up, line)),
            report=report,
        )
        self.listening = Listening(table, host, port, hooks)
        self._serves_metrics = report is not None
        self._phones: dict[wire.Line, _Phone] = {}
        self._published: tuple[object, ...] = ()
        self._revision: int | None = None

    @property
    def is_offered(self) -> bool:
        play = self._core.current.play
        return self._is_enabled and play is not None and not play.is_over and bool(self.seats)

    @property
    def is_invited(self) -> bool:
        return self._seating is not None

    @property
    def seated(self) -> Set[str]:
        seating = self._seating
        return seating.taken.keys() if seating else frozenset()

    @property
    def connected(self) -> Set[str]:
        return {seat for phone in self._phones.values() if (seat := self._seat_of(phone))}

    @property
    def seats(self) -> Sequence[Seat]:
        return self._game.phone_seats(self._play) if self._core.current.play else ()

    def invite(self) -> None:
        self._play.show()
        Seating(self._play).open()
        self.listening.keep(is_wanted=True)
        self._table.open(Invitation(self._table, self, Code()))

    def release(self, seat: str) -> None:
        Seating(self._play).release(seat)
        self._play.show_politely()

    def hear(self, line: wire.Line, message: wire.Message) -> None:
        phone = self._phones.setdefault(line, _Phone(line))
        phone.heard, phone.refusal, self._published = phone.heard + 1, "", ()
        try:
            if isinstance(message, wire.Hello):
                self._greet(phone, message)
            else:
                self._answer(phone, message)
        except Refusal as refusal:
            phone.refusal = str(refusal)

    def hang_up(self, line: wire.Line) -> None:
        if self._phones.pop(line, None):
            self._ask_the_table()

    def follow(self) -> None:
        """Updates the phones. Call it after each frame, so none is ahead of disk or screen."""
        table, play = self._table, self._core.current.play
        if play and play.is_over and self.seated:
            self._end_seats(play)
        sources, revision = (
            (table.screen, table.settings, language(), play),
            play.revision if play else None,
        )
        if revision != self._revision or not _are_the_same(sources, self._published):
            self._published, self._revision = sources, revision
            for phone in self._phones.values():
                self._publish(phone)
        self.listening.keep(self._is_enabled and (self._serves_metrics or self.is_invited))

    @property
    def _is_enabled(self) -> bool:
        return self._table.own_settings.web.enabled

    @property
    def _game(self) -> Game[Any, Any]:
        assert self._core.current.game
        return self._core.current.game

    @property
    def _play(self) -> Play[Any, Any]:
        assert self._core.current.play
        return self._core.current.play

    @property
    def _seating(self) -> Seating | None:
        play = self._core.current.play
        return Seating(play) if play and self._is_enabled and Seating(play).is_open else None

    @property
    def _code(self) -> Code | None:
        screen = self._table.screen
        return screen.code if isinstance(screen, PhoneScreen) else None

    def _seat_of(self, phone: _Phone) -> str | None:
        seating = self._seating
        return seating.seat_of(phone.token) if seating and not phone.is_superseded else None

    def _greet(self, phone: _Phone, hello: wire.Hello) -> None:
        phone.token = hello.token
        for other in self._phones.values():
            if other is not phone and other.token and other.token == hello.token:
                other.is_superseded = True
        if hello.code and not self._seat_of(phone):
            self._check_code(phone, hello.code)

    def _answer(self, phone: _Phone, reply: wire.Reply) -> None:
        form = wire.form_on(self._page(phone), reply.form)
        if form is None:
            raise Refusal(_("The game has moved on. Have another look."))
        if not wire.fits(form, reply.answers):
            raise Refusal(_("That choice is not on offer."))
        if self._seat_of(phone):
            self._core.time.note_activity()
        is_meant = form.was_filled_in(reply.answers)
        press = Press("phone", self._table.now, is_final=form.is_final, is_meant=is_meant)
        if phone.guard.admits(press):
            form.do(reply.answers)
        elif form.is_final:
            raise Refusal(_("Have a good look first, then press again."))

    def _check_code(self, phone: _Phone, guess: str) -> None:
        code, address = self._code, phone.line.address
        if code is None:
            raise Refusal(_("Press Phones at the table first."))
        if code.is_spent(address):
            raise Refusal(_("Too many tries. At the table, close Phones and open it again."))
        if not code.admits(guess, address):
            raise Refusal(_("That is not the code on the table's screen."))
        phone.code = code

    def _claim(self, phone: _Phone, seat: Seat) -> None:
        self._core.time.note_activity()
        if seat.has_secrets or seat.id in self.seated:
            phone.claim = Claim(seat, 10 + secrets.randbelow(90), partial(self._decide, phone))
            self._ask_the_table()
        else:
            self._seat(phone, seat)

    def _decide(self, phone: _Phone, is_allowed: bool) -> None:
        claim, phone.claim = phone.claim, None
        if claim and is_allowed:
            self._seat(phone, claim.seat)
        else:
            phone.refusal = _("The table said no.")
        self._ask_the_table()

    def _seat(self, phone: _Phone, seat: Seat) -> None:
        phone.token, phone.code = Seating(self._play).give(seat.id), None
        self._table.sound("yes")
        self._play.show_politely()

    def _ask_the_table(self) -> None:
        """Asks the players about the oldest claim to a seat, and closes a lapsed question."""
        table, code = self._table, self._code
        claims = [each.claim for each in self._phones.values() if each.claim and each.code is code]
        if isinstance(table.screen, Consent) and table.screen.claim not in claims:
            table.back()
        if claims and code and not isinstance(table.screen, Consent):
            table.open(Consent(table, code, claims[0]))
            table.sound("chime")

    def _end_seats(self, play: Play[Any, Any]) -> None:
        for phone in self._phones.values():
            if self._seat_of(phone):
                phone.last_page = self._page(phone)
        Seating(play).release(*self.seated)

    def _page(self, phone: _Phone) -> PhonePage:
        if phone.last_page:
            return phone.last_page
        if phone.is_superseded:
            return pages.opened_elsewhere()
        if not self._is_enabled:
            return pages.switched_off()
        if seat := self._seat_of(phone):
            try:
                return self._game.phone_page(self._play, seat)
            except Exception:
                log.exception("A phone's page failed. The table plays on.")
                return pages.failed()
        if phone.token and self._core.current.play is None:
            return pages.put_aside()
        if phone.code is None or phone.code is not self._code:
            phone.claim = None
            return pages.ask_for_code(partial(self._check_code, phone))
        if phone.claim:
            return pages.await_consent(phone.claim.seat, phone.claim.number)
        return pages.ask_for_seat(self.seats, partial(self._claim, phone))

    def _publish(self, phone: _Phone) -> None:
        seat_id = self._seat_of(phone)
        phone.line.is_seated = seat_id is not None
        seat = next((each for each in self.seats if each.id == seat_id), None)
        message = {
            "page": self._page(phone),
            "seat": seat and {"name": seat.name, "picture": seat.picture, "colour": seat.colour},
            "token": phone.token if seat else None,
            "refusal": phone.refusal,
            "heard": phone.heard,
            "is_last": phone.is_superseded or phone.last_page is not None,
            "language": language(),
            "words": pages.script_words(),
        }
        if message != phone.sent:
            phone.sent = message
            phone.line.send(wire.write(message, self._table.now))


def _are_the_same(these: tuple[object, ...], those: tuple[object, ...]) -> bool:
    """Compares by identity, which is cheap enough for every frame."""
    return len(these) == len(those) and all(a is b for a, b in zip(these, those, strict=True))
