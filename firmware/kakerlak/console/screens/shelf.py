"""The shelf, on which a game and then its mode are chosen by their pictures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from kakerlak.console import sounds
from kakerlak.console.art import ART, STAGE_ART
from kakerlak.console.screens.steered import Steered
from kakerlak.console.views import oled, pictures
from kakerlak.kit.stage import animals, motion, panels, prompts, sparkle
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.art import INK
from kakerlak.kit.stage.panels import MIDDLE
from kakerlak.kit.views.facing import facing
from kakerlak.runner import NEVER
from kakerlak.ui import effects, font, tunes
from kakerlak.ui.bitmap import WIDTH, Bitmap
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import menu_line
from kakerlak.ui.game import Game, Player
from kakerlak.ui.scene import Stage
from kakerlak.ui.sprites import ICONS
from kakerlak.ui.translation import N_, _

NUDGE_SECONDS = 7.0

_OLED_MIDDLE = WIDTH // 2
_PLANK, _PITCH = 104, 59
_SHADE = "wsqc8t1yao2l7gfz6bp34v5j9ih", "sqx8t1hao2d7gfu6bn3mv5i9une"
"""The colours of a box that is not pointed at. Each goes one step darker, so shading remains."""
_SLIDE_SECONDS = 0.25
_WAYS_BACK = {"home": N_("Lobby"), "shelf": N_("Games"), "lock": N_("Grown-ups")}


@dataclass(frozen=True, kw_only=True)
class ShelfItem:
    """A thing on the shelf. `label` and `line` are marked with `N_`, and are spoken too."""

    label: str
    action: Callable[[], None]
    icon: Bitmap
    """Its picture on the OLED, of 24 × 24."""
    lid: Callable[[], Bitmap]
    """Returns its picture on the stage, which a console without one never reads."""
    cover: Bitmap | None = None
    """A game's picture on the OLED while it is pointed at, of 48 × 48."""
    line: str = ""
    is_unfinished: bool = False


