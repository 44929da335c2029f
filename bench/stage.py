"""The CPU that the stage takes: on the console's loop, and on its way to a 1080p framebuffer."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from statistics import mean
from unittest.mock import patch

from PIL import Image

from bench.games import Sitting, seated
from bench.report import Line, Row, Target, percentile
from kakerlak.app import Start
from kakerlak.drivers.tv.framebuffer import Layout, LinuxFramebuffer
from kakerlak.drivers.tv.painter import Painter
from kakerlak.games import GAMES
from kakerlak.ui.drawing import Drawing
from kakerlak.ui.enlarged import stage_of
from kakerlak.ui.picture import USUAL_BRIGHTNESS, Mounting
from kakerlak_sim.board.screen import RGB565
from kakerlak_sim.pictures import stage_image

_SECONDS = 30
_PLAYERS = 4
_LAYOUT = Layout(1920, 1080, pixel_bytes=2, stride=3840, origin=0, channels=RGB565)
_EVERY_BASELINE = 30


def measure(folder: Path) -> Iterator[Line]:
    """Films half a minute of four bots in each game, and paints it into a file."""
    for key in GAMES:
        stages, drawing = _film(folder / f"stage-{key}", key)
        node = folder / "fb0"
        node.write_bytes(bytes(_LAYOUT.stride * _LAYOUT.height))
        with closing(LinuxFramebuffer(node)) as device:
            painter = Painter(device, _LAYOUT)
            painting = [_cpu(painter.draw, stage, USUAL_BRIGHTNESS) for stage in stages]
            whole = [_cpu(_paint_whole, device, stage) for stage in stages[::_EVERY_BASELINE]]
        ours, stock = mean(painting), mean(whole)
        yield Row(f"CPU per frame at 1080p, {key}", "ms", ours, stock, Target(5, "less"))
        share = (sum(drawing) + sum(painting)) / _SECONDS / 10
        loop, paint = percentile(drawing, 95), percentile(painting, 95)
        yield (
            f"{len(stages) / _SECONDS:.0f} frames a second take {share:.1f}% of a core. "
            f"95th percentile: {loop:.2f} ms on the loop, and {paint:.2f} ms painting."
        )


def _film(folder: Path, key: str) -> tuple[list[Drawing], list[float]]:
    """Returns each frame of the stage, and the milliseconds that the loop spent on it."""
    stages: list[Drawing] = []
    spent: list[float] = []
    with closing(Sitting(folder, seed=1)) as sitting:
        app = sitting.machine.app
        step = app.console.step

        def timed_step(*arguments: object) -> float:
            before, began = app.console.outputs.picture, time.thread_time()
            deadline = step(*arguments)  # type: ignore[arg-type]
            picture = app.console.outputs.picture
            if picture is not None and picture is not before:
                spent.append((time.thread_time() - began) * 1000)
                if not stages or stage_of(picture) != stages[-1]:
                    stages.append(stage_of(picture))
            return deadline

        app.console.set_stage(Mounting.UPRIGHT)
        app.start(Start(key, seated(0, _PLAYERS)))
        with patch.object(app.console, "step", timed_step):
            sitting.machine.run_for(_SECONDS)
    return stages, spent


def _paint_whole(device: LinuxFramebuffer, stage: Drawing) -> None:
    """The baseline: Pillow scales each frame, and as many bytes as the screen has are written."""
    image = stage_image(stage).resize((_LAYOUT.width, _LAYOUT.height), Image.Resampling.NEAREST)
    device.write(0, memoryview(image.tobytes())[: _LAYOUT.stride * _LAYOUT.height])


def _cpu(action: Callable[..., None], *arguments: object) -> float:
    began = time.thread_time()
    action(*arguments)
    return (time.thread_time() - began) * 1000
