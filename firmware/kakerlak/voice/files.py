"""Reads and writes sound files: through soundfile, or PyAV for what only phones write."""

import os
import sys
from importlib import import_module
from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile

from kakerlak.voice import RATE, VoiceError
from kakerlak.voice.speech import Floats
from kakerlak.voice.trim import Samples

LONGEST_SECONDS = 120

_LOWEST_RATE, _HIGHEST_RATE = 4_000, 384_000
_MOST_CHANNELS = 8
_MOST_SAMPLES = LONGEST_SECONDS * 96_000 * 2
"""This many fill 92 MB, of a Pi Zero 2's 512."""
_UNKNOWN_LENGTH = 2**62
"""libsndfile reports more frames than this for a file that was cut short."""
_OPUS_BITS = 24_000

_PHONE_FORMATS: dict[str, tuple[int, bytes | tuple[bytes, ...]]] = {
    "mp4": (4, b"ftyp"),
    "matroska": (0, b"\x1aE\xdf\xa3"),
    "amr": (0, b"#!AMR"),
    "aac": (0, (b"\xff\xf1", b"\xff\xf9")),
}
"""PyAV's name for each, and what lies where in such a file. WebM is Matroska, and M4A is MP4."""


def read(path: Path) -> tuple[Floats, int]:
    """Returns a file's loudest channel and its rate, whatever its ending. Raises VoiceError."""
    kind = phone_format(path)
    sound, rate = _read_with_pyav(path, kind) if kind else _read_with_soundfile(path)
    # Mixing the channels would cancel a pair that is out of phase.
    with np.errstate(all="ignore"):
        return max(sound.T, key=lambda channel: channel.std() if len(channel) else 0), rate


def load(path: Path) -> Samples:
    """Returns the samples of a pack's clip, which needs no trimming."""
    sound, rate = read(path)
    if rate != RATE:
        raise VoiceError(f"its rate is not {RATE} Hz", "run: kakerlak voice make")
    return (sound * 32768).clip(-32768, 32767).astype(np.int16)


def as_opus(clip: Samples) -> bytes:
    content = BytesIO()
    # libsndfile maps this level from 256 down to 6 kbit/s.
    level = 1 - (_OPUS_BITS - 6_000) / 250_000
    soundfile.write(content, clip, RATE, format="OGG", subtype="OPUS", compression_level=level)
    return content.getvalue()


def phone_format(path: Path) -> str | None:
    """Returns the file's format if it is one that needs PyAV, which a Pi lacks."""
    start = _start_of(path)
    found = (kind for kind, (at, mark) in _PHONE_FORMATS.items() if start.startswith(mark, at))
    return next(found, None)


def _start_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(12)
    except OSError as error:
        raise VoiceError(f"it cannot be read: {error.strerror}") from None


def _read_with_soundfile(path: Path) -> tuple[Floats, int]:
    try:
        with soundfile.SoundFile(path if sys.platform == "win32" else os.fsencode(path)) as file:
            most = _most_frames(file.samplerate, file.channels)
            if file.frames < _UNKNOWN_LENGTH:
                _check_length(file.frames, most, file.samplerate)
            # In one piece, as soundfile seeks between pieces, and an MP3 clicks at each seek.
            sound = file.read(min(file.frames, most + 1), "float32", always_2d=True)
            _check_length(len(sound), most, file.samplerate)
            return sound, file.samplerate
    # The TypeError is for a name that ends in .raw.
    except (soundfile.SoundFileError, TypeError):
        start = _start_of(path)
        if start.startswith((b"RIFF", b"OggS", b"fLaC", b"ID3", b"FORM", b"caff")):
            raise VoiceError("it is damaged", "save it again as a WAV file") from None
        raise VoiceError("it is not a sound file" if start else "it is empty") from None


def _read_with_pyav(path: Path, kind: str) -> tuple[Floats, int]:
    try:
        av = import_module("av")
    except ImportError:
        raise VoiceError(
            "it is an M4A, WebM or other phone's file, which needs the av module",
            "convert it on a laptop, with: kakerlak card --voices DIR",
        ) from None
    pieces, frames = [], 0
    try:
        with path.open("rb") as file, av.open(file, format=kind, metadata_errors="ignore") as media:
            if not media.streams.audio:
                raise VoiceError("it holds no sound", "record it again")
            to_floats = av.AudioResampler("fltp", rate=RATE)
            for frame in media.decode(audio=0):
                most = _most_frames(frame.rate, len(frame.layout.channels))
                pieces += [piece.to_ndarray().T for piece in to_floats.resample(frame)]
                _check_length(frames := frames + frame.samples, most, frame.rate)
        return np.concatenate(pieces), RATE
    except (av.FFmpegError, OSError, ValueError):
        raise VoiceError("it is damaged", "record it again") from None


def _most_frames(rate: int, channels: int) -> int:
    if not _LOWEST_RATE <= rate <= _HIGHEST_RATE:
        raise VoiceError(f"its rate is {rate} Hz", "save it at 44100 or 48000 Hz")
    if channels > _MOST_CHANNELS:
        raise VoiceError(f"it has {channels} channels", "save it as mono")
    return min(LONGEST_SECONDS * rate, _MOST_SAMPLES // channels)


def _check_length(frames: int, most: int, rate: int) -> None:
    if frames > most:
        raise VoiceError(f"it is longer than {most // rate} seconds", "cut it shorter")
