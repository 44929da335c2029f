"""Takes a player's answer to an offer, and tells it from the start of a hold of several buttons."""

from collections.abc import Callable
from functools import partial

from kakerlak.games.garden.scenes.board import BoardScene
from kakerlak.ui import tunes
from kakerlak.ui.buttons import DOWN, OK, PAUSE_HOLD, UP, Button, Press, Release, Switch

LEANING_SECONDS = 1.5
"""A button that stays down this long by itself is a slap too."""

# The pause hold, and the owner's.
_HOLDS = (PAUSE_HOLD, frozenset({UP, DOWN, OK}))
# A jammed button's release never comes.
_FORGET_SECONDS = 5.0


class Slaps:
    """Shows the first press as picked, and passes it to `choose` when its button rises.

    Make a new one each time the scene is entered, since releases are lost while it is covered.
    """

    def __init__(self, scene: BoardScene, choose: Callable[[Button], None]) -> None:
        self._scene = scene
        self._choose = choose
        self._down: dict[Switch, float] = {}

    def press(self, press: Press) -> None:
        scene, state, partners = self._scene, self._scene.state, self._partners(press)
        self._down[press.seat, press.button] = press.at
        if press.seat != scene.seat or state.shot or not state.offer:
            return
        if state.picked:
            if state.picked in partners:
                self._drop()
        elif press.button not in state.offer.choices:
            scene.stage.play(tunes.REFUSE)
        elif not partners:
            state.picked = press.button
            scene.stage.play(tunes.CONFIRM)
            scene.after(LEANING_SECONDS, partial(self._slapped, press.button))

    def release(self, release: Release) -> None:
        self._down.pop((release.seat, release.button), None)
        if release.seat == self._scene.seat and release.button is self._scene.state.picked:
            self._slapped(release.button)

    def _partners(self, press: Press) -> set[Button]:
        """Returns the buttons that are down and would begin a hold together with this press."""
        return {
            button
            for (seat, button), at in self._down.items()
            if seat == press.seat and button is not press.button and at > press.at - _FORGET_SECONDS
            if any({button, press.button} <= hold for hold in _HOLDS)
        }

    def _slapped(self, button: Button) -> None:
        self._drop()
        self._choose(button)

    def _drop(self) -> None:
        self._scene.state.picked = None
        self._scene.cancel_timer()
