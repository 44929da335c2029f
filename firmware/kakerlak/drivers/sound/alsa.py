"""An open ALSA card, through python3-alsaaudio 0.8 (Debian 12) or later."""

import errno
import importlib
import os
import re
from contextlib import closing, suppress
from typing import Any

from kakerlak.errors import FixableError
from kakerlak.voice import RATE

PERIODS = {"usb": 192, "hdmi": 480}
"""Frames: 4 and 10 ms. A word waits behind the whole buffer, but a smaller one runs dry on a busy
Pi, and a television that misses a sample falls silent for a while."""
PERIODS_IN_A_BUFFER = 4
"""Version 0.8 allows no other number."""
TRANSIT_SECONDS = 0.004
"""Assumed: USB has about a period in flight beyond the buffer."""

# These play an input back, and must stay as they are.
_MONITORS = re.compile("mic|line|input|capture|sidetone|monitor|loopback", re.I)


class SpeakerError(FixableError, OSError):
    """A card cannot be opened, or has stopped playing."""


def turn_up(card: int) -> None:
    """Turns a card's playback controls fully up. The console's own volume then decides alone."""
    alsa = _library()
    for name in alsa.mixers(cardindex=card):
        if not _MONITORS.search(name):
            with (
                suppress(alsa.ALSAAudioError),
                closing(alsa.Mixer(name, cardindex=card)) as control,
            ):
                if min(control.getvolume(), default=100) < 100:
                    control.setvolume(100)
                if any(control.getmute()):
                    control.setmute(0)


def _library() -> Any:
    try:
        return importlib.import_module("alsaaudio")
    except ImportError:
        fix = "run: sudo apt install python3-alsaaudio"
        raise SpeakerError("a speaker needs the alsaaudio module", fix) from None


class AlsaPcm:
    """Never blocks, so a card that stalls cannot hold up a thread."""

    def __init__(self, device: str, period: int) -> None:
        alsa = _library()
        self._error: type[Exception] = alsa.ALSAAudioError
        try:
            self._pcm, rate, channels, self.period, self.buffer = _open(alsa, device, period)
        except self._error as error:
            raise _explain(error) from None
        if (rate, channels) != (RATE, 1):
            self.close()
            raise SpeakerError(f"{device} cannot play mono at {RATE} Hz", "try another speaker")
        self.delay = self.buffer / RATE + TRANSIT_SECONDS
        # Silence is written half as often as sound, because a gap in it cannot be heard.
        self.idle_seconds = self.buffer / RATE / 2

    def write(self, samples: bytes) -> int:
        try:
            try:
                return max(0, int(self._pcm.write(samples)))
            except self._error as error:
                # From version 0.10 on, a buffer that ran dry is restarted only by the next write.
                if not _is(error, errno.EPIPE):
                    raise
                return max(0, int(self._pcm.write(samples)))
        except self._error as error:
            raise SpeakerError(str(error), "plug the speaker in again") from None

    def close(self) -> None:
        with suppress(self._error):
            self._pcm.close()


def _open(alsa: Any, device: str, period: int) -> tuple[Any, int, int, int, int]:
    """Returns the stream, with the rate, channels, period and buffer that the card agreed to."""
    usual = {"type": alsa.PCM_PLAYBACK, "mode": alsa.PCM_NONBLOCK, "device": device}
    try:
        pcm = alsa.PCM(
            **usual, rate=RATE, channels=1, periodsize=period, periods=PERIODS_IN_A_BUFFER
        )
    except TypeError:
        pcm = alsa.PCM(**usual)
        channels, rate = pcm.setchannels(1), pcm.setrate(RATE)
        period = pcm.setperiodsize(period)
        return pcm, rate, channels, period, period * PERIODS_IN_A_BUFFER
    agreed = pcm.info()
    return pcm, agreed["rate"], agreed["channels"], agreed["period_size"], agreed["buffer_size"]


def _is(error: Exception, number: int) -> bool:
    """Returns whether the error has this errno. The library gives only its text."""
    return str(error).startswith(os.strerror(number))


def _explain(error: Exception) -> SpeakerError:
    if _is(error, errno.EBUSY):
        return SpeakerError(str(error), "stop the other program that is playing on it")
    # A card that may not be opened is also one that ALSA cannot find by name.
    if any(_is(error, number) for number in (errno.EACCES, errno.EPERM, errno.ENODEV)):
        fix = "join the audio group (sudo adduser $USER audio) and log in again"
        return SpeakerError(str(error), fix)
    return SpeakerError(str(error), "plug the speaker in again")
