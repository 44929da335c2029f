"""Says on the display why the console cannot start, for an owner who has no terminal."""

from collections.abc import Callable

from kakerlak.drivers.displays import Displays
from kakerlak.drivers.gpio.wiring import DisplayWiring
from kakerlak.drivers.ports import Ports
from kakerlak.kit.stage import art, cockroach, panels, rooms
from kakerlak.runner import NEVER, Runner
from kakerlak.ui import font
from kakerlak.ui.bitmap import WIDTH, Bitmap
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.picture import Picture
from kakerlak.ui.stage_canvas import StageCanvas
from kakerlak.ui.translation import _

SHOW_SECONDS = 600.0
PAGE_SECONDS = 5.0

_LINES = 5
# The text wanders by these offsets, so that it cannot burn in.
_DRIFT = ((0, 0), (2, 1), (4, 0), (2, 2))
_ROOM = WIDTH - 4
_ARROW = 7


class StartupErrorScreen:
    """Shows an error's cause (`text`) and its `fix`, and calls `on_done` after ten minutes."""

    def __init__(
        self,
        text: str,
        panel: DisplayWiring,
        ports: Ports,
        runner: Runner,
        on_done: Callable[[], None],
        *,
        fix: str = "",
    ) -> None:
        self._text = text
        self._fix = fix
        self._on_done = on_done
        self._began = runner.now()
        self._turn = -1
        loop = runner.loop("start-up error", self._step)
        self._display = Displays(panel, ports, runner, loop, lambda connected: None)

    def close(self) -> None:
        self._display.close()

    def _step(self, now: float) -> float:
        if now >= self._began + SHOW_SECONDS:
            self._on_done()
            return NEVER
        if now >= self._next_turn_at():
            self._turn += 1
            canvas, stage = Canvas(), StageCanvas()
            canvas.draw(picture(self._text, self._turn, self._fix), 0, 0)
            draw_stage(stage, self._text, self._fix)
            self._display.show(Picture(canvas.drawing(), stage=stage.drawing()), True)
        return min(self._display.step(now), self._next_turn_at())

    def _next_turn_at(self) -> float:
        return self._began + (self._turn + 1) * PAGE_SECONDS


def draw_stage(canvas: Canvas, text: str, fix: str = "") -> None:
    """Draws the whole message for a television. One too long for that is shown page by page."""
    words = f"{text}\n{fix}".strip()
    lines = font.wrap(words, 220)
    if len(lines) > 8 or any(font.text_width(line) > 220 for line in lines):
        return
    rooms.draw(canvas, "wallpaper")
    panels.title(canvas, _("Cannot start"))
    canvas.draw(panels.panel(236, 130), 68, 39)
    cockroach.draw(canvas, 42, 160, cockroach.Act.SHOCK)
    canvas.draw_centred(art.icon("warning"), 186, 60)
    panels.paragraph(canvas, words, 76, 78, 220, 84)


def picture(text: str, turn: int, fix: str = "") -> Bitmap:
    """Draws one page. The fix stands behind an arrow, on a page of its own if need be."""
    cause_lines = [(0, line) for line in _wrap(text, _ROOM)]
    fix_lines = [(_ARROW, line) for line in _wrap(fix, _ROOM - _ARROW)] if fix else []
    together = cause_lines + fix_lines
    pages = [together] if len(together) <= _LINES else _pages(cause_lines) + _pages(fix_lines)
    page = turn % len(pages)
    x, y = _DRIFT[turn // len(pages) % len(_DRIFT)]
    canvas = Canvas()
    canvas.text(_("Cannot start"), x, y, room=_ROOM - 24)
    if len(pages) > 1:
        canvas.text(f"{page + 1}/{len(pages)}", x + _ROOM, y, align="right")
    canvas.fill(x, y + font.CAPITAL + 2, _ROOM, 1)
    for row, line in enumerate(pages[page]):
        indent, words = line
        top = y + 13 + row * font.LINE
        canvas.text(words, x + indent, top)
        if fix_lines and line is fix_lines[0]:
            for column in range(4):
                canvas.fill(x + column, top + column, 1, 7 - 2 * column)
    return canvas.picture()


def _pages(lines: list[tuple[int, str]]) -> list[list[tuple[int, str]]]:
    return [lines[first : first + _LINES] for first in range(0, len(lines), _LINES)]


def _wrap(text: str, room: int) -> list[str]:
    """Wraps the text, and cuts a word that is wider than the display, as a mistyped key can be."""
    pieces = []
    for line in font.wrap(text, room):
        pieces.append("")
        for character in line:
            if font.text_width(pieces[-1] + character) > room:
                pieces.append("")
            pieces[-1] += character
    return pieces
