"""Confetti, bursts and twinkling stars. All are small, and none flashes the stage."""

import math
from random import Random

from kakerlak.kit.stage import motion
from kakerlak.kit.stage.art import ICONS, icon
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import STAGE_HEIGHT, STAGE_WIDTH
from kakerlak.ui.scene import ticks

BURST_SECONDS = 0.5
BEAT = 0.2
"""Seconds between the frames of a twinkle."""

_COLOURS = "yplzow"
_SCATTER = Random(1)
_FLAKES = [(index * STAGE_WIDTH // 28, _SCATTER.random(), _SCATTER.random()) for index in range(28)]
"""Each flake's column, and two shares that set its delay and its speed."""
_TWINKLE = (1, 2, 3, 2, 1, 0, 0)
_TWINKLE_SPOTS = ((-1.0, -0.5), (0.9, -0.8), (1.0, 0.4), (-0.8, 0.7), (0.1, -1.1))


def confetti(canvas: Canvas, seconds: float) -> None:
    """Draws confetti that began to fall `seconds` ago. Draw it before any text."""
    for index, (x, delay, speed) in enumerate(_FLAKES):
        fallen = (seconds - 2.5 * delay) * (45 + 35 * speed)
        if fallen > 0:
            x += motion.sway(seconds + 9 * delay, 5, 1.5)
            width, height = (4, 2) if (ticks(seconds, 2 * BEAT) + index) % 2 else (2, 4)
            y = int(fallen) % (STAGE_HEIGHT + height) - height
            canvas.fill(x, y, width, height, colour=_COLOURS[index % len(_COLOURS)])


def burst(canvas: Canvas, x: int, y: int, seconds: float, reach: int = 28) -> None:
    """Draws stars that fly out from (x, y), for `BURST_SECONDS` after a success."""
    if not 0 <= seconds < BURST_SECONDS:
        return
    share = seconds / BURST_SECONDS
    distance = reach * motion.ease_out(share)
    star = icon("star", 12) if share < 0.6 else ICONS["sparkle-2" if share < 0.8 else "sparkle-1"]
    for ray in range(6):
        angle = math.tau * ray / 6
        across, down = distance * math.sin(angle), -distance * math.cos(angle)
        canvas.draw_centred(star, x + round(across), y + round(down))


def twinkle(canvas: Canvas, x: int, y: int, seconds: float, reach: int = 28) -> None:
    """Draws sparks that come and go round (x, y), for ever."""
    for index, (across, down) in enumerate(_TWINKLE_SPOTS):
        if size := _TWINKLE[(ticks(max(seconds, 0), BEAT) + 3 * index) % len(_TWINKLE)]:
            spark = ICONS[f"sparkle-{size}"]
            canvas.draw_centred(spark, x + round(across * reach), y + round(down * reach))
