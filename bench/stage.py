"""The CPU that a frame of the stage takes on its way to a 1080p framebuffer, against pygame."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from unittest.mock import patch

import pygame

from bench.games import Sitting, seated
from bench.report import Line, Row
from kakerlak.app import Start
from kakerlak.drivers.tv.framebuffer import Framebuffer, Layout, LinuxFramebuffer
from kakerlak.drivers.tv.painter import Painter
from kakerlak.games import GAMES
from kakerlak.ui import pixels
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.drawing import STAGE_HEIGHT, STAGE_WIDTH, Drawing, Fill, Sprite
from kakerlak.ui.enlarged import stage_of
from kakerlak.ui.picture import USUAL_BRIGHTNESS, Mounting, colours_at
from kakerlak_sim.board.screen import RGB565

LAYOUT = Layout(1920, 1080, pixel_bytes=2, stride=3840, origin=0, channels=RGB565)

_SECONDS = 30
_PLAYERS = 4


class WholeFrames:
    """The baseline: pygame blits each frame's sprites, scales it up and writes all of it."""

    def __init__(self, device: Framebuffer) -> None:
        self._device = device
        self._stage = pygame.Surface((STAGE_WIDTH, STAGE_HEIGHT), depth=16)
        self._screen = pygame.Surface((LAYOUT.width, LAYOUT.height), depth=16)
        self._colours = colours_at(USUAL_BRIGHTNESS)
        self._surface_of = cache(self._load)

    def draw(self, stage: Drawing) -> None:
        self._stage.fill(self._colours[0])
        for item in stage.items:
            if isinstance(item, Sprite):
                self._stage.blit(self._surface_of(item.bitmap), item.box[:2])
            elif isinstance(item, Fill):
                box = pygame.Rect(item.box).clip(self._stage.get_rect())
                self._stage.fill(self._colours[item.pixel & pixels.INK], box)
        pygame.transform.scale(self._stage, self._screen.get_size(), self._screen)
        self._device.write(0, memoryview(self._screen.get_view("0")))  # type: ignore[arg-type]

    def _load(self, sprite: Bitmap) -> pygame.Surface:
        image = pygame.image.frombytes(sprite.pixels, (sprite.width, sprite.height), "P")
        inks = (pixel & pixels.INK for pixel in range(256))
        image.set_palette([self._colours[min(ink, len(self._colours) - 1)] for ink in inks])
        image.set_colorkey(pixels.CLEAR)
        return image.convert(self._stage)


def measure(folder: Path) -> Iterator[Line]:
    node = folder / "fb0"
    node.write_bytes(bytes(LAYOUT.stride * LAYOUT.height))
    for key in GAMES:
        stages, listing = film(folder / f"stage-{key}", key, _SECONDS)
        with closing(LinuxFramebuffer(node)) as device:
            paint = partial(Painter(device, LAYOUT).draw, brightness=USUAL_BRIGHTNESS)
            ours, stock = _cpu(paint, stages), _cpu(WholeFrames(device).draw, stages)
        yield Row(f"CPU per frame at 1080p, {key}", "ms", ours, stock, stock / 2)
        yield f"Either way, the game itself takes {1000 * listing / len(stages):.2f} ms a frame."


def film(folder: Path, key: str, seconds: float) -> tuple[list[Drawing], float]:
    """Returns each changed frame of a game of bots, and the seconds of CPU that the loop took."""
    stages: list[Drawing] = []
    spent = 0.0
    with closing(Sitting(folder, seed=1)) as sitting:
        app = sitting.machine.app
        step = app.console.step

        def timed_step(*arguments: object) -> float:
            nonlocal spent
            began = time.thread_time()
            deadline = step(*arguments)  # type: ignore[arg-type]
            spent += time.thread_time() - began
            if app.picture and stages[-1:] != [stage_of(app.picture)]:
                stages.append(stage_of(app.picture))
            return deadline

        app.console.set_stage(Mounting.UPRIGHT)
        app.start(Start(key, seated(0, _PLAYERS)))
        with patch.object(app.console, "step", timed_step):
            sitting.machine.run_for(seconds)
    return stages, spent


def _cpu(draw: Callable[[Drawing], None], stages: list[Drawing]) -> float:
    """Returns the milliseconds for each frame."""
    began = time.thread_time()
    for stage in stages:
        draw(stage)
    return 1000 * (time.thread_time() - began) / len(stages)
