"""Which speaker the settings ask for, which one is missing, and what each is called."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import msgspec

from companion.words import _
from hardware.sound_cards import Kind, SoundCard

AUTOMATIC, NO_SPEAKER = "auto", "none"
SPEAKER_NOTE = "kiosk/speaker"
"""The latest `SpeakerFacts`. It is written only when they change."""


class SpeakerFacts(NamedTuple):
    in_use: SoundCard | None = None
    expected: SoundCard | None = None
    """The chosen speaker, or else the last USB one, since the jack may have nothing in it."""
    is_missing: bool = False
    refusal: tuple[SoundCard, str] | None = None

    def as_note(self) -> object:
        return msgspec.json.decode(msgspec.json.encode(self))

    @classmethod
    def from_note(cls, note: object) -> "SpeakerFacts | None":
        with suppress(msgspec.ValidationError):
            return msgspec.convert(note, cls)
        return None


def ranked(cards: Sequence[SoundCard], choice: str) -> tuple[SoundCard, ...]:
    """The cards to try, in order."""
    if choice == NO_SPEAKER:
        return ()
    return tuple(sorted(cards, key=lambda card: not is_chosen(card, choice)))


def is_chosen(card: SoundCard, choice: str) -> bool:
    return choice in (card.id, card.kind)


def speaker_facts(
    cards: Sequence[SoundCard],
    choice: str,
    in_use: SoundCard | None,
    refusals: Sequence[tuple[SoundCard, str]],
    expected_before: SoundCard | None,
) -> SpeakerFacts:
    if choice == NO_SPEAKER:
        return SpeakerFacts()
    expected, is_missing = None, False
    if not any(card.kind is Kind.SYSTEM for card in cards):
        wanted = Kind.USB if choice == AUTOMATIC else choice
        present = [card for card in cards if is_chosen(card, wanted)]
        known = [expected_before] if expected_before and is_chosen(expected_before, wanted) else []
        expected = next(iter([*present, *known]), None)
        if expected is None and choice != AUTOMATIC:
            expected = SoundCard(choice, Kind(choice) if choice in list(Kind) else Kind.OTHER, "")
        is_missing = expected is not None and not present
    return SpeakerFacts(
        in_use and _lasting(in_use),
        expected and _lasting(expected),
        is_missing,
        next(((_lasting(card), cause) for card, cause in refusals), None),
    )


def speaker_name(card: SoundCard) -> str:
    match card.kind:
        case Kind.USB:
            return f"{_('USB speaker')} ({card.name})" if card.name else _("USB speaker")
        case Kind.HDMI:
            return _("HDMI screen")
        case Kind.JACK:
            return _("Headphone jack")
        case Kind.SYSTEM:
            return _("This computer's speaker")
    return card.name or card.id


def _lasting(card: SoundCard) -> SoundCard:
    """Drops the field that differs at each start, so that storing the card causes no write."""
    return card._replace(plugging=())
