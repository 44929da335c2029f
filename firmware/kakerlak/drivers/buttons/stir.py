"""Passes on the first sign of a press, so that the buzzer can get ready."""

from collections.abc import Callable

BUDGET_SECONDS = 0.06
"""The most of each second for which it says so. Being ready costs CPU, and noise never ends."""


class Stir:
    """`tell` hears of each change, until the second's budget is spent."""

    def __init__(self, tell: Callable[[bool], None]) -> None:
        self.stirring = False
        self._tell = tell
        self._told = False
        self._at = self._spent = 0.0

    def set(self, stirring: bool, now: float) -> None:
        if not (stirring or self.stirring):
            return
        if int(now) != int(self._at):
            self._spent = 0.0
        elif self._told:
            self._spent += now - self._at
        self.stirring, self._at = stirring, now
        if self._told != (stirring and self._spent < BUDGET_SECONDS):
            self._told = not self._told
            self._tell(self._told)
