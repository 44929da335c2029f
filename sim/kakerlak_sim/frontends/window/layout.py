"""Where everything lies on the table, in units of a fifth of a panel pixel."""

from dataclasses import dataclass

from pygame import Rect, Vector2

from kakerlak.ui.bitmap import HEIGHT, WIDTH
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Button, Switch
from kakerlak.ui.table import Side, Table

PIXEL = 5
BAR_HEIGHT = 66
BUTTON_RADIUS = 32

_POD = Vector2(270, 190)
_HUB = Vector2(WIDTH * PIXEL + 56, HEIGHT * PIXEL + 66)
_BAR_WIDTH = 960
_GAP = 18
_NEIGHBOUR_GAP = 150
_BUTTONS = {UP: (96, 43), LEFT: (43, 96), RIGHT: (149, 96), DOWN: (96, 149), OK: (225, 140)}
_KEYS = {UP: (138, 22), LEFT: (24, 138), RIGHT: (188, 76), DOWN: (138, 170), OK: (184, 166)}
_LAMP = (238, 36)


@dataclass(frozen=True)
class Pod:
    """One seat's box of buttons."""

    seat: int
    side: Side
    rect: Rect

    def button(self, button: Button) -> Vector2:
        return Vector2(self.rect.topleft) + _BUTTONS[button]

    def key(self, button: Button) -> Vector2:
        return Vector2(self.rect.topleft) + _KEYS[button]

    @property
    def lamp(self) -> Vector2:
        return Vector2(self.rect.topleft) + _LAMP


class Layout:
    """The hub, at the origin, and the pods. `bounds` grows to hold any seating."""

    def __init__(self, table: Table) -> None:
        self.hub = Rect(-_HUB / 2, _HUB)
        self.panel = Rect(self.hub.x + 28, self.hub.y + 22, WIDTH * PIXEL, HEIGHT * PIXEL)
        deepest = max(table.sides.count(side) for side in (Side.LEFT, Side.RIGHT))
        self._depth = max(_HUB.y, deepest * (_POD.y + _GAP) - _GAP)
        self.pods = [self._pod(table, seat) for seat in table.seats]
        self.bounds = self.hub.unionall([pod.rect for pod in self.pods]).inflate(32, 32)
        self.bounds.inflate_ip(max(0, _BAR_WIDTH - self.bounds.width), 0)

    def switch_at(self, point: Vector2) -> Switch | None:
        for pod in self.pods:
            for button in Button:
                if point.distance_to(pod.button(button)) <= BUTTON_RADIUS + 4:
                    return pod.seat, button
        return None

    def _pod(self, table: Table, seat: int) -> Pod:
        side = table.side(seat)
        place, sharing = table.place(seat)
        along = place - (sharing - 1) / 2
        across = along * (_POD.x + (_NEIGHBOUR_GAP if sharing == 2 else _GAP))
        down = along * (_POD.y + _GAP)
        x, y = (_HUB.x + _POD.x) / 2 + _GAP, (self._depth + _POD.y) / 2 + _GAP
        centre = {
            Side.BOTTOM: (-across, y),
            Side.LEFT: (-x, -down),
            Side.TOP: (across, -y),
            Side.RIGHT: (x, down),
        }[side]
        return Pod(seat, side, Rect(centre - _POD / 2, _POD))
