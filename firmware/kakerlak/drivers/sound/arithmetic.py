"""Adds and scales samples without a loop in Python, which would take a third of a Pi's core.

The standard library's audioop did this, until Python 3.13 removed it.
"""

import sys
from array import array
from collections.abc import Sequence
from functools import lru_cache
from operator import add

from kakerlak.voice import FULL_SCALE, Samples

_ONE = 1 << 16
_MIDDLE = 1 << 15


def added(voices: Sequence[Samples]) -> Samples:
    """As long as the longest of them. A sum that is too loud is clipped."""
    longest, *others = sorted(voices, key=len, reverse=True)
    if not others:
        return longest
    sums = longest.tolist()
    for voice in others:
        sums[: len(voice)] = map(add, sums, voice)
    try:
        return array("h", sums)
    except OverflowError:
        return array("h", [max(-FULL_SCALE, min(FULL_SCALE, value)) for value in sums])


def scaled(samples: Samples, gain: float) -> bytes:
    """Each sample times `gain`, which is at most 1, to within one step."""
    # All the samples make one number. Every second one is multiplied at a time, so that each
    # product has 32 bits of room. Flipping the signs' bits first makes them all positive.
    pairs, factor = (len(samples) + 1) // 2, round(gain * _ONE)
    ones, low_halves, signs = _patterns(pairs)
    padded = samples.tobytes().ljust(4 * pairs, b"\0")
    number = int.from_bytes(padded, sys.byteorder) ^ signs
    centre = ones * (_MIDDLE * (_ONE - factor) + _MIDDLE)
    low = (number & low_halves) * factor + centre >> 16 & low_halves
    high = (number >> 16 & low_halves) * factor + centre & low_halves << 16
    return ((low | high) ^ signs).to_bytes(4 * pairs, sys.byteorder)[: 2 * len(samples)]


@lru_cache(maxsize=64)
def _patterns(pairs: int) -> tuple[int, int, int]:
    ones = int.from_bytes(b"\1\0\0\0" * pairs, "little")
    return ones, ones * 0xFFFF, ones * 0x8000_8000
