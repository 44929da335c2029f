"""The stage of a scene that draws only for the OLED: that picture doubled, above the players."""

from functools import lru_cache
from operator import attrgetter

from kakerlak.ui.bitmap import HEIGHT, WIDTH
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import SAFE, STAGE_HEIGHT, STAGE_WIDTH, Box, Drawing, Touchable
from kakerlak.ui.flatten import flatten
from kakerlak.ui.picture import Picture, PlayerView
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.stage_canvas import StageCanvas

SCALE = 2
FRAME = Box((STAGE_WIDTH - WIDTH * SCALE) // 2, SAFE.y, WIDTH * SCALE, HEIGHT * SCALE)
"""Where the OLED's picture is."""
SURROUND = "n"

_PLACES_TOP = FRAME.y + FRAME.height + 2
_PLACE_HEIGHT = 32
_WIDEST_PLACE = 64


def stage_of(picture: Picture) -> Drawing:
    """Returns what a large display shows: the scene's own stage, or else the enlarged one."""
    return picture.stage if picture.stage and picture.stage.items else _enlarged(picture)


@lru_cache(maxsize=1)
def _enlarged(picture: Picture) -> Drawing:
    canvas = StageCanvas()
    canvas.backdrop(SURROUND)
    with canvas.turned(2 * picture.enlarged_upside_down, STAGE_WIDTH // 2, STAGE_HEIGHT // 2):
        line = next((player.colour for player in picture.players if player.acting), "x")
        canvas.fill(FRAME.x - 1, FRAME.y - 1, FRAME.width + 2, FRAME.height + 2, colour=line)
        canvas.draw(flatten(picture.oled).scaled(SCALE), FRAME.x, FRAME.y)
        with canvas.moved(FRAME.x, FRAME.y):
            for item in picture.oled.items:
                if isinstance(item, Touchable):
                    x, y, width, height = (SCALE * number for number in item.box)
                    canvas.touchable(x, y, width, height, item.touch)
        if picture.players:
            _draw_players(canvas, sorted(picture.players, key=attrgetter("seat")))
        else:
            _draw_buttons(canvas)
    return canvas.drawing()


def _draw_buttons(canvas: Canvas) -> None:
    for place, button in enumerate(Button, -2):
        x, y = STAGE_WIDTH // 2 + 40 * place, _PLACES_TOP + _PLACE_HEIGHT // 2
        canvas.draw_centred(emblem(button, 12).cut_out().scaled(SCALE), x, y, touch=button)


def _draw_players(canvas: Canvas, players: list[PlayerView]) -> None:
    width = min(_WIDEST_PLACE, SAFE.width // len(players))
    left = (STAGE_WIDTH - width * len(players)) // 2
    for place, player in enumerate(players):
        with canvas.moved(left + place * width, _PLACES_TOP):
            _draw_player(canvas, player, width)


def _draw_player(canvas: Canvas, player: PlayerView, width: int) -> None:
    """Draws a face and its hand. Whoever is to act stands in a box, so colour is not needed."""
    if player.acting:
        canvas.fill(0, 0, width, _PLACE_HEIGHT + 2, colour=player.colour)
        canvas.fill(1, 1, width - 2, _PLACE_HEIGHT, colour="k")
    face = player.face.cut_out().scaled(SCALE)
    if player.cards is None:
        canvas.draw(face, (width - face.width) // 2, 0)
        return
    left = (width - face.width - 14) // 2
    canvas.draw(face, left, 0)
    middle = left + face.width + 6
    # The stack grows with the hand, for those who cannot read the number beneath it.
    for card in range(min(player.cards, 6)):
        canvas.draw_centred(ICONS["card-back"], middle, 16 - 2 * card)
    canvas.text(str(player.cards), middle, 23, align="centre")
