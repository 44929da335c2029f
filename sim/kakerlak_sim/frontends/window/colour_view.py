"""The big screen's picture, as large as the window allows."""

from collections.abc import Hashable

import pygame
from pygame import Surface, Vector2

from kakerlak.ui.buttons import Switch
from kakerlak.ui.drawing import STAGE_HEIGHT, STAGE_WIDTH
from kakerlak_sim.board.screen import RGBA, Mode
from kakerlak_sim.frontends.live import Live
from kakerlak_sim.frontends.window.bar import WIDTH, Bar
from kakerlak_sim.frontends.window.layout import BAR_HEIGHT

MODE = Mode(STAGE_WIDTH, STAGE_HEIGHT, channels=RGBA)
"""The driver writes each pixel once, and the window does the scaling."""


class ColourView:
    """The television and the bar, for one size of window."""

    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._bar = Bar(surface, min(surface.width / WIDTH, surface.height / BAR_HEIGHT / 10))
        self._room = surface.get_rect(height=self._bar.rect.top)
        scale = max(1, min(self._room.width // MODE.width, self._room.height // MODE.height))
        self.panel = pygame.Rect((0, 0), Vector2(MODE.width, MODE.height) * scale)
        self.panel.center = self._room.center
        self._drawn: Hashable = None

    def switch_at(self, position: tuple[int, int], acting_seat: int) -> Switch | None:
        button = self._bar.button_at(position)
        return None if button is None else (acting_seat, button)

    def draw(self, live: Live) -> bool:
        """False if nothing has changed."""
        screen = live.machine.board.screen
        changed = self._drawn != screen.revision
        if changed:
            self._drawn = screen.revision
            picture = Surface((MODE.width, MODE.height))
            if screen.console_hidden:
                picture = pygame.image.frombytes(bytes(screen.memory), picture.size, "RGBX")
            self._surface.fill(picture.get_at((0, 0)), self._room)
            self._surface.blit(pygame.transform.scale(picture, self.panel.size), self.panel)
        return self._bar.draw(live) | changed
