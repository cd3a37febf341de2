"""Staff choose where the sound goes, and hear a test there."""

from collections.abc import Sequence
from functools import partial

from companion.kiosk.kiosk import Kiosk
from companion.kiosk.speaker_watch import SpeakerWatch
from companion.kiosk.speakers import AUTOMATIC, NO_SPEAKER, is_chosen, speaker_name
from companion.kiosk.staff.base import StaffCards
from companion.table.screens.choice import Option
from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.layout import corner
from companion.ui.scene import Drawing, Scene
from companion.words import N_, _
from hardware.sound_cards import Kind, SoundCard

_LOOKS = {
    Kind.USB: (N_("USB"), "kiosk/speaker"),
    Kind.HDMI: (N_("HDMI"), "kiosk/screen"),
    Kind.JACK: (N_("Jack"), "kiosk/jack"),
    Kind.OTHER: (N_("Sound card"), "icons/sound-on"),
}


class SpeakerChoice(StaffCards):
    def __init__(self, kiosk: Kiosk, watch: SpeakerWatch) -> None:
        super().__init__(kiosk)
        self._watch = watch
        self._has_tested = False

    def question(self) -> str:
        if not self.table.own_settings.sound:
            return _("Quiet mode is on")
        return _("Choose a speaker, and listen")

    def options(self) -> Sequence[Option]:
        choice = self.table.own_settings.speaker
        cards = [card for card in self._watch.cards if card.kind in _LOOKS]
        chosen = next((card for card in cards if is_chosen(card, choice)), None)
        is_off = choice == NO_SPEAKER
        automatic = _marked("icons/sparkle", is_ticked=not chosen and not is_off)
        buzzer = _marked("kiosk/buzzer", is_off, is_sounding=not self._watch.facts.in_use)
        return [
            Option(_("Automatic"), automatic, partial(self._try, AUTOMATIC)),
            *(self._option(card, cards, card == chosen) for card in cards),
            Option(_("Buzzer"), buzzer, partial(self._try, NO_SPEAKER), caption=_("Buzzer only")),
        ]

    def speech(self) -> Sequence[str]:
        return [_("Which game shall we play?")] if self._has_tested else []

    def _option(self, card: SoundCard, cards: Sequence[SoundCard], is_ticked: bool) -> Option:
        word, picture = _LOOKS[card.kind]
        label = _(word)
        caption = label if card.kind is Kind.OTHER else speaker_name(card._replace(name=""))
        alike = [each for each in cards if each.kind is card.kind]
        if len(alike) > 1:
            label, caption = (f"{words} {alike.index(card) + 1}" for words in (label, caption))
        in_use = self._watch.facts.in_use
        drawing = _marked(picture, is_ticked, in_use is not None and in_use.id == card.id)
        return Option(label, drawing, partial(self._try, card.id), caption=caption)

    def _try(self, choice: str) -> None:
        self._watch.choose(choice)
        self._has_tested = True
        self.table.sound("chime")
        self.table.repeat()


def _marked(picture: str, is_ticked: bool, is_sounding: bool = False) -> Drawing:
    """Adds a tick to the chosen speaker's picture, and musical notes to the one in use."""

    def drawing(scene: Scene, box: Box) -> None:
        size = min(box.width, box.height)
        square, mark = Box.around(box.centre, size), size * 0.36
        scene.picture(picture, square.inset(size * 0.06))
        if is_sounding:
            scene.picture("kiosk/notes", corner(square, mark, left=0, top=0))
        if is_ticked:
            badge = corner(square, mark, right=0, bottom=0)
            scene.plate(badge, palette.WHITE, radius=mark, outline=palette.INK, thickness=2)
            scene.picture("icons/yes", badge.inset(mark / 8))

    return drawing
