"""Draws what lies over any scene: marks in a corner, the demo's frame and a hold's ring."""

from dataclasses import dataclass

from kakerlak.console.art import STAGE_ART
from kakerlak.console.views import pictures
from kakerlak.console.views.screen import Screen
from kakerlak.kit.stage import animals, art, panels, places, prompts
from kakerlak.ui import font
from kakerlak.ui.bitmap import HEIGHT, WIDTH, Bitmap
from kakerlak.ui.buttons import OK
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import SAFE
from kakerlak.ui.game import Player
from kakerlak.ui.ring import ring
from kakerlak.ui.scene import Scene
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _

RING_STEPS = 16

_OLED_RING, _STAGE_RING = 50, 60


@dataclass(frozen=True)
class Overlay:
    """The names of the icons in the corner, and a hold's picture, stage icon and step.

    `holder` is who holds, if they have joined.
    """

    marks: tuple[str, ...] = ()
    hold: tuple[Bitmap, str, int] | None = None
    holder: Player | None = None


def draw(canvas: Canvas, overlay: Overlay, *, demo: bool) -> None:
    for place, mark in enumerate(overlay.marks, 1):
        canvas.fill(WIDTH - place * 11, 0, 11, 11, lit=False)
        canvas.draw(ICONS[mark], WIDTH - place * 11 + 1, 1)
    if demo:
        canvas.box(0, 0, font.text_width(_("Demo")) + 6, 11, colour="y")
        canvas.text(_("Demo"), 3, 2, colour="y")
    if overlay.hold:
        picture, _icon, step = overlay.hold
        disc = ring(_OLED_RING, _OLED_RING, "k")
        rims = ring(_OLED_RING, 1, "S", inset=2), ring(_OLED_RING, 1, "S", inset=7.5)
        filled = ring(_OLED_RING, 4.5, "Y", step / RING_STEPS, inset=3)
        for sprite in (disc, *rims, filled, picture):
            canvas.draw_centred(sprite, WIDTH // 2, HEIGHT // 2)


def draw_stage(canvas: Canvas, overlay: Overlay, scene: Scene, *, demo: bool) -> None:
    for place, mark in enumerate(overlay.marks):
        x = SAFE.x + SAFE.width - 11 - 23 * place
        canvas.draw_centred(panels.panel(22, 22), x, SAFE.y + 11)
        canvas.draw_centred(art.icon(mark, 16), x, SAFE.y + 11)
    if demo:
        # The games have least to show in this corner.
        x, y = SAFE.x + (22 if places.is_sofa(canvas.table) else 14), SAFE.y + SAFE.height - 20
        canvas.draw(STAGE_ART["television"], 0, 0)
        canvas.draw_centred(panels.panel(52, 46, panels.NIGHT), x, y)
        panels.write(canvas, _("Demo"), x, y - 18, colour="w")
        canvas.draw(panels.panel(34, 20, panels.GREEN), x - 12, y - 3)
        canvas.draw_centred(art.icon("play", 16), x + 11, y + 7)
        prompts.draw_button(canvas, OK, x - 12, y + 7, size=20)
    if overlay.hold:
        _draw_hold(canvas, scene, overlay.holder, *overlay.hold)


def _draw_hold(
    canvas: Canvas, scene: Scene, holder: Player | None, picture: Bitmap, icon: str, step: int
) -> None:
    """Draws the ring round whoever holds, if the scene gives their place, or else in a corner."""
    share = step / RING_STEPS
    spots = scene.places(canvas.table) if isinstance(scene, Screen) else {}
    if holder and holder.seat in spots:
        with spots[holder.seat].seen(canvas):
            prompts.draw_ring(canvas, 0, -24, _STAGE_RING, share, 4)
            canvas.draw_centred(ring(26, 26, art.INK), 21, -46)
            canvas.draw_centred(ring(24, 24, "c"), 21, -46)
            canvas.draw_centred(pictures.icon(icon, 16), 21, -46)
        return
    # In a corner it hides little from the others, who go on while a child holds.
    x, y = SAFE.x + SAFE.width + 4 - _STAGE_RING // 2, SAFE.y + _STAGE_RING // 2
    canvas.draw_centred(ring(_STAGE_RING, _STAGE_RING, "c"), x, y)
    prompts.draw_ring(canvas, x, y, _STAGE_RING, share, 6)
    canvas.draw_centred(pictures.for_stage(icon, picture), x, y)
    if holder:
        canvas.draw_centred(panels.panel(24, 22, panels.GOLD), x, y + _STAGE_RING // 2)
        canvas.draw_centred(animals.head(holder), x, y + _STAGE_RING // 2)
