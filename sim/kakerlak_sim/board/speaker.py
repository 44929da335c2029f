"""A USB speaker and an HDMI port, as ALSA shows them: buffers that empty at 48 kHz."""

import errno
import os
from collections.abc import Callable

from kakerlak.drivers.sound.alsa import PERIODS, PERIODS_IN_A_BUFFER
from kakerlak.drivers.sound.cards import Card
from kakerlak_sim.board.timing import Clock

RATE = 48_000
TRANSIT = 192
"""Frames between the buffer and the air."""

_OPEN_SECONDS = 0.02
_SKIP_SECONDS = 0.25
_USB = Card("plughw:CARD=Speaker,DEV=0", "USB speaker", "usb")


class Socket:
    """One place where a speaker can be. While `stalled`, its buffer does not empty."""

    def __init__(self) -> None:
        self.plugged = False
        self.stalled = False
        self.plugs = 0
        self.frames_taken = 0
        self.level = 1.0
        """The card's own volume control, which the system may turn down."""

    def plug(self) -> None:
        self.plugs += not self.plugged
        self.plugged = True

    def unplug(self) -> None:
        self.plugged = self.stalled = False


class SpeakerModel(Socket):
    """The USB socket, and the machine's list of cards. `television` is the HDMI port.

    Each listener gets all but pure silence, as 16-bit mono samples, with the time at which the
    first of them will be heard. With `skip_idle`, the driver is spared writing most silence, and
    the buffer stays as full as if it had.
    """

    def __init__(self, clock: Clock, *, skip_idle: bool = True) -> None:
        super().__init__()
        self.clock = clock
        self.skip_idle = skip_idle
        self.television = Socket()
        self.listeners: list[Callable[[float, bytes], None]] = []
        self.underruns = 0
        """How often a buffer has run dry in the middle of a sound."""

    def find(self) -> tuple[Card, ...]:
        # As on a Pi, the HDMI port is the first card, with or without a television.
        hdmi = Card("sysdefault:CARD=vc4hdmi", "HDMI 0", "hdmi", self.television.plugged)
        return (hdmi, _USB) if self.plugged else (hdmi,)

    def open(self, card: Card) -> "PcmModel":
        socket = self if card.kind == "usb" else self.television
        if not socket.plugged:
            raise OSError(errno.ENODEV, os.strerror(errno.ENODEV))
        self.clock.take(_OPEN_SECONDS, lambda: None)
        return PcmModel(self, socket, PERIODS[card.kind])

    def turn_up(self, card: Card) -> None:
        (self if card.kind == "usb" else self.television).level = 1.0


class PcmModel:
    """An open card. It is dead for good once its speaker has been unplugged."""

    def __init__(self, model: SpeakerModel, socket: Socket, period: int) -> None:
        self.period, self.buffer = period, PERIODS_IN_A_BUFFER * period
        self.delay = (self.buffer + TRANSIT) / RATE
        self.idle_seconds = _SKIP_SECONDS if model.skip_idle else self.buffer / RATE / 2
        self._model = model
        self._socket = socket
        self._plug: int | None = socket.plugs
        self._end = 0
        """The frame, counted from time 0, at which the buffer will be empty."""
        self._silent = False

    def write(self, samples: bytes) -> int:
        model, socket = self._model, self._socket
        if not socket.plugged or socket.plugs != self._plug:
            raise OSError(errno.ENODEV, os.strerror(errno.ENODEV))
        if socket.stalled:
            return 0
        now = round(model.clock.now * RATE)
        if self._end < now:
            skipped = self._silent and model.skip_idle
            model.underruns += bool(self._end) and not self._silent
            # The driver would have filled it up at some time in the last period.
            self._end = now + self.buffer - 1 - now % self.period if skipped else now
        frames = min(len(samples) // 2, now + self.buffer - self._end)
        if frames:
            taken = samples[: 2 * frames]
            self._silent = taken.count(0) == len(taken)
            if not self._silent:
                for listener in model.listeners:
                    listener((self._end + TRANSIT) / RATE, taken)
            self._end += frames
            socket.frames_taken += frames
        return frames

    def close(self) -> None:
        self._plug = None
