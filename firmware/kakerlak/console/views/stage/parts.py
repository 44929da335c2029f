"""The pieces that several of the console's screens draw on the stage."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple

from kakerlak.console.views import states
from kakerlak.console.views.states import Figure, State
from kakerlak.kit.stage import animals, art, motion, panels, prompts, sparkle
from kakerlak.kit.stage.animals import Mood
from kakerlak.kit.stage.art import INK
from kakerlak.ui import font
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.canvas import Align, Canvas
from kakerlak.ui.drawing import SAFE, STAGE_HEIGHT, STAGE_WIDTH, Touch
from kakerlak.ui.scene import STAGE_FRAME, ticks
from kakerlak.ui.table import Side
from kakerlak.ui.translation import _

MIDDLE = STAGE_WIDTH // 2
LEFT_EDGE, RIGHT_EDGE = SAFE.x, SAFE.x + SAFE.width
MOVING_SECONDS = 1.2
"""How long an entrance or a wave lasts. Frames come quickly until it is over."""

_DROP_SECONDS = 0.15
_NOTE_GAP = 6
_NOTE_SIGNS = 31


class Note(NamedTuple):
    """A button's emblem, a picture and a few words, for a choice that few people need."""

    button: Button
    text: str
    touch: Touch | None
    picture: Bitmap


class Choice(NamedTuple):
    """A lesser choice: its button, and the words or the picture that say what it does."""

    button: Button
    label: str
    touch: Touch
    picture: Bitmap | None = None


def next_frame(state: State, *starts: float) -> float:
    """Returns the next beat, or the next frame while what began at one of `starts` is moving."""
    moving = state.now < max((state.began_at, *starts)) + MOVING_SECONDS
    every = STAGE_FRAME if moving else animals.BEAT
    return state.began_at + (ticks(state.seconds, every) + 1) * every


def movements(figures: Iterable[Figure]) -> list[float]:
    """Returns when each of the figures last began to move."""
    return [max(figure.joined_at, figure.waved_at) for figure in figures]


