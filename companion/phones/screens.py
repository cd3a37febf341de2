"""The table's side of joining: the QR code, the table's consent, and the way back to the panel."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol
from urllib.parse import urlsplit

from companion.phones.listening import Listening
from companion.phones.qr import draw_qr, wifi_code
from companion.phones.seating import Code
from companion.system.requests import HOTSPOT_ADDRESS, Hotspot
from companion.table.phones import Phones, Seat
from companion.table.screen import Action, Screen
from companion.table.screens.choice import Choice, Option
from companion.table.screens.wifi_details import draw_wifi_details
from companion.table.table import Table
from companion.ui import palette, type_scale
from companion.ui.geometry import STAGE, Box
from companion.ui.layout import corner, inside, right_of
from companion.ui.scene import Scene, draw
from companion.ui.widgets import card, numeral, story
from companion.words import _
from hardware.keys import FIVE_KEYS, Key

_LOOK_AGAIN_SECONDS = 2.0


class SeatsAndServer(Phones, Protocol):
    """What these screens need of the switchboard."""

    listening: Listening
    hotspot: Callable[[], Hotspot | None]

    @property
    def seats(self) -> Sequence[Seat]: ...

    def release(self, seat: str) -> None: ...


@dataclass(frozen=True, eq=False)
class Claim:
    seat: Seat
    number: int
    """Both the phone and the table show this, so that players can tell which phone is asking."""
    decide: Callable[[bool], None]


class PhoneScreen(Screen):
    """A screen for joining. The joining code works only while one of these is showing."""

    def __init__(self, table: Table, code: Code) -> None:
        super().__init__(table)
        self.code = code


class Invitation(PhoneScreen):
    """Shows the table's code. With a hotspot, a page with the Wi-Fi's code comes first."""

    def __init__(self, table: Table, phones: SeatsAndServer, code: Code) -> None:
        super().__init__(table, code)
        self._phones = phones
        self._network = 0
        self._is_past_wifi = False
        self._found: tuple[object, list[str]] = (None, [])

    @property
    def link(self) -> str | None:
        """The address in the QR code. Browsers leave the digits after # out of requests."""
        return f"{self._url}/#{self.code.digits}" if self._urls else None

    def actions(self) -> Mapping[Key, Action]:
        actions = {Key.MOON: Action(_("Done"), "icons/yes", self.table.back)}
        if self._wifi_to_show:
            return actions | {Key.LEAF: Action(_("Next"), "icons/next", self._turn_page)}
        if self._hotspot:
            actions[Key.HEART] = Action(_("Wi-Fi"), "icons/wifi", self._turn_page)
        if self._phones.seated:
            actions[Key.STAR] = Action(_("Use keys"), "icons/press", self._ask_who_leaves)
        if len(self._urls) > 1:
            actions[Key.CLOUD] = Action(_("Other address"), "icons/again", self._next_network)
        return actions

    def draw(self, scene: Scene) -> None:
        link = self.link
        if link is None:
            cause = self._phones.listening.fault or _("This table is not on a network.")
            words = _("{cause} You can play on with the keys.").format(cause=cause)
            story(scene, "table/no-phone", _("No phones just now"), words)
            return
        if hotspot := self._wifi_to_show:
            _draw_wifi(scene, hotspot)
            return
        advice, rest = _code_and_page(scene, link, _("Scan to take a seat")).split_top(46)
        if self._hotspot:
            words = _("No page? Switch mobile data off. No camera? Type these in.")
        else:
            words = _("Join the table's Wi-Fi first. No camera? Type these in.")
        scene.text(words, advice, type_scale.SMALL)
        address, rest = rest.split_top(32)
        scene.text(self._url, address, type_scale.PROSE, palette.DEEP_BLUE)
        digits, seats = rest.split_top(66)
        for digit, box in zip(
            self.code.digits, digits.inset(0, 6).centred_row(6, 46, 6), strict=True
        ):
            scene.plate(box, palette.WHITE, radius=12, outline=palette.INK)
            scene.text(digit, box.inset(2), type_scale.DISPLAY)
        self._draw_seats(scene, seats.inset(0, 6))

    def _draw_seats(self, scene: Scene, row: Box) -> None:
        seats, seated, connected = self._phones.seats, self._phones.seated, self._phones.connected
        for seat, box in zip(seats, row.centred_row(len(seats), 76, 6), strict=True):
            head = inside(box, top=2, height=box.width)
            scene.plate(head, seat.colour, radius=head.width, outline=palette.INK)
            scene.picture(seat.picture, head.inset(7))
            sign = Box.around((box.centre[0], box.bottom - 20), 42)
            fill, picture = palette.WHITE, "icons/press"
            if seat.id in connected:
                fill, picture = palette.MINT, "icons/phone"
            elif seat.id in seated:
                fill, picture = palette.PINK, "icons/warning"
            scene.plate(sign, fill, radius=sign.width, outline=palette.INK, thickness=2)
            scene.picture(picture, sign.inset(6))

    @property
    def _urls(self) -> list[str]:
        moment = (self.age // _LOOK_AGAIN_SECONDS, self._phones.listening.port)
        if moment != self._found[0]:
            self._found = (moment, self._phones.listening.urls())
        return self._found[1]

    @property
    def _url(self) -> str:
        return self._urls[self._network % len(self._urls)]

    @property
    def _hotspot(self) -> Hotspot | None:
        """The hotspot, if the address on show is on it."""
        is_on_it = self._urls and urlsplit(self._url).hostname == HOTSPOT_ADDRESS
        return self._phones.hotspot() if is_on_it else None

    @property
    def _wifi_to_show(self) -> Hotspot | None:
        return None if self._is_past_wifi else self._hotspot

    def _turn_page(self) -> None:
        self._is_past_wifi = not self._is_past_wifi

    def _next_network(self) -> None:
        self._network += 1

    def _ask_who_leaves(self) -> None:
        self.table.open(BackToKeys(self.table, self._phones))


def _code_and_page(scene: Scene, code: str, heading: str) -> Box:
    """Draws a QR code with a page beside it, and returns the room under the page's heading."""
    scene.backdrop("table/backdrop")
    square = corner(STAGE, 328, left=20, bottom=20)
    card(scene, square)
    draw_qr(scene, square.inset(6), code)
    page = right_of(square, gap=16, width=416)
    card(scene, page, palette.PAPER)
    top, rest = page.inset(16, 10).split_top(46)
    scene.text(heading, top, type_scale.HEADING, palette.BERRY)
    return rest


def _draw_wifi(scene: Scene, hotspot: Hotspot) -> None:
    code = wifi_code(hotspot.name, hotspot.password)
    details, rest = _code_and_page(scene, code, _("First, scan to join the Wi-Fi")).split_top(124)
    draw_wifi_details(scene, details.inset(0, 4), hotspot.name, hotspot.password)
    picture, advice = rest.inset(0, 6).split_left(96)
    scene.picture("icons/phone", picture.inset(0, 12))
    words = _("It has no internet. If your phone asks, stay connected. Then press Next.")
    scene.text(words, advice, type_scale.PROSE)


class Consent(PhoneScreen):
    deaf_seconds = 0.4

    def __init__(self, table: Table, code: Code, claim: Claim) -> None:
        super().__init__(table, code)
        self.claim = claim

    def actions(self) -> Mapping[Key, Action]:
        return {
            Key.STAR: Action(_("No"), "icons/no", partial(self.claim.decide, False)),
            Key.LEAF: Action(_("Yes"), "icons/phone", partial(self.claim.decide, True)),
        }

    def menu_action(self) -> Action | None:
        return Action(_("Back"), "icons/back", partial(self.claim.decide, False))

    def draw(self, scene: Scene) -> None:
        name, number = self.claim.seat.name, self.claim.number
        heading = _("{name}, is this your phone?").format(name=name)
        words = _("Say yes only if your phone shows {number}. It will see your secrets.")
        story(scene, self._draw_phone, heading, words.format(number=number))

    def _draw_phone(self, scene: Scene, box: Box) -> None:
        case = Box.around(box.centre, 176, box.height)
        scene.plate(case, palette.INK, radius=28)
        glass = case.inset(10, 18)
        scene.plate(glass, self.claim.seat.colour, radius=16)
        above, below = glass.inset(10).split_top(150)
        scene.picture(self.claim.seat.picture, above)
        draw(scene, numeral(str(self.claim.number)), below.inset(0, 6))


class BackToKeys(Choice):
    def __init__(self, table: Table, phones: SeatsAndServer) -> None:
        super().__init__(table)
        self._phones = phones

    def question(self) -> str:
        return _("Who goes back to the keys?")

    def speech(self) -> tuple[str, ...]:
        return ()

    def actions(self) -> Mapping[Key, Action]:
        return {
            key: Option(seat.name, seat.picture, partial(self._release, seat.id))
            for key, seat in zip(FIVE_KEYS, self._phones.seats, strict=False)
            if seat.id in self._phones.seated
        }

    def _release(self, seat: str) -> None:
        self._phones.release(seat)
        self.table.back()
