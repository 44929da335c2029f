"""Takes a player's answer to an offer, and tells it from the start of a hold of several buttons."""

from collections.abc import Callable
from functools import partial

from kakerlak.games.garden.scenes.board import BoardScene
from kakerlak.ui import tunes
from kakerlak.ui.buttons import OWNER_HOLD, PAUSE_HOLD, Button, Press, Release

LEANING_SECONDS = 1.5
"""A button that stays down this long by itself is a slap too."""

_HOLDS = (PAUSE_HOLD, OWNER_HOLD)


class Slaps:
    """Shows the first press as picked, and passes it to `choose` when its button rises."""

    def __init__(self, scene: BoardScene, choose: Callable[[Button], None]) -> None:
        self._scene = scene
        self._choose = choose

    def press(self, press: Press) -> None:
        scene, state, partners = self._scene, self._scene.state, self._partners(press)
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
        if release.seat == self._scene.seat and release.button is self._scene.state.picked:
            self._slapped(release.button)

    def _partners(self, press: Press) -> set[Button]:
        """Returns the buttons that are down and would begin a hold together with this press."""
        down = self._scene.stage.buttons_down(press.seat)
        holds = [hold for hold in _HOLDS if press.button in hold or hold == down]
        return {button for hold in holds for button in hold & down} - {press.button}

    def _slapped(self, button: Button) -> None:
        self._drop()
        self._choose(button)

    def _drop(self) -> None:
        self._scene.state.picked = None
        self._scene.cancel_timer()