def facing(canvas: Canvas, seat: int | None) -> AbstractContextManager[None]:
    """Turns all that the `with` block draws upside down, if that seat is across the table."""
    across = canvas.table.view(seat) is Side.TOP
    return canvas.turned(2 if across else 0, MIDDLE, STAGE_HEIGHT // 2)


def leader(figures: Iterable[Figure]) -> int | None:
    return next((figure.player.seat for figure in figures if figure.leads), None)


def draw_figure(
    canvas: Canvas,
    state: State,
    figure: Figure,
    mood: Mood = Mood.WAIT,
    *,
    small: bool = False,
    touch: Touch | None = None,
    crowned: bool = False,
) -> None:
    """Draws somebody with their feet at the origin. They drop in on joining, and hop to wave."""
    joined, waved = state.now - figure.joined_at, state.now - figure.waved_at
    height = motion.hop(motion.progress(waved, 0.35), 8)
    seconds = state.seconds
    if joined < _DROP_SECONDS:
        mood, height = Mood.CLAP, round(16 * (1 - (joined / _DROP_SECONDS) ** 2))
    elif joined < MOVING_SECONDS:
        mood, seconds = Mood.CHEER, joined - _DROP_SECONDS
    elif waved < MOVING_SECONDS:
        mood, seconds = Mood.WAVE, waved
    sparkle.burst(canvas, 0, -24, joined - _DROP_SECONDS, 36)
    with canvas.moved(0, -height):
        animals.draw(
            canvas,
            figure.player,
            0,
            0,
            mood,
            seconds,
            away=figure.away,
            small=small,
            touch=touch,
            whole=min(joined, waved) >= MOVING_SECONDS,
        )
        if crowned:
            canvas.draw_centred(art.icon("crown", 24), 0, -50 + motion.sway(state.seconds, 1))
    if figure.unplugged and not figure.away:
        canvas.draw(art.icon("pad", 16), 4, -16)
        canvas.draw(art.icon("cross", 12), 11, -12)
    elif figure.assisted:
        canvas.draw(art.icon("heart", 12), 10, -12)


def draw_cover(canvas: Canvas, cover: Bitmap, sign: str, x: int, y: int) -> None:
    """Draws a game's framed cover with its corner at (x, y), and an icon on a red plate."""
    canvas.draw(cover, x, y)
    canvas.draw(panels.panel(22, 22, panels.RED), x, y + cover.height - 22)
    canvas.draw(art.icon(sign, 16), x + 3, y + cover.height - 19)


def draw_back(canvas: Canvas, button: Button, y: int = SAFE.y + 11, label: str = "") -> None:
    """Draws the way back, at the left edge."""
    picture = art.icon("back", 16)
    prompts.hint(canvas, button, label, LEFT_EDGE, y, touch=states.BACK, picture=picture)


def draw_corner(canvas: Canvas, picture: Bitmap) -> None:
    """Draws whose screen this is, in the top right corner."""
    canvas.draw(panels.panel(24, 22), RIGHT_EDGE - 24, SAFE.y)
    canvas.draw_centred(picture, RIGHT_EDGE - 12, SAFE.y + 11)


def draw_hold(
    canvas: Canvas, state: State, choice: Choice, x: int, y: int, align: Align = "left"
) -> None:
    """Draws a choice whose button is held while the child lock is on."""
    prompts.hint(
        canvas,
        choice.button,
        choice.label,
        x,
        y,
        touch=choice.touch,
        seconds=state.seconds,
        picture=choice.picture,
        hold=state.child_lock,
        align=align,
    )


def draw_message(canvas: Canvas, picture: Bitmap, text: str) -> None:
    """Draws a message beside its picture, on paper that fills the upper half of the stage."""
    canvas.draw(panels.panel(264, 76), 28, 34)
    canvas.draw_centred(picture, 56, 71)
    panels.paragraph(canvas, text, 80, 38, 204, 67)


def draw_notes(canvas: Canvas, state: State, notes: Sequence[Note], y: int) -> None:
    """Draws a line of things to hold a button for, centred on row `y` of a dark ground."""
    lead = _("Hold") if state.child_lock else ""
    before = font.SMALL.width(lead) + _NOTE_GAP if lead else 0
    widths = [_NOTE_SIGNS + font.SMALL.width(note.text) + _NOTE_GAP for note in notes]
    if before + sum(widths) - _NOTE_GAP > SAFE.width:
        # The first note is a child's, so its picture can stand alone.
        widths[0], notes = _NOTE_SIGNS + _NOTE_GAP, [notes[0]._replace(text=""), *notes[1:]]
    x = MIDDLE - (before + sum(widths) - _NOTE_GAP) // 2
    canvas.text(lead, x, y - 3, colour="y")
    x += before
    for note, width in zip(notes, widths, strict=True):
        canvas.draw(art.vegetable(note.button, 12), x, y - 6)
        canvas.draw_centred(note.picture, x + 21, y)
        canvas.text(note.text, x + _NOTE_SIGNS, y - 3, colour="c")
        if note.touch is not None:
            canvas.touchable(x - _NOTE_GAP // 2, y - 9, width, 18, note.touch)
        x += width


def draw_steps(canvas: Canvas, done: int, steps: int, x: int, y: int) -> None:
    """Draws a star for each step, centred on (x, y). Those that are done shine."""
    for step in range(steps):
        star = art.icon("star" if step < done else "star-empty", 16)
        canvas.draw_centred(star, x + (2 * step + 1 - steps) * 9, y)


def draw_plank(canvas: Canvas, x: int, y: int, width: int) -> None:
    """Draws a shelf whose top is at row `y`."""
    canvas.fill(x, y, width, 7, colour=INK)
    canvas.fill(x + 1, y + 1, width - 2, 5, colour="h")
    canvas.fill(x + 1, y + 1, width - 2, 3, colour="1")
    canvas.fill(x + 1, y + 1, width - 2, 1, colour="t")
