"""A garden in which a player picks one of a few offers with one slap, as in the guided mode."""

from collections.abc import Iterable
from functools import partial

from kakerlak.games.garden.animation import AnimationStep, guided_animation_of
from kakerlak.games.garden.controls.guide import Offer, PushOffer
from kakerlak.games.garden.controls.slaps import LEANING_SECONDS, Slaps
from kakerlak.games.garden.log import Played
from kakerlak.games.garden.scenes.board import BoardScene
from kakerlak.games.garden.views.moment import Moment
from kakerlak.ui import hand, tunes
from kakerlak.ui.buttons import Button, Press, Release
from kakerlak.ui.cues import Cue


class GuidedScene(BoardScene):
    """Shows `offer` while there is no animation, and passes `seat`'s slap to `choose`."""

    offer: Offer | None = None
    wanted: int | None = None
    """The page that is looked for: BLANK for a peek, and None for nothing."""
    picked: Button | None = None
    """A choice that is shown just before it is made."""

    def choose(self, button: Button) -> None:
        """Is called with one of the offer's buttons."""

    @property
    def running(self) -> bool:
        return False

    @property
    def hinted(self) -> Button | None:
        """The button that a hand is shown pressing."""
        pushing = isinstance(self.offer, PushOffer) and self.seat is not None
        return Button.TOMATO if pushing and not self.step else None

    def animate(self, played: Played, praise: Cue) -> Iterable[AnimationStep]:
        return guided_animation_of(played, praise, running=self.running and self.wanted is None)

    def enter(self) -> None:
        self._slaps, self.picked = Slaps(), None
        super().enter()

    def press(self, press: Press) -> None:
        offer = None if self.animation or press.seat != self.seat else self.offer
        before = self._slaps.pending
        self._slaps.press(press, wanted=offer is not None and press.button in offer.choices)
        if self._slaps.pending is press:
            self.picked = press.button
            self.stage.play(tunes.CONFIRM)
            self.after(LEANING_SECONDS, partial(self._slapped, press.button))
        elif before and not self._slaps.pending:
            self.picked = None
            self.cancel_timer()
        elif offer and not before and press.button not in offer.choices:
            self.stage.play(tunes.REFUSE)

    def release(self, release: Release) -> None:
        if button := self._slaps.release(release):
            self._slapped(button)

    def show(self, steps: Iterable[AnimationStep]) -> None:
        self._slaps.pending = self.picked = None
        super().show(steps)

    def moment(self) -> Moment:
        moment = super().moment()
        moment.guided, moment.running, moment.hint = True, self.running, self.hinted
        moment.offer, moment.wanted, moment.picked = self.offer, self.wanted, self.picked
        return moment

    def next_frame(self) -> float:
        return self.next_tick(self.since, hand.STEP) if self.hinted else super().next_frame()

    def _slapped(self, button: Button) -> None:
        self.cancel_timer()
        self._slaps.pending = self.picked = None
        self.choose(button)
