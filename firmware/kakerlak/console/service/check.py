"""What the service menu's screens share."""

from kakerlak.ui import tunes, widgets
from kakerlak.ui.buttons import LEFT, RIGHT
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import Scene
from kakerlak.ui.sprites import emblem
from kakerlak.ui.translation import _


class Check(Scene):
    """A test of the hardware. Any press may be part of it, so the pause hold is the way out."""

    faces_seat = False
    takes_pause_hold = True
    hears_stuck_buttons = True

    def on_pause_hold(self) -> None:
        self.leave()

    def leave(self) -> None:
        self.stage.play(tunes.BACK)
        self.stage.close()

    def draw_way_out(self, canvas: Canvas, x: int = 0) -> None:
        canvas.draw(emblem(LEFT, 9), x, widgets.FOOTER)
        widgets.hint(canvas, RIGHT, _("hold: back"), x + 10, widgets.FOOTER, room=118 - x)
