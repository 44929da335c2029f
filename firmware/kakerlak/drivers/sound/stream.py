"""Keeps a card's short buffer full, on a loop of its own so that drawing cannot starve it."""

from collections import deque
from collections.abc import Callable

from kakerlak.drivers.sound.alsa import SpeakerError
from kakerlak.drivers.sound.cards import Pcm
from kakerlak.drivers.sound.mixer import Mixer
from kakerlak.runner import NEVER
from kakerlak.voice import RATE

STALL_SECONDS = 0.25
"""A card that takes nothing for this long is given up."""


class Stream:
    """Feeds silence between sounds while awake, since a television swallows what follows a pause.

    It calls `on_playing` once a card has been seen to play, and `on_lost` when it no longer does.
    """

    def __init__(
        self, on_playing: Callable[[Pcm], None], on_lost: Callable[[Pcm, OSError], None]
    ) -> None:
        self.mixer = Mixer()
        self._on_playing = on_playing
        self._on_lost = on_lost
        self._pcm: Pcm | None = None
        self._awake = True
        self._proven = False
        self._written = 0
        self._wake_frames = 0.0
        self._fed_at = -NEVER
        self._refused_since = NEVER
        self._in_buffer: deque[tuple[float, Callable[[], None]]] = deque()

    def use(self, pcm: Pcm | None, wake_seconds: float = 0.0) -> None:
        """Closes the card before it, and drops whatever that one was playing.

        The new one counts as playing once it has had `wake_seconds` of silence.
        """
        if self._pcm is not None:
            self._pcm.close()
        self.mixer.clear()
        self._in_buffer.clear()
        self._pcm, self._proven, self._written = pcm, False, 0
        self._wake_frames = wake_seconds * RATE
        self._fed_at, self._refused_since = -NEVER, NEVER

    def set_awake(self, awake: bool) -> None:
        self._awake, self._refused_since = awake, NEVER

    def step(self, now: float) -> float:
        due = NEVER
        pcm = self._pcm
        if pcm is not None and (self._awake or self.mixer.busy or not self._proven):
            try:
                due = self._feed(pcm, now)
            except OSError as error:
                self.use(None)
                self._on_lost(pcm, error)
        while self._in_buffer and self._in_buffer[0][0] <= now:
            self._in_buffer.popleft()[1]()
        return min(due, self._in_buffer[0][0]) if self._in_buffer else due

    def _feed(self, pcm: Pcm, now: float) -> float:
        was_busy = self.mixer.busy
        if self._fill(pcm, now):
            self._refused_since = NEVER
        elif now - (since := min(self._refused_since, now)) >= STALL_SECONDS:
            raise SpeakerError("it has stopped playing", "plug the speaker in again")
        else:
            self._refused_since = since
        if not self._proven and self._written > 2 * pcm.buffer + self._wake_frames:
            self._proven = True
            self._on_playing(pcm)
        idle = self._proven and not was_busy and self._refused_since == NEVER
        return now + (pcm.idle_seconds if idle else pcm.period / RATE)

    def _fill(self, pcm: Pcm, now: float) -> int:
        """Writes until the card takes no more, as version 0.8 cannot be asked how much fits."""
        total, begun = 0, []
        # A little more than has played since the last time, so that little is mixed in vain.
        offer = int(min(pcm.buffer, (now - self._fed_at) * RATE)) + pcm.period // 8 + 1
        self._fed_at = now
        while total <= pcm.buffer:
            taken = pcm.write(self.mixer.peek(offer))
            begun += [(total + offset, tell) for offset, tell in self.mixer.advance(taken)]
            total += taken
            if taken < offer:
                break
            offer = pcm.period
        self._written += total
        self._in_buffer += [(now + pcm.delay - (total - at) / RATE, tell) for at, tell in begun]
        return total
