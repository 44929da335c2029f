"""The console as the page runs it: frames, fingers and pads go in; pixels and samples come out.

All times are the page's, in milliseconds. Nothing here needs a browser, so CPython runs it too.
"""

import json
import tempfile
from collections.abc import Hashable
from pathlib import Path
from typing import Protocol

from kakerlak.app import read_config
from kakerlak.config import Config
from kakerlak.storage import backups
from kakerlak.ui.buttons import LEFT, MAX_SEATS, Button
from kakerlak.ui.game import Json
from kakerlak.ui.table import Side, default_sides
from kakerlak.ui.translation import current_language
from kakerlak.voice import RATE
from kakerlak_sim.events import as_json
from kakerlak_sim.frontends.fingers import Fingers
from kakerlak_sim.frontends.help import what_to_press
from kakerlak_sim.frontends.keys import seat_keys
from kakerlak_sim.frontends.web import view
from kakerlak_sim.frontends.web.gamepads import Gamepads
from kakerlak_sim.frontends.web.speaker import page_board
from kakerlak_sim.machine import Machine

TRAIL = 0.010
"""The clock keeps this many seconds behind a frame, as a press arrives a little after its stamp."""
LOOK_AHEAD = 0.010
"""After a press it runs on this far at once, through the debounce, to reach the press's sound."""
LONGEST_STEP = 0.1
"""Seconds that one frame may take off a player's time, however long the browser stalled."""

_BOOT_SECONDS = 0.25
_SAVE_SECONDS = 0.1
_JOINING_KEYS = {seat: key for key, (seat, it) in seat_keys(MAX_SEATS).items() if it is LEFT}


class Host(Protocol):
    """The page's JavaScript. It is never called from inside the firmware, which it could crash."""

    def draw(self, width: int, height: int, rgba: bytes, /) -> None: ...

    def show(self, state: str, /) -> None:
        """Takes, as JSON, all that the page shows around the picture."""

    def play(self, frame: int, lead: float, samples: bytes, /) -> None:
        """The samples belong at `frame` of the console's time, which is `lead` seconds away."""

    def hear(self, event: str, /) -> None:
        """Takes an event, as script mode prints it."""

    def keep(self) -> None:
        """The files in the data folder have changed."""


def table_config(pods: int, language: str) -> Config:
    """Two to four pods lie round a table. One pod, or a keyboard's six, face the picture."""
    seats = max(pods, 2)
    sides = (Side.BOTTOM,) * seats if pods in (1, MAX_SEATS) else default_sides(seats)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "kakerlak.toml")
        path.write_text(
            f'buttons.wiring = "matrix"\nbuttons.seats = {seats}\n'
            f'display.controller = "ssd1309"\ntable.sides = {json.dumps(sides)}\n'
            f"console.language = {json.dumps(language)}\n"
        )
        return read_config(path)


