"""Sends the sound to the right speaker as speakers come and go. It adds no wake-up of its own."""

from collections.abc import Callable, Sequence
from typing import Protocol

from companion.kiosk.speakers import SPEAKER_NOTE, SpeakerFacts, ranked, speaker_facts
from companion.table.core import Core
from companion.ui.dozing_speaker import Route
from hardware.sound_cards import SoundCard

# This is less than the idle loop's one-second step, so that every idle step checks.
_LOOK_SECONDS = 0.5
_RETRY_SECONDS = 2.0
_UNASKED_RETRIES = 3


class RoutedSpeaker(Protocol):
    route: Route

    def use(self, cards: Sequence[SoundCard]) -> None: ...

    def retry(self) -> None: ...

    def stay_awake(self) -> None: ...


class SpeakerWatch:
    def __init__(
        self, core: Core, speaker: RoutedSpeaker, find: Callable[[], Sequence[SoundCard]]
    ) -> None:
        self._core, table = core, core.table
        self._table, self._speaker, self._find = table, speaker, find
        self.cards = find()
        self.facts = SpeakerFacts.from_note(table.store.recall(SPEAKER_NOTE)) or SpeakerFacts()
        self._ranked: Sequence[SoundCard] = ()
        self._looked_at = self._tried_at = table.now
        self._retries_left = 0
        self._heard_on = self._route()

    def follow(self) -> None:
        """Checks for speakers that have come or gone. Call it at each step of the loop."""
        table = self._table
        if table.now < self._looked_at + _LOOK_SECONDS:
            return
        self._looked_at, self.cards = table.now, self._find()
        before, card = (self.facts, self._heard_on), self._route()
        if card and card != self._heard_on:
            table.repeat()
        self._heard_on = card
        if (self.facts, card) != before:
            table.later(lambda: None)  # Wakes the loop, so that the change is drawn at once.
        if table.is_silent:
            return
        if card is None:
            self._retry_if_due()
        elif table.game and self._core.next_alarm():
            self._speaker.stay_awake()  # What a countdown plays must not wait for the device.

    def choose(self, choice: str) -> None:
        """Stores staff's choice, and stops reporting an earlier speaker as missing."""
        self._table.choose("table.speaker", choice)
        self.facts = self.facts._replace(expected=None)
        self._heard_on = self._route()

    def _route(self) -> SoundCard | None:
        choice = self._table.own_settings.speaker
        if (cards := ranked(self.cards, choice)) != self._ranked:
            self._ranked, self._tried_at = cards, self._table.now
            self._retries_left = _UNASKED_RETRIES
            self._speaker.use(cards)
        card, refusals = self._speaker.route
        self.facts = speaker_facts(
            self.cards, choice, card, [*refusals.items()], self.facts.expected
        )
        self._table.store.remember(SPEAKER_NOTE, self.facts.as_note())
        return card

    def _retry_if_due(self) -> None:
        """Retries the speaker. ALSA logs each failure, so later tries wait until someone plays."""
        table = self._table
        is_wanted = self._retries_left > 0 or table.active_at > self._tried_at
        if self._ranked and is_wanted and table.now >= self._tried_at + _RETRY_SECONDS:
            self._tried_at, self._retries_left = table.now, self._retries_left - 1
            self._speaker.retry()
