"""What lies on a simulated reader, whatever its chip."""

import random
import threading

from hardware.readers.reader import UID_SIZES


class TagField:
    """Tags and a phone over an antenna. Safe to change while another thread polls."""

    def __init__(self) -> None:
        self._field_lock = threading.Lock()
        self._tags: list[bytes] = []
        self._phone = False
        self._phone_uids = random.Random(0)
        self._miss_every: int | None = None
        self._polls = 0
        self._turn = 0

    def lay(self, uid: str) -> None:
        """Put a tag on the reader. Piled tags answer in turns."""
        tag = _parse(uid)
        with self._field_lock:
            if tag not in self._tags:
                self._tags.append(tag)

    def lift(self, uid: str | None = None) -> None:
        """Take one tag off, or everything, the phone included."""
        with self._field_lock:
            if uid is None:
                self._tags, self._phone = [], False
            else:
                lifted = _parse(uid)
                self._tags = [tag for tag in self._tags if tag != lifted]

    def lay_phone(self) -> None:
        """Put down a phone, which makes up a new UID for every poll."""
        with self._field_lock:
            self._phone = True

    def miss_polls(self, every: int | None) -> None:
        """Make one poll in `every` find nothing. None ends the fault."""
        with self._field_lock:
            self._miss_every, self._polls = every, 0

    def answer_poll(self) -> bytes | None:
        """The UID that wins this poll."""
        with self._field_lock:
            self._polls += 1
            answers = list(self._tags)
            if self._phone:
                answers.append(b"\x08" + self._phone_uids.randbytes(3))
            if not answers or (self._miss_every and self._polls % self._miss_every == 0):
                return None
            self._turn += 1
            return answers[self._turn % len(answers)]


def _parse(uid: str) -> bytes:
    try:
        tag = bytes.fromhex(uid)
    except ValueError:
        tag = b""
    if len(tag) not in UID_SIZES:
        raise ValueError(f"A UID is 4, 7 or 10 bytes in hex, not {uid!r}.")
    return tag
