"""A USB reader such as the ACR122U, through pyscard and the system's PC/SC service."""

import re
import threading
from typing import Any

from hardware.readers.reader import UID_SIZES, ReaderError

_GET_UID = [0xFF, 0xCA, 0x00, 0x00, 0x00]
_DONE = [0x90, 0x00]
# A reader gives any contactless card an ATR that starts like this (PC/SC part 3).
_CONTACTLESS = re.compile(rb"\x3b[\x80-\x8f]\x80\x01")


class PcscReader:
    """Watches every slot whose name holds `name`, in any letter case.

    PC/SC lists each slot as a reader, and the one for tags need not come first.
    """

    def __init__(self, name: str = "") -> None:
        self._name = name
        self._session: _Session | None = None

    def load(self) -> None:
        import smartcard.scard  # noqa: F401

    def open(self) -> None:
        self.close()
        try:
            from smartcard import scard
        except ImportError as error:
            raise ReaderError(f"pyscard cannot be loaded: {error}.") from error
        self._session = _Session(scard, self._name)

    def poll(self) -> str | None:
        session = self._session
        if session is None:
            raise ReaderError("The PC/SC reader is not open.")
        return session.poll()

    def close(self) -> None:
        session, self._session = self._session, None
        if session is not None:
            session.close()


class _Session:
    """One connection to the service, and to each tag for as long as that answers."""

    def __init__(self, scard: Any, name: str) -> None:
        self._scard = scard
        self._tags: dict[str, tuple[int, int]] = {}
        self._other_cards: set[tuple[str, bytes]] = set()
        self._busy = threading.Lock()
        self._is_closed = False
        result, self._context = scard.SCardEstablishContext(scard.SCARD_SCOPE_USER)
        self._check(result)
        try:
            self._slots = self._find_slots(name)
        except ReaderError:
            self.close()
            raise

    def poll(self) -> str | None:
        try:
            with self._busy:
                cards = self._cards()
                for slot in self._tags.keys() - cards.keys():
                    self._let_go(slot)
                self._other_cards &= set(cards.items())
                return next(filter(None, map(self._ask, cards, cards.values())), None)
        finally:
            if self._is_closed:
                self.close()

    def close(self) -> None:
        """Releases the context, or leaves that to a poll in progress so as not to wait for it."""
        self._is_closed = True
        if self._busy.acquire(blocking=False):
            context, self._context = self._context, None
            if context is not None:
                self._scard.SCardReleaseContext(context)
            self._busy.release()

    def _find_slots(self, name: str) -> list[str]:
        result, found = self._scard.SCardListReaders(self._context, [])
        if result != self._scard.SCARD_E_NO_READERS_AVAILABLE:
            self._check(result)
        if not found:
            raise ReaderError("No PC/SC reader is plugged in.")
        if slots := [str(slot) for slot in found if name.casefold() in slot.casefold()]:
            return slots
        raise ReaderError(f'No PC/SC reader is called "{name}". Found: {", ".join(found)}.')

    def _cards(self) -> dict[str, bytes]:
        """The ATR in each slot that holds a card."""
        scard = self._scard
        asked = [(slot, scard.SCARD_STATE_UNAWARE) for slot in self._slots]
        result, states = scard.SCardGetStatusChange(self._context, 0, asked)
        self._check(result)
        dead = scard.SCARD_STATE_UNKNOWN | scard.SCARD_STATE_UNAVAILABLE
        if all(state & dead for _slot, state, _atr in states):
            raise ReaderError(f"{self._slots[0]} has stopped answering.")
        present = scard.SCARD_STATE_PRESENT
        return {slot: bytes(atr) for slot, state, atr in states if state & present}

    def _ask(self, slot: str, atr: bytes) -> str | None:
        """Reads a slot's UID. A SAM or contact card is asked once; its refusal is no fault."""
        if (slot, atr) in self._other_cards:
            return None
        is_for_tags = len(self._slots) == 1 or slot in self._tags or _CONTACTLESS.match(atr)
        try:
            uid = self._read_uid(slot)
        except ReaderError:
            if is_for_tags:
                raise
            uid = None
        if uid is None:
            self._let_go(slot)
            if not is_for_tags:
                self._other_cards.add((slot, atr))
        return uid

    def _let_go(self, slot: str) -> None:
        if tag := self._tags.pop(slot, None):
            self._scard.SCardDisconnect(tag[0], self._scard.SCARD_LEAVE_CARD)

    def _read_uid(self, slot: str) -> str | None:
        scard = self._scard
        if slot not in self._tags:
            protocols = scard.SCARD_PROTOCOL_T0 | scard.SCARD_PROTOCOL_T1
            result, handle, protocol = scard.SCardConnect(
                self._context, slot, scard.SCARD_SHARE_SHARED, protocols
            )
            if self._is_lost(result):
                return None
            self._tags[slot] = handle, protocol
        result, answer = scard.SCardTransmit(*self._tags[slot], _GET_UID)
        if self._is_lost(result) or answer[-2:] != _DONE or len(answer) - 2 not in UID_SIZES:
            return None
        return bytes(answer[:-2]).hex().upper()

    def _is_lost(self, result: int) -> bool:
        """Whether the result only means that the tag was lifted. Other errors are raised."""
        scard = self._scard
        if result in (
            scard.SCARD_E_NO_SMARTCARD,
            scard.SCARD_E_NOT_TRANSACTED,
            scard.SCARD_E_PROTO_MISMATCH,
            scard.SCARD_W_REMOVED_CARD,
            scard.SCARD_W_RESET_CARD,
            scard.SCARD_W_UNPOWERED_CARD,
            scard.SCARD_W_UNRESPONSIVE_CARD,
        ):
            return True
        self._check(result)
        return False

    def _check(self, result: int) -> None:
        scard = self._scard
        if result in (scard.SCARD_E_NO_SERVICE, scard.SCARD_E_SERVICE_STOPPED):
            raise ReaderError("The PC/SC service is not running. Install and start pcscd.")
        if result == scard.SCARD_W_SECURITY_VIOLATION:
            raise ReaderError("pcscd refuses this user. Allow it with a polkit rule.")
        if result != scard.SCARD_S_SUCCESS:
            raise ReaderError(f"The PC/SC reader failed: {scard.SCardGetErrorMessage(result)}")
