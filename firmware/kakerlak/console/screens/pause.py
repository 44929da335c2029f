"""Covers a game until somebody goes on with it or quits."""

from collections.abc import Callable

from kakerlak.console.screens.menus import confirmation
from kakerlak.ui import tunes, widgets
from kakerlak.ui.buttons import DOWN, OK, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import N_, _


class Pause(Scene):
    """It faces `seat`, but any seat may answer: whoever paused may have left the room."""

    name = "pause"
    deaf_seconds = 0.3
    survives_idle = True

    def __init__(self, stage: Stage, seat: int | None, quit_game: Callable[[], None]) -> None:
        super().__init__(stage)
        self.seat = seat
        self._quit_game = quit_game

    def interrupt(self) -> None:
        self.deaf_seconds = 0.0

    def press(self, press: Press) -> None:
        if press.button is OK:
            self.stage.play(tunes.CONFIRM)
            self.stage.close()
        elif press.button is DOWN:
            self.stage.play(tunes.MOVE)
            question = N_("Quit this game?")
            self.stage.open(confirmation(self.stage, press.seat, question, self._quit_game))

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(ICONS["pause-24"], 8, 13)
        canvas.text(_("Pause"), 80, 18, align="centre", scale=2, room=90)
        widgets.footer(canvas, (DOWN, _("Quit")), (OK, _("Go on")))
