"""Notes how soon pictures and samples reach their devices, on a console that runs on threads."""

import time
from collections import deque
from collections.abc import Callable
from typing import Any
from unittest.mock import patch

from kakerlak.app import App
from kakerlak.ui.drawing import Drawing
from kakerlak.ui.picture import Picture
from kakerlak.ui.scene import STAGE_FRAME
from kakerlak.voice import RATE


def note_cards(app: App, cards: list[float]) -> None:
    """Notes the milliseconds from drawing an awaited picture until the television has it."""
    from kakerlak.drivers.tv.television import Television

    show = Television.show

    def noting(
        television: Television,
        picture: Picture,
        *,
        untimed: bool,
        on_shown: Callable[[float], None] | None = None,
    ) -> None:
        began = app.console.stack.now

        def shown(at: float) -> None:
            cards.append((at - began) * 1000)
            assert on_shown
            on_shown(at)

        show(television, picture, untimed=untimed, on_shown=on_shown and shown)

    patch.object(Television, "show", noting).start()


def note_frames(app: App, late: list[bool]) -> None:
    """Notes whether each new frame of the stage took more than a frame's time to the screen."""
    from kakerlak.drivers.tv.painter import Painter

    show, draw = app.devices.show_picture, Painter.draw
    waiting: deque[tuple[Drawing, float]] = deque()
    newest: Drawing | None = None

    def noting_show(picture: Picture, **options: Any) -> None:
        nonlocal newest
        if picture.stage and picture.stage != newest:
            newest = picture.stage
            waiting.append((newest, app.console.stack.now))
        show(picture, **options)

    def noting_draw(painter: Painter, stage: Drawing, brightness: int) -> None:
        draw(painter, stage, brightness)
        # A frame that a newer one has overtaken is shown when that one is.
        while any(frame == stage for frame, _ in list(waiting)):
            late.append(time.perf_counter() - waiting.popleft()[1] > STAGE_FRAME)

    vars(app.devices)["show_picture"] = noting_show
    patch.object(Painter, "draw", noting_draw).start()


def note_dropouts(dropouts: list[float]) -> None:
    """Notes the milliseconds of each pause in feeding a sound that outlasts the card's buffer."""
    from kakerlak.drivers.sound.alsa import AlsaPcm

    write, fed_at, was_sounding = AlsaPcm.write, 0.0, False

    def noting(pcm: AlsaPcm, samples: bytes) -> int:
        nonlocal fed_at, was_sounding
        before, fed_at = fed_at, time.perf_counter()
        if fed_at - before > pcm.buffer / RATE and was_sounding:
            dropouts.append((fed_at - before) * 1000)
        was_sounding = samples != bytes(len(samples))
        return write(pcm, samples)

    patch.object(AlsaPcm, "write", noting).start()
