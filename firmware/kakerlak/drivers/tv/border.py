"""The big screen's whole picture: the frame, and beneath it each player's character and hand.

It is 160 by 90, which fills a 720p, 1080p or 4K screen exactly. The outer two pixels carry
nothing, as many televisions crop them.
"""

from functools import cache, lru_cache
from operator import attrgetter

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

_MARGIN = 2
_WIDEST_PLACE, _PLACE_HEIGHT = 39, 20
_NARROW = 30
_ARC = (2, 1, 0, 0, 1, 2)
"""How far down each card of the widest fan is."""


def compose(picture: Picture) -> list[bytes]:
    """The whole picture, as rows of inks."""
    rows = list(around(picture.players))
    for y, inks in enumerate(picture.frame.inks(), TOP):
        rows[y] = rows[y][:LEFT] + inks + rows[y][LEFT + WIDTH :]
    return rows


@lru_cache(maxsize=16)
def around(players: tuple[PlayerView, ...]) -> tuple[bytes, ...]:
    """The same with a blank frame."""
    surround = bytes([INKS[SURROUND]])
    line = bytes([INKS[next((player.colour for player in players if player.acting), "x")]])
    plain, side = surround * SCREEN_WIDTH, surround * (LEFT - 1)
    edge = side + line * (WIDTH + 2) + side
    middle = side + line + bytes(WIDTH) + line + side
    if players:
        width = min(_WIDEST_PLACE, (SCREEN_WIDTH - 2 * _MARGIN) // len(players))
        places = [_place(player, width) for player in sorted(players, key=attrgetter("seat"))]
    else:
        places = [_ornament(button) for button in Button]
    strip = [b"".join(row).center(SCREEN_WIDTH, surround) for row in zip(*places, strict=True)]
    return (*[plain] * (TOP - 1), edge, *[middle] * HEIGHT, edge, plain, *strip, plain)


@cache
def _ornament(button: Button) -> list[bytes]:
    canvas = Canvas(_PLACE_HEIGHT, _PLACE_HEIGHT)
    canvas.backdrop(SURROUND)
    canvas.draw(emblem(button, 12), 4, 3)
    return canvas.picture().inks()


@lru_cache(maxsize=32)
def _place(player: PlayerView, width: int) -> list[bytes]:
    """Whoever is to act stands in a box: a shape, and not only a colour."""
    canvas = Canvas(width, _PLACE_HEIGHT)
    canvas.backdrop(SURROUND)
    if player.acting:
        canvas.box(0, 0, width, _PLACE_HEIGHT, colour=player.colour)
        canvas.backdrop("k", 1, 1, width - 2, _PLACE_HEIGHT - 2)
    if player.cards is None:
        canvas.draw_centred(player.face, width // 2, _PLACE_HEIGHT // 2)
    else:
        margin = 2 if width > _NARROW else 1
        left = margin + player.face.width + 1
        canvas.draw(player.face, margin, 2)
        hand = _hand(player.cards, width - left - margin)
        canvas.draw(hand, min(left, width - 1 - hand.width), 2)
    return canvas.picture().inks()


@lru_cache(maxsize=128)
def _hand(cards: int, room: int) -> Bitmap:
    """A fan of as many of the cards as fit, for those who cannot read the number beneath it."""
    digits, back = str(cards), ICONS["card-back"]
    fanned = min(cards, (room - back.width) // 2 + 1, len(_ARC))
    canvas = Canvas(max(room, 4 * len(digits) - 1), 16)
    for card in range(fanned):
        canvas.draw(back, 2 * card, _ARC[card + (len(_ARC) - fanned + 1) // 2])
    for place, digit in enumerate(digits):
        canvas.draw(ICONS[f"digit-{digit}"], 4 * place + (len(digits) == 1), 11)
    return canvas.picture()
