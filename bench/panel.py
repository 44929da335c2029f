"""A card's way to the OLED, and the CPU that a frame takes, against stock luma.oled."""

import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import Any

from luma.oled.device import ssd1306
from PIL.Image import Image

from bench import footage
from bench.footage import Footage
from bench.report import Line, Row, Target, percentile
from bench.worker import QueuedWorker
from kakerlak.drivers.gpio.wiring import default_wiring
from kakerlak.drivers.oled.link import I2cLink
from kakerlak.drivers.oled.oled import Oled
from kakerlak.runner import NEVER, Outcome
from kakerlak.threads import ThreadRunner
from kakerlak.ui.bitmap import Bitmap
from kakerlak_sim.board import Board
from kakerlak_sim.clock import VirtualClock, VirtualRunner
from kakerlak_sim.pictures import to_image

_SEEDS = (1, 2, 3)
_ROUNDS = 3


def measure(folder: Path) -> Iterator[Line]:
    games = [footage.salad(folder / f"salad-{seed}", seed) for seed in _SEEDS]
    whole = stock_frame(games[0].frames[0])
    yield card_row(games, whole)
    yield cpu_row(games[0].frames)
    frames = sum(len(game.frames) for game in games)
    cards = sum(len(game.card_seconds) for game in games)
    yield f"{len(games)} games of Salad, with {frames:,} changed frames and {cards} cards."


def card_row(games: Sequence[Footage], whole: float) -> Row:
    slow = percentile([seconds for game in games for seconds in game.card_seconds], 95)
    return Row("Card to the OLED, 95th percentile", "ms", slow * 1e3, whole * 1e3, Target(15))


def cpu_row(frames: Sequence[Bitmap]) -> Row:
    images = [to_image(frame) for frame in frames]
    rounds = [(_our_seconds(frames), _stock_seconds(images)) for _ in range(_ROUNDS)]
    ours, stock = (median(times) / len(frames) * 1e6 for times in zip(*rounds, strict=True))
    return Row("CPU per frame on the OLED", "µs", ours, stock, Target(10, "less"))


def stock_frame(frame: Bitmap) -> float:
    """Returns the seconds that luma's `display` takes over the modelled bus."""
    wiring, clock = default_wiring(), VirtualClock()
    runner = VirtualRunner(clock)
    board = Board(wiring, clock, seed=0)
    link = I2cLink(lambda: board.ports().open_i2c(wiring.display.address))
    device = _stock_device(link)
    outcomes: list[Outcome] = []
    worker = runner.worker("display", runner.loop("console", lambda now: NEVER))
    worker.submit(lambda: device.display(to_image(frame)), outcomes.append)
    clock.run_until(1)
    if board.picture().bits != frame.bits:
        raise RuntimeError("luma's frame did not reach the display") from outcomes[0].error
    return outcomes[0].at


def _stock_seconds(images: Sequence[Image]) -> float:
    display: Callable[[Image], None] = _stock_device(_Nowhere()).display
    began = time.thread_time()
    for image in images:
        display(image)
    return time.thread_time() - began


def _our_seconds(frames: Sequence[Bitmap]) -> float:
    wiring, worker = default_wiring(), QueuedWorker()
    ports = Board(wiring, VirtualClock(), seed=0).ports()
    ports = replace(ports, open_i2c=lambda address: _Nowhere())
    with closing(Oled(wiring.display, ports, ThreadRunner(), worker, lambda _: None)) as display:
        began = time.thread_time()
        for frame in frames:
            # The loop steps the display after each job, and a probe may come before the frame.
            display.show(frame.bits, untimed=False)
            while worker.run_next():
                display.step(time.perf_counter())
        return time.thread_time() - began


def _stock_device(serial: object) -> Any:
    warnings.filterwarnings("ignore", category=DeprecationWarning, module="luma")
    device = ssd1306(serial)
    device.persist = True  # Or its exit hook would send one more frame.
    return device


class _Nowhere:
    """A bus for us and a serial interface for luma, both at no cost."""

    def write(self, *_: object) -> None:
        pass

    command = data = cleanup = close = write

    def read(self, count: int) -> bytes:
        return bytes(count)
