"""The page's audio graph, as a sound card beneath the speaker's driver."""

from typing import Any

from kakerlak.drivers.sound.cards import Card
from kakerlak.voice import RATE
from kakerlak_sim.board import Board
from kakerlak_sim.board.speaker import PcmModel, SpeakerModel
from kakerlak_sim.board.timing import Clock

BUFFER_SECONDS = 0.070
"""The clock runs once a frame, so a sound must last through a late frame or two."""


class PageCard(PcmModel):
    """A long buffer that is left to run empty, so that a sound out of silence starts at once."""

    period = RATE // 200
    buffer = round(BUFFER_SECONDS * RATE)
    delay = BUFFER_SECONDS

    def __init__(self, model: SpeakerModel) -> None:
        super().__init__(model, model)
        self.idle_seconds = 3600.0

    def write(self, samples: bytes) -> int:
        now = round(self._model.clock.now * RATE)
        start = max(self._end, now)
        taken = samples[: 2 * (now + self.buffer - start)]
        if taken.count(0) < len(taken):
            for listener in self._model.listeners:
                listener(start / RATE, taken)
        self._end = start + len(taken) // 2
        return len(taken) // 2


class PageSpeaker(SpeakerModel):
    """A speaker that is always plugged in."""

    def __init__(self, clock: Clock) -> None:
        super().__init__(clock)
        self.plug()

    def open(self, card: Card) -> PageCard:
        return PageCard(self)


def page_board(*arguments: Any, **options: Any) -> Board:
    """Takes what `Board` takes."""
    board = Board(*arguments, **options)
    board.speaker = PageSpeaker(board.speaker.clock)
    return board
