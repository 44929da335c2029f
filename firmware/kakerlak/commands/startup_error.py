"""Says on the panel why the console cannot start, for an owner who has no terminal."""

from collections.abc import Callable

from kakerlak.drivers.display.panel import Display
from kakerlak.drivers.gpio.wiring import DisplayWiring
from kakerlak.drivers.ports import Ports
from kakerlak.moved import old_names
from kakerlak.runner import NEVER, Runner
from kakerlak.ui import font
from kakerlak.ui.bitmap import WIDTH, Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.translation import _

__getattr__ = old_names(__name__)

SHOW_SECONDS = 600.0
PAGE_SECONDS = 5.0

_LINES = 5
# The text wanders by these offsets, so that it cannot burn in.
_DRIFT = ((0, 0), (2, 1), (4, 0), (2, 2))
_ROOM = WIDTH - 4


class StartupErrorScreen:
    """Calls `on_done` when it has been up for long enough."""

    def __init__(
        self,
        text: str,
        panel: DisplayWiring,
        ports: Ports,
        runner: Runner,
        on_done: Callable[[], None],
    ) -> None:
        self._text = text
        self._on_done = on_done
        self._began = runner.now()
        self._turn = -1
        worker = runner.worker("display", runner.loop("complaint", self._step))
        self._display = Display(panel, ports, runner, worker, lambda connected: None)

    def close(self) -> None:
        self._display.close()

    def _step(self, now: float) -> float:
        if now >= self._began + SHOW_SECONDS:
            self._on_done()
            return NEVER
        if now >= self._next_turn_at():
            self._turn += 1
            self._display.show(picture(self._text, self._turn), untimed=True)
        return min(self._display.step(now), self._next_turn_at())

    def _next_turn_at(self) -> float:
        return self._began + (self._turn + 1) * PAGE_SECONDS


def picture(text: str, turn: int) -> Bitmap:
    """A long text takes several pages, which come round in turn."""
    lines = [piece for line in font.wrap(text, _ROOM) for piece in _cut_to_fit(line)]
    pages = [lines[first : first + _LINES] for first in range(0, len(lines), _LINES)]
    page = turn % len(pages)
    x, y = _DRIFT[turn // len(pages) % len(_DRIFT)]
    canvas = Canvas()
    canvas.text(_("Cannot start"), x, y, room=_ROOM - 24)
    if len(pages) > 1:
        canvas.text(f"{page + 1}/{len(pages)}", x + _ROOM, y, align="right")
    canvas.fill(x, y + font.CAPITAL + 2, _ROOM, 1)
    for row, line in enumerate(pages[page]):
        canvas.text(line, x, y + 13 + row * font.LINE)
    return canvas.picture()


def _cut_to_fit(line: str) -> list[str]:
    """A mistyped key can be wider than the panel."""
    pieces = [""]
    for character in line:
        if font.text_width(pieces[-1] + character) > _ROOM:
            pieces.append("")
        pieces[-1] += character
    return pieces
