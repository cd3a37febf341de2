"""An MFRC522's registers behind spidev's interface, for the real pi-rc522 to talk to."""

from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from enum import IntEnum

from hardware.sim.field import TagField
from hardware.sim.type_a import TypeATag, crc_a

_BYTE_SECONDS = 8 / 1_000_000
_ANSWER_SECONDS = 0.0005
_TAG_WAKE_SECONDS = 0.005
_CARRIER_HERTZ = 13_560_000


class _Register(IntEnum):
    COMMAND = 0x01
    COM_IRQ = 0x04
    DIV_IRQ = 0x05
    ERROR = 0x06
    FIFO_DATA = 0x09
    FIFO_LEVEL = 0x0A
    BIT_FRAMING = 0x0D
    MODE = 0x11
    TX_CONTROL = 0x14
    TX_ASK = 0x15
    CRC_HIGH = 0x21
    CRC_LOW = 0x22
    TIMER_MODE = 0x2A
    TIMER_PRESCALER = 0x2B
    TIMER_RELOAD_HIGH = 0x2C
    TIMER_RELOAD_LOW = 0x2D


_AT_RESET = {
    _Register.COMMAND: 0x20,
    _Register.COM_IRQ: 0x14,
    _Register.MODE: 0x3F,
    _Register.TX_CONTROL: 0x80,
}
_CALCULATE_CRC, _TRANSCEIVE, _SOFT_RESET = 0x03, 0x0C, 0x0F
_CRC_PRESETS = (0x0000, 0x6363, 0xA671, 0xFFFF)
_SENT_IRQ, _RECEIVED_IRQ, _ERROR_IRQ, _TIMER_IRQ, _CRC_IRQ = 0x40, 0x20, 0x02, 0x01, 0x04
_COLLISION = 0x08
_BOTH_DRIVERS, _FULL_MODULATION, _TOP_BIT = 0x03, 0x40, 0x80


