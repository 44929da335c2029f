import pytest

from kakerlak.commands import startup_error
from kakerlak.commands.startup_error import PAGE_SECONDS, SHOW_SECONDS, StartupErrorScreen
from kakerlak.drivers.gpio.wiring import default_wiring
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.canvas import Canvas
from kakerlak_sim.board import Board
from kakerlak_sim.clock import VirtualClock, VirtualRunner


@pytest.mark.parametrize("text", ["", "line 3: cannot read `x`", "W" * 200, "a b " * 80])
@pytest.mark.parametrize("fix", ["", "use 3; or 4", "M" * 99])
def test_every_letter_is_on_the_display_on_some_page(text, fix, monkeypatch):
    drawn = []
    draw = Canvas.text

    def recording(canvas, line, x, y, **options):
        width = draw(canvas, line, x, y, **options)
        assert not canvas.misfits
        assert width <= WIDTH
        drawn.append(line if y > 10 else "")
        return width

    monkeypatch.setattr(Canvas, "text", recording)
    for turn in range(12):
        startup_error.picture(text, turn, fix)
    assert (text + fix).replace(" ", "") in "".join(drawn).replace(" ", "")


def test_the_text_waits_for_a_panel_never_stands_still_and_ends():
    clock, wiring, done = VirtualClock(), default_wiring(), []
    board = Board(wiring, clock, seed=1)
    board.unplug_display()
    StartupErrorScreen(
        "oops", wiring.display, board.ports(), VirtualRunner(clock), lambda: done.append(1)
    )
    clock.run_until(1)
    board.plug_display()
    clock.run_until(2)
    first = board.picture()
    assert first.bits == startup_error.picture("oops", 0).bits
    clock.run_until(PAGE_SECONDS + 1)
    assert board.picture() != first
    clock.run_until(SHOW_SECONDS - 1)
    assert not done
    clock.run_until(SHOW_SECONDS + 1)
    assert done
