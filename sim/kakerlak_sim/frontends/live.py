"""Play in real time: all that the window and the terminal share."""

import time
from collections.abc import Callable, Hashable

from kakerlak.ui.buttons import HOLD_SECONDS, LEFT, Button, Switch
from kakerlak.ui.enlarged import stage_of
from kakerlak.ui.game import Json
from kakerlak.ui.translation import _
from kakerlak_sim.errors import SimError
from kakerlak_sim.frontends.fingers import Fingers, Repeats
from kakerlak_sim.frontends.help import what_to_press
from kakerlak_sim.frontends.keys import seat_keys
from kakerlak_sim.session import Session

LONGEST_STEP = 0.05
"""Seconds that one tick may take off a player's time, however long the computer stalled."""

ABSENCE = 2.0
"""After a gap of this many seconds the computer may have slept, and its player left."""

_LONG_SECONDS = HOLD_SECONDS + 0.15
_NOTICE_SECONDS = 4.0


class Stopwatch:
    """Times each tick. Only the wall clock is sure to count the time that a laptop sleeps."""

    def __init__(self) -> None:
        self._last = time.perf_counter(), time.time()

    def lap(self) -> float:
        last, self._last = self._last, (time.perf_counter(), time.time())
        steady, wall = (now - then for now, then in zip(self._last, last, strict=True))
        return wall if wall >= ABSENCE else steady


class Live:
    """A console that runs in step with real time, and takes keys."""

    def __init__(self, session: Session, on_tone: Callable[[int], None] | None = None) -> None:
        self.session = session
        self.machine = session.machine
        self.frozen = False
        self.on_stage = False
        """The stage is being looked at, and not the OLED."""
        self.hold_next = False
        """The next typed key is to be held for a second."""
        self.repeats = Repeats(self.machine)
        keys = seat_keys(self.machine.config.wiring.buttons.seats)
        self.joining_keys = {seat: key for key, (seat, button) in keys.items() if button is LEFT}
        self._just_frozen = False
        self._on_tone = on_tone
        self._fingers = Fingers(self.machine)
        self._screen = ""
        self._pausing_seat: int | None = None
        self._notice, self._notice_ends = "", 0.0
        self._filming = session.recording

    def tick(self, elapsed: float) -> None:
        """Runs the console for the real seconds since the last tick."""
        self._just_frozen = False
        if elapsed >= ABSENCE:
            self.freeze()
        if not self.frozen:
            self.machine.run_for(min(elapsed, LONGEST_STEP))
        while self.session.events:
            self._hear(self.session.events.popleft())
        if self._filming and self._filming.outcome:
            outcome, path = self._filming.outcome, self._filming.path
            self._notify(outcome if self._filming.failed else _("Saved {file}").format(file=path))
            self._filming = None

    def freeze(self) -> None:
        """Stops a game's clock until the next key. The console's own pause waits for a verdict."""
        if self.machine.app.in_game:
            self.frozen = self._just_frozen = True

    def thaw(self) -> bool:
        """Starts a frozen clock again, and returns whether that has used up the key.

        Keys that queued up during the stall start nothing.
        """
        was_frozen, self.frozen = self.frozen, self._just_frozen
        return was_frozen

    def press(self, finger: Hashable, switch: Switch) -> None:
        seat, button = switch
        # Only the seat that paused steers the pause, and Esc is everybody's key.
        if self._screen == "pause" and self._pausing_seat == self.machine.app.acting_seat:
            seat = self.machine.app.acting_seat
        self._fingers.down(finger, (seat, button))

    def touch(self, finger: Hashable, x: int, y: int) -> None:
        """Puts a finger on a pixel of the stage. A button there stays down until `release`."""
        if switch := self.machine.touch_at(x, y):
            self.press(finger, switch)

    def is_touchable(self, x: int, y: int) -> bool:
        app = self.machine.app
        if app.picture is None or app.console.stack.timed:
            return False
        return stage_of(app.picture).touch_at(x, y) is not None

    def tap(self, finger: Hashable, switch: Switch) -> None:
        self.press(finger, switch)
        self.release(finger)

    def press_long(self, switch: Switch) -> None:
        """Holds a button for long enough to fill the ring."""
        finger = object()
        self.press(finger, switch)
        clock = self.machine.clock
        clock.call_at(clock.now + _LONG_SECONDS, lambda: self.release(finger))

    def offers_hold(self, switch: Switch) -> bool:
        stack = self.machine.app.console.stack
        return stack.child_lock and not stack.timed and stack.top.hold_action(*switch) is not None

    def press_arrow(self, finger: Hashable, button: Button) -> None:
        self._fingers.down(finger, (self.machine.app.acting_seat, button))

    def release(self, finger: Hashable) -> None:
        self._fingers.up(finger)

    def pause(self) -> None:
        """Pauses the game as its first player would, or goes on with it."""
        app, now = self.machine.app, self.machine.clock.now
        if not app.in_game:
            self._notify(_("Esc pauses a game, and none is being played."))
        elif app.console.paused:
            app.loop.post(lambda: app.console.unpause(now))
        else:
            people = (seat for seat, player in app.console.players.items() if not player.bot)
            seat = self._pausing_seat = next(people, 1)
            self._notify(_("Pausing after this turn."))
            app.loop.post(lambda: app.console.pause(now, at_once=False, seat=seat))

    def toggle_recording(self) -> None:
        if recording := self.session.recording:
            recording.stop()
            return
        try:
            self.session.record()
        except SimError as error:
            self._notify(_("No GIF: {reason}").format(reason=error))
        self._filming = self.session.recording
        if self._filming:
            self._filming.of_stage = self.on_stage

    @property
    def hint(self) -> str:
        """What to do now, in one line of a terminal unless it names a file."""
        if self.frozen:
            return _("The clock stopped while you were away. Press any key to go on.")
        if not self.joining_keys:
            return _("This console has no wired buttons. Play it with gamepads.")
        if self.hold_next:
            return _("The next key is held for a second.")
        if self.machine.clock.now < self._notice_ends:
            return self._notice
        return what_to_press(self.machine.app, self.joining_keys)

    def _notify(self, text: str) -> None:
        self._notice, self._notice_ends = text, self.machine.clock.now + _NOTICE_SECONDS

    def _hear(self, event: Json) -> None:
        if event["event"] == "screen":
            self._screen, self._notice_ends = event["name"], 0.0
        elif event["event"] == "tone" and self._on_tone:
            self._on_tone(event["hz"])
