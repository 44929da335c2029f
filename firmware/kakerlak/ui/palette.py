"""The stage's 36 colours, each named by a letter or a digit.

In a sprite the letter picks the colour, and its case is all that the OLED sees: a capital is lit
and a small letter is dark, as is a digit. `#` is plain white, and `.` is plain black.

Colours of one family differ in lightness, the red is orange-tinged and the green blue-tinged, so
that they stay apart for the colour-blind. Colour still only adds to a shape, and never replaces it.
"""

from typing import NoReturn

Rgb = tuple[int, int, int]

COLOURS: dict[str, tuple[str, Rgb]] = {
    "w": ("white", (255, 255, 255)),
    "s": ("silver", (190, 198, 212)),
    "q": ("quartz", (120, 128, 148)),
    "x": ("charcoal", (56, 60, 78)),
    "k": ("black", (14, 12, 22)),
    "p": ("pink", (255, 160, 184)),
    "r": ("red", (232, 54, 36)),
    "d": ("dark red", (146, 24, 38)),
    "y": ("yellow", (255, 232, 72)),
    "a": ("amber", (244, 176, 28)),
    "o": ("orange", (244, 124, 24)),
    "c": ("cream", (255, 243, 208)),
    "t": ("tan", (226, 180, 130)),
    "h": ("hazel", (168, 102, 52)),
    "e": ("earth", (94, 54, 34)),
    "l": ("lime", (176, 236, 110)),
    "g": ("green", (64, 188, 104)),
    "f": ("forest", (26, 116, 72)),
    "u": ("undergrowth", (14, 58, 44)),
    "j": ("jade", (28, 176, 178)),
    "z": ("azure", (140, 212, 255)),
    "b": ("blue", (48, 116, 232)),
    "n": ("navy", (22, 34, 84)),
    "m": ("magenta", (212, 72, 164)),
    "v": ("violet", (160, 120, 240)),
    "i": ("indigo", (76, 42, 130)),
    "0": ("outline", (48, 26, 44)),
    "1": ("wood", (204, 142, 80)),
    "2": ("rust", (198, 80, 28)),
    "3": ("rose", (230, 108, 144)),
    "4": ("lavender", (204, 180, 255)),
    "5": ("purple", (118, 82, 192)),
    "6": ("sky", (92, 168, 250)),
    "7": ("grass", (122, 210, 88)),
    "8": ("sand", (248, 218, 164)),
    "9": ("teal", (22, 118, 134)),
}
"""Name and value by letter. The digits are the steps that large art needs between the letters."""

PLAIN_DARK, PLAIN_LIT = 0, 1
RGB: tuple[Rgb, ...] = ((0, 0, 0), (255, 255, 255), *(rgb for _, rgb in COLOURS.values()))
"""By ink. An ink is a colour's number, and the first two are those of `.` and `#`."""


class _Inks(dict[str | None, int]):
    """Inks by letter, with a clear error for a letter that is none."""

    def __missing__(self, colour: str) -> NoReturn:
        raise ValueError(f"a colour is one letter from a to z or one digit, not {colour!r}")


INKS = _Inks({None: PLAIN_DARK, "#": PLAIN_LIT})
"""By letter, in either case. No colour is 0."""
for _ink, _letter in enumerate(COLOURS, 2):
    INKS[_letter] = INKS[_letter.upper()] = _ink

ON_WHITE = {"w": "q", "s": "q", "c": "t", "y": "a", "l": "g", "z": "b"}
"""What the pale colours become when inverted, as they would be lost on white."""


def rgb(colour: str) -> Rgb:
    return RGB[INKS[colour]]
