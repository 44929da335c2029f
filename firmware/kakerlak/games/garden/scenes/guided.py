"""A garden in which a player picks one of a few offers with one slap."""

from collections.abc import Iterable
from functools import partial

from kakerlak.games.garden.controls.guide import GateOffer, Offer, PushOffer
from kakerlak.games.garden.controls.offers import SlideOffer
from kakerlak.games.garden.controls.slaps import LEANING_SECONDS, Slaps
from kakerlak.games.garden.log import Played
from kakerlak.games.garden.rules import Phase, Position
from kakerlak.games.garden.scenes.animation import AnimationStep, Show, guided_animation_of
from kakerlak.games.garden.scenes.board import BoardScene
from kakerlak.games.garden.views.oled import board, closeups, side_panel
from kakerlak.games.garden.views.oled.board import Appearance
from kakerlak.ui import hand, tunes
from kakerlak.ui.buttons import Button, Press, Release
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import Stage

_SLIDING = (Phase.FIRST_SLIDE, Phase.SECOND_SLIDE)


class OfferScene(BoardScene):
    """Shows `offer` while there is no animation, and passes `seat`'s slap to `choose`."""

    def __init__(self, stage: Stage, position: Position, appearance: Appearance) -> None:
        super().__init__(stage, position, appearance)
        self.offer: Offer | None = None
        self.wanted: int | None = None
        """The page in the side panel: BLANK for a peek, and None for nothing."""
        self.picked: Button | None = None
        """A choice that is shown just before it is made."""
        self._slaps = Slaps()

    def choose(self, button: Button) -> None:
        """Called with one of the offer's buttons."""

    def wait_for_a_slap(self) -> None:
        """Called when a press has turned out to be no slap, so that timers can start again."""

    def animate(self, played: Played) -> Iterable[AnimationStep]:
        return guided_animation_of(played)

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
            self.wait_for_a_slap()
        elif offer and not before and press.button not in offer.choices:
            self.stage.play(tunes.REFUSE)

    def release(self, release: Release) -> None:
        if button := self._slaps.release(release):
            self._slapped(button)

    def next_frame(self) -> float:
        if isinstance(self.offer, PushOffer) and not self.animation:
            return self.next_tick(self.since, hand.STEP)
        return super().next_frame()

    def draw(self, canvas: Canvas) -> None:
        if self.animation and self.animation[0].show is Show.PLAN:
            self.draw_facing(canvas, partial(closeups.draw_plan, running=self.running))
        elif isinstance(self.offer, GateOffer):
            buttons = () if self.animation else [self.picked] if self.picked else self.offer.choices
            left = self.position.fields_left
            self.draw_facing(canvas, partial(closeups.draw_gate_offer, left=left, buttons=buttons))
        else:
            super().draw(canvas)

    @property
    def running(self) -> bool:
        return False

    def draw_margins(self, canvas: Canvas) -> None:
        side_panel.draw_grounds(canvas, self.appearance, self.shown, self.quarters)
        step = self.animation[0] if self.animation else None
        if step and step.show is Show.TOUR:
            side_panel.draw_wanted(canvas, step.page, self.quarters)
        elif not step and isinstance(self.offer, PushOffer) and self.seat is not None:
            side_panel.draw_hand(canvas, Button.TOMATO, self.stage.now - self.since, self.quarters)
        elif self.wanted is not None and self.shown.phase in _SLIDING and not self.shown.found:
            side_panel.draw_wanted(canvas, self.wanted, self.quarters)
        else:
            side_panel.draw_tree(canvas)

    def draw_awaiting(self, canvas: Canvas) -> None:
        super().draw_awaiting(canvas)
        if isinstance(self.offer, SlideOffer):
            marks = {button: choice.mark for button, choice in self.offer.choices.items()}
            board.draw_marks(canvas, self.appearance, marks, self.quarters)
            if self.picked:
                board.draw_cursor(canvas, self.appearance.corner(marks[self.picked]), holding=True)

    def _slapped(self, button: Button) -> None:
        self.cancel_timers()
        self._slaps.pending = self.picked = None
        self.choose(button)
