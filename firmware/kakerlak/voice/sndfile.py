"""Reads Ogg Opus and every kind of WAV through libsndfile.

The `soundfile` package wraps the same library, but loads numpy, which costs a Pi 19 MB.
"""

import os
import sys
from array import array
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Self

from kakerlak.voice import RATE, Samples, VoiceError

if TYPE_CHECKING:
    from ctypes import CDLL

_READ = 0x10  # SFM_READ, from sndfile.h.


@cache
def library() -> "CDLL":
    """Returns the copy in the `soundfile` package, or else the system's. Raises VoiceError."""
    import ctypes
    from ctypes import c_char_p, c_int, c_int64, c_void_p

    for name in (*_bundled(), "libsndfile.so.1", "libsndfile.dylib"):
        try:
            found = ctypes.CDLL(name)
        except OSError:
            continue
        for function, result, arguments in (
            (found.sf_open, c_void_p, (c_char_p, c_int, c_void_p)),
            (found.sf_seek, c_int64, (c_void_p, c_int64, c_int)),
            (found.sf_readf_float, c_int64, (c_void_p, c_void_p, c_int64)),
            (found.sf_close, c_int, (c_void_p,)),
        ):
            function.restype, function.argtypes = result, arguments
        found.sf_readf_short.restype = c_int64
        found.sf_readf_short.argtypes = (c_void_p, c_void_p, c_int64)
        if sys.platform == "win32":
            found.sf_wchar_open.restype = c_void_p
            found.sf_wchar_open.argtypes = (ctypes.c_wchar_p, c_int, c_void_p)
        return found
    raise VoiceError(
        "libsndfile is missing, so only the five words can be said",
        "run: sudo apt install libsndfile1 (on a laptop: pip install soundfile)",
    )


def _bundled() -> list[str]:
    spec = find_spec("_soundfile_data")
    folders = (spec.submodule_search_locations if spec else None) or ()
    return [str(path) for folder in folders for path in Path(folder).glob("libsndfile*")]


class SoundFile:
    """An open sound file. Other threads run while it decodes."""

    def __init__(self, path: Path) -> None:
        self._library = library()
        try:
            with path.open("rb") as file:
                start = file.read(12)
        except OSError as error:
            raise VoiceError(f"it cannot be read: {error.strerror}") from None
        # SF_INFO is a 64-bit count of frames, and then five ints.
        info = array("i", bytes(32))
        address = info.buffer_info()[0]
        if sys.platform == "win32":
            self._handle = self._library.sf_wchar_open(str(path), _READ, address)
        else:
            self._handle = self._library.sf_open(os.fsencode(path), _READ, address)
        if not self._handle:
            raise VoiceError(_diagnose(start), "save it again as a WAV file")
        self.frames = int.from_bytes(info[:2].tobytes(), sys.byteorder)
        self.rate, self.channels = info[2:4]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._library.sf_close(self._handle)

    def seek(self, frame: int) -> None:
        if self._library.sf_seek(self._handle, frame, os.SEEK_SET) < 0:
            # Some encodings can only be read from their start.
            while frame > 0 and (skipped := self.floats(min(frame, self.rate))):
                frame -= len(skipped) // self.channels

    def floats(self, frames: int) -> "array[float]":
        """Reads up to this many frames, with their channels interleaved and full scale as 1."""
        data = array("f", bytes(4 * frames * self.channels))
        count = self._library.sf_readf_float(self._handle, data.buffer_info()[0], frames)
        return data[: count * self.channels]

    def shorts(self, frames: int) -> Samples:
        data = array("h", bytes(2 * frames * self.channels))
        count = self._library.sf_readf_short(self._handle, data.buffer_info()[0], frames)
        del data[count * self.channels :]
        return data


def decode(path: Path) -> Samples:
    """Returns the samples of one of a pack's Opus files."""
    with SoundFile(path) as file:
        if (file.rate, file.channels) != (RATE, 1):
            raise VoiceError(f"it is not mono at {RATE} Hz", "run: kakerlak voice make")
        samples = array("h")
        # A file that was cut short does not know its length.
        while piece := file.shorts(RATE):
            samples += piece
        return samples


def _diagnose(start: bytes) -> str:
    if not start:
        return "it is empty"
    if start[4:8] == b"ftyp":
        return "it is an M4A file under another name"
    return "it is damaged" if start[:4] in (b"RIFF", b"OggS") else "it is not a sound file"
