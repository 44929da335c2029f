"""The book of tales: a contents page, and for each tale a picture and its telling."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from kakerlak.games.garden import sounds
from kakerlak.games.garden.views.leaf import TITLE_SECONDS, Leaf
from kakerlak.games.garden.views.oled import book as oled
from kakerlak.games.garden.views.stage import book as stage_view
from kakerlak.kit.stage.motion import BEAT
from kakerlak.kit.views.facing import facing
from kakerlak.ui import effects
from kakerlak.ui.buttons import DOWN, LEFT, OK, RIGHT, Button, Press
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
        self.leaf = Leaf(pages, pages[0])
        self._waits = False
        self._since = stage.now

    def enter(self) -> None:
        self._open(self.leaf, by_hand=self._waits)

    def press(self, press: Press) -> None:
        if press.seat == self.seat:
            self.steer(press.button)

    def steer(self, button: Button) -> None:
        """Turns a leaf, or walks along the contents. Up leads to them, and down opens a tale."""
        leaf, way = self.leaf, {LEFT: -1, RIGHT: 1}.get(button, 0)
        tale = max(leaf.saved.index(leaf.page) + way, 0)
        if button is OK:
            self.stage.close()
        elif leaf.part is not None:
            if button is not DOWN:
                self._turn_to(leaf.turned(way) if way else Leaf(leaf.saved, leaf.page))
        elif button is DOWN or tale == len(leaf.saved):
            # Past the last tale comes the first leaf, so the lettuce alone leads through the book.
            self._turn_to(Leaf(leaf.saved, leaf.saved[tale % len(leaf.saved)], 0))
        elif way:
            self.leaf, self._waits = replace(leaf, page=leaf.saved[tale]), True
            self.cancel_timers()
            self.stage.play(sounds.LEAF, sounds.TITLES[self.leaf.page])

    def touch(self, choice: int | str) -> None:
        """Opens the tale of this page number."""
        if isinstance(choice, int) and choice in self.leaf.saved:
            self._turn_to(Leaf(self.leaf.saved, choice, 0))

    def draw(self, canvas: Canvas) -> None:
        oled.draw(canvas, self.leaf, self.stage.now - self._since)

    def draw_stage(self, canvas: Canvas) -> None:
        with facing(canvas, self.seat):
            stage_view.draw(canvas, self.leaf, self.stage.now - self._since)
            self.draw_exit(canvas)

    def draw_exit(self, canvas: Canvas) -> None:
        stage_view.draw_exit(canvas, self.leaf)

    def next_stage_frame(self) -> float:
        popping = self.leaf.part is None and self.stage.now < self._since + 1
        return self.next_tick(self._since, STAGE_FRAME if popping else BEAT)

    def next_frame(self) -> float:
        return self.next_tick(self._since, TITLE_SECONDS, until=self._since + TITLE_SECONDS)

    def _turn_to(self, leaf: Leaf | None, *, by_hand: bool = True) -> None:
        # A voice that reads on within a tale is not interrupted by the rustle.
        if by_hand or not (self.leaf.told and leaf and leaf.part):
            self.stage.play(effects.FLIP, sounds.LEAF)
        self._waits = self._waits or by_hand
        if leaf:
            self._open(leaf, by_hand=by_hand)
        else:
            self.stage.close()

    def _open(self, leaf: Leaf, *, by_hand: bool) -> None:
        self.stage.stay_awake()
        self.cancel_timers()
        if leaf.part is None:
            self.stage.play(sounds.CONTENTS)
            spoken, seconds = 0.0, CONTENTS_SECONDS
        else:
            lines = (sounds.TITLES[leaf.page], *sounds.SENTENCES[leaf.page])
            spoken = self.stage.play(lines[leaf.part])
            seconds = SENTENCE_SECONDS if leaf.part else PICTURE_SECONDS
        self.leaf, self._since = replace(leaf, told=spoken > 0 and not by_hand), self.stage.now
        if spoken or not self._waits:
            seconds = spoken + _BREATH_SECONDS if spoken else seconds
            self.after(seconds, partial(self._turn_to, leaf.turned(1), by_hand=False))
