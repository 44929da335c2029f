"""An open ALSA card, through python3-alsaaudio 0.8 (Debian 12) or later."""

import errno
import importlib
import os
from contextlib import suppress
from typing import Any

from kakerlak.drivers.sound.cards import SpeakerError
from kakerlak.voice import RATE

PERIOD = 192
"""4 ms. A word waits behind the whole buffer, and a smaller one runs dry on a busy Pi."""
PERIODS = 4
"""Version 0.8 allows no other number."""
TRANSIT_SECONDS = 0.004
"""Assumed: USB has about a period in flight beyond the buffer."""


class AlsaPcm:
    """Never blocks, so a card that stalls cannot hold up a thread."""

    def __init__(self, device: str) -> None:
        try:
            alsa = importlib.import_module("alsaaudio")
        except ImportError:
            raise SpeakerError(
                "a speaker needs the alsaaudio module", "run: sudo apt install python3-alsaaudio"
            ) from None
        self._error: type[Exception] = alsa.ALSAAudioError
        try:
            self._pcm, rate, channels, self.period, self.buffer = _open(alsa, device)
        except self._error as error:
            raise _explain(error) from None
        if (rate, channels) != (RATE, 1):
            self.close()
            raise SpeakerError(f"{device} cannot play mono at {RATE} Hz", "try another speaker")
        self.delay = self.buffer / RATE + TRANSIT_SECONDS
        # Running dry does silence no harm, so it is fed half as often.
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


def _open(alsa: Any, device: str) -> tuple[Any, int, int, int, int]:
    """Returns the stream, with the rate, channels, period and buffer that the card agreed to."""
    usual = {"type": alsa.PCM_PLAYBACK, "mode": alsa.PCM_NONBLOCK, "device": device}
    try:
        pcm = alsa.PCM(**usual, rate=RATE, channels=1, periodsize=PERIOD, periods=PERIODS)
    except TypeError:
        pcm = alsa.PCM(**usual)
        channels, rate = pcm.setchannels(1), pcm.setrate(RATE)
        period = pcm.setperiodsize(PERIOD)
        return pcm, rate, channels, period, period * PERIODS
    agreed = pcm.info()
    return pcm, agreed["rate"], agreed["channels"], agreed["period_size"], agreed["buffer_size"]


def _is(error: Exception, number: int) -> bool:
    """The library gives only the text of an error."""
    return str(error).startswith(os.strerror(number))


def _explain(error: Exception) -> SpeakerError:
    if _is(error, errno.EBUSY):
        busy = SpeakerError(str(error), "stop the other program that is playing on it")
        busy.busy = True
        return busy
    # A card that may not be opened is also one that ALSA cannot find by name.
    if any(_is(error, number) for number in (errno.EACCES, errno.EPERM, errno.ENODEV)):
        fix = "join the audio group (sudo adduser $USER audio) and log in again"
        return SpeakerError(str(error), fix)
    return SpeakerError(str(error), "plug the speaker in again")
