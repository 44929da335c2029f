"""Tells a slap on one button from the start of a hold of several."""

from kakerlak.ui.buttons import DOWN, OK, PAUSE_HOLD, UP, Button, Press, Release, Switch

LEANING_SECONDS = 1.5
"""A button that stays down this long by itself is a slap too."""

# The pause hold, and the owner's.
_HOLDS = (PAUSE_HOLD, frozenset({UP, DOWN, OK}))
# A jammed button's release never comes.
_FORGET_SECONDS = 5.0


class Slaps:
    """Keeps a press `pending` until its button rises, and drops it if a hold begins instead."""

    def __init__(self) -> None:
        self.pending: Press | None = None
        self._down: dict[Switch, float] = {}

    def press(self, press: Press, *, wanted: bool) -> None:
        """Notes any press. Only one that is `wanted` can become a slap, and the first wins."""
        partners = {
            button
            for (seat, button), at in self._down.items()
            if seat == press.seat and at > press.at - _FORGET_SECONDS
            if button is not press.button and _begin_a_hold(button, press.button)
        }
        self._down[press.seat, press.button] = press.at
        if self.pending and self.pending.seat == press.seat and self.pending.button in partners:
            self.pending = None
        elif wanted and not partners and not self.pending:
            self.pending = press

    def release(self, release: Release) -> Button | None:
        """Returns the button whose slap this completes, if any."""
        self._down.pop((release.seat, release.button), None)
        pending = self.pending
        if pending is None or (pending.seat, pending.button) != (release.seat, release.button):
            return None
        self.pending = None
        return release.button


def _begin_a_hold(one: Button, other: Button) -> bool:
    return any({one, other} <= hold for hold in _HOLDS)
