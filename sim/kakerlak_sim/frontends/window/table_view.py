"""Draws the table with the console on it. Only what has changed is drawn again."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial

import pygame
from pygame import Rect, Surface, Vector2

from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap
from kakerlak.ui.buttons import Button, Switch
from kakerlak_sim.frontends.live import Live
from kakerlak_sim.frontends.window.bar import Bar
from kakerlak_sim.frontends.window.brush import Brush
from kakerlak_sim.frontends.window.buttons import draw_button, draw_key, draw_lamp
from kakerlak_sim.frontends.window.furniture import draw_furniture
from kakerlak_sim.frontends.window.layout import BAR_HEIGHT, PIXEL, Layout, Pod
from kakerlak_sim.pictures import GLASS, PHOSPHOR, blend, glow, to_image

_SMALLEST_PIXEL = 2


def size_for(layout: Layout, pixel: int) -> tuple[int, int]:
    """Returns the size of the window in which a pixel of the panel is `pixel` wide."""
    width, height = layout.bounds.width, layout.bounds.height + BAR_HEIGHT
    return -(-width * pixel // PIXEL), -(-height * pixel // PIXEL)


def pixel_for(layout: Layout, size: tuple[float, float]) -> int:
    """Returns the widest pixel that fits. It is a whole number, so that the panel stays sharp."""
    width, height = size_for(layout, PIXEL)
    return max(_SMALLEST_PIXEL, int(min(size[0] * PIXEL / width, size[1] * PIXEL / height)))


class TableView:
    """The table with the console on it, for one size of window and one keyboard layout."""

    def __init__(self, surface: Surface, layout: Layout, labels: Mapping[Switch, str]) -> None:
        self._surface = surface
        self._layout = layout
        self._labels = labels
        self._pixel = pixel_for(layout, surface.get_size())
        scale = self._pixel / PIXEL
        self._bar = Bar(surface, scale)
        middle = Vector2(surface.width, self._bar.rect.top) / 2
        origin = middle - Vector2(layout.bounds.center) * scale
        self._brush = Brush(surface, scale, origin)
        draw_furniture(self._brush, layout)
        self._furniture = surface.copy()
        self._drawn: dict[Hashable, object] = {}

    def switch_at(self, position: tuple[int, int], acting_seat: int) -> Switch | None:
        if button := self._bar.button_at(position):
            return acting_seat, button
        return self._layout.switch_at((position - self._brush.origin) / self._brush.scale)

    def position_of(self, switch: Switch) -> Vector2:
        seat, button = switch
        return self._brush.point(self._layout.pods[seat - 1].button(button))

    @property
    def panel(self) -> Rect:
        return self._brush.rect(self._layout.panel)

    def draw(self, live: Live) -> bool:
        """Draws what has changed, and returns whether anything had."""
        board = live.machine.board
        changed = self._renew("panel", self._draw_panel, board.picture(), board.brightness)
        for pod in self._layout.pods:
            closed = frozenset(button for button in Button if board.is_closed(pod.seat, button))
            lamp = pod.seat in board.lamps if live.machine.config.wiring.lamps else None
            changed |= self._renew(pod.seat, partial(self._draw_pod, pod), closed, lamp)
        return changed | self._bar.draw(live)

    def _renew(self, part: Hashable, draw: Callable[..., None], *state: object) -> bool:
        if self._drawn.get(part) == state:
            return False
        self._drawn[part] = state
        draw(*state)
        return True

    def _draw_panel(self, picture: Bitmap, brightness: float) -> None:
        lit = blend(GLASS, PHOSPHOR, glow(brightness))
        small = pygame.image.frombytes(
            to_image(picture).convert("L").tobytes(), (WIDTH, HEIGHT), "P"
        )
        small.set_palette([blend(GLASS, PHOSPHOR, 0.025)] * 255 + [lit])
        panel = self.panel
        self._surface.blit(pygame.transform.scale(small, panel.size), panel)
        if self._pixel >= 4:
            self._draw_gaps(panel)

    def _draw_gaps(self, panel: Rect) -> None:
        """Draws the faint grid between an OLED's pixels."""
        shade = partial(self._surface.fill, (200, 205, 210), special_flags=pygame.BLEND_RGB_MULT)
        for x in range(panel.left + self._pixel - 1, panel.right, self._pixel):
            shade((x, panel.top, 1, panel.height))
        for y in range(panel.top + self._pixel - 1, panel.bottom, self._pixel):
            shade((panel.left, y, panel.width, 1))

    def _draw_pod(self, pod: Pod, closed: frozenset[Button], lamp: bool | None) -> None:
        brush = self._brush
        area = brush.rect(pod.rect.inflate(16, 16))
        self._surface.set_clip(area)
        self._surface.blit(self._furniture, area, area)
        if lamp is not None:
            draw_lamp(brush, pod.lamp, lit=lamp)
        # A lit button's glow falls on its neighbours.
        for button in sorted(Button, key=closed.__contains__):
            draw_button(brush, pod.button(button), button, lit=button in closed)
        for button in Button:
            draw_key(brush, pod.key(button), self._labels[pod.seat, button])
        self._surface.set_clip(None)
