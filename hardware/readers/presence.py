"""Turns a stream of polls, each of which sees one tag at most, into arrivals and departures."""

from hardware.readers.events import PhoneSeen, ReaderEvent, TagArrived, TagLeft, TagsPiled

GONE_SECONDS = 0.5
# A phone is held in a hand, and answers in fits and starts.
PHONE_GONE_SECONDS = 2.0
# A new tag seen this often, with no sign of the last one, has replaced it.
SWAP_SIGHTINGS = 3
# This many different tags in a row count as a pile, even if none has repeated yet.
PILE_TURNS = 3


def is_phone(uid: str) -> bool:
    """Whether the UID is random, as a phone's is: four bytes that start with 08 (ISO 14443-3)."""
    return len(uid) == 8 and uid.startswith("08")


class _Nearby:
    """The tags seen lately. Absence counts from the first miss, so a pause in polling adds none."""

    def __init__(self, gone_seconds: float) -> None:
        self._gone_seconds = gone_seconds
        self.missed_since: dict[str, float | None] = {}

    def observe(self, seen: str | None, at: float) -> None:
        self.missed_since = {
            name: at if since is None else since
            for name, since in self.missed_since.items()
            if since is None or at - since < self._gone_seconds
        }
        if seen is not None:
            self.missed_since[seen] = None

    def forget_misses(self) -> None:
        self.missed_since = dict.fromkeys(self.missed_since)

    def __contains__(self, name: str) -> bool:
        return name in self.missed_since

    def __len__(self) -> int:
        return len(self.missed_since)


class Presence:
    """At most one tag is on the reader: each TagArrived gets its TagLeft before the next."""

    def __init__(self) -> None:
        self._tags = _Nearby(GONE_SECONDS)
        self._phone = _Nearby(PHONE_GONE_SECONDS)
        self._arrived: str | None = None
        self._latest: str | None = None
        self._sightings = 0
        self._turns = 0
        self._piled = False

    def observe(self, uid: str | None, at: float) -> list[ReaderEvent]:
        """Take in the result of one good poll."""
        phone = uid is not None and is_phone(uid)
        events = self._observe_tag(None if phone else uid, at)
        if phone and not self._phone:
            events.append(PhoneSeen(at))
        self._phone.observe("phone" if phone else None, at)
        return events

    def interrupt(self) -> None:
        """Call it when the reader fails, so that the outage does not count as a tag's absence."""
        self._tags.forget_misses()
        self._phone.forget_misses()

    def _observe_tag(self, uid: str | None, at: float) -> list[ReaderEvent]:
        taking_turns = uid is not None and self._count_sighting(uid)
        self._tags.observe(uid, at)
        alone = len(self._tags) <= 1
        if alone:
            self._piled, self._turns = False, 0
        elif self._piled:
            return []
        elif taking_turns:
            self._piled = True
            return [TagsPiled(at)]

        is_new = uid not in (None, self._arrived) and (alone or self._sightings >= SWAP_SIGHTINGS)
        events: list[ReaderEvent] = []
        if self._arrived is not None and (is_new or self._arrived not in self._tags):
            events.append(TagLeft(self._arrived, at))
            self._arrived = None
        if is_new and uid is not None:
            events.append(TagArrived(uid, at))
            self._arrived = uid
        return events

    def _count_sighting(self, uid: str) -> bool:
        """Whether this sighting shows tags answering in turns."""
        if uid == self._latest:
            self._sightings += 1
            return False
        self._turns = self._turns + 1 if self._sightings < SWAP_SIGHTINGS else 1
        self._latest, self._sightings = uid, 1
        return uid in self._tags or self._turns >= PILE_TURNS
