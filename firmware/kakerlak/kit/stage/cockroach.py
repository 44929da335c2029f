"""The cockroach as a comic character."""

from enum import Enum

from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import ticks
from kakerlak.ui.sprites import Sheet

BEAT = 0.2
"""Seconds between poses."""

POSES = Sheet("kakerlak.kit.stage", "assets/cockroach.txt")

_HANDS_HEIGHT = 42
"""How far above its feet it carries things."""


class Act(Enum):
    """What the cockroach is doing, as the poses that repeat. It scuttles small, on six legs."""

    STAND = ("stand",) * 3 + ("bob",) * 3
    WALK = ("walk-1", "walk-2")
    SNEAK = ("sneak-1", "sneak-1", "sneak-2", "sneak-2")
    LAUGH = ("laugh-1", "laugh-2")
    SHRUG = ("shrug",)
    SHOCK = ("shock",)
    CARRY = ("carry-1", "carry-2")
    SCUTTLE = ("scuttle-1", "scuttle-2")


def figure(act: Act, seconds: float = 0.0, *, leftward: bool = False) -> Bitmap:
    """Returns the cockroach `seconds` into an act: 44 × 52, or 24 × 16 when it scuttles."""
    sprite = POSES[act.value[ticks(max(seconds, 0), BEAT) % len(act.value)]]
    return sprite.mirrored() if leftward else sprite


def draw(
    canvas: Canvas,
    x: int,
    y: int,
    act: Act = Act.STAND,
    seconds: float = 0.0,
    *,
    leftward: bool = False,
    load: Bitmap | None = None,
) -> None:
    """Draws the cockroach with its feet at (x, y), and any `load` that it carries overhead."""
    if load:
        canvas.draw(load, x - load.width // 2, y - _HANDS_HEIGHT - load.height + 2)
    sprite = figure(act, seconds, leftward=leftward)
    canvas.draw(sprite, x - sprite.width // 2, y - sprite.height)
