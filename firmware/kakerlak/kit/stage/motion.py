"""Easing, hops and squashes. Each is a pure function of time, so a view keeps no state."""

import math
from collections.abc import Sequence
from typing import TypeVar

from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.scene import ticks

Point = tuple[int, int]
Step = TypeVar("Step")

BEAT = 0.2
"""Seconds between the steps of whatever repeats: poses, pressing hands, twinkles and steam."""

_POP_STEPS = 8
"""Sizes come in steps, so that the resized sprites stay in their cache."""


def cycle(steps: Sequence[Step], seconds: float, ahead: int = 0) -> Step:
    """Returns the step that is due, when they come one a beat and repeat."""
    return steps[(ticks(max(seconds, 0), BEAT) + ahead) % len(steps)]


def progress(seconds: float, length: float, delay: float = 0.0) -> float:
    """Returns how far a movement has come, from 0 before its `delay` to 1 after its end."""
    return min(max((seconds - delay) / length, 0.0), 1.0)


def ease_out(share: float) -> float:
    """Starts fast and comes gently to rest."""
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    """Goes a tenth too far, and comes back."""
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def hop(share: float, height: int) -> int:
    """Returns how high a jump is, which is 0 at both its ends."""
    return round(4 * height * share * (1 - share))


def between(start: Point, end: Point, share: float, *, arc: int = 0) -> Point:
    """Returns a point on the way from `start` to `end`, thrown `arc` pixels high."""
    x = start[0] + (end[0] - start[0]) * share
    y = start[1] + (end[1] - start[1]) * share
    return round(x), round(y) - hop(share, arc)


def sway(seconds: float, reach: int, period: float = 2.0) -> int:
    """Returns an offset that swings between -reach and reach for ever."""
    return round(reach * math.sin(math.tau * seconds / period))


def shake(seconds: float, reach: int = 3, length: float = 0.4) -> int:
    """Returns an offset that shudders after a hit, and dies away."""
    if not 0 <= seconds < length:
        return 0
    return round(reach * (1 - seconds / length) * math.cos(math.tau * 7.5 * seconds))


def squashed(sprite: Bitmap, seconds: float, length: float = 0.2) -> Bitmap:
    """Returns a sprite that landed `seconds` ago: wide and flat at first, and then itself."""
    if not 0 <= seconds < length:
        return sprite
    squash = 0.2 if seconds < length / 2 else 0.1
    return sprite.resized(round(sprite.width * (1 + squash)), round(sprite.height * (1 - squash)))


def popped(sprite: Bitmap, seconds: float, length: float = 0.25) -> Bitmap:
    """Returns a sprite that grows out of nothing, a little too far, and settles."""
    if seconds >= length:
        return sprite
    size = overshoot(math.ceil(progress(seconds, length) * _POP_STEPS) / _POP_STEPS)
    return sprite.resized(round(sprite.width * size), round(sprite.height * size))
