"""The benchmark's verdicts, and those of its rows that need no real clock."""

import pytest

from bench import fairness, footage, panel
from bench.report import Row, Target, percentile
from kakerlak.ui.bitmap import Bitmap


@pytest.fixture(scope="module")
def quick_game(tmp_path_factory):
    return footage.salad(tmp_path_factory.mktemp("salad"), 1, "quick")


@pytest.fixture(scope="module")
def whole(quick_game):
    return panel.stock_frame(quick_game.frames[0])


@pytest.mark.parametrize(
    ("figure", "baseline", "target", "verdict"),
    [
        (15, None, Target(15), "yes"),
        (15.1, 100, Target(15), "NO"),
        (10, 100, Target(10, "less"), "yes"),
        (10.1, 100, Target(10, "less"), "NO"),
        (200, 100, Target(2, "multiple"), "yes"),
        (201, 100, Target(2, "multiple"), "NO"),
        (1, None, Target(2, "multiple"), "unknown"),
    ],
)
def test_a_row_says_whether_its_target_holds(figure, baseline, target, verdict):
    assert str(Row("A measure", "ms", figure, baseline, target)).split()[-1] == verdict


def test_percentiles_go_by_nearest_rank():
    assert [percentile(range(200, 0, -1), percent) for percent in (50, 99, 100)] == [100, 198, 200]


def test_stock_luma_takes_23_ms_for_a_frame(whole):
    assert (whole.bus_bytes, round(whole.seconds * 1000, 1)) == (1034, 23.3)


def test_salad_sends_a_fifteenth_of_the_bytes(quick_game, whole):
    assert panel.bytes_row("Salad", [quick_game], whole).holds


def test_a_card_reaches_the_display_within_15_ms(quick_game, whole):
    assert len(quick_game.card_seconds) >= 37
    assert panel.card_row([quick_game], whole).holds


def test_the_best_saving_counts_the_bytes_that_differ(whole):
    frames = [Bitmap.from_bits(bits) for bits in (0, 0xFF, 0x0100)]
    assert panel.best_saving([footage.Footage(frames)], whole) == 2 * 1034 / 3


def test_the_gap_between_seats_is_that_of_their_means():
    row, _ = fairness.lines("made up", [(1, 1.0), (1, 2.0), (2, 0.25), (3, 1.0)])
    assert (row.figure, row.holds) == (1.25, False)
