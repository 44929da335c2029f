"""The sheet of emblem stickers for Buzz! handsets."""

from collections.abc import Iterator

from hardware.generate.outputs import Output
from hardware.generate.paper import LEFT, Paper
from kakerlak.drivers.gamepads.layouts import BUZZ_BUTTONS

# In millimetres. They are smaller than the buttons are assumed to be: see dimensions.csv.
DISC = 28
STRIP = (20, 8)

_HANDSETS = 4
_COLUMN = 37


def outputs() -> Iterator[Output]:
    paper = Paper("Stickers for Buzz! handsets")
    paper.text((LEFT, 21), "Stickers for Buzz! handsets", 20, bold=True)
    paper.paragraph(
        (LEFT, 28),
        118,
        "Print at actual size on label paper, and cover it with clear film. Hold one sticker "
        "against its button before you cut out the rest. Leave the button's colour showing round "
        "it: the lamp shines through the red one.",
    )
    paper.ruler((143, 27))
    for top, sets in ((55, "Handset"), (165, "Spare")):
        for handset in range(_HANDSETS):
            x = 62 + _COLUMN * handset
            paper.text((x, top), f"{sets} {handset + 1}", bold=True, centred=True)
            _handset(paper, x, top, named=not handset)
    yield from paper.finished("print/buzz-stickers")


def _handset(paper: Paper, x: float, top: float, *, named: bool) -> None:
    """The big button, and beneath it the four small ones as they lie on the handset."""
    big, *small = BUZZ_BUTTONS
    heights = {big: top + 20} | {colour: top + 44 + 14 * n for n, colour in enumerate(small[::-1])}
    for colour, y in heights.items():
        if colour == big:
            paper.button((x, y), BUZZ_BUTTONS[colour], DISC)
        else:
            paper.strip((x, y), BUZZ_BUTTONS[colour], STRIP)
        if named:
            paper.text((LEFT, y - 0.6), colour, bold=True)
            paper.text((LEFT, y + 3.4), BUZZ_BUTTONS[colour], 9)
