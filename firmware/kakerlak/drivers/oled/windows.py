"""Finds the rectangles of a frame that are cheapest to send.

The panel's memory is eight pages of 128 columns, and a byte is eight pixels of one column.
"""

from kakerlak.ui.bitmap import HEIGHT, WIDTH

PAGES = HEIGHT // 8
FRAME_BYTES = PAGES * WIDTH

Window = tuple[int, int, int, int]
"""Left, right, top and bottom, in columns and pages. Right and bottom lie just outside."""

WHOLE: Window = (0, WIDTH, 0, PAGES)

_CHANGED = bytes([0] + [1] * 255)


def changed_windows(difference: int, overhead: int, *, tall: bool) -> list[Window]:
    """Covers the set bits. A window costs `overhead` bytes, and spans pages only if `tall`.

    Two windows become one wherever that takes no more bytes.
    """
    changed = difference.to_bytes(FRAME_BYTES, "little").translate(_CHANGED)
    gap = bytes(overhead + 1)
    windows: list[Window] = []
    for page in range(PAGES):
        row = changed[page::PAGES]
        left = row.find(1)
        while left >= 0:
            right = row.find(gap, left)
            if right < 0:
                right = row.rfind(1) + 1
            if not (tall and _extend(windows, left, right, page, overhead)):
                windows.append((left, right, page, page + 1))
            left = row.find(1, right)
    return _or_one_around_all(windows, overhead) if tall and len(windows) > 1 else windows


def _extend(windows: list[Window], left: int, right: int, page: int, overhead: int) -> bool:
    """Stretches a window over a run of changed bytes, if that is the cheaper way to send it."""
    for index, (start, end, top, bottom) in enumerate(windows):
        if bottom >= page:
            new_start = start if start < left else left
            new_end = end if end > right else right
            growth = (new_end - new_start) * (page + 1 - top) - (end - start) * (bottom - top)
            if growth <= right - left + overhead:
                windows[index] = (new_start, new_end, top, page + 1)
                return True
    return False


def _or_one_around_all(windows: list[Window], overhead: int) -> list[Window]:
    lefts, rights, tops, bottoms = zip(*windows, strict=True)
    left, right, top, bottom = min(lefts), max(rights), tops[0], max(bottoms)
    apart = sum([(end - start) * (last - first) + overhead for start, end, first, last in windows])
    if (right - left) * (bottom - top) + overhead <= apart:
        return [(left, right, top, bottom)]
    return windows
