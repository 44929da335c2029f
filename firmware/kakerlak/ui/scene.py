"""A scene, which is one screen, and the `Stage` through which it reaches the console.

`Stage` is not the picture of 320 × 180 that `draw_stage` draws, which is also called the stage.
"""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Protocol

from kakerlak.runner import NEVER
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button, Press, Release
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Sound
from kakerlak.ui.events import Event
from kakerlak.ui.player import Player
from kakerlak.ui.table import Table

FRAME = 1 / 25
"""Seconds between the frames of an animation on the OLED."""
STAGE_FRAME = 1 / 30
"""Seconds between the frames of an animation on the stage."""


def ticks(seconds: float, every: float) -> int:
    """Returns how many whole steps have passed, allowing for rounding errors."""
    return int(seconds / every + 1e-6)


@dataclass(frozen=True)
class HoldAction:
    """What holding a button does. `icon`, up to 24 × 24, shows inside the ring that fills.

    The stage shows the icon that `stage_icon` names, or else `icon`.
    """

    icon: Bitmap
    run: Callable[[], None]
    stage_icon: str = ""


@dataclass(frozen=True)
class _Timer:
    deadline: float
    action: Callable[[], object]


class Stage(Protocol):
    """All that a scene can ask of the console. Scenes form a stack, and the top one is shown."""

    table: Table
    random: Random
    now: float

    @property
    def child_lock(self) -> bool:
        """Whether a `HoldAction` takes a hold. With the lock off, a tap does it."""

    @property
    def players(self) -> Mapping[int, Player]:
        """Who has joined just now, by seat, in the order of joining."""

    @property
    def pressed_at(self) -> Mapping[int, float]:
        """When each seat last pressed a button, whichever scene was on top."""

    def buttons_down(self, seat: int, /) -> frozenset[Button]:
        """Returns the buttons that a seat holds down, without any that has jammed.

        A stick that is asking for a pause counts as holding `PAUSE_HOLD`.
        """

    def pause_excuses(self, seat: int, /) -> bool:
        """Returns whether somebody else's pause waits for the `timed` scene.

        If the seat's time runs out then, clear `timed`, and ask again after the pause.
        """

    def play(self, tune: Sound, *more: Sound) -> float:
        """Plays tunes or cues one after another, and returns how many seconds they will take.

        A tune cuts off the tune before it, and words the words. Words also stop when the top
        scene changes, so start them in `enter`.
        """

    def emit(self, event: Event) -> None: ...

    def stay_awake(self) -> None:
        """Starts `idle_seconds` anew, as a press does. Watching or listening is not idling."""

    def open(self, scene: "Scene") -> None:
        """Covers the top scene."""

    def replace(self, scene: "Scene") -> None:
        """Takes the top scene's place."""

    def close(self) -> None:
        """Removes the top scene."""


class Scene:
    """One screen. Only the top scene gets presses and timers, and it is redrawn after each."""

    name = "scene"
    """For the `screen` event."""

    seat: int | None = None
    """Whose buttons count just now."""

    faces_seat = True
    """Turn the whole frame upside down when `seat` is across the table."""

    timed = False
    """Someone is racing the clock, so pauses, notices and bus housekeeping must wait."""

    needs_display = True
    """The scene is interrupted for as long as the display is gone."""

    deaf_seconds = 0.0
    """Presses in this time after each `enter` are dropped: they were meant for the scene before."""

    idle_seconds = 60.0
    """After this long with no press, a game pauses, and any other screen gives way to the demo."""

    survives_idle = False
    """The scene is a question that is still there when the console wakes."""

    takes_pause_hold = False
    """The pause hold goes to `on_pause_hold`, and pauses nothing."""

    hears_stuck_buttons = False
    """The scene gets stuck buttons too, and shows them in its own way."""

    music_from: str | None = None
    """The package whose music plays, or "" for none. By default it is that of the scene's game."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.listens_from = stage.now + self.deaf_seconds
        self.on_shown: Callable[[float], None] | None = None
        self.__timers: dict[Hashable, _Timer] = {}

    def enter(self) -> None:
        """The scene is on top, for the first time or after an interruption.

        Timers start here: an interruption has cancelled them.
        """

    def interrupt(self) -> None:
        """Another scene covers this one, or the display is gone."""

    def press(self, press: Press) -> None:
        pass

    def release(self, release: Release) -> None:
        pass

    def touch(self, choice: int | str) -> None:
        """Somebody has touched or clicked what was drawn with `touch=choice`."""

    def hold_action(self, seat: int, button: Button) -> HoldAction | None:
        """Returns what holding this one button would do just now, and changes nothing.

        The press still comes to `press`, unless the child lock is off and it acts at once.
        """
        return None

    def on_pause_hold(self) -> None:
        """Answers the pause hold, in a scene that sets `takes_pause_hold`."""

    def on_stuck(self, seat: int) -> None:
        """A button at this seat has jammed, so its presses were not a person's."""

    @property
    def listening(self) -> bool:
        """Whether `deaf_seconds` are over."""
        return self.stage.now >= self.listens_from

    def cards_in_hand(self) -> Mapping[int, int]:
        """Returns how many cards each seat holds, to show under an enlarged OLED picture."""
        return {}

    def draw(self, canvas: Canvas) -> None:
        """Draws the scene as it is at `stage.now`, and changes nothing."""

    def next_frame(self) -> float:
        """Returns when the OLED's picture will next change by itself."""
        return NEVER

    def draw_stage(self, canvas: Canvas) -> None:
        """Draws the scene on the 320 × 180 stage, and changes nothing.

        It is called only while a large display is attached. If it draws nothing, the OLED's
        picture is shown enlarged.
        """

    def next_stage_frame(self) -> float:
        """Returns when the stage will next change by itself. It is redrawn with the OLED too."""
        return NEVER

    def lamps(self) -> frozenset[int]:
        return frozenset() if self.seat is None else frozenset({self.seat})

    def at(self, deadline: float, action: Callable[[], object], *, name: Hashable = None) -> None:
        """Sets a timer, which fires once all earlier presses have been delivered.

        It replaces the timer of the same name, so timers that run side by side need names.
        """
        self.cancel_timer(name)
        self.__timers[name] = _Timer(deadline, action)

    def after(self, seconds: float, action: Callable[[], object], *, name: Hashable = None) -> None:
        """Sets a timer as `at` does, counting from now."""
        self.at(self.stage.now + seconds, action, name=name)

    def cancel_timer(self, name: Hashable = None) -> None:
        """Cancels the timer of this name, if it is set."""
        self.__timers.pop(name, None)

    def cancel_timers(self) -> None:
        """Cancels every timer, and the wait of `when_shown`."""
        self.__timers.clear()
        self.on_shown = None

    @property
    def deadline(self) -> float:
        """When the next timer is due."""
        return min((timer.deadline for timer in self.__timers.values()), default=NEVER)

    def fire_next_timer(self) -> None:
        """Runs the earliest timer, or of equal ones the first set. The console calls this."""
        name = min(self.__timers, key=lambda name: self.__timers[name].deadline)
        self.__timers.pop(name).action()

    def when_shown(self, action: Callable[[float], None]) -> None:
        """Calls `action` with the time at which the next frame drawn has reached the display."""
        self.on_shown = action

    def next_tick(self, since: float, every: float = FRAME, *, until: float = NEVER) -> float:
        """Returns when an animation that began at `since` next steps. It ends at `until`."""
        if self.stage.now >= until:
            return NEVER
        return min(since + (ticks(self.stage.now - since, every) + 1) * every, until)
