"""The screens of a console that nobody is playing."""

from kakerlak.console.art import STAGE_ART
from kakerlak.console.views import room
from kakerlak.console.views.screen import Screen
from kakerlak.kit.stage import animals, art, cockroach, motion, panels, prompts, rooms
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.motion import BEAT
from kakerlak.kit.stage.panels import MIDDLE
from kakerlak.ui import font
from kakerlak.ui.bitmap import WIDTH
from kakerlak.ui.buttons import OK, VEGETABLES
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import CHARACTERS
from kakerlak.ui.drawing import STAGE_WIDTH
from kakerlak.ui.game import Player
from kakerlak.ui.scene import FRAME, STAGE_FRAME, Scene, ticks
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import _

_OLED_STEP = 2 * FRAME
_SPEED = 60
"""Pixels a second, on the stage."""
_GAP, _GROUND = 48, 144
_LAP = STAGE_WIDTH + (len(CHARACTERS) + 2) * _GAP


class Title(Screen):
    """Shows the console's name, over a cockroach that runs by."""

    name = "attract"

    def draw(self, canvas: Canvas) -> None:
        step = ticks(self.seconds, _OLED_STEP)
        canvas.draw_centred(ICONS["logo"], WIDTH // 2, 14)
        canvas.text(_("Slap a button to play"), WIDTH // 2, 54, align="centre")
        runner = ICONS[f"scuttle-{1 + step % 2}"]
        canvas.draw(runner, step * 4 % (WIDTH + runner.width) - runner.width, 31)

    def next_frame(self) -> float:
        return self.next_tick(self.began_at, _OLED_STEP)

    def draw_stage(self, canvas: Canvas) -> None:
        rooms.draw(canvas, "meadow")
        lap, x = divmod(round(self.seconds * _SPEED) + 140, _LAP)
        loot = art.vegetable(VEGETABLES[lap % len(VEGETABLES)], 32)
        cockroach.draw(canvas, x - 24, _GROUND, cockroach.Act.CARRY, self.seconds, load=loot)
        for place, key in enumerate(CHARACTERS, 1):
            behind, seconds = x - 40 - place * _GAP, self.seconds + place * BEAT
            if -animals.WIDTH < behind < STAGE_WIDTH + animals.WIDTH:
                animals.draw(canvas, Player(1, character=key), behind, _GROUND, Mood.CHEER, seconds)
        logo, dropped = art.ICONS["logo"], motion.overshoot(motion.progress(self.seconds, 0.5))
        canvas.draw(logo, MIDDLE - logo.width // 2, 11 - round(24 * (1 - dropped)))
        panels.caption(canvas, _("Slap a button to play"), 150, MIDDLE + 20, 220)
        x = MIDDLE - font.LARGE.width(_("Slap a button to play")) // 2 - 6
        prompts.draw_press(canvas, OK, x - 2, 154, self.seconds, size=20)
        canvas.touchable(0, 0, canvas.width, canvas.height, OK)

    def next_stage_frame(self) -> float:
        return self.next_tick(self.began_at, STAGE_FRAME)


class Dark(Scene):
    """Leaves the OLED dark, so that no picture burns in. Some large displays stay on."""

    name = "asleep"

    def draw_stage(self, canvas: Canvas) -> None:
        canvas.draw(STAGE_ART["playroom-night"], 0, 0)
        animals.draw(canvas, Player(1), MIDDLE, room.FLOOR, Mood.SLEEP)
        for step in range(3):
            canvas.draw(art.ICONS["snore"], 180 + 9 * step, 88 - 10 * step)
        canvas.touchable(0, 0, canvas.width, canvas.height, OK)
