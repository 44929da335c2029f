"""Films a display by the virtual clock, so that a GIF's timing is true at any speed."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from kakerlak_sim.errors import SimError, cannot_write
from kakerlak_sim.gif import TICK, GifWriter
from kakerlak_sim.machine import Machine
from kakerlak_sim.pictures import screen_inks

MOST_MEGABYTES = 50


class Recording:
    """A GIF in the making. Once it has stopped, `outcome` tells the user how.

    It shows the stage if a screen is plugged in when the clock first runs, unless `of_stage` has
    been set by then. With no `path`, it takes the first free name in the current folder.
    """

    def __init__(self, machine: Machine, path: Path | None) -> None:
        self.path, self._file = _open(path)
        self.outcome: str | None = None
        self.failed = False
        self._machine = machine
        self.of_stage: bool | None = None
        self._writer: GifWriter | None = None
        self._seen = (-1, b"")
        self._started = machine.clock.now
        self._ticks = count(1)
        machine.clock.call_at(self._started, self._look)

    def stop(self, remark: str = "") -> None:
        if self.outcome is not None:
            return
        try:
            (self._writer or self._add_picture()).finish()
            self._file.close()
        except OSError as error:
            self._fail(error)
        else:
            self.outcome = f"saved {self.path}{remark}"

    def _look(self) -> None:
        if self.outcome is not None:
            return
        try:
            size = self._add_picture().size
        except OSError as error:
            self._fail(error)
            return
        if size >= MOST_MEGABYTES * 1_000_000:
            self.stop(f", which ends early: a GIF stops at {MOST_MEGABYTES} MB")
        self._machine.clock.call_at(self._started + next(self._ticks) * TICK, self._look)

    def _add_picture(self) -> GifWriter:
        board = self._machine.board
        if self.of_stage is None:
            self.of_stage = board.screen.plugged
        self._writer = self._writer or GifWriter(self._file, of_stage=self.of_stage)
        if not self.of_stage:
            self._writer.add(board.picture(), board.brightness)
            return self._writer
        if self._seen[0] != board.screen.revision:
            self._seen = board.screen.revision, screen_inks(board.screen)
        self._writer.add_inks(self._seen[1])
        return self._writer

    def _fail(self, error: OSError) -> None:
        self.outcome, self.failed = cannot_write(self.path, error), True
        with suppress(OSError):
            self._file.close()


def _open(given: Path | None) -> tuple[Path, BinaryIO]:
    names = (Path(f"kakerlak-{number}.gif") for number in count(1))
    path = given or next(name for name in names if not os.path.lexists(name))
    try:
        return path, path.open("wb" if given else "xb")
    except OSError as error:
        raise SimError(cannot_write(path, error)) from None
