"""The guided mode's lesson, with no text: a hand finds a pair, and then each learner does."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from kakerlak.games.garden import rules, sounds
from kakerlak.games.garden.controls.offers import SlideOffer, offer_slides, page_found
from kakerlak.games.garden.log import Played
from kakerlak.games.garden.rules import EAST, GATE, TREE, Cell, Phase, Position, Step
from kakerlak.games.garden.scenes.animation import (
    AnimationStep,
    Show,
    guided_animation_of,
    tour_step,
)
from kakerlak.games.garden.scenes.exercises import START
from kakerlak.games.garden.scenes.guided import OfferScene
from kakerlak.games.garden.scenes.learners import Learners
from kakerlak.games.garden.scenes.party import PATIENCE
from kakerlak.games.garden.views.oled import board, side_panel
from kakerlak.games.garden.views.oled.board import Appearance
from kakerlak.ui import characters, hand, tunes
from kakerlak.ui.buttons import OK, Button
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import Player
from kakerlak.ui.scene import HoldAction, Stage

HINT_SECONDS = 6.0
"""After this long a learner is shown the half, after as long again the button, and then helped."""

WATCH_SECONDS = 4.0

# A page, its two cells and the gaps. One half is open, and the other is one slide away.
# None of these pages looks like a vegetable or a character.
_GARDENS = (
    (10, {(1, 2), (3, 3)}, {(1, 2), (3, 1), (4, 3)}),
    (12, {(4, 1), (1, 1)}, {(4, 1), (2, 1), (3, 3)}),
    (3, {(2, 3), (4, 0)}, {(2, 3), (4, 2), (1, 1)}),
)
_KEEP = (Show.GLIDE, Show.REST, Show.PAIR, Show.JOIN)
_SHOWS_HALF, _SHOWS_BUTTON = 1, 2


class GuidedLesson(OfferScene):
    """Shows a find, lets each learner copy it in turn, and then shows the king and the gate."""

    name = "garden-lesson"
    idle_seconds = PATIENCE

    def __init__(self, stage: Stage, seats: tuple[int, ...]) -> None:
        self._learners = Learners(stage, seats)
        self.done: list[int] = []
        self.help = 0
        self._rounds = 0
        self._finished = False
        super().__init__(stage, START, Appearance(START.halves, [Player(1, 1)], left=0))
        self.reader = seats[0]
        self.animation.extend(self._next_round(None))

    def hold_action(self, seat: int, button: Button) -> HoldAction | None:
        return self._learners.leaving(seat) if button is OK else None

    @property
    def answer(self) -> Button | None:
        """The button that finds the pair, while it is on offer."""
        choices = self.offer.choices if isinstance(self.offer, SlideOffer) else {}
        return next((key for key, c in choices.items() if page_found(self.position, c)), None)

    def animate(self, played: Played) -> Iterable[AnimationStep]:
        for step in guided_animation_of(played):
            if step.show in _KEEP:
                yield replace(step, lasts=min(step.seconds, 1.6))

    def awaits_move(self) -> None:
        if self.offer and self.seat is None:
            self.stage.play(sounds.WATCH)
            self.after(WATCH_SECONDS, self._find_it)
        elif self.offer:
            self.wait_for_a_slap()
        elif self._finished:
            self.after(0, self.stage.close)
        elif waiting := [seat for seat in self._learners.seats if seat not in self.done]:
            self.show(self._next_round(waiting[0]))
        else:
            self._finished, self.seat, self.wanted = True, None, None
            self.show(self._king_and_gate())

    def wait_for_a_slap(self) -> None:
        self.after(HINT_SECONDS, self._help)

    def choose(self, button: Button) -> None:
        if button is self.answer:
            self._find_it()
        else:
            self.stage.play(tunes.REFUSE)
            if self.help < _SHOWS_BUTTON:
                self._help()
            else:
                self.after(max(0.0, self.since + HINT_SECONDS - self.stage.now), self._help)

    def next_frame(self) -> float:
        return self.next_tick(self.since, hand.STEP) if self._shows_hand else super().next_frame()

    def draw_awaiting(self, canvas: Canvas) -> None:
        super().draw_awaiting(canvas)
        if not (isinstance(self.offer, SlideOffer) and (answer := self.answer) and self.help):
            return
        cell = self.offer.choices[answer].mark
        # The half and the vegetable on top of it take turns, which is the whole lesson.
        if int(self.stage.now - self.since) % 2 == 0:
            board.draw_half(canvas, self.appearance, self.position, cell)
        board.draw_cursor(canvas, self.appearance.corner(cell))

    def draw_margins(self, canvas: Canvas) -> None:
        if self._shows_hand and self.answer:
            seconds = self.stage.now - self.since
            side_panel.draw_large_hand(canvas, self.answer, seconds, self.quarters)
        else:
            super().draw_margins(canvas)

    @property
    def _shows_hand(self) -> bool:
        return bool(self.offer) and not self.animation and self.help >= _SHOWS_BUTTON

    def _help(self) -> None:
        self.help, self.since = self.help + 1, self.stage.now
        if self.help > _SHOWS_BUTTON:
            self._find_it()
        else:
            self.stage.play(sounds.HIDING_HERE if self.help == _SHOWS_HALF else sounds.COPY)
            self.wait_for_a_slap()

    def _find_it(self) -> None:
        if isinstance(self.offer, SlideOffer) and (answer := self.answer):
            slide, self.offer = self.offer.choices[answer].slide, None
            if self.seat is not None:
                self.done.append(self.seat)
            self.make(slide)

    def _next_round(self, seat: int | None) -> list[AnimationStep]:
        """Lays out a garden with one pair, for the learner at `seat` or else for the hand."""
        page, pair, gaps = _GARDENS[self._rounds % len(_GARDENS)]
        player = Player(1, 1) if seat is None else self._learners.player(seat)
        self.position = _garden(page, pair, gaps)
        self.appearance = Appearance(self.position.halves, [player], left=0)
        self.seat, self.reader = seat, seat or self.reader
        self.offer, self.wanted = offer_slides(self.position, Random(self._rounds)), page
        self.help = _SHOWS_BUTTON if seat is None else 0
        self._rounds += 1
        lines = (characters.called(player), sounds.NOW_YOU) if seat else (sounds.TWO_THE_SAME,)
        tour = tour_step(replace(self.position, phase=Phase.STUDY), page)
        ask = AnimationStep(Show.WANTED, self.position, (), (sounds.WANTED[page],), page=page)
        return [
            replace(tour, sounds=(sounds.YOUR_TURN, *lines), lasts=3.6),
            AnimationStep(Show.COVER, self.position, sounds=(sounds.COVER,), lasts=1.0),
            replace(ask, lasts=1.8),
        ]

    def _king_and_gate(self) -> Iterator[AnimationStep]:
        at_gate = replace(
            self.position,
            coloured=frozenset({TREE, GATE}),
            figures=(GATE,),
            king=self.position.path - 2,
            phase=Phase.STEP,
        )
        yield AnimationStep(Show.KING, at_gate, sounds=(sounds.ABOUT_THE_KING,), lasts=4.0)
        yield AnimationStep(Show.POINT, at_gate, (GATE,), (sounds.ABOUT_THE_GATE,), lasts=1.6)
        yield AnimationStep(Show.GLIDE, at_gate, push=Step(0, EAST), lasts=1.2)
        out = replace(at_gate, figures=(None,))
        yield AnimationStep(Show.REST, out, sounds=(sounds.ESCAPE,), lasts=1.6)


def _garden(page: int, pair: set[Cell], gaps: set[Cell]) -> Position:
    laid = tuple(page if cell in pair else rules.BLANK for cell in rules.CELLS)
    return replace(START, halves=laid, open=frozenset(gaps), figures=(TREE,))