class Page:
    """One boot of the console. `language` holds until somebody chooses another in the menu."""

    def __init__(self, host: Host, data: str, pods: int, language: str, seed: int) -> None:
        self._host = host
        self._data = Path(data)
        self._border = pods == MAX_SEATS
        self._oled = False
        self._events: list[Json] = []
        self._sounds: list[tuple[int, bytearray]] = []
        self._drawn: Hashable = None
        self._shown = ""
        self._kept, self._kept_at = self._files(), 0.0
        self._origin: float | None = None
        """The page's time, in seconds, at which the clock read 0."""
        self._reached = 0.0
        """The clock's time for the latest frame or stamp. The clock itself may be ahead."""
        self.machine = machine = Machine(
            table_config(pods, language),
            self._data,
            seed=seed,
            on_event=lambda at, event: self._events.append(as_json(at, event)),
            make_board=page_board,
        )
        machine.board.screen.plug(view.MODE)
        machine.board.speaker.listeners.append(self._collect)
        self._fingers = Fingers(machine)
        self._gamepads = Gamepads(machine.board.pads)
        machine.run_for(_BOOT_SECONDS)

    def frame(self, time: float) -> None:
        self._run_to(time - TRAIL * 1000)
        self._play()
        self._tell()
        self._draw()
        if self.machine.clock.now >= self._kept_at + _SAVE_SECONDS:
            self._keep()

    def down(self, finger: str, seat: int, button: str, stamp: float) -> None:
        """Seat 0 is whichever seat is acting."""
        self._run_to(stamp)
        self._fingers.down(finger, (seat or self.machine.app.acting_seat, Button(button)))
        self._look_ahead()

    def up(self, finger: str, stamp: float) -> None:
        self._run_to(stamp)
        self._fingers.up(finger)

    def pads(self, states: str, stamp: float) -> None:
        """Takes a list of `PadState`, as JSON."""
        self._run_to(stamp)
        self._gamepads.update(json.loads(states))
        self._look_ahead()

    def pause(self, at_once: bool) -> None:
        """`at_once` is for a page that is about to get no more frames, so it also saves."""
        app, clock = self.machine.app, self.machine.clock
        app.loop.post(lambda: app.console.pause(clock.now, at_once=at_once))
        if at_once:
            self.machine.run_for(LONGEST_STEP)
            self._origin = None
            self._sounds.clear()
            self._tell()
            self._keep()

    def use_oled(self, oled: bool) -> None:
        self._oled, self._drawn = oled, None

    def export(self) -> bytes | None:
        """Returns the save as `kakerlak backup` writes it, or None if there is none yet."""
        with tempfile.TemporaryDirectory() as folder:
            try:
                return backups.back_up(self._data, Path(folder))[0].read_bytes()
            except backups.BackupError:
                return None

    def restore(self, path: str) -> bool:
        """Makes a backup the save, and halts. Returns false, and plays on, if it is no save."""
        with tempfile.TemporaryDirectory() as folder:
            try:
                backups.restore(Path(folder), Path(path))
            except backups.BackupError:
                return False
            self.machine.close()
            backups.restore(self._data, Path(folder))
        self._keep()
        return True

    def close(self) -> None:
        self.machine.close()
        self._keep()

    def _run_to(self, time: float) -> None:
        clock = self.machine.clock
        if self._origin is None:
            self._origin = time / 1000 - clock.now
        self._origin = max(self._origin, time / 1000 - clock.now - LONGEST_STEP)
        clock.run_until(time / 1000 - self._origin)
        self._reached = time / 1000 - self._origin

    def _look_ahead(self) -> None:
        """Goes by the stamp, so that a whole palm does not send the clock further and further."""
        self._play()
        clock, end = self.machine.clock, self._reached + LOOK_AHEAD
        # Each sound goes out as soon as it is mixed, before the picture is painted.
        clock.run_until(end, lambda: bool(self._sounds))
        self._play()
        clock.run_until(end)
        self._play()

    def _collect(self, at: float, samples: bytes) -> None:
        frame = round(at * RATE)
        if self._sounds and self._sounds[-1][0] + len(self._sounds[-1][1]) // 2 == frame:
            self._sounds[-1][1].extend(samples)
        else:
            self._sounds.append((frame, bytearray(samples)))

    def _play(self) -> None:
        sounds, self._sounds = self._sounds, []
        for frame, samples in sounds:
            self._host.play(frame, frame / RATE - self.machine.clock.now, bytes(samples))

    def _tell(self) -> None:
        events, self._events = self._events, []
        for event in events:
            self._host.hear(json.dumps(event))
        machine, app = self.machine, self.machine.app
        state = json.dumps(
            {
                "seats": view.seats(machine),
                # The OLED's driver turns its own picture.
                "turned": bool(not self._oled and app.picture and app.picture.upside_down),
                "playing": app.in_game,
                "halted": machine.halted,
                "language": current_language(),
                "help": what_to_press(app, _JOINING_KEYS),
            }
        )
        if state != self._shown:
            self._shown = state
            self._host.show(state)

    def _draw(self) -> None:
        board = self.machine.board
        revision = (board.picture(), board.brightness) if self._oled else board.screen.revision
        if revision == self._drawn:
            return
        self._drawn = revision
        if self._oled:
            self._host.draw(*view.oled_pixels(board))
        else:
            self._host.draw(*view.colour_pixels(board, border=self._border))

    def _keep(self) -> None:
        self._kept_at = self.machine.clock.now
        if (files := self._files()) != self._kept:
            self._kept = files
            self._host.keep()

    def _files(self) -> set[tuple[str, int, int]]:
        stats = ((path.name, path.stat()) for path in self._data.glob("*.db"))
        return {(name, stat.st_mtime_ns, stat.st_size) for name, stat in stats}
