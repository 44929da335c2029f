"""Turns the game's pictures into rectangles, for SVG and OpenSCAD."""

import re

from kakerlak.ui.bitmap import Bitmap


def runs(picture: Bitmap) -> list[tuple[int, int, int]]:
    """Returns each stretch of lit pixels as x, y and length, from the top left."""
    return [
        (run.start(), y, len(run.group()))
        for y, row in enumerate(picture.rows())
        for run in re.finditer("#+", row)
    ]
