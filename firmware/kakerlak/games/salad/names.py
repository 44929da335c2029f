"""What the menus and the saves need of Salad, apart from its rules, which are slow to import."""

from enum import StrEnum

DECKS = {"112+8": (112, 8), "120+8": (120, 8), "112+16": (112, 16)}
"""Vegetable cards and taboo cards, in each printing."""

LONGEST_SECONDS = 45.0
"""The longest time limit. It is under the minute after which an idle console pauses."""

LATER_KEYS = ("assists", "look_ms", "still_hands", "hints", "teach")
"""Set-up keys that a match may lack. Without one, its rule is off."""


class Assist(StrEnum):
    """Help that one player gets. Each shows as a small mark on their turn."""

    TIME = "time"
    """Only a mark: the time itself is in `Terms.seconds`."""
    COACH = "coach"
    NO_FIBS = "no_fibs"
