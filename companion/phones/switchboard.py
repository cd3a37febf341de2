"""Seats phones, hands their answers to the game, and sends each its own page.

It runs on the loop's thread; the server reaches it only through `table.later`.
"""

import logging
import secrets
from collections.abc import Callable, Sequence, Set
from functools import partial
from typing import Any

from companion.phones import pages, wire
from companion.phones.handset import Handset
from companion.phones.hooks import Hooks, Report
from companion.phones.languages import choices, first_spoken
from companion.phones.last_game import LastGame
from companion.phones.listening import Listening
from companion.phones.screens import Claim, Consent, Invitation, PhoneScreen
from companion.phones.seating import Code, Seating
from companion.system.requests import Hotspot
from companion.table.core import Core
from companion.table.game import Game
from companion.table.phones import PhonePage, Refusal, Seat
from companion.table.play import Play
from companion.words import _, language, retold, speaking

log = logging.getLogger(__name__)


class Switchboard:
    def __init__(
        self,
        core: Core,
        host: str,
        port: int,
        report: Report | None = None,
        hotspot: Callable[[], Hotspot | None] = lambda: None,
    ) -> None:
        self._core, self.hotspot = core, hotspot
        self._table = table = core.table
        hooks = Hooks(
            hear=lambda line, message: table.later(partial(self.hear, line, message)),
            hang_up=lambda line: table.later(partial(self.hang_up, line)),
            report=report,
        )
        self.listening = Listening(table, host, port, hooks)
        self._serves_metrics = report is not None
        self._phones: dict[wire.Line, Handset] = {}
        self._last_game: LastGame | None = None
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
        phone = self._phones.setdefault(line, Handset(line))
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
        self._follow_the_last_game()
        sources = (table.screen, table.settings, language(), play, self._last_game)
        revision = play.revision if play else None
        if revision != self._revision or not _are_the_same(sources, self._published):
            self._free_seats_that_have_gone()
            self._published, self._revision = sources, play.revision if play else None
            for phone in self._phones.values():
                with speaking(phone.language):
                    self._publish(phone)
        is_wanted = self._serves_metrics or self.is_invited or self._last_game is not None
        self.listening.keep(self._is_enabled and is_wanted)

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

    def _seat_of(self, phone: Handset) -> str | None:
        seating = self._seating
        return seating.seat_of(phone.token) if seating and not phone.is_superseded else None

    def _greet(self, phone: Handset, hello: wire.Hello) -> None:
        phone.token, phone.language = hello.token, first_spoken(hello.languages)
        for other in self._phones.values():
            if other is not phone and other.token and other.token == hello.token:
                other.is_superseded = True
        if hello.code and not self._seat_of(phone):
            self._check_code(phone, hello.code)

    def _answer(self, phone: Handset, reply: wire.Reply) -> None:
        form = wire.forms_on(self._page(phone)).get(reply.form)
        if form is None:
            raise Refusal(_("The game has moved on. Have another look."))
        if not wire.fits(form, reply.answers):
            raise Refusal(_("That choice is not on offer."))
        if self._seat_of(phone):
            self._core.time.note_activity()
        if phone.admits(form, reply.answers, self._table.now):
            form.do(reply.answers)
        elif form.is_final:
            raise Refusal(_("Have a good look first, then press again."))

    def _check_code(self, phone: Handset, guess: str) -> None:
        code, address = self._code, phone.line.address
        if code is None:
            raise Refusal(_("Press Phones at the table first."))
        if code.is_spent(address):
            raise Refusal(_("Too many tries. At the table, close Phones and open it again."))
        if not code.admits(guess, address):
            raise Refusal(_("That is not the code on the table's screen."))
        phone.code = code

    def _claim(self, phone: Handset, seat: Seat) -> None:
        self._core.time.note_activity()
        if seat.has_secrets or seat.id in self.seated:
            phone.claim = Claim(seat, 10 + secrets.randbelow(90), partial(self._decide, phone))
            self._ask_the_table()
        else:
            self._seat(phone, seat)

    def _claim_again(self, phone: Handset, seat: Seat) -> None:
        """The last game's token stands in for the code, but not for the table's consent."""
        if seat.has_secrets and self._code is None:
            raise Refusal(_("Press Phones at the table first."))
        phone.code = self._code
        self._claim(phone, seat)

    def _leave(self, phone: Handset, seat: str) -> None:
        phone.token = ""
        self.release(seat)

    def _decide(self, phone: Handset, is_allowed: bool) -> None:
        claim, phone.claim = phone.claim, None
        if claim and is_allowed:
            self._seat(phone, claim.seat)
        else:
            phone.refusal = _("The table said no.")
        self._ask_the_table()

    def _seat(self, phone: Handset, seat: Seat) -> None:
        phone.token = Seating(self._play).give(seat.id)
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

    def _free_seats_that_have_gone(self) -> None:
        """Whoever joins later in the same colour must not find a phone in their seat."""
        if self.seated and (gone := self.seated - {seat.id for seat in self.seats}):
            Seating(self._play).release(*gone)

    def _follow_the_last_game(self) -> None:
        play, last, now = self._core.current.play, self._last_game, self._table.now
        if play and play.is_over and self.seated:
            if last is None or last.play is not play:
                self._last_game = LastGame(self._game, play)
        elif last and last.left_at is None:
            last.left_at = now
            if last.play is play:  # Its end was undone.
                self._last_game = None
            elif play and play.game.name == last.game.name and self.is_offered:
                Seating(play).open()
        elif last and last.has_lapsed(now):
            for phone in self._phones.values():
                if seat := last.seat_of(phone.token):
                    with speaking(phone.language):
                        phone.last_page = _game_page(last.game, last.play, seat.id)
            self._last_game = None

    def _page(self, phone: Handset) -> PhonePage:
        if phone.last_page:
            return phone.last_page
        if phone.is_superseded:
            return pages.opened_elsewhere()
        if not self._is_enabled:
            return pages.switched_off()
        if seat := self._seat_of(phone):
            page = _game_page(self._game, self._play, seat)
            leave = partial(self._leave, phone, seat)
            return page if self._play.is_over else pages.with_a_way_out(page, leave)
        if phone.code is not None and phone.code is self._code:
            if claim := phone.claim:
                asked = next((each for each in self.seats if each.id == claim.seat.id), claim.seat)
                return pages.await_consent(asked, claim.number)
            return pages.ask_for_seat(self.seats, self.seated, partial(self._claim, phone))
        phone.claim = None
        if self._last_game and (old_seat := self._last_game.seat_of(phone.token)):
            return self._page_of_the_last_game(phone, self._last_game, old_seat.id)
        if phone.token and self._core.current.play is None:
            return pages.put_aside()
        return pages.ask_for_code(partial(self._check_code, phone))

    def _page_of_the_last_game(self, phone: Handset, last: LastGame, seat_id: str) -> PhonePage:
        page = _game_page(last.game, last.play, seat_id)
        seat = next((each for each in self.seats if each.id == seat_id), None)
        if seat is None or not self.is_invited or seat_id in self.seated:
            return page
        return pages.with_the_same_seat(page, seat, partial(self._claim_again, phone))

    def _publish(self, phone: Handset) -> None:
        seat_id, page = self._seat_of(phone), self._page(phone)
        phone.line.is_seated = seat_id is not None
        seat = next((each for each in self.seats if each.id == seat_id), None)
        if seat is None and self._last_game:
            seat = self._last_game.seat_of(phone.token)
        message = {
            "page": page,
            "seat": seat and {"name": seat.name, "picture": seat.picture, "colour": seat.colour},
            "token": phone.token if seat else None,
            "refusal": retold(phone.refusal),
            "heard": phone.heard,
            "is_last": phone.is_superseded or phone.last_page is not None,
            "language": language(),
            "languages": choices(),
            "words": pages.script_words(),
        }
        if message != phone.sent:
            phone.sent = message
            phone.note_forms(page, self._table.now)
            phone.line.send(wire.write(message, self._table.now))


def _game_page(game: Game[Any, Any], play: Play[Any, Any], seat: str) -> PhonePage:
    try:
        return game.phone_page(play, seat)
    except Exception:
        log.exception("A phone's page failed. The table plays on.")
        return pages.failed()


def _are_the_same(these: tuple[object, ...], those: tuple[object, ...]) -> bool:
    """Compares by identity, which is cheap enough for every frame."""
    return len(these) == len(those) and all(a is b for a, b in zip(these, those, strict=True))
