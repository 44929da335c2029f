"""CPU per frame, bytes on the bus and a card's way to the display, against stock luma.oled."""

import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import pairwise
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
from kakerlak.drivers.oled.windows import FRAME_BYTES
from kakerlak.runner import NEVER, Outcome
from kakerlak.threads import ThreadRunner
from kakerlak.ui.bitmap import Bitmap
from kakerlak_sim.board import Board
from kakerlak_sim.clock import VirtualClock, VirtualRunner
from kakerlak_sim.pictures import to_image

_SEEDS = (1, 2, 3)
_ROUNDS = 3


@dataclass(frozen=True)
class WholeFrame:
    """What stock luma spends on any frame."""

    bus_bytes: int
    seconds: float


def measure(folder: Path) -> Iterator[Line]:
    games = {
        "Salad": [footage.salad(folder / f"salad-{seed}", seed) for seed in _SEEDS],
        "garden": [footage.garden(folder / f"garden-{seed}", seed) for seed in _SEEDS],
    }
    whole = stock_frame(games["Salad"][0].frames[0])
    for name, played in games.items():
        yield cpu_row(name, played[0].frames)
    yield bytes_row("Salad", games["Salad"], whole)
    yield overhead_row("garden", games["garden"], whole)
    saving = best_saving(games["garden"], whole)
    yield f"The garden's changed bytes alone are {saving:.1f}× fewer than luma's."
    yield card_row(games["Salad"], whole)
    counts = {name: sum(len(game.frames) for game in played) for name, played in games.items()}
    cards = sum(len(game.card_seconds) for game in games["Salad"])
    yield (
        f"{len(_SEEDS)} games each: {counts['Salad']:,} changed frames and {cards} cards in Salad, "
        f"{counts['garden']:,} frames in the garden. luma sends {whole.bus_bytes:,} bytes a frame."
    )


def bytes_row(name: str, games: Sequence[Footage], whole: WholeFrame) -> Row:
    ours = sum(game.bus_bytes for game in games) / len(games)
    stock = sum(len(game.frames) for game in games) * whole.bus_bytes / len(games)
    return Row(f"Bus bytes a game, {name}", "kB", ours / 1e3, stock / 1e3, Target(15, "less"))


def overhead_row(name: str, games: Sequence[Footage], whole: WholeFrame) -> Row:
    """Compares with the changed bytes alone, which no driver can beat."""
    row = bytes_row(name, games, whole)
    least = (row.baseline or 0) / best_saving(games, whole)
    return Row(f"{row.name}, against the least", "kB", row.figure, least, Target(1.75, "multiple"))


def best_saving(games: Sequence[Footage], whole: WholeFrame) -> float:
    """Of a driver that sent only the bytes that differ, and nothing to say where they go."""
    differences = [a.bits ^ b.bits for game in games for a, b in pairwise(game.frames)]
    same = sum(bits.to_bytes(FRAME_BYTES).count(0) for bits in differences)
    return len(differences) * whole.bus_bytes / (len(differences) * FRAME_BYTES - same)


def card_row(games: Sequence[Footage], whole: WholeFrame) -> Row:
    slow = percentile([seconds for game in games for seconds in game.card_seconds], 95)
    return Row(
        "Card to display, 95th percentile", "ms", slow * 1e3, whole.seconds * 1e3, Target(15)
    )


def cpu_row(name: str, frames: Sequence[Bitmap]) -> Row:
    images = [to_image(frame) for frame in frames]
    rounds = [(_our_seconds(frames), _stock_seconds(images)) for _ in range(_ROUNDS)]
    ours, stock = (median(times) / len(frames) * 1e6 for times in zip(*rounds, strict=True))
    return Row(f"CPU per frame, {name}", "µs", ours, stock, Target(10, "less"))


def stock_frame(frame: Bitmap) -> WholeFrame:
    """Sends it with luma's `display`, over the modelled bus that our frames cross."""
    wiring, clock = default_wiring(), VirtualClock()
    runner = VirtualRunner(clock)
    board = Board(wiring, clock, seed=0)
    link = I2cLink(lambda: board.ports().open_i2c(wiring.display.address))
    device = _stock_device(link)
    before = board.bus_bytes
    outcomes: list[Outcome] = []
    worker = runner.worker("display", runner.loop("console", lambda now: NEVER))
    worker.submit(lambda: device.display(to_image(frame)), outcomes.append)
    clock.run_until(1)
    if board.picture().bits != frame.bits:
        raise RuntimeError("luma's frame did not reach the display") from outcomes[0].error
    return WholeFrame(board.bus_bytes - before, outcomes[0].at)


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
