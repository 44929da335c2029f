"""The kit's sprites, and the OLED's hint that shows which buttons are safe to press."""

from functools import cache

from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.sprites import Sheet, emblem

ART = Sheet("kakerlak.kit", "assets/art.txt")
STAGE_ART = Sheet("kakerlak.kit", "assets/stage.txt")

_DIAMOND = {UP: (10, 0), RIGHT: (20, 10), DOWN: (10, 20), LEFT: (0, 10)}


@cache
def safe_buttons(safe: tuple[Button, ...]) -> Bitmap:
    """Returns a hint of 32 × 32: the vegetables as they lie under the hand, crossed if unsafe."""
    canvas = Canvas(32, 32)
    if safe == (OK,):
        canvas.draw_centred(emblem(OK, 24).cut_out(), 16, 16)
        return canvas.picture()
    for button, (x, y) in _DIAMOND.items():
        picture = emblem(button, 12).cut_out() if button in safe else ART["cross-7"]
        canvas.draw_centred(picture, x + 6, y + 6)
    return canvas.picture()
