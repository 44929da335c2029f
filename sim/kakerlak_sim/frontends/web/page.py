"""The console as the page runs it: frames, fingers and pads go in; pictures and sounds come out.

All times are the page's, in milliseconds. Nothing here needs a browser, so CPython runs it too.
"""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from kakerlak.console.settings import CONSOLE, LANGUAGE, SOUND
from kakerlak.ui import tunes
from kakerlak.ui.buttons import Button
from kakerlak.ui.events import Event
from kakerlak.ui.game import Json
from kakerlak.ui.table import Side
from kakerlak_sim.clock import VirtualClock
from kakerlak_sim.events import as_json
from kakerlak_sim.frontends.web import door, saves
from kakerlak_sim.frontends.web.app import PageApp
from kakerlak_sim.frontends.web.gamepads import Gamepads
from kakerlak_sim.frontends.web.speaker import Output, Speaker, built_lines
from kakerlak_sim.frontends.web.stage_feed import StageFeed
from kakerlak_sim.frontends.web.status import status

TRAIL = 0.010
"""The clock keeps this many seconds behind a frame, as a press arrives a little after its stamp."""
LOOK_AHEAD = 0.002
"""After a press it runs on this far at once, until every source has had its say."""
LONGEST_STEP = 0.1
"""Seconds that one frame may take off a player's time, however long the browser stalled."""

_SAVE_SECONDS = 0.1


class Host(Output, Protocol):
    """The page's JavaScript. Only its sound is called from inside the console."""

    def draw(self, message: str, /) -> None:
        """Takes a message of `StageFeed`."""

    def show(self, state: str, /) -> None:
        """Takes, as JSON, all that the page shows around the picture."""

    def hear(self, event: str, /) -> None:
        """Takes an event, as script mode prints it."""

    def keep(self) -> None:
        """Stores the files in the data folder, which have changed."""


