"""The book of tales: a contents page, and for each tale a picture and its telling."""

from collections.abc import Sequence
from functools import partial

from kakerlak.games.garden import sounds
from kakerlak.games.garden.views.leaf import TITLE_SECONDS, Leaf
from kakerlak.games.garden.views.oled import book as oled
from kakerlak.games.garden.views.stage import book as stage_view
from kakerlak.ui import effects
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, UP, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import STAGE_FRAME, Scene, Stage

CONTENTS_SECONDS = 4.0
PICTURE_SECONDS = 6.0
SENTENCE_SECONDS = 8.0
_BREATH_SECONDS = 0.7


class Book(Scene):
    """An open book, which closes past its last leaf.

    With a voice, each tale is told over its picture, and the next one follows. Without, the
    sentences come up one by one until somebody turns a leaf, and then wait for them.
    """

    name = "garden-tales"
    idle_seconds = 180.0

    def __init__(self, stage: Stage, pages: Sequence[int], seat: int) -> None:
        super().__init__(stage)
        self.seat = seat
        self.pages = pages
        self._leaves = [(pages[0], None)] + [
            (page, part) for page in pages for part in range(len(sounds.SENTENCES[page]) + 1)
        ]
        self._number = 0
        self._pointed = 0
        self._by_hand = self._waits = self._spoken = False
        self._since = stage.now

    def enter(self) -> None:
        self._since = self.stage.now
        self.stage.stay_awake()
        self.cancel_timers()
        page, part = self._leaves[self._number]
        if part is None:
            self.stage.play(sounds.CONTENTS)
            spoken, seconds = 0.0, CONTENTS_SECONDS
        else:
            spoken = self.stage.play((sounds.TITLES[page], *sounds.SENTENCES[page])[part])
            seconds = SENTENCE_SECONDS if part else PICTURE_SECONDS
        self._spoken = spoken > 0
        if spoken or not self._waits:
            seconds = spoken + _BREATH_SECONDS if spoken else seconds
            self.after(seconds, partial(self._open_at, self._number + 1, by_hand=False))

    def press(self, press: Press) -> None:
        if press.seat == self.seat:
            self.steer(press)

    def steer(self, press: Press) -> None:
        """Turns a leaf. Up leads to the contents, and there up and down point at a tale."""
        if press.button is OK:
            self.stage.close()
        elif self._number == 0 and press.button in (UP, DOWN):
            self._pointed = (self._pointed + (1 if press.button is DOWN else -1)) % len(self.pages)
            self._waits = True
            self.cancel_timers()
            self.stage.play(sounds.LEAF, sounds.TITLES[self.pages[self._pointed]])
        elif self._number == 0 and press.button is RIGHT:
            self.touch(self.pages[self._pointed])
        elif self._number and press.button is not DOWN:
            self._open_at({UP: 0, LEFT: self._number - 1, RIGHT: self._number + 1}[press.button])

    def touch(self, choice: int | str) -> None:
        """Opens the tale of this page number."""
        if isinstance(choice, int) and choice in self.pages:
            self._open_at(self._leaves.index((choice, 0)))

    @property
    def leaf(self) -> Leaf:
        page, part = self._leaves[self._number]
        return Leaf(
            saved=self.pages,
            page=self.pages[self._pointed] if part is None else page,
            part=part,
            told=self._spoken and not self._by_hand,
            seconds=self.stage.now - self._since,
            reader=self.seat,
        )

    def draw(self, canvas: Canvas) -> None:
        oled.draw(canvas, self.leaf)

    def draw_stage(self, canvas: Canvas) -> None:
        stage_view.draw(canvas, self.leaf)

    def next_stage_frame(self) -> float:
        return self.next_tick(self._since, STAGE_FRAME, until=self._since + (self._number == 0))

    def next_frame(self) -> float:
        return self.next_tick(self._since, TITLE_SECONDS, until=self._since + TITLE_SECONDS)

    def _open_at(self, number: int, *, by_hand: bool = True) -> None:
        if by_hand or not self._spoken or self._leaves[number - 1][1] == len(sounds.SENTENCES[1]):
            self.stage.play(effects.FLIP, sounds.LEAF)
        if number == len(self._leaves):
            self.stage.close()
            return
        self._number, self._by_hand, self._waits = number, by_hand, self._waits or by_hand
        if number:
            self._pointed = self.pages.index(self._leaves[number][0])
        self.enter()
