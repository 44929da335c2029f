"""Confetti, bursts, twinkling stars and steam. All are small, and none flashes the stage."""

import math

from kakerlak.kit.stage import motion
from kakerlak.kit.stage.art import ICONS, icon
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import STAGE_HEIGHT, STAGE_WIDTH

_BURST_SECONDS = 0.5
_COLOURS = "yplzow"
_FLAKES = 28
_TWINKLE = (1, 2, 3, 2, 1, 0, 0)
_TWINKLE_SPOTS = ((-1.0, -0.5), (0.9, -0.8), (1.0, 0.4), (-0.8, 0.7), (0.1, -1.1))


def confetti(canvas: Canvas, seconds: float) -> None:
    """Draws confetti that began to fall `seconds` ago. Draw it before any text."""
    for index in range(_FLAKES):
        # Multiples of these fractions are spread evenly from 0 to 1, in no order that shows.
        delay, speed = index * 0.618 % 1, index * 0.414 % 1
        fallen = (seconds - 2.5 * delay) * (45 + 35 * speed)
        if fallen > 0:
            x = index * STAGE_WIDTH // _FLAKES + motion.sway(seconds + 9 * delay, 5, 1.5)
            width, height = motion.cycle(((4, 2), (2, 4)), seconds / 2, index)
            y = int(fallen) % (STAGE_HEIGHT + height) - height
            canvas.fill(x, y, width, height, colour=_COLOURS[index % len(_COLOURS)])


def burst(canvas: Canvas, x: int, y: int, seconds: float, reach: int = 28) -> None:
    """Draws stars that fly out from (x, y), for half a second after a success."""
    if not 0 <= seconds < _BURST_SECONDS:
        return
    share = seconds / _BURST_SECONDS
    distance = reach * motion.ease_out(share)
    star = icon("star", 12) if share < 0.6 else ICONS["sparkle-2" if share < 0.8 else "sparkle-1"]
    for ray in range(6):
        angle = math.tau * ray / 6
        across, down = distance * math.sin(angle), -distance * math.cos(angle)
        canvas.draw_centred(star, x + round(across), y + round(down))


def twinkle(canvas: Canvas, x: int, y: int, seconds: float, reach: int = 28) -> None:
    """Draws sparks that come and go round (x, y), for ever."""
    for index, (across, down) in enumerate(_TWINKLE_SPOTS):
        if size := motion.cycle(_TWINKLE, seconds, 3 * index):
            spark = ICONS[f"sparkle-{size}"]
            canvas.draw_centred(spark, x + round(across * reach), y + round(down * reach))


def steam(canvas: Canvas, x: int, y: int, seconds: float) -> None:
    """Draws three wisps of steam that curl up from (x, y), for ever."""
    canvas.draw(ICONS[f"steam-{motion.cycle(range(3), seconds, x)}"], x - 9, y - 24)