class Rc522Emulator(TagField):
    """Its time passes only with bus traffic and `sleep`. Switching the field on is one poll."""

    max_speed_hz = 0

    def __init__(self) -> None:
        super().__init__()
        self.transfers = 0
        self._now = 0.0
        self._is_plugged_in, self._is_silent, self._collides = True, False, False
        self._damage: deque[Callable[[bytes], bytes]] = deque()
        self._reset()

    def sleep(self, seconds: float) -> None:
        self._now += seconds

    def unplug(self) -> None:
        """Cut the chip's power, so that it forgets its set-up and reads as zeros."""
        self._is_plugged_in = False
        self._reset()

    def plug_in(self) -> None:
        self._is_plugged_in = True

    def silence(self, silent: bool = True) -> None:
        """Let the data wire float high."""
        self._is_silent = silent

    def collide(self, collides: bool = True) -> None:
        """Let the answer be drowned by a second tag that speaks at the same moment."""
        self._collides = collides

    def send_bad_checksum(self) -> None:
        """Damage one coming UID."""
        self._damage.append(lambda frame: frame[:-1] + bytes([frame[-1] ^ 0xFF]))

    def send_half_frame(self) -> None:
        """Cut one coming UID short."""
        self._damage.append(lambda frame: frame[: len(frame) // 2])

    @property
    def is_field_on(self) -> bool:
        return self._registers[_Register.TX_CONTROL] & _BOTH_DRIVERS == _BOTH_DRIVERS

    def open(self, bus: int, device: int) -> None:
        if (bus, device) != (0, 0):
            raise FileNotFoundError(f"/dev/spidev{bus}.{device}")

    def close(self) -> None:
        """Does nothing, since a real chip cannot tell that the bus was closed."""

    def xfer2(self, sent: Sequence[int]) -> list[int]:
        """An address byte is a read flag, six bits of register and a zero."""
        self.transfers += 1
        self._now += len(sent) * _BYTE_SECONDS
        if self._is_silent or not self._is_plugged_in:
            return [0xFF if self._is_silent else 0x00] * len(sent)
        self._catch_up()
        if sent[0] & _TOP_BIT:
            return [0, *(self._read(address >> 1 & 0x3F) for address in sent[:-1])]
        for value in sent[1:]:
            self._write(sent[0] >> 1 & 0x3F, value & 0xFF)
        return [0] * len(sent)

    def _reset(self) -> None:
        self._registers: dict[int, int] = defaultdict(int, _AT_RESET.items())
        self._fifo: deque[int] = deque()
        self._tag: TypeATag | None = None
        self._tag_wakes_at = 0.0
        self._awaited: tuple[float, bytes | None] | None = None

    def _read(self, register: int) -> int:
        if register == _Register.FIFO_DATA:
            return self._fifo.popleft() if self._fifo else 0
        if register == _Register.FIFO_LEVEL:
            return len(self._fifo)
        return self._registers[register]

    def _write(self, register: int, value: int) -> None:
        registers = self._registers
        match register:
            case _Register.COM_IRQ | _Register.DIV_IRQ:
                marked = value & ~_TOP_BIT
                old = registers[register]
                registers[register] = old | marked if value & _TOP_BIT else old & ~marked
            case _Register.FIFO_DATA:
                self._fifo.append(value)
            case _Register.FIFO_LEVEL:
                if value & _TOP_BIT:
                    self._fifo.clear()
            case _Register.COMMAND:
                registers[register], self._awaited = value, None
                self._start(value & 0x0F)
            case _Register.BIT_FRAMING:
                registers[register] = value
                if value & _TOP_BIT and registers[_Register.COMMAND] & 0x0F == _TRANSCEIVE:
                    self._transmit(last_bits=value & 0x07 or 8)
            case _Register.TX_CONTROL:
                was_on, registers[register] = self.is_field_on, value
                if self.is_field_on != was_on:
                    self._tag, self._tag_wakes_at = None, self._now + _TAG_WAKE_SECONDS
            case _:
                registers[register] = value

    def _start(self, command: int) -> None:
        if command == _SOFT_RESET:
            self._reset()
        elif command == _CALCULATE_CRC:
            preset = _CRC_PRESETS[self._registers[_Register.MODE] & 0x03]
            low, high = crc_a(self._drain_fifo(), preset)
            self._registers[_Register.CRC_LOW], self._registers[_Register.CRC_HIGH] = low, high
            self._registers[_Register.DIV_IRQ] |= _CRC_IRQ

    def _drain_fifo(self) -> bytes:
        data = bytes(self._fifo)
        self._fifo.clear()
        return data

    def _transmit(self, last_bits: int) -> None:
        registers, frame, answer = self._registers, self._drain_fifo(), None
        registers[_Register.COM_IRQ] |= _SENT_IRQ
        registers[_Register.ERROR] = 0
        is_modulated = registers[_Register.TX_ASK] & _FULL_MODULATION
        if self.is_field_on and is_modulated and self._now >= self._tag_wakes_at:
            if self._tag is None and (uid := self.answer_poll()):
                self._tag = TypeATag(uid)
            answer = self._tag.hear(frame, last_bits) if self._tag else None
        if answer is not None:
            self._awaited = self._now + _ANSWER_SECONDS, answer
        elif registers[_Register.TIMER_MODE] & _TOP_BIT:
            self._awaited = self._now + self._timer_seconds(), None

    def _timer_seconds(self) -> float:
        held = self._registers
        prescaler = (held[_Register.TIMER_MODE] & 0x0F) << 8 | held[_Register.TIMER_PRESCALER]
        reload = held[_Register.TIMER_RELOAD_HIGH] << 8 | held[_Register.TIMER_RELOAD_LOW]
        return (2 * prescaler + 1) * (reload + 1) / _CARRIER_HERTZ

    def _catch_up(self) -> None:
        if self._awaited is None or self._now < self._awaited[0]:
            return
        (_due, answer), self._awaited = self._awaited, None
        if answer is None:
            self._registers[_Register.COM_IRQ] |= _TIMER_IRQ
            return
        is_uid = len(answer) == 5
        if is_uid and self._collides:
            self._registers[_Register.ERROR] = _COLLISION
            self._registers[_Register.COM_IRQ] |= _ERROR_IRQ
        self._fifo.extend(self._damage.popleft()(answer) if is_uid and self._damage else answer)
        self._registers[_Register.COM_IRQ] |= _RECEIVED_IRQ
