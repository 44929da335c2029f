"""The big screen's whole picture: the frame, and beneath it each player's character and hand.

It is 160 by 90, which fills a 720p, 1080p or 4K screen exactly. The outer two pixels carry
nothing, as many televisions crop them.
"""

from functools import lru_cache

from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.palette import INKS
from kakerlak.ui.picture import Picture, PlayerView
from kakerlak.ui.sprites import ICONS, emblem

SCREEN_WIDTH, SCREEN_HEIGHT = 160, 90
LEFT, TOP = 16, 3
"""The frame's corner."""
SURROUND = "n"

_STRIP_TOP = TOP + HEIGHT + 1
_MARGIN = 2
_WIDEST_PLACE, _PLACE_HEIGHT = 39, 20
_CARDS_A_LAYER = 3
_MOST_LAYERS = 5


def compose(picture: Picture) -> list[bytes]:
    """Rows of inks."""
    above, left, right, below = _border(picture.players)
    return [*above, *[left + row + right for row in picture.frame.inks()], *below]


@lru_cache(maxsize=16)
def _border(players: tuple[PlayerView, ...]) -> tuple[list[bytes], bytes, bytes, list[bytes]]:
    """The rows above the frame, what lies to its left and right, and the rows below."""
    surround = bytes([INKS[SURROUND]])
    line = bytes([INKS[next((player.colour for player in players if player.acting), "x")]])
    side = surround * (LEFT - 1)
    edge = side + line * (WIDTH + 2) + side
    strip = Canvas(SCREEN_WIDTH, SCREEN_HEIGHT - _STRIP_TOP)
    strip.backdrop(SURROUND, width=SCREEN_WIDTH)
    if players:
        width = min(_WIDEST_PLACE, (SCREEN_WIDTH - 2 * _MARGIN) // len(players))
        first = (SCREEN_WIDTH - width * len(players)) // 2
        for place, player in enumerate(sorted(players, key=lambda player: player.seat)):
            strip.draw(_place(player, width), first + place * width, 1)
    else:
        for place, button in enumerate(Button):
            strip.draw(emblem(button, 12), 34 + place * 20, 4)
    above = [surround * SCREEN_WIDTH] * (TOP - 1) + [edge]
    return above, side + line, line + side, [edge, *strip.picture().inks()]


@lru_cache(maxsize=32)
def _place(player: PlayerView, width: int) -> Bitmap:
    """Whoever is to act stands in a box: a shape, and not only a colour."""
    canvas = Canvas(width, _PLACE_HEIGHT)
    if player.acting:
        canvas.box(0, 0, width, _PLACE_HEIGHT, colour=player.colour)
        canvas.backdrop("k", 1, 1, width - 2, _PLACE_HEIGHT - 2)
    hand = None if player.cards is None else _hand(player.cards)
    gap = 2 if width == _WIDEST_PLACE else 0
    x = max(1, (width - player.face.width - (hand.width + gap if hand else 0)) // 2)
    canvas.draw(player.face, x, 2)
    if hand:
        canvas.draw(hand, min(x + player.face.width + gap, width - 1 - hand.width), 2)
    return canvas.picture()


def _hand(cards: int) -> Bitmap:
    """A pile that grows with the hand, for those who cannot read the number beneath it."""
    digits = str(cards)
    canvas = Canvas(max(7, 4 * len(digits) - 1), 16)
    x = (canvas.width - 7) // 2
    layers = min((cards + 1) // _CARDS_A_LAYER, _MOST_LAYERS)
    for layer in range(layers):
        canvas.fill(x, 9 - layer, 7, 1, colour="qs"[(layers - layer) % 2 == 0])
    if cards:
        canvas.fill(x, 5 - layers, 7, 5, colour="w")
        canvas.fill(x + 1, 6 - layers, 5, 3, colour="b")
    for place, digit in enumerate(digits):
        left = (canvas.width - 4 * len(digits) + 1) // 2 + 4 * place
        canvas.draw(ICONS[f"digit-{digit}"], left, 11)
    return canvas.picture()