class Shelf(Steered):
    """Cauliflower and lettuce point, the cockroach picks, and the pepper goes back.

    It shows the games, or the inside of a `game`. `back` is the icon of where the pepper leads.
    """

    def __init__(
        self,
        stage: Stage,
        chooser: Player,
        items: Sequence[ShelfItem],
        start: int,
        back: str,
        game: Game | None = None,
    ) -> None:
        super().__init__(stage, chooser.seat)
        self.name = "modes" if game else "shelf"
        self.items = items
        self.index = start
        self.game = game
        self._back = back
        self._chooser = chooser
        self._moved_by = 0
        self._moved_at = -NEVER

    def enter(self) -> None:
        self.began_at = self.stage.now
        self._read_out()

    def steer(self, button: Button) -> None:
        if button in (LEFT, RIGHT):
            self._moved_by, self._moved_at = 1 if button is RIGHT else -1, self.stage.now
            self.index = (self.index + self._moved_by) % len(self.items)
            self.stage.play(effects.SLIDE, tunes.MOVE)
            self._read_out()
        elif button is OK:
            self.touch_number(self.index)
        elif button is DOWN:
            self.go_back()
        else:
            self._read_out()

    def touch_number(self, number: int) -> None:
        self.index = number
        self.stage.play(tunes.CONFIRM)
        self.items[number].action()

    def _read_out(self) -> None:
        item = self.items[self.index]
        lines = [menu_line(item.line)] if item.line else []
        seconds = self.stage.play(menu_line(item.label), *lines)
        self.after(seconds + NUDGE_SECONDS, partial(self.stage.play, sounds.HOW_TO_PICK))

    def draw(self, canvas: Canvas) -> None:
        box, middle = self.items[self.index], _OLED_MIDDLE
        reach, y = (29, 14) if self.game else (middle - 12, 12)
        for step in (-1, 1):
            neighbour = self.items[(self.index + step) % len(self.items)]
            canvas.draw_centred(neighbour.icon, middle + step * reach, y)
        upper, lower = (3, 16) if self.game else (27, 39)
        oled.key(canvas, LEFT, ICONS["left"], 0, upper)
        oled.key(canvas, RIGHT, ICONS["right"], WIDTH - 20, upper)
        oled.key(canvas, DOWN, ART["back"], 0, lower)
        oled.key(canvas, OK, ICONS["tick"], WIDTH - 20, lower)
        if self.game:
            canvas.box(middle - 15, 0, 30, 30)
            canvas.draw_centred(box.icon, middle, 14)
            canvas.fill(0, 29, WIDTH, 11)
            canvas.text(_(box.label), middle, 31, align="centre", lit=False)
            canvas.paragraph(box.line and _(box.line), 0, 44, width=WIDTH, lines=2)
        else:
            self._draw_game(canvas, box)

    def _draw_game(self, canvas: Canvas, box: ShelfItem) -> None:
        canvas.draw_centred(box.cover or box.icon, _OLED_MIDDLE, 24)
        if box.is_unfinished:
            canvas.fill(_OLED_MIDDLE + 10, 34, 14, 14, lit=False)
            canvas.box(_OLED_MIDDLE + 11, 35, 13, 13)
            canvas.draw_centred(ICONS["pause"], _OLED_MIDDLE + 17, 41)
        # The plank has a notch for each box, and the one that is pointed at is thick.
        length = WIDTH // len(self.items)
        left = (WIDTH - length * len(self.items)) // 2 + 1
        for place in range(len(self.items)):
            here = place == self.index
            canvas.fill(left + place * length, 51 - here, length - 2, 1 + 2 * here)
        canvas.text(_(box.label), _OLED_MIDDLE, 55, align="centre")

    def draw_stage(self, canvas: Canvas) -> None:
        """Draws each button where it acts: an arrow at each end, and the cockroach at the box."""
        moved = self.stage.now - self._moved_at
        with facing(canvas, self.seat):
            canvas.draw(STAGE_ART["toy-shelf"], 0, 0)
            self._draw_boxes(canvas, motion.progress(moved, _SLIDE_SECONDS))
            panels.title(canvas, _(self.game.title) if self.game else _("Games"))
            arrow = STAGE_ART["shelf-arrow"]
            for button, way, sign in ((LEFT, -1, arrow.mirrored()), (RIGHT, 1, arrow)):
                down = way == self._moved_by and moved < _SLIDE_SECONDS
                canvas.draw_centred(sign, MIDDLE + way * 122, _PLANK - 30, touch=button.value)
                prompts.draw_button(canvas, button, MIDDLE + way * 115, _PLANK - 30, down=down)
            mood = Mood.SLAP if moved < _SLIDE_SECONDS else Mood.THINK
            animals.draw(canvas, self._chooser, 283, 171, mood, min(moved, self.seconds))
            self._draw_way_back(canvas)
            self._draw_label(canvas, self.items[self.index])

    def next_stage_frame(self) -> float:
        return self.next_beat(self._moved_at)

    def _draw_boxes(self, canvas: Canvas, share: float) -> None:
        """Draws the boxes in a ring that turns. Only the one in the middle is in the light."""
        count, lag = len(self.items), self._moved_by * (1 - motion.ease_out(share))
        steps = range(max(-((count - 1) // 2), -1), min(count // 2, 1) + 1)
        for step in sorted(steps, key=abs, reverse=True):
            index, offset = (self.index + step) % count, step + lag
            box = self.items[index]
            lid = pictures.framed(box.lid(), paused=box.is_unfinished)
            # The one in the middle has more room, and floats.
            x = MIDDLE + round(offset * _PITCH + 8 * max(min(offset, 1), -1))
            y = _PLANK - lid.height // 2 - round(8 * max(1 - abs(offset), 0))
            if step:
                lid = lid.recoloured(*_SHADE)
            else:
                canvas.draw_centred(panels.panel(68, 66, panels.GREEN), x, y)
            canvas.draw_centred(lid, x, y, touch=index)
        sparkle.twinkle(canvas, MIDDLE, _PLANK - 35, self.seconds, 36)

    def _draw_way_back(self, canvas: Canvas) -> None:
        """Draws an arrow that points down at a sign for where it leads."""
        label = _(_WAYS_BACK[self._back])
        canvas.draw(STAGE_ART["shelf-arrow-down"], 11, 105, touch=DOWN.value)
        prompts.draw_button(canvas, DOWN, 37, 125)
        canvas.draw(panels.panel(font.SMALL.width(label) + 28, 22), 11, 153, touch=DOWN.value)
        canvas.draw(pictures.icon(self._back, 16), 15, 156)
        canvas.text(label, 34, 160, colour=INK)

    def _draw_label(self, canvas: Canvas, box: ShelfItem) -> None:
        y, label = 129 if box.line else 136, _(box.label)
        prompts.prompt(
            canvas,
            OK,
            label,
            MIDDLE + 16,
            y,
            touch=self.index,
            seconds=self.seconds,
            room=120,
            from_left=True,
        )
        if box.line:
            canvas.draw(panels.panel(188, 17), MIDDLE - 88, y + 21)
            canvas.text(_(box.line), MIDDLE + 6, y + 26, align="centre", room=180, colour=INK)
