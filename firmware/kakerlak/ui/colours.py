"""The colours of a picture, worked out only when a big screen asks for them.

They are five bit planes, laid out as a Bitmap's bits are. Plane n holds bit n of each pixel's ink.
"""

from functools import lru_cache
from typing import Any

from kakerlak.ui.palette import INKS, ON_WHITE, PLAIN_DARK, PLAIN_LIT

Planes = tuple[int, ...]

DEPTH = 5
BLANK: Planes = (0,) * DEPTH

_DEEPEST = 20

_LETTERS = {"#": PLAIN_LIT, ".": PLAIN_DARK, "~": PLAIN_DARK} | {
    letter: ink for letter, ink in INKS.items() if letter
}
_PLANE_DIGITS = [
    str.maketrans({letter: str(ink >> plane & 1) for letter, ink in _LETTERS.items()})
    for plane in range(DEPTH)
]


class Colours:
    """A recipe for a picture's planes, followed on first use. The OLED alone never uses it."""

    __slots__ = ("_state", "depth")

    def __init__(self, *recipe: Any, after: "Colours | None" = None) -> None:
        """Takes a function that returns the planes, and then its arguments.

        `after` is the deepest of the recipes that this one needs.
        """
        # One attribute, because the big screen's thread may resolve it while another reads it.
        self._state = recipe
        self.depth: int = 0 if after is None else after.depth + 1
        # A picture that is made from its last self, frame after frame, must not keep them all.
        if self.depth > _DEEPEST:
            self._state, self.depth = (tuple, self.planes), 0

    @property
    def planes(self) -> Planes:
        make, *arguments = self._state
        planes: Planes = make(*arguments)
        self._state = (tuple, planes)
        return planes


def from_letters(pixels: str) -> Planes:
    """`pixels` has a sprite's character for each bit, highest first."""
    return tuple(int(pixels.translate(digits), 2) for digits in _PLANE_DIGITS)


def filled(planes: Planes, area: int, ink: int) -> Planes:
    return tuple(
        [plane | area if ink >> n & 1 else plane ^ plane & area for n, plane in enumerate(planes)]
    )


def where(planes: Planes, ink: int, area: int) -> int:
    """The pixels of `area` that have this ink."""
    for n, plane in enumerate(planes):
        area = area & plane if ink >> n & 1 else area ^ area & plane
    return area


def inverted(planes: Planes, area: int, ink: int = PLAIN_LIT) -> Planes:
    """Plain dark becomes `ink` and plain lit becomes dark. Colours stay, but pale ones darken."""
    swaps = {PLAIN_DARK: ink, PLAIN_LIT: PLAIN_DARK}
    swaps |= {INKS[pale]: INKS[darker] for pale, darker in ON_WHITE.items()}
    before = planes
    for old, new in swaps.items():
        if found := where(before, old, area):
            planes = filled(planes, found, new)
    return planes


def ink_rows(planes: Planes, width: int, height: int) -> list[bytes]:
    """A byte of ink for each pixel, row by row. There may be up to eight planes."""
    # A byte of a plane is eight rows of one column. Taken with the same byte of the other planes it
    # is a square of 8 by 8 bits, and all those squares are transposed at once, by swapping halves,
    # then quarters, then single bits. Number n then has the inks of rows n, n + 8 and so on.
    size = width * 8
    numbers = [*planes, *[0] * (8 - len(planes))]
    for shift, mask in _swap_masks(size):
        for low in range(8):
            if not low & shift:
                swapped = (numbers[low] >> shift ^ numbers[low + shift]) & mask
                numbers[low + shift] ^= swapped
                numbers[low] ^= swapped << shift
    eighths = [number.to_bytes(size, "little") for number in numbers]
    return [eighths[y % 8][y // 8 :: 8] for y in range(height)]


@lru_cache(maxsize=8)
def _swap_masks(size: int) -> list[tuple[int, int]]:
    patterns = {4: b"\x0f", 2: b"\x33", 1: b"\x55"}
    return [(shift, int.from_bytes(byte * size, "little")) for shift, byte in patterns.items()]
