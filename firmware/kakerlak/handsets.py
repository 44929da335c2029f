"""What the gamepads' driver tells the console.

A control is named as it is stored: "key 304" for a button, and "axis 1-" for one end of an axis.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from kakerlak.ui.buttons import Button

Layout = Mapping[str, Button]
"""The button that each control stands for."""

Stick = tuple[str, str, str, str]
"""The controls of a stick or a d-pad: up, right, down and left. One is down at a time."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Handset:
    """One seat's worth of a device: a gamepad, an encoder, or a quarter of a Buzz! set."""

    number: int
    key: str
    """The same whenever this model of device is in this port."""
    twin_key: str
    """The same in any port. Devices of one model with no serial number share it."""
    layout: Layout | None
    """None if its buttons have to be learnt."""
    sticks: tuple[Stick, ...]
    relearn: bool
    """It was plugged in with buttons held, which asks for its buttons to be learnt."""


@dataclass(frozen=True, slots=True)
class Report:
    """A control went down or came up. With no control, the handset itself came or went."""

    handset: Handset
    control: str | None
    down: bool
    at: float
