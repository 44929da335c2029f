"""An arcade button, a lamp and a key cap."""

from pygame import Rect, Vector2

from kakerlak.ui.buttons import Button
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak_sim.frontends.window.brush import Brush
from kakerlak_sim.frontends.window.furniture import INK
from kakerlak_sim.frontends.window.layout import BUTTON_RADIUS
from kakerlak_sim.pictures import Colour, blend

COLOURS: dict[Button, Colour] = {
    Button.TOMATO: (244, 124, 24),
    Button.LETTUCE: (74, 176, 66),
    Button.PEPPER: (246, 190, 34),
    Button.CAULIFLOWER: (206, 226, 244),
    Button.COCKROACH: (170, 108, 62),
}
LAMP: Colour = (255, 176, 32)

_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)
_GLOWS = {Button.CAULIFLOWER: (110, 180, 255)}  # White would not show on the case.
_KEY = 21
_ARROWS = {"←": "left", "↑": "up", "↓": "down", "→": "right"}


def draw_button(brush: Brush, centre: Vector2, button: Button, *, lit: bool) -> None:
    """Draws an arcade button. Its emblem has its own colours until it lights up."""
    colour = COLOURS[button]
    if lit:
        brush.disc(centre, BUTTON_RADIUS + 7, _GLOWS.get(button, colour), blur=5)
        brush.disc(centre, BUTTON_RADIUS, blend(colour, _WHITE, 0.6))
        brush.disc(centre, BUTTON_RADIUS - 4, colour)
        brush.sprite(emblem(button, 48), centre, 43, INK if sum(colour) > 450 else _WHITE)
        return
    brush.disc(centre + Vector2(1, 4), BUTTON_RADIUS, (40, 28, 10, 130), blur=2)
    brush.disc(centre + Vector2(0, 3), BUTTON_RADIUS, blend(colour, _BLACK, 0.42))
    brush.disc(centre, BUTTON_RADIUS, colour)
    brush.disc(centre, BUTTON_RADIUS - 4, blend(colour, _BLACK, 0.8))
    brush.sprite(emblem(button, 48), centre, 43)


def draw_lamp(brush: Brush, centre: Vector2, *, lit: bool) -> None:
    if lit:
        brush.disc(centre, 23, LAMP, blur=5)
    brush.disc(centre, 14, blend(LAMP, _BLACK, 0.15) if lit else (150, 142, 128))
    brush.disc(centre, 11, (255, 240, 150) if lit else (92, 64, 28))
    brush.disc(centre - Vector2(3, 4), 3, _WHITE if lit else (146, 114, 70))


def key_width(brush: Brush, label: str) -> float:
    return max(_KEY, brush.text_width(label, 20) + 10)


def draw_key(brush: Brush, centre: Vector2, label: str) -> None:
    """Draws a key cap. An arrow is a sprite, since the font has none."""
    cap = Rect(0, 0, key_width(brush, label), _KEY)
    cap.center = round(centre.x), round(centre.y)
    brush.slab(cap.inflate(2, 4).move(0, 1), (120, 114, 106), 6)
    brush.slab(cap, _WHITE, 5)
    if label in _ARROWS:
        brush.sprite(ICONS[_ARROWS[label]], centre, 13, INK)
    else:
        brush.text(label, centre + Vector2(0, 1), 20, INK)
