"""What never changes: the table, the cables, the hub and the pods' cases."""

from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from kakerlak.ui.sprites import ICONS
from kakerlak_sim.frontends.window.brush import Brush
from kakerlak_sim.frontends.window.layout import Layout, Pod
from kakerlak_sim.pictures import GLASS, Colour, blend

INK: Colour = (46, 42, 40)
CASE: Colour = (238, 230, 212)

_CASE_EDGE = (186, 174, 150)
_DARK_WOOD, _LIGHT_WOOD = (104, 66, 38), (156, 106, 62)
_PLANK = 146
_SHADOW = (24, 10, 0, 150)


def draw_furniture(brush: Brush, layout: Layout) -> None:
    _draw_wood(brush.surface, round(_PLANK * brush.scale))
    for pod in layout.pods:
        _draw_cable(brush, pod, layout.hub)
    _draw_hub(brush, layout)
    for pod in layout.pods:
        _draw_case(brush, pod.rect, 26)
        brush.text(str(pod.seat), pod.lamp + Vector2(-36, 2), 40, INK)


def _draw_wood(surface: Surface, plank: int) -> None:
    """Draws planks, whose grain is noise that is stretched along them."""
    random = Random(0)
    width, height = surface.get_size()
    for top in range(0, height, plank):
        grain = Surface((7, 70), depth=32)
        tone = random.uniform(0.3, 0.6)
        for y in range(grain.height):
            streak = tone + random.uniform(-0.14, 0.14)
            for x in range(grain.width):
                shade = streak + random.uniform(-0.12, 0.12)
                grain.set_at((x, y), blend(_DARK_WOOD, _LIGHT_WOOD, shade))
        surface.blit(pygame.transform.smoothscale(grain, (width, plank)), (0, top))
        surface.fill((74, 45, 25), (0, top + plank - 2, width, 2))


def _draw_cable(brush: Brush, pod: Pod, hub: Rect) -> None:
    start = Vector2(pod.rect.center)
    end = Vector2(Rect(start, (1, 1)).clamp(hub.inflate(-90, -90)).topleft)
    bend = Vector2(start.x, end.y) if pod.side.quarters % 2 == 0 else Vector2(end.x, start.y)
    steps = round(start.distance_to(end) / 2)
    shares = [step / steps for step in range(steps)]
    points = [start.lerp(bend, share).lerp(bend.lerp(end, share), share) for share in shares]
    for radius, colour in ((6, (34, 32, 34)), (2, (70, 68, 72))):
        for point in points:
            brush.disc(point, radius, colour)


def _draw_case(brush: Brush, rect: Rect, radius: float) -> None:
    brush.slab(rect.move(3, 9), _SHADOW, radius, blur=7)
    brush.slab(rect.move(0, 5), _CASE_EDGE, radius)
    brush.slab(rect, CASE, radius)


def _draw_hub(brush: Brush, layout: Layout) -> None:
    hub, panel = layout.hub, layout.panel
    _draw_case(brush, hub, 24)
    brush.slab(panel.inflate(24, 24), INK, 12)
    brush.slab(panel.inflate(16, 16), GLASS, 8)
    middle = (panel.bottom + 12 + hub.bottom) / 2
    brush.sprite(ICONS["logo"], (hub.centerx, middle), 104, INK)
    for hole in range(6):
        brush.disc((panel.right - 14 - 11 * hole, middle), 3, INK)
    for x in (hub.left + 16, hub.right - 16):
        brush.disc((x, middle), 4, _CASE_EDGE)
