"""The screens of a console that nobody is playing."""

from kakerlak.console.screens.screen import Screen
from kakerlak.console.views.oled import title as oled_view
from kakerlak.console.views.stage import asleep
from kakerlak.console.views.stage import title as stage_view
from kakerlak.console.views.states import State
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import Scene


class Title(Screen[State]):
    """Shows the console's name."""

    name = "attract"
    oled_view = oled_view
    stage_view = stage_view

    def state(self) -> State:
        return State(**self.basics())


class Dark(Scene):
    """Leaves the OLED dark, so that no picture burns in."""

    name = "asleep"

    def draw_stage(self, canvas: Canvas) -> None:
        asleep.draw(canvas)
