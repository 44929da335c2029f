"""The book of tales: a picture for each, and its telling a sentence at a time."""

from collections.abc import Callable, Sequence

from kakerlak.games.garden import sounds
from kakerlak.games.garden.rules import PAGES, PAGES_PER_STAR
from kakerlak.games.garden.tales import TALES
from kakerlak.games.garden.views import art
from kakerlak.runner import NEVER
from kakerlak.ui import font, widgets
from kakerlak.ui.bitmap import HEIGHT, WIDTH
from kakerlak.ui.buttons import LEFT, RIGHT, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import Scene
from kakerlak.ui.sprites import ICONS, emblem
from kakerlak.ui.translation import _

READING_PATIENCE = 180.0
"""A scene's `idle_seconds` while somebody turns the pages by hand."""

TITLE_SECONDS = 2.5
PICTURE_SECONDS = 6.0
SENTENCE_SECONDS = 8.0
_BREATH_SECONDS = 1.5


class Book:
    """An open book in a scene, whose timer it uses. `close` is called past either end.

    With a voice, each tale is told over its picture, and the next one follows. Without, the
    sentences come up one by one until somebody turns a page, and then wait for them.
    """

    def __init__(self, scene: Scene, pages: Sequence[int], close: Callable[[], None]) -> None:
        self._scene = scene
        self._close = close
        self._leaves = [
            (page, part) for page in pages for part in range(len(sounds.SENTENCES[page]) + 1)
        ]
        self._leaf = 0
        self._by_hand = False
        self._since = self._opened = scene.stage.now

    @property
    def page(self) -> int:
        return self._leaves[self._leaf][0]

    @property
    def part(self) -> int:
        """0 for the tale's picture, and else the number of a sentence."""
        return self._leaves[self._leaf][1]

    @property
    def is_at_the_start(self) -> bool:
        return self._leaf == 0

    def press(self, button: Button) -> None:
        if button in (LEFT, RIGHT):
            self._by_hand, self._opened = True, self._scene.stage.now
            self._turn(1 if button is RIGHT else -1)

    def read(self) -> None:
        """Starts on the open leaf. The scene calls this as it enters."""
        scene, sentences = self._scene, sounds.SENTENCES[self.page]
        self._since = scene.stage.now
        scene.idle_seconds = self._since - self._opened + READING_PATIENCE
        scene.cancel_timers()
        lines = [sentences[self.part - 1]] if self.part else [sounds.TITLES[self.page], *sentences]
        spoken = scene.stage.play(*lines)
        if spoken and not self.part:
            scene.after(spoken + _BREATH_SECONDS, lambda: self._turn(len(lines)))
        elif not self._by_hand:
            scene.after(SENTENCE_SECONDS if self.part else PICTURE_SECONDS, lambda: self._turn(1))

    def next_frame(self) -> float:
        return self._since + TITLE_SECONDS if self._shows_title else NEVER

    def draw(self, canvas: Canvas) -> None:
        if self.part:
            self._draw_sentence(canvas)
            return
        canvas.draw(art.full_page(self.page), 0, 0)
        if self._shows_title:
            title = _(TALES[self.page].title)
            lines = len(font.wrap(title, WIDTH - 16))
            top = HEIGHT - 2 - lines * font.LINE
            canvas.fill(0, top, WIDTH, HEIGHT, lit=False, colour="k")
            canvas.paragraph(title, 2, top + 2, width=WIDTH - 16, lines=lines)
        canvas.fill(WIDTH - 11, HEIGHT - 11, 11, 11, lit=False, colour="k")
        canvas.draw(emblem(RIGHT, 9).cut_out(), WIDTH - 10, HEIGHT - 10)

    @property
    def _shows_title(self) -> bool:
        return not self.part and self._scene.stage.now < self._since + TITLE_SECONDS

    def _turn(self, by: int) -> None:
        self._scene.stage.play(sounds.LEAF)
        if 0 <= self._leaf + by < len(self._leaves):
            self._leaf += by
            self.read()
        else:
            self._scene.cancel_timers()
            self._close()

    def _draw_sentence(self, canvas: Canvas) -> None:
        sentences = sounds.SENTENCES[self.page]
        canvas.backdrop("n")
        canvas.paragraph(_(sentences[self.part - 1].words[0]), 2, 5, width=WIDTH - 4, lines=4)
        widgets.steering(canvas, LEFT, RIGHT)
        canvas.draw(art.half(self.page, 14, right=False), 28, HEIGHT - 15)
        for number in range(1, len(sentences) + 1):
            size = 4 if number == self.part else 2
            canvas.fill(42 + 7 * number - size // 2, 59 - size // 2, size, size, colour="y")


def draw_stars(canvas: Canvas, stars: int, x: int, y: int) -> None:
    """Draws a row of stars, 29 pixels wide."""
    for star in range(PAGES // PAGES_PER_STAR):
        canvas.draw(ICONS["star" if star < stars else "star-empty"], x + 10 * star, y)
