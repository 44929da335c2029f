"""The cockroach as a comic character."""

from enum import Enum

from kakerlak.kit.stage import art, motion
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import Sheet

POSES = Sheet("kakerlak.kit.stage", "assets/cockroach.txt")

_HANDS_HEIGHT = 40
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
    sprite = POSES[motion.cycle(act.value, seconds)]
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
        art.stand(canvas, load, x, y - _HANDS_HEIGHT)
    art.stand(canvas, figure(act, seconds, leftward=leftward), x, y)
