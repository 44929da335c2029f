"""The five buttons of a seat, and what happens to them."""

from dataclasses import dataclass
from enum import StrEnum

MAX_SEATS = 6


class Button(StrEnum):
    """One of the five buttons that every seat has."""

    TOMATO = "tomato"
    LETTUCE = "lettuce"
    PEPPER = "pepper"
    CAULIFLOWER = "cauliflower"
    COCKROACH = "cockroach"


VEGETABLES = (Button.TOMATO, Button.LETTUCE, Button.PEPPER, Button.CAULIFLOWER)

Switch = tuple[int, Button]
"""A seat, and one of its buttons."""

# The vegetables sit in a diamond. Up is away from the player.
UP = Button.TOMATO
RIGHT = Button.LETTUCE
DOWN = Button.PEPPER
LEFT = Button.CAULIFLOWER
OK = Button.COCKROACH

# Opposite corners take two hands, and a resting palm closes more than these two.
PAUSE_HOLD = frozenset({LEFT, RIGHT})
PAUSE_HOLD_SECONDS = 1.0
OWNER_HOLD = frozenset({UP, DOWN, OK})
OWNER_HOLD_SECONDS = 4.0

HOLD_SECONDS = 1.0
"""How long one button is held for whatever changes or ends something."""


@dataclass(frozen=True, slots=True)
class Press:
    """A button going down. `at` is when its switch first closed, and seats count from 1.

    `wired` is false for a gamepad, to which the learnt wires do not apply.
    """

    seat: int
    button: Button
    at: float
    wired: bool = True


@dataclass(frozen=True, slots=True)
class Release:
    """A button coming up. `bounce` is the longest chatter, in seconds, at either end."""

    seat: int
    button: Button
    at: float
    bounce: float = 0.0
    wired: bool = True


def switches(seats: range) -> list[Switch]:
    return [(seat, button) for seat in seats for button in Button]
