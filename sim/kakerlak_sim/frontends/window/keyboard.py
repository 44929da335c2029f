"""Binds the seats' keys by where they are, and names them as the user's layout does."""

import pygame

from kakerlak.ui.buttons import Switch
from kakerlak_sim.frontends.keys import ARROW_KEYS, seat_keys

ARROWS = {getattr(pygame, f"KSCAN_{key.upper()}"): button for key, button in ARROW_KEYS.items()}

_SCANCODES = 512
_PRINTABLE = range(0x21, 0x500)
"""Latin, Greek and Cyrillic, which the font has."""


def bindings(seats: int) -> dict[int, Switch]:
    return {_scancode(key): switch for key, switch in seat_keys(seats).items()}


def labels(seats: int) -> dict[Switch, str]:
    """Returns the letter on each key. One that has none in this layout keeps its US name."""
    # pygame cannot name a scancode, but this table of its own looks up a character's.
    scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    printed: dict[int, str] = {scancode_of[code]: chr(code) for code in _PRINTABLE}
    return {
        switch: _capital(printed.get(_scancode(key), key))
        for key, switch in seat_keys(seats).items()
    }


def _scancode(key: str) -> int:
    scancode: int = getattr(pygame, f"KSCAN_{key}")
    return scancode


def _capital(letter: str) -> str:
    return letter.upper() if len(letter.upper()) == 1 else letter
