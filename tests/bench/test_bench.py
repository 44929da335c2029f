"""The benchmark's verdicts, and those of its rows that need no real clock."""

import pytest

from bench import footage, panel, stage
from bench.report import Row, percentile
from kakerlak.drivers.tv.painter import Painter
from kakerlak.ui.picture import USUAL_BRIGHTNESS
from kakerlak_sim.board.screen import RGB565, Mode, Screen
from kakerlak_sim.clock import VirtualClock


@pytest.fixture(scope="module")
def quick_game(tmp_path_factory):
    return footage.salad(tmp_path_factory.mktemp("salad"), 1, "quick")


@pytest.fixture(scope="module")
def whole(quick_game):
    return panel.stock_frame(quick_game.frames[0])


@pytest.mark.parametrize(("figure", "verdict"), [(15, "yes"), (15.1, "NO")])
def test_a_row_says_whether_its_target_holds(figure, verdict):
    assert str(Row("A measure", "ms", figure, 100, 15)).split()[-1] == verdict


def test_percentiles_go_by_nearest_rank():
    assert [percentile(range(200, 0, -1), percent) for percent in (50, 99, 100)] == [100, 198, 200]


def test_stock_luma_takes_23_ms_for_a_frame(whole):
    assert round(whole * 1000, 1) == 23.3


def test_a_card_reaches_the_display_within_15_ms(quick_game, whole):
    assert len(quick_game.card_seconds) >= 37
    assert panel.card_row([quick_game], whole).holds


def test_pygame_draws_the_same_frames_as_the_console(tmp_path):
    stages, _ = stage.film(tmp_path, "harvest", 1)
    ours, theirs = Screen(VirtualClock()), Screen(VirtualClock())
    for screen in (ours, theirs):
        screen.plug(Mode(1920, 1080, 16, RGB565))
    Painter(ours.open(), stage.LAYOUT).draw(stages[-1], USUAL_BRIGHTNESS)
    stage.WholeFrames(theirs.open()).draw(stages[-1])
    rows = range(0, 1080, 30)
    # The two round a colour to 16 bits differently.
    assert max(abs(a - b) for a, b in zip(ours.rgb(rows), theirs.rgb(rows), strict=True)) <= 9
    assert len(set(ours.rgb(rows))) > 10
