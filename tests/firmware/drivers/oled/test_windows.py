"""Which rectangles of a frame are sent."""

from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kakerlak.drivers.oled.windows import WHOLE, changed_windows
from kakerlak.ui.drawing import Box
from kakerlak.ui.oled_bits import area


def box(x, y, width, height):
    return area(Box(x, y, width, height))


def pages(*windows):
    bits = 0
    for left, right, top, bottom in windows:
        bits |= box(left, top * 8, right - left, (bottom - top) * 8)
    return bits


def cost(windows, overhead):
    return sum((right - left) * (bottom - top) + overhead for left, right, top, bottom in windows)


def test_near_changes_share_a_window_and_far_ones_do_not():
    near, far = box(0, 0, 1, 1) | box(11, 0, 1, 1), box(0, 0, 1, 1) | box(12, 0, 1, 1)
    assert changed_windows(near, 10, tall=True) == [(0, 12, 0, 1)]
    assert changed_windows(far, 10, tall=True) == [(0, 1, 0, 1), (12, 13, 0, 1)]


def test_a_card_and_a_bar_are_two_windows():
    changes = box(40, 8, 48, 48) | box(120, 60, 2, 4)
    assert changed_windows(changes, 10, tall=True) == [(40, 88, 1, 7), (120, 122, 7, 8)]


patches = st.tuples(st.integers(0, 127), st.integers(0, 63), st.integers(1, 60), st.integers(1, 40))


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.lists(patches, min_size=1, max_size=12), st.sampled_from([3, 6, 7, 10]), st.booleans())
def test_windows_cover_every_change_and_never_cost_more_than_the_plain_ways(boxes, overhead, tall):
    changes = 0
    for x, y, width, height in boxes:
        changes |= box(x, y, min(width, 128 - x), min(height, 64 - y))
    windows = changed_windows(changes, overhead, tall=tall)
    left_out = changes
    for left, right, top, bottom in windows:
        assert tall or bottom == top + 1
        left_out &= ~box(left, top * 8, right - left, (bottom - top) * 8)
    assert left_out == 0
    assert cost(windows, overhead) <= cost(changed_windows(changes, overhead, tall=False), overhead)
    assert cost(windows, overhead) <= cost([WHOLE], overhead * (1 if tall else 8))


@pytest.mark.parametrize("overhead", [1, 3, 10])
def test_every_three_strokes_are_covered_and_cost_no_more_than_one_window_around_all(overhead):
    """Large random patches hardly ever come close enough to be merged in the last step."""
    strokes = [(x, x + 1, top, top + n) for x, top, n in product((0, 2, 5, 12), (0, 1, 2), (1, 3))]
    for three in combinations(strokes, 3):
        windows = changed_windows(pages(*three), overhead, tall=True)
        assert pages(*three) & ~pages(*windows) == 0, three
        lefts, rights, tops, bottoms = zip(*three, strict=True)
        around = (min(lefts), max(rights), min(tops), max(bottoms))
        assert cost(windows, overhead) <= cost([around], overhead), three


@pytest.mark.parametrize(
    ("changes", "overhead", "windows"),
    [
        ([(0, 9, 0, 3), (0, 9, 4, 5)], 9, [(0, 9, 0, 5)]),
        ([(0, 9, 0, 3), (0, 9, 4, 5)], 8, [(0, 9, 0, 3), (0, 9, 4, 5)]),
        # A window grows downward for as long as that costs no more than a new one.
        ([(9, 13, 1, 2), (9, 19, 2, 3), (99, 100, 7, 8)], 6, [(9, 19, 1, 3), (99, 100, 7, 8)]),
        ([(9, 13, 1, 2), (3, 13, 2, 3), (99, 100, 7, 8)], 6, [(3, 13, 1, 3), (99, 100, 7, 8)]),
        ([(9, 13, 1, 2), (9, 19, 2, 3), (99, 100, 7, 8)], 5, None),
        ([(0, 1, 0, 1), (127, 128, 7, 8)], 6, None),
    ],
)
def test_windows_are_joined_exactly_when_that_is_no_dearer(changes, overhead, windows):
    assert changed_windows(pages(*changes), overhead, tall=True) == (windows or changes)


def test_a_paged_controller_gets_a_window_for_each_page():
    wanted = [(4, 9, 2, 3), (4, 9, 3, 4)]
    assert changed_windows(pages(*wanted), 7, tall=False) == wanted


def test_no_change_needs_no_window():
    assert changed_windows(0, 7, tall=True) == []