class Page:
    """One boot of the console.

    `sides` has a digit for each pod: its edge, in quarter turns clockwise from the bottom.
    `voices` is as for `use_voices`, and the rest as for `PageApp`.
    """

    def __init__(
        self, host: Host, data: str, sides: str, language: str, seed: int, voices: str
    ) -> None:
        self._host = host
        self._data = Path(data)
        self._clock = VirtualClock()
        self._feed = StageFeed()
        self._oled = False
        self._events: list[Json] = []
        self._status: Json = {}
        self._kept, self._kept_at = self._files(), 0.0
        self._origin: float | None = None
        """The page's time, in seconds, at which the clock read 0."""
        self._reached = 0.0
        """The clock's time for the latest frame or stamp. The clock itself may be ahead."""
        self._speaker = Speaker(host, built_lines(), lambda: self._clock.now, self._note)
        self.use_voices(voices)
        self.app = PageApp(
            self._clock,
            self._data,
            self._speaker,
            sides=tuple(list(Side)[int(digit)] for digit in sides),
            language=language,
            seed=seed,
            on_event=self._note,
        )
        self._gamepads = Gamepads(self.app.pads)

    def frame(self, time: float) -> None:
        self._run_to(time - TRAIL * 1000)
        self._tell()
        picture = self.app.console.outputs.picture
        # A sleeping OLED is black, and would not ask to be touched.
        oled = self._oled and not self.app.console.asleep
        if picture and (message := self._feed.message(picture, oled=oled)):
            self._host.draw(message)
        self.app.shown(self._reached + TRAIL)
        if self._clock.now >= self._kept_at + _SAVE_SECONDS:
            self._keep()

    def down(self, finger: str, seat: int, button: str, stamp: float) -> int:
        """Presses a button, and returns its seat. Seat 0 is whichever seat is acting."""
        self._run_to(stamp)
        seat = seat or self.app.console.acting_seat
        self.app.pods.down(finger, (seat, Button(button)))
        self._look_ahead()
        return seat

    def touch(self, finger: str, x: int, y: int, stamp: float) -> None:
        """Touches a pixel of the stage. A button that is drawn there is held until `up`."""
        self._run_to(stamp)
        # The OLED's picture has no choices, and a touch on it only wakes the console.
        place = (-1, -1) if self._oled else (x, y)
        if switch := self.app.console.touch(*place, self._clock.now):
            self.app.pods.down(finger, switch)
        self.app.loop.wake()
        self._look_ahead()

    def up(self, finger: str, stamp: float) -> None:
        self._run_to(stamp)
        self.app.pods.up(finger)

    def pads(self, states: str, stamp: float) -> None:
        """Takes a list of `PadState`, as JSON."""
        self._run_to(stamp)
        self._gamepads.update(json.loads(states))
        self._look_ahead()

    def pause(self) -> None:
        """Pauses at once and saves, for a page that is covered or may get no more frames."""
        self._do(lambda now: self.app.console.pause(now, at_once=True))
        self._speaker.fall_silent()
        self._keep()

    def toggle_pause(self) -> None:
        """Goes on, or else pauses once the card that is showing has been answered."""
        console = self.app.console
        self._do(
            console.unpause if console.paused else lambda now: console.pause(now, at_once=False)
        )

    def toggle_mute(self) -> None:
        console = self.app.console
        self._speaker.fall_silent()
        self._change(lambda: console.set_option(CONSOLE, SOUND, not console.option(CONSOLE, SOUND)))

    def stand_in(self, seat: int) -> None:
        self._change(lambda: self.app.console.stand_in(seat))

    def choices(self) -> str:
        return json.dumps(door.choices(self.app.console))

    def choose(self, id: str, place: int) -> None:
        self._change(lambda: door.choose(self.app.console, id, place))

    def open_menu(self) -> None:
        """Opens the console's own menu for a grown-up who has passed the page's gate."""
        self._do(self.app.console.open_grown_ups)

    def use_oled(self, oled: bool) -> None:
        self._oled = oled

    def use_voices(self, languages: str) -> None:
        """Takes the languages that the device's own voice speaks, with spaces between."""
        self._speaker.device_languages = languages.split()

    def use_recordings(self, recordings: str) -> str:
        """Takes and returns what `Speaker.use_recordings` does, as JSON."""
        return json.dumps(self._speaker.use_recordings(json.loads(recordings)))

    def use_language(self, code: str) -> None:
        if code in LANGUAGE.choices:
            self._do(lambda now: self.app.console.set_option(CONSOLE, LANGUAGE, code))

    def saves(self) -> str:
        return json.dumps(saves.listing(self._data))

    def inspect(self, path: str) -> str:
        return json.dumps(saves.inspect(Path(path)))

    def export(self) -> bytes | None:
        return saves.export(self._data)

    def restore(self, path: str) -> None:
        """Halts the console, and makes a file that has passed `inspect` the save."""
        self.app.close()
        saves.restore(self._data, Path(path))
        self._keep()

    def close(self) -> None:
        self.app.close()
        self._keep()

    def _note(self, event: Event) -> None:
        self._events.append(as_json(self._clock.now, event))

    def _do(self, action: Callable[[float], object]) -> None:
        """Runs an action of the page's own on the console, and shows at once what follows."""
        action(self._clock.now)
        self.app.loop.wake()
        self._clock.run_until(self._clock.now + LOOK_AHEAD)
        self._tell()

    def _change(self, action: Callable[[], object]) -> None:
        """Runs an action, and confirms it with a sound at the volume that then holds."""
        self._do(lambda now: action())
        self.app.console.stack.play(tunes.CONFIRM)

    def _run_to(self, time: float) -> None:
        clock = self._clock
        if self._origin is None:
            self._origin = time / 1000 - clock.now
        self._origin = max(self._origin, time / 1000 - clock.now - LONGEST_STEP)
        clock.run_until(max(clock.now, time / 1000 - self._origin))
        self._reached = time / 1000 - self._origin

    def _look_ahead(self) -> None:
        """Goes by the stamp, so that a whole palm does not send the clock further and further."""
        clock = self._clock
        clock.run_until(max(clock.now, self._reached + LOOK_AHEAD))

    def _tell(self) -> None:
        events, self._events = self._events, []
        for event in events:
            self._host.hear(json.dumps(event))
        if (now := status(self.app.console, self.app.lamps)) != self._status:
            self._status = now
            self._host.show(json.dumps(now))

    def _keep(self) -> None:
        self._kept_at = self._clock.now
        if (files := self._files()) != self._kept:
            self._kept = files
            self._host.keep()

    def _files(self) -> set[tuple[str, int, int]]:
        stats = ((path.name, path.stat()) for path in self._data.glob("*"))
        return {(name, stat.st_mtime_ns, stat.st_size) for name, stat in stats}
