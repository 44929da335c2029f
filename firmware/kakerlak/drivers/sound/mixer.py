"""Decides what sounds together and what cuts what, and turns it into samples."""

from array import array
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from kakerlak.drivers.sound.arithmetic import added, scaled
from kakerlak.voice import RATE, Samples

_FADE = RATE // 500
"""What is cut fades over 2 ms, or it would click."""


class Source(Protocol):
    """Samples that can be read a slice at a time."""

    def __len__(self) -> int: ...

    def __getitem__(self, span: slice, /) -> Samples: ...


class Kind(Enum):
    """What a part is, which decides what may cut it."""

    TUNE = auto()
    WORD = auto()
    NARRATION = auto()


@dataclass(eq=False)
class Part:
    """One sound on its way out. Another thread may fill in its `source`; until then it waits."""

    kind: Kind
    source: Source | None
    on_heard: Callable[[], None] | None = None
    position: int = 0
    dropped: bool = False


class Mixer:
    """Has one queue for speech, so that lines never overlap, and one for a tune beside it."""

    def __init__(self) -> None:
        self.gain = 1.0
        self._speech: deque[Part] = deque()
        self._tune: deque[Part] = deque()
        self._fading: deque[Part] = deque()
        self._peeked: list[tuple[deque[Part], int]] = []

    @property
    def busy(self) -> bool:
        return bool(self._speech or self._tune or self._fading)

    def play_tune(self, parts: Sequence[Part]) -> None:
        """Cuts the tune before it, and no speech."""
        self._cut(self._tune)
        self._tune.extend(parts)

    def speak(self, parts: Sequence[Part]) -> None:
        """Cuts all speech, except that narration lets an answer's word finish."""
        first = self._speech[0] if self._speech else None
        if parts[0].kind is not Kind.NARRATION:
            self._cut(self._tune)
        elif first and first.kind is Kind.TUNE and not self._tune:
            self._tune.append(self._speech.popleft())
        waits = first and first.kind is Kind.WORD and parts[0].kind is not Kind.WORD
        self._cut(self._speech, keep=1 if waits else 0)
        self._speech.extend(parts)

    def hush(self) -> None:
        """Drops the narration. A word or a tune that comes before it rings out."""
        kinds = [part.kind for part in self._speech]
        self._cut(self._speech, keep=[*kinds, Kind.NARRATION].index(Kind.NARRATION))

    def stop(self) -> None:
        self._cut(self._speech)
        self._cut(self._tune)

    def clear(self) -> None:
        """Stops with no fade, for a card that is gone."""
        self.stop()
        self._fading.clear()

    def peek(self, frames: int) -> bytes:
        """Returns the next frames. `advance` then says how many of them the card took."""
        if not (self._speech or self._tune or self._fading):
            self._peeked = []
            return bytes(2 * frames)
        queues = (self._speech, self._tune, self._fading)
        gathered = [(queue, _gather(queue, frames)) for queue in queues if queue]
        self._peeked = [(queue, len(samples)) for queue, samples in gathered]
        mixed = added([samples for _, samples in gathered])
        return scaled(mixed, self.gain).ljust(2 * frames, b"\0")

    def advance(self, frames: int) -> list[tuple[int, Callable[[], None]]]:
        """Returns the `on_heard` of each part that began in these frames, with its offset."""
        begun = []
        for queue, peeked in self._peeked:
            done = 0
            while queue and (source := (part := queue[0]).source) is not None:
                taken = min(len(source) - part.position, min(frames, peeked) - done)
                if taken and not part.position and part.on_heard:
                    begun.append((done, part.on_heard))
                part.position += taken
                done += taken
                if part.position < len(source):
                    break
                queue.popleft()
        return begun

    def _cut(self, queue: deque[Part], keep: int = 0) -> None:
        while len(queue) > keep:
            part = queue.pop()
            part.dropped = True
            if part.position and part.source is not None:
                self._fade(part.source[part.position : part.position + _FADE])

    def _fade(self, tail: Samples) -> None:
        faded = array("h", [value * (_FADE - at) // _FADE for at, value in enumerate(tail)])
        samples = added([faded, _gather(self._fading, _FADE)])
        self._fading.clear()
        self._fading.append(Part(Kind.TUNE, samples))


def _gather(queue: deque[Part], frames: int) -> Samples:
    samples = array("h")
    for part in queue:
        source = part.source
        if source is None or len(samples) == frames:
            break
        samples += source[part.position : part.position + frames - len(samples)]
    return samples
