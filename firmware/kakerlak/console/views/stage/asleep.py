"""Draws a console that sleeps, for a display that cannot be switched off. A touch wakes it."""

from kakerlak.kit.stage import animals, art, rooms
from kakerlak.kit.stage.animals import Mood
from kakerlak.ui.buttons import OK
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player


def draw(canvas: Canvas) -> None:
    rooms.draw(canvas, "kitchen", dark=True)
    canvas.draw_centred(art.icon("moon", 16), 46, 27)
    animals.draw(canvas, Player(1), 160, 150, Mood.SLEEP)
    for step in range(3):
        canvas.draw(art.ICONS["snore"], 180 + 9 * step, 102 - 10 * step)
    canvas.touchable(0, 0, canvas.width, canvas.height, OK)
