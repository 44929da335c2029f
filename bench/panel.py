"""A card's way to the OLED, against stock luma.oled."""

import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path

from luma.oled.device import ssd1306

from bench import footage
from bench.footage import Footage
from bench.report import Line, Row, percentile
from kakerlak.drivers.gpio.wiring import default_wiring
from kakerlak.drivers.oled.link import I2cLink
from kakerlak.runner import NEVER, Outcome
from kakerlak.ui.bitmap import Bitmap
from kakerlak_sim.board import Board
from kakerlak_sim.clock import VirtualClock, VirtualRunner
from kakerlak_sim.pictures import to_image

_SEEDS = (1, 2, 3)


def measure(folder: Path) -> Iterator[Line]:
    games = [footage.salad(folder / f"salad-{seed}", seed) for seed in _SEEDS]
    whole = stock_frame(games[0].frames[0])
    yield card_row(games, whole)
    frames = sum(len(game.frames) for game in games)
    cards = sum(len(game.card_seconds) for game in games)
    yield f"{len(games)} games of Salad, with {frames:,} changed frames and {cards} cards."


def card_row(games: Sequence[Footage], whole: float) -> Row:
    slow = percentile([seconds for game in games for seconds in game.card_seconds], 95)
    return Row("Card to the OLED, 95th percentile", "ms", slow * 1e3, whole * 1e3, 15)


def stock_frame(frame: Bitmap) -> float:
    """Returns the seconds that luma's `display` takes over the modelled bus."""
    wiring, clock = default_wiring(), VirtualClock()
    runner = VirtualRunner(clock)
    board = Board(wiring, clock, seed=0)
    link = I2cLink(lambda: board.ports().open_i2c(wiring.display.address))
    warnings.filterwarnings("ignore", category=DeprecationWarning, module="luma")
    device = ssd1306(link)
    device.persist = True  # Or its exit hook would send one more frame.
    outcomes: list[Outcome] = []
    worker = runner.worker("display", runner.loop("console", lambda now: NEVER))
    worker.submit(lambda: device.display(to_image(frame)), outcomes.append)
    clock.run_until(1)
    if board.picture().bits != frame.bits:
        raise RuntimeError("luma's frame did not reach the display") from outcomes[0].error
    return outcomes[0].at
