"""The console's loop: presses and time go in, and outputs come out."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from kakerlak.console.navigation import Navigation
from kakerlak.console.runtime.button_map import ButtonMap
from kakerlak.console.runtime.holds import Hold, HoldDetector
from kakerlak.console.runtime.idle import Idle
from kakerlak.console.runtime.interrupts import Interrupts
from kakerlak.console.runtime.outputs import Outputs
from kakerlak.console.runtime.stuck_buttons import StuckButtons
from kakerlak.console.scene_stack import SceneStack
from kakerlak.console.views.overlay import RING_STEPS, Overlay
from kakerlak.runner import NEVER
from kakerlak.storage.store import Store
from kakerlak.ui import tunes
from kakerlak.ui.buttons import Button, Press, Release
from kakerlak.ui.drawing import Touch
from kakerlak.ui.scene import HoldAction, ticks

log = logging.getLogger(__name__)

_RECHECK_SECONDS = 0.001
_DEBOUNCING_SECONDS = 0.0015
"""When the presses lag by more than this, one is being debounced."""
_LONGEST_DELAY = 0.01
"""A frame waits this long at most for that press, which may be only noise."""
# A slap is over before this many steps of a hold, and so shows no ring.
_UNSEEN_STEPS = 4


class Pads(Protocol):
    """What the console asks of the gamepads' seating."""

    def has_device(self, seat: int) -> bool: ...

    def plays_by_stick(self, seat: int) -> bool:
        """Says whether opposite buttons of this seat are on a stick, and so never both down."""

    def make_way(self, press: Press) -> None:
        """Hears of each wired press before any scene does."""


