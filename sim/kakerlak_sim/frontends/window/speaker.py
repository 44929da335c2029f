"""Plays the buzzer's pin as a square wave, and the modelled speaker's samples as they are."""

import os
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

import pygame

from kakerlak.runner import NEVER
from kakerlak_sim.board.speaker import RATE
from kakerlak_sim.errors import say

_AMPLITUDE = 2_400
_BUFFER = 256
_STDERR = 2
_LONGEST_NOTE_MS = 2_000
"""A note ends by itself if the window stalls while it sounds."""

# The mixer queues one piece behind the one that plays, so a piece must outlast a redraw.
_PIECE_SECONDS = 0.03
_LONGEST_GAP = 0.1
"""A shorter silence in the speaker's samples is played too, which keeps a tune's rhythm."""


class Speaker:
    """The laptop's loudspeaker. Silent where there is no audio device."""

    def __init__(self) -> None:
        self._channel: pygame.mixer.Channel | None = None
        self._waiting = bytearray()
        self._began = self._ends = -NEVER
        self._sound = lru_cache(maxsize=64)(lambda hz: pygame.mixer.Sound(buffer=square_wave(hz)))
        try:
            with _hushed():
                pygame.mixer.init(RATE, size=-16, channels=1, buffer=_BUFFER, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            say("there is no audio device, so the console is silent")
            return
        self._channel = pygame.mixer.Channel(0)

    @property
    def works(self) -> bool:
        return self._channel is not None

    def hear(self, at: float, samples: bytes) -> None:
        """Takes the speaker's samples, which are to be heard from `at` on."""
        if at - self._ends > _LONGEST_GAP:
            self._began = at
        else:
            self._waiting += bytes(2 * max(0, round((at - self._ends) * RATE)))
        self._waiting += samples
        self._ends = at + len(samples) / 2 / RATE

    def feed(self, now: float) -> None:
        """Hands the mixer what has gathered."""
        if not (self.works and self._waiting):
            return
        channel = pygame.mixer.Channel(1)
        enough = len(self._waiting) >= 2 * RATE * _PIECE_SECONDS or self._ends <= now
        # The first piece is held back a little, so that the second is in time.
        if enough and now >= self._began + _PIECE_SECONDS and channel.get_queue() is None:
            channel.queue(pygame.mixer.Sound(buffer=bytes(self._waiting)))
            self._waiting.clear()

    def sound(self, hz: int) -> None:
        if self._channel is None:
            return
        if hz:
            self._channel.play(self._sound(hz), loops=-1, maxtime=_LONGEST_NOTE_MS)
        else:
            self._channel.stop()


@contextmanager
def _hushed() -> Iterator[None]:
    """Silences standard error, which ALSA fills with complaints if there is no sound card."""
    standard_error = os.dup(_STDERR)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(standard_error, _STDERR)
        os.close(standard_error)


def square_wave(hz: int) -> bytes:
    """Returns whole cycles for about a twentieth of a second, which loop with no click."""
    cycles = max(1, hz // 20)
    length = round(cycles * RATE / hz)
    phases = (sample * cycles / length % 1 for sample in range(length))
    # Sloping edges keep the harmonics that would alias quiet.
    levels = (max(-1.0, min(1.0, (abs(phase - 0.5) - 0.25) * 16)) for phase in phases)
    return array("h", (round(level * _AMPLITUDE) for level in levels)).tobytes()
