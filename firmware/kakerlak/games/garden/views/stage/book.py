"""Draws the book of tales: its contents, and each tale's picture with its words."""

from kakerlak.games.garden.rules import PAGES
from kakerlak.games.garden.tales import TALES
from kakerlak.games.garden.views.leaf import Leaf
from kakerlak.games.garden.views.stage.art import backdrop, emblem
from kakerlak.kit.stage import motion, panels, prompts, sparkle
from kakerlak.kit.stage.art import icon
from kakerlak.ui import font
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.drawing import SAFE
from kakerlak.ui.translation import _

_BOTTOM = SAFE.y + SAFE.height
_WORDS_WIDTH = 224
_FILLING = (0, 0.2, 0.4, 0.6, 0.8, 1, 1)
_MAGIC = (
    *((208, 108), (128, 96), (212, 40), (128, 108), (192, 74), (176, 66)),
    *((104, 84), (226, 108), (222, 78), (160, 96), (120, 66), (180, 108)),
)
"""Where each page's picture twinkles."""


def draw(canvas: Canvas, leaf: Leaf, seconds: float) -> None:
    if leaf.part is None:
        _draw_contents(canvas, leaf, seconds)
        return
    draw_picture(canvas, leaf.page, leaf.words, seconds, title=not leaf.part)
    for button, name, x in ((LEFT, "left", 26), (RIGHT, "right", 294)):
        canvas.draw_centred(panels.panel(20, 26), x, _BOTTOM - 23)
        canvas.draw_centred(icon(name, 12), x, _BOTTOM - 28)
        prompts.draw_button(canvas, button, x, _BOTTOM - 11, size=20)
        canvas.touchable(x - 26, 110, 52, 70, button)
    prompts.hint(canvas, UP, "", SAFE.x - 4, SAFE.y + 11, touch=UP, picture=icon("back", 16))


def draw_picture(
    canvas: Canvas, page: int, words: str, seconds: float, *, title: bool = True
) -> None:
    """Draws a tale's picture, which fills the stage, over its title or one of its sentences."""
    canvas.draw(backdrop(f"tale-{TALES[page].key}"), 0, 0)
    sparkle.twinkle(canvas, *_MAGIC[page - 1], seconds, 18)
    if title:
        panels.title(canvas, words, _BOTTOM - 27, room=190)
        return
    height = 20 if font.LARGE.width(words) <= _WORDS_WIDTH else 33
    canvas.draw(
        panels.panel(_WORDS_WIDTH + 16, height), 160 - _WORDS_WIDTH // 2 - 8, _BOTTOM - height
    )
    panels.paragraph(
        canvas, words, 160 - _WORDS_WIDTH // 2, _BOTTOM - height + 3, _WORDS_WIDTH, height - 7
    )


def draw_exit(canvas: Canvas, leaf: Leaf) -> None:
    y = _BOTTOM - 14 if leaf.part is None else SAFE.y + 11
    prompts.hint(canvas, OK, "", 308, y, touch=OK, picture=icon("door", 16), align="right")


def draw_held_exit(canvas: Canvas, seconds: float) -> None:
    """Draws the hold that leaves a match's book. A tap would let a child lose it by accident."""
    y = _BOTTOM - 14
    canvas.draw(panels.panel(56, 46, panels.HOLD), 253, y - 30)
    canvas.draw_centred(icon("hourglass", 16), 266, y - 19)
    canvas.text(_("Hold"), 290, y - 24, align="centre", colour="y")
    canvas.draw(panels.panel(36, 20), 268, y - 10)
    prompts.draw_button(canvas, LEFT, 266, y, size=20, down=True)
    canvas.draw_centred(icon("door", 16), 292, y)
    prompts.draw_ring(canvas, 292, y, 28, motion.cycle(_FILLING, seconds), 2)
    canvas.touchable(253, y - 30, 56, 46, "leave")


def draw_opening(canvas: Canvas, share: float) -> None:
    """Draws the pages of a book that is this far open, over what it shows."""
    width = round(160 * (1 - motion.ease_out(share)))
    for left, edge in ((0, width - 4), (320 - width, 320 - width)) if width else ():
        canvas.fill(left, 0, width, 180, colour="c")
        canvas.fill(edge, 0, 4, 180, colour="r")


def _draw_contents(canvas: Canvas, leaf: Leaf, seconds: float) -> None:
    """Draws a line of the saved tales and the shapes of the rest, over the one to be opened."""
    canvas.draw(backdrop("spread"), 0, 0)
    missing = [page for page in range(1, PAGES + 1) if page not in leaf.saved]
    for place, page in enumerate([*leaf.saved, *missing]):
        x, y = 34 + 23 * place, 33
        if page in missing:
            canvas.draw_centred(emblem(page, 24).silhouette("8"), x, y)
            continue
        if page == leaf.page:
            canvas.draw_centred(panels.panel(26, 32, panels.GOLD), x, y)
        canvas.draw_centred(motion.popped(emblem(page, 24), seconds - 0.05 * place), x, y)
        canvas.touchable(x - 11, y - 15, 23, 30, page)
    walks = ((LEFT, "left", 42), (RIGHT, "right", 278)) if len(leaf.saved) > 1 else ()
    for button, name, x in walks:
        canvas.draw_centred(icon(name, 16), x, 62)
        prompts.draw_button(canvas, button, x, 81, size=20)
        canvas.touchable(x - 22, 50, 44, 50, button)
    canvas.draw_centred(panels.panel(76, 74, panels.GOLD), 112, 93, touch=DOWN)
    canvas.draw_centred(emblem(leaf.page, 64), 112, 92)
    opens = icon("book", 16)
    prompts.prompt(canvas, DOWN, "", 212, 90, touch=DOWN, seconds=seconds, picture=opens)
    panels.title(canvas, leaf.words, _BOTTOM - 27, room=150)
