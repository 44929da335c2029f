"""A book to leaf through: a cover, and a page for each tale."""

from collections.abc import Sequence

from kakerlak.games.garden import closeups, sounds
from kakerlak.games.garden.rules import PAGES, PAGES_PER_STAR
from kakerlak.ui import widgets
from kakerlak.ui.buttons import LEFT, RIGHT, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import Scene, Stage
from kakerlak.ui.sprites import ICONS


class Book(Scene):
    """A scene that leafs through tales. `leaf` 0 is the cover, which follows the last page too."""

    def __init__(self, stage: Stage, pages: Sequence[int], seat: int | None) -> None:
        super().__init__(stage)
        self.pages = pages
        self.seat = seat
        self.leaf = 0

    def turn_leaf(self, button: Button) -> bool:
        """Whether that button turned one."""
        if not (button is RIGHT and self.pages) and not (button is LEFT and self.leaf):
            return False
        self.leaf = (self.leaf + (1 if button is RIGHT else -1)) % (len(self.pages) + 1)
        self.stage.play(sounds.LEAF)
        return True

    def draw_cover(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        if not self.leaf:
            self.draw_cover(canvas)
            return
        closeups.draw_page(canvas, self.pages[self.leaf - 1], 2)
        widgets.steering(canvas, LEFT, RIGHT)
        canvas.text(f"{self.leaf} / {len(self.pages)}", 50, widgets.FOOTER + 2, align="centre")


def draw_stars(canvas: Canvas, stars: int, x: int, y: int) -> None:
    """29 pixels wide."""
    for star in range(PAGES // PAGES_PER_STAR):
        canvas.draw(ICONS["star" if star < stars else "star-empty"], x + 10 * star, y)
