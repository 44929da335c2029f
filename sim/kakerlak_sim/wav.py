"""Records the modelled speaker to a WAV file, in which sample 0 is time 0."""

import struct
from contextlib import suppress
from pathlib import Path

from kakerlak_sim.board.speaker import RATE, SpeakerModel
from kakerlak_sim.errors import SimError, cannot_write

LONGEST_HOURS = 12
"""A WAV file's sizes have 32 bits."""

_HEADER = struct.Struct("<4sI4s4sIHHIIHH4sI")
_MOST_FRAMES = LONGEST_HOURS * 3600 * RATE


class WavRecording:
    """Silence is skipped over, not written, so a long pause costs no time.

    Making it and closing it raise SimError if the file cannot be written.
    """

    def __init__(self, path: Path, speaker: SpeakerModel) -> None:
        self._path = path
        self._speaker = speaker
        self._frames = 0
        self._error: OSError | None = None
        try:
            self._file = path.open("wb")
        except (OSError, ValueError) as error:
            raise SimError(cannot_write(str(path), error)) from None
        speaker.listeners.append(self._hear)

    def close(self) -> None:
        self._speaker.listeners.remove(self._hear)
        wanted = max(self._frames, round(self._speaker.clock.now * RATE))
        size = 2 * min(wanted, _MOST_FRAMES)
        form = (b"fmt ", 16, 1, 1, RATE, 2 * RATE, 2, 16)
        try:
            self._file.seek(0)
            self._file.write(_HEADER.pack(b"RIFF", 36 + size, b"WAVE", *form, b"data", size))
            self._file.truncate(_HEADER.size + size)
        except OSError as error:
            self._error = self._error or error
        with suppress(OSError):
            self._file.close()
        if self._error is not None:
            raise SimError(cannot_write(str(self._path), self._error))
        if wanted > _MOST_FRAMES:
            raise SimError(f"{self._path} holds only the first {LONGEST_HOURS} hours")

    def _hear(self, at: float, samples: bytes) -> None:
        frame = round(at * RATE)
        if self._error is not None or frame > _MOST_FRAMES:
            return
        try:
            if frame != self._frames or not frame:
                self._file.seek(_HEADER.size + 2 * frame)
            self._file.write(samples)
        except OSError as error:
            # Raised here, it would look to the driver like an unplugged speaker.
            self._error = error
        self._frames = frame + len(samples) // 2
