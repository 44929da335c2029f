"""Draws the stage, as large as the window allows."""

import pygame
from pygame import Rect, Surface, Vector2

from kakerlak.ui.buttons import Switch
from kakerlak.ui.drawing import STAGE_HEIGHT, STAGE_WIDTH
from kakerlak_sim.board.screen import RGBA, Mode
from kakerlak_sim.frontends.live import Live
from kakerlak_sim.frontends.window.bar import BACKGROUND, WIDTH, Bar
from kakerlak_sim.frontends.window.layout import BAR_HEIGHT

MODE = Mode(STAGE_WIDTH, STAGE_HEIGHT, channels=RGBA)
"""The driver writes each pixel once, and the window does the scaling."""

_FIRST_SCALES = (2, 3, 4)


def first_size(room: tuple[float, float]) -> tuple[int, int]:
    """Returns the largest window within `room` that the stage and the bar fill exactly."""
    sizes = [_size_at(scale) for scale in _FIRST_SCALES]
    fitting = [size for size in sizes if size[0] <= room[0] and size[1] <= room[1]]
    return max(fitting, default=sizes[0])


def _size_at(scale: int) -> tuple[int, int]:
    width = STAGE_WIDTH * scale
    return width, STAGE_HEIGHT * scale + round(BAR_HEIGHT * _bar_scale(width))


def _bar_scale(width: int) -> float:
    return min(width / WIDTH, 1.0)


class StageView:
    """The television's picture and the bar, for one size of window."""

    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._bar = Bar(surface, _bar_scale(surface.width))
        room = surface.get_rect(height=self._bar.rect.top)
        self._scale = max(1, min(room.width // STAGE_WIDTH, room.height // STAGE_HEIGHT))
        self.panel = Rect((0, 0), Vector2(STAGE_WIDTH, STAGE_HEIGHT) * self._scale)
        self.panel.center = room.center
        surface.fill(BACKGROUND, room)
        self._drawn: int | None = None

    def switch_at(self, position: tuple[int, int], acting_seat: int) -> Switch | None:
        button = self._bar.button_at(position)
        return None if button is None else (acting_seat, button)

    def pixel_at(self, position: tuple[int, int]) -> tuple[int, int] | None:
        """Returns the stage's pixel at a place in the window, if there is one."""
        if not self.panel.collidepoint(position):
            return None
        x, y = (Vector2(position) - self.panel.topleft) // self._scale
        return int(x), int(y)

    def draw(self, live: Live) -> bool:
        """Draws what has changed, and returns whether anything had."""
        screen = live.machine.board.screen
        changed = self._drawn != screen.revision
        if changed:
            self._drawn = screen.revision
            picture = Surface((STAGE_WIDTH, STAGE_HEIGHT))
            if screen.console_hidden:
                picture = pygame.image.frombytes(bytes(screen.memory), picture.size, "RGBX")
            self._surface.blit(pygame.transform.scale(picture, self.panel.size), self.panel)
        return self._bar.draw(live) | changed
