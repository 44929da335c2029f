"""Reads the enclosure's sizes from its OpenSCAD source."""

import json
import re
from functools import cache
from typing import Any

from hardware.generate.outputs import HARDWARE
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button

Point = tuple[float, float]


@cache
def parameters() -> dict[str, Any]:
    source = (HARDWARE / "enclosure/parameters.scad").read_text("utf-8-sig")
    values = {}
    for name, value in re.findall(r"^(\w+)\s*=\s*(.+?);", source, re.MULTILINE):
        try:
            values[name] = json.loads(value)
        except json.JSONDecodeError:
            raise ValueError(
                f"enclosure/parameters.scad: {name} must be a plain number such as 0.2, "
                f"or a list of them, not {value}"
            ) from None
    return values


def button_places() -> dict[Button, Point]:
    """Returns each button's place in a pod, from above, with y away from the player."""
    (x, y), radius = parameters()["diamond_at"], parameters()["diamond_radius"]
    return {
        UP: (x, y + radius),
        RIGHT: (x + radius, y),
        DOWN: (x, y - radius),
        LEFT: (x - radius, y),
        OK: tuple(parameters()["cockroach_at"]),
    }