@dataclass(kw_only=True, repr=False, eq=False)
class ConsoleLoop:
    """Takes each press to where it belongs, fires what is due, and draws.

    `settle` is how long after a moment the presses up to it are usually all in.
    """

    stack: SceneStack
    navigation: Navigation
    idle: Idle
    interrupts: Interrupts
    outputs: Outputs
    button_map: ButtonMap
    store: Store
    settle: float
    holds: HoldDetector
    stuck: StuckButtons
    pads: Pads | None = None
    _quiet_until: float = field(init=False, default=-NEVER)
    """No timer, hold or frame of the OLED is due before this time."""
    _next_step: float = field(init=False, default=NEVER)
    """When the scenes must next run. For a timer, that is once the presses have settled."""
    _due: float = field(init=False, default=NEVER)
    """When the scenes must next run, or the stage must be redrawn if that comes first."""
    _saving: bool = field(init=False, default=True)

    def step(self, now: float, events: Sequence[Press | Release], settled: float) -> float:
        """Returns when to step next. Every press up to `settled` has been handed in."""
        self.stack.now = now
        if events or self._has_news():
            self._run_scenes(now, events, settled)
        elif self._press_is_coming(now, settled) and now < self._due + _LONGEST_DELAY:
            # Drawing a frame now would hold up that press's tone.
            return max(self._due, now + _RECHECK_SECONDS)
        elif now >= self._quiet_until:
            self._run_scenes(now, events, settled)
        else:
            # Most steps only follow a driver's job or move the stage, and no scene hears of those.
            self.outputs.animate_stage()
        self._due = min(self._next_step, self.outputs.next_stage_frame)
        return self._due

    def _press_is_coming(self, now: float, settled: float) -> bool:
        return self.stack.timed and now - settled > _DEBOUNCING_SECONDS

    def _run_scenes(self, now: float, events: Sequence[Press | Release], settled: float) -> None:
        stack = self.stack
        self.guarded(stack.tell_arrivals)
        for event in events:
            self.guarded(partial(self._hear, self.button_map.translate(event)))
        self.guarded(partial(self._keep_time, now, settled))
        if not self.guarded(self._draw):
            self._draw()
        timer = NEVER if self._timers_wait else stack.deadline
        others = min(
            self._next_ring_step(),
            self.holds.deadline,
            self.stuck.deadline,
            self.idle.deadline,
            self.outputs.next_frame,
        )
        self._quiet_until = min(timer, others)
        self._next_step = max(min(timer + self.settle, others), now + _RECHECK_SECONDS)

    def touch(self, touch: Touch | None) -> Button | None:
        """Takes a touch on the stage. Returns the button that it stands for, if it counts.

        A touch anywhere wakes the console, and does nothing else then.
        """
        stack, asleep = self.stack, self.idle.swallows(self.stack.now)
        self.guarded(self.idle.wake)
        scene = stack.top
        if touch is None or asleep or stack.waiting_for_display or scene.timed:
            return None
        if isinstance(touch, Button):
            return touch
        if scene.listening:
            stack.changed = True
            if scene.seat and not self.navigation.match:
                # A lesson must not take a learner who only touches for one who has gone.
                stack.pressed_at[scene.seat] = stack.now
            self.guarded(partial(scene.touch, touch))
        return None

    def guarded(self, action: Callable[[], None]) -> bool:
        """Runs scenes' code. Returns false if it crashed, and then the crash is on the screen."""
        try:
            action()
        except Exception:
            log.exception("A screen crashed")
            self.idle.stop()
            self.navigation.crash()
            return False
        return True

    def _has_news(self) -> bool:
        return self.stack.has_news or self.interrupts.waiting or self.store.saving != self._saving

    @property
    def _timers_wait(self) -> bool:
        """No card is turned, and no game started, under a hand that is asking for a pause."""
        return self.holds.chord_begun and not self.stack.timed

    def _hear(self, event: Press | Release) -> None:
        stack = self.stack
        if not self.stuck.admit(event):
            if stack.top.hears_stuck_buttons:
                stack.deliver(event)
            return
        if isinstance(event, Release):
            self.holds.note(event)
            if not self.idle.swallows(event.at):
                stack.deliver(event)
            return
        if self.pads and event.wired:
            self.pads.make_way(event)
        self.idle.note_press(event)
        stack.pressed_at[event.seat] = event.at
        if stack.waiting_for_display:
            stack.play(tunes.REFUSE)
        used_up = self.idle.swallows(event.at) or self.navigation.take_returning_player(event)
        scene = None if used_up else stack.listener(event)
        action = scene.hold_action(event.seat, event.button) if scene else None
        by_stick = bool(self.pads and not event.wired and self.pads.plays_by_stick(event.seat))
        self.holds.note(event, action if stack.child_lock else None, by_stick=by_stick)
        if action and not stack.child_lock:
            self._act(action)
        elif scene:
            stack.deliver(event)

    def _keep_time(self, now: float, settled: float) -> None:
        if hold := self.holds.take_complete(now):
            self._obey(hold)
        for switch in self.stuck.take_stuck(now):
            self.holds.ignore(switch)
            self.interrupts.report_stuck(switch)
        for seat in self.stuck.take_freed(now):
            self.navigation.take_back(seat)
        self.idle.step(now)
        self._run_interrupts()
        if not self._timers_wait:
            self.stack.fire_timer(settled)
            self._run_interrupts()

    def _run_interrupts(self) -> None:
        if not self.idle.resting:
            self.interrupts.run()

    def _obey(self, hold: Hold) -> None:
        if hold.action is None:
            self.interrupts.obey(hold)
        elif action := self._still_offered(hold):
            self._act(action)

    def _act(self, action: HoldAction) -> None:
        self.stack.changed = True
        action.run()

    def _still_offered(self, hold: Hold) -> HoldAction | None:
        """Returns the hold's action if the screen, which may have changed, still offers it."""
        if hold.action is None or self.stack.waiting_for_display:
            return None
        action = self.stack.top.hold_action(hold.seat, *hold.buttons)
        # Each call makes a new function to run, so only the picture tells two actions apart.
        return action if action and action.icon == hold.action.icon else None

    def _ring_step(self, hold: Hold) -> int:
        return ticks(self.stack.now - hold.began, (hold.due - hold.began) / RING_STEPS)

    def _next_ring_step(self) -> float:
        hold = self.holds.oldest
        if hold is None or hold.action is None:
            return NEVER
        step = max(self._ring_step(hold) + 1, _UNSEEN_STEPS)
        return hold.began + step * (hold.due - hold.began) / RING_STEPS

    def _draw(self) -> None:
        marks: tuple[str, ...] = ("pause",) if self.interrupts.pause_waits else ()
        self._saving = self.store.saving
        if not self._saving and not self.idle.resting:
            marks += ("no-save",)
        overlay = Overlay(marks)
        if (hold := self.holds.oldest) and (action := self._still_offered(hold)):
            step = self._ring_step(hold)
            if step >= _UNSEEN_STEPS:
                shown = action.icon, action.stage_icon, step + 1
                overlay = Overlay(marks, shown, self.stack.players.get(hold.seat))
        self.outputs.update(overlay, awake=not self.idle.dark)
