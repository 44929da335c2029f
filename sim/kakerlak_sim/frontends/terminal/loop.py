"""Plays in the terminal until Ctrl-C."""

import os
import sys
from collections.abc import Callable

from kakerlak_sim.frontends.keys import ARROW_KEYS, seat_keys
from kakerlak_sim.frontends.live import Live, Stopwatch
from kakerlak_sim.frontends.terminal import device, screen
from kakerlak_sim.session import Session

_TICK = 0.02


def play_in_terminal(session: Session) -> None:
    live, painter = Live(session), Painter()
    if session.machine.config.wiring.display.bus == "none":
        session.machine.board.screen.plug(screen.TELEVISION)
    with device.taken_over():
        stopwatch = Stopwatch()
        while not session.machine.halted:
            columns, rows = size = _size()
            painter.paint(screen.lines(live, columns, rows), size)
            keys = device.read_keys(_TICK)
            if device.QUIT in keys:
                return
            elapsed = stopwatch.lap()
            # Nobody can answer a card that doesn't fit on the screen.
            if columns >= screen.COLUMNS and rows >= screen.ROWS:
                live.tick(elapsed)
                for key in keys:
                    handle(live, key)


def handle(live: Live, key: str) -> None:
    """Takes a key as a tap, unless it repeats or follows Tab. A terminal tells of no release."""
    switch = seat_keys(live.machine.config.wiring.seats).get(key)
    if key in ARROW_KEYS:
        switch = live.machine.app.acting_seat, ARROW_KEYS[key]
    used_up = live.thaw()

    def tap() -> None:
        if used_up:
            return
        long, live.hold_next = live.hold_next, key == "tab" and not live.hold_next
        if key == "escape":
            live.pause()
        elif key == "f2":
            live.toggle_recording()
        elif switch and long:
            live.press_long(switch)
        elif switch:
            live.tap(key, switch)

    def hold() -> Callable[[], None]:
        # Anywhere else, closing the switch again would be a second press.
        if switch and not used_up and live.offers_hold(switch):
            live.press((key, "held"), switch)
        return lambda: live.release((key, "held"))

    live.repeats.hear(key, switch, tap, hold)


def _size() -> tuple[int, int]:
    """Returns the terminal's size, or the usual one for a serial line, which knows none."""
    columns, rows = os.get_terminal_size(sys.stdout.fileno())
    return columns or screen.COLUMNS, rows or screen.ROWS


class Painter:
    """Draws the lines. It sends only those that changed, which matters over SSH."""

    def __init__(self) -> None:
        self._shown: dict[int, str] = {}
        self._size = (0, 0)

    def paint(self, lines: list[str], size: tuple[int, int]) -> None:
        codes = []
        if size != self._size:
            self._shown, self._size = {}, size
            codes.append("\x1b[2J")
        for row, line in enumerate(lines, 1):
            if self._shown.get(row) != line:
                self._shown[row] = line
                codes.append(f"\x1b[{row};1H{line}\x1b[K")
        if codes:
            device.write("".join(codes))
