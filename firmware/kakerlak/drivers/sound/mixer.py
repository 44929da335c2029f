"""Adds up the sounds that are playing. Use it on the stream's thread."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kakerlak.voice import FULL_SCALE, RATE

_CUT_SECONDS = 0.002
"""What is cut fades out over this time, or it would click."""
_AHEAD_FRAMES = 2048
"""A call of numpy costs more than its samples do, so this many are mixed at once."""


@dataclass
class Track:
    """One sound, which starts after `wait` frames, or once its `samples` are there."""

    samples: NDArray[np.int16] | None
    wait: int
    gain: float
    is_speech: bool = False
    loops: bool = False
    on_heard: Callable[[], None] | None = None
    position: int = 0
    fade_left: int = 0
    fade_step: float = 0.0
    is_cut: bool = False

    def left(self) -> float:
        """Returns how many more frames it lasts."""
        whole = np.inf if self.samples is None or self.loops else len(self.samples) - self.position
        return min(whole, self.fade_left) if self.is_cut else whole

    def peek(self, frames: int) -> NDArray[np.floating]:
        assert self.samples is not None
        at = self.position % len(self.samples)
        piece = self.samples[at : at + frames]
        if len(piece) < frames:
            piece = np.concatenate((piece, self.samples[: frames - len(piece)]))
        if not self.fade_left:
            return piece * self.gain
        return piece * (self.gain + self.fade_step * np.minimum(np.arange(frames), self.fade_left))

    def fade_by(self, frames: int) -> None:
        done = min(frames, self.fade_left)
        self.gain += self.fade_step * done
        self.fade_left -= done


class Mixer:
    """Plays tracks by number. A line that is late holds the later lines back, so none overlap."""

    def __init__(self) -> None:
        self._tracks: dict[int, Track] = {}
        self._starts: dict[int, int] = {}
        self._ahead = b""
        """The next frames, already mixed. Any change to the tracks drops them."""

    @property
    def busy(self) -> bool:
        return bool(self._tracks)

    def play(self, number: int, track: Track) -> None:
        self._tracks[number], self._ahead = track, b""

    def fill(self, number: int, samples: NDArray[np.int16] | None) -> None:
        """Gives a waiting track its samples, or drops it if there are none."""
        self._ahead = b""
        if samples is None or not len(samples):
            self._tracks.pop(number, None)
        elif track := self._tracks.get(number):
            track.samples = samples

    def fade(self, number: int, gain: float, seconds: float) -> None:
        if (track := self._tracks.get(number)) and not track.is_cut:
            self._ahead = b""
            track.fade_left = max(1, round(seconds * RATE))
            track.fade_step = (gain - track.gain) / track.fade_left

    def stop(self, number: int) -> None:
        self._ahead = b""
        if (track := self._tracks.get(number)) and track.position:
            self.fade(number, 0.0, _CUT_SECONDS)
            track.is_cut, track.is_speech = True, False
        else:
            self._tracks.pop(number, None)

    def clear(self) -> None:
        """Stops with no fade, for a card that is gone."""
        self._tracks, self._ahead = {}, b""

    def peek(self, frames: int) -> bytes:
        """Returns the next frames. `advance` then says how many of them the card took."""
        if not self._tracks:
            return bytes(2 * frames)
        if len(self._ahead) >= 2 * frames:
            return self._ahead[: 2 * frames]
        if not all(track.position for track in self._tracks.values()):
            return self._mix(frames)
        self._ahead = self._mix(max(frames, _AHEAD_FRAMES))
        return self._ahead[: 2 * frames]

    def _mix(self, frames: int) -> bytes:
        self._starts = {}
        mixed, speech_ends = np.zeros(frames), 0.0
        for number, track in self._tracks.items():
            start = max(track.wait, speech_ends if track.is_speech else 0)
            if track.is_speech:
                speech_ends = start + track.left()
            if track.samples is not None and start < frames:
                self._starts[number] = first = int(start)
                length = int(min(frames - first, track.left()))
                mixed[first : first + length] += track.peek(length)
        np.minimum(mixed, FULL_SCALE, out=mixed)
        np.maximum(mixed, -FULL_SCALE, out=mixed)
        return mixed.astype("<i2").tobytes()

    def advance(self, frames: int) -> list[tuple[int, Callable[[], None]]]:
        """Returns the `on_heard` of each track that began in these frames, with its offset."""
        begun, self._ahead = [], self._ahead[2 * frames :]
        for number, track in list(self._tracks.items()):
            start = min(self._starts.get(number, frames), frames)
            if start < frames and not track.position and track.on_heard:
                begun.append((start, track.on_heard))
            track.wait = max(0, track.wait - frames)
            track.position += frames - start
            track.fade_by(frames)
            if track.left() <= 0:
                del self._tracks[number]
        return begun
