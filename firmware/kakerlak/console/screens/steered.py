"""The base of the screens that one seat steers: the shelf, the menus and their dials."""

from abc import ABC, abstractmethod

from kakerlak.console.art import hold
from kakerlak.console.views.screen import Screen
from kakerlak.ui.buttons import DOWN, LEFT, Button, Press
from kakerlak.ui.scene import HoldAction, Stage

ABANDONED_SECONDS = 5.0
"""A small child may open a screen and not know the way out. After this, any seat can go back."""


class Steered(Screen, ABC):
    """A screen that hears only its own seat, so that the others' slaps change nothing."""

    def __init__(self, stage: Stage, seat: int) -> None:
        super().__init__(stage, seat)
        self._steered_at = stage.now

    @abstractmethod
    def steer(self, button: Button) -> None:
        """Answers a press of the seat that steers."""

    def press(self, press: Press) -> None:
        if press.seat == self.seat:
            self._steered_at = press.at
            self.steer(press.button)

    def hold_action(self, seat: int, button: Button) -> HoldAction | None:
        abandoned = self.stage.now >= self._steered_at + ABANDONED_SECONDS
        if seat != self.seat and button in (LEFT, DOWN) and abandoned:
            return hold("back", self.go_back)
        return None
