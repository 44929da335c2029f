"""Smooth drawing in the layout's units, at any size of window."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import ColorLike, Point

from kakerlak.ui.bitmap import Bitmap
from kakerlak_sim.pictures import Colour, to_image, to_rgba

_FINE = 3
"""pygame's shapes have hard edges and its small text is uneven, so both are drawn larger."""


class Brush:
    """Draws on a surface, in units of `scale` pixels from `origin`."""

    def __init__(self, surface: Surface, scale: float, origin: Vector2) -> None:
        self.surface = surface
        self.scale = scale
        self.origin = origin

    def point(self, at: Point) -> Vector2:
        return self.origin + Vector2(at) * self.scale

    def rect(self, rect: Rect) -> Rect:
        corner = self.point(rect.topleft)
        size = round(rect.width * self.scale), round(rect.height * self.scale)
        return Rect((round(corner.x), round(corner.y)), size)

    def slab(self, rect: Rect, colour: ColorLike, radius: float, *, blur: float = 0) -> None:
        area = self.rect(rect)
        shape = _slab(area.size, tuple(pygame.Color(colour)), *self._pixels(radius, blur))
        self.surface.blit(shape, shape.get_rect(center=area.center))

    def disc(self, centre: Point, radius: float, colour: ColorLike, *, blur: float = 0) -> None:
        half, haze = self._pixels(radius, blur)
        self._place(_slab((2 * half, 2 * half), tuple(pygame.Color(colour)), half, haze), centre)

    def sprite(
        self, sprite: Bitmap, centre: Point, width: float, colour: Colour | None = None
    ) -> None:
        """Draws a sprite in one colour, or else in its own."""
        self._place(_stencil(sprite, round(width * self.scale), colour), centre)

    def text(self, text: str, centre: Point, size: float, colour: Colour) -> None:
        large = font(round(size * self.scale * _FINE)).render(text, True, colour)
        self._place(pygame.transform.smoothscale_by(large, 1 / _FINE), centre)

    def text_width(self, text: str, size: float) -> float:
        return font(round(size * self.scale * _FINE)).size(text)[0] / self.scale / _FINE

    def _pixels(self, *lengths: float) -> list[int]:
        return [round(length * self.scale) for length in lengths]

    def _place(self, shape: Surface, centre: Point) -> None:
        x, y = self.point(centre)
        self.surface.blit(shape, shape.get_rect(center=(round(x), round(y))))


@lru_cache(maxsize=16)
def font(size: int) -> pygame.Font:
    return pygame.Font(None, size)


@lru_cache(maxsize=256)
def _slab(size: tuple[int, int], colour: tuple[int, ...], radius: int, blur: int) -> Surface:
    fine = 1 if blur else _FINE
    whole = Vector2(size) + Vector2(4 * blur)
    shape = Surface(whole * fine, pygame.SRCALPHA)
    shape.fill((*colour[:3], 0))
    body = Rect(Vector2(2 * blur), Vector2(size) * fine)
    pygame.draw.rect(shape, colour, body, border_radius=radius * fine)
    if blur:
        return pygame.transform.box_blur(pygame.transform.box_blur(shape, blur), blur // 2 + 1)
    return pygame.transform.smoothscale(shape, whole)


@lru_cache(maxsize=64)
def _stencil(sprite: Bitmap, width: int, colour: Colour | None) -> Surface:
    image = to_rgba(sprite)
    if colour is not None:
        image.paste(colour, (0, 0, *image.size))
        image.putalpha(to_image(sprite).convert("L"))
    small = pygame.image.frombytes(image.tobytes(), image.size, "RGBA")
    large = pygame.transform.scale_by(small, 4)
    return pygame.transform.smoothscale(large, (width, round(width * sprite.height / sprite.width)))
