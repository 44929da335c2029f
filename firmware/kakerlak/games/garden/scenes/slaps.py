"""Takes a player's answer to an offer, and tells it from the start of a hold of several buttons."""

from functools import partial

from kakerlak.games.garden.scenes.board import BoardScene
from kakerlak.ui import tunes
from kakerlak.ui.buttons import OWNER_HOLD, PAUSE_HOLD, Button, Press, Release

LEANING_SECONDS = 1.5
"""A button that stays down this long by itself is a slap too."""

_HOLDS = (PAUSE_HOLD, OWNER_HOLD)


class SlapScene(BoardScene):
    """Shows the first press as picked, and passes it to `choose` when its button rises."""

    def choose(self, button: Button) -> None:
        """Is called with the button that answers the offer."""

    def press(self, press: Press) -> None:
        state, partners = self.state, self._partners(press)
        if press.seat != self.seat or state.shot or not state.offer:
            return
        if state.picked:
            if state.picked in partners:
                self._drop()
        elif press.button not in state.offer.choices:
            self.stage.play(tunes.REFUSE)
        elif not partners:
            state.picked = press.button
            self.stage.play(tunes.CONFIRM)
            self.after(LEANING_SECONDS, partial(self._slapped, press.button))

    def release(self, release: Release) -> None:
        if release.seat == self.seat and release.button is self.state.picked:
            self._slapped(release.button)

    def _partners(self, press: Press) -> set[Button]:
        """Returns the buttons that are down and would begin a hold together with this press."""
        down = self.stage.buttons_down(press.seat)
        holds = [hold for hold in _HOLDS if press.button in hold or hold == down]
        return {button for hold in holds for button in hold & down} - {press.button}

    def _slapped(self, button: Button) -> None:
        self._drop()
        self.choose(button)

    def _drop(self) -> None:
        self.state.picked = None
        self.cancel_timer()
