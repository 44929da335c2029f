"""Spoken clips: the shipped pack, packs that an owner renders, and a family's recordings."""

from array import array
from typing import TypeAlias

from kakerlak.errors import FixableError

RATE = 48_000
"""Samples a second, everywhere. Speakers and televisions take it without conversion."""

Samples: TypeAlias = "array[int]"
"""Mono, signed, 16 bits."""

FULL_SCALE = 32_767
LOUDNESS = 0.16
"""Every clip is brought to this RMS level, unless that would take its peak past PEAK."""
PEAK = 0.85


class VoiceError(FixableError):
    """A clip cannot be read or made."""
