"""Turns cards and times the answers: what a match and a lesson have in common."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from kakerlak.games.salad import bots, sounds, table_view
from kakerlak.games.salad.events import Answered, CardShown
from kakerlak.games.salad.openings import opening
from kakerlak.games.salad.referee import STAMMER_SECONDS, Answer, Referee, Turn
from kakerlak.games.salad.rules import Card, Word
from kakerlak.games.salad.table_view import TIMER_STEPS
from kakerlak.runner import NEVER
from kakerlak.ui.buttons import Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.scene import FRAME, Scene, Stage, ticks

_FLIP_FRAMES = 3


class Phase(Enum):
    """How far the turn of one card has come."""

    FLIP = auto()
    SENDING = auto()
    """The face is on its way to the display."""
    LIVE = auto()
    SPOKEN = auto()
    """The word is out, and may yet become a stammer."""
    BEAT = auto()


class Turns(Scene, ABC):
    """The table during a round. After an interruption, a card with no verdict is turned again."""

    faces_seat = False

    def __init__(self, stage: Stage, referee: Referee) -> None:
        super().__init__(stage)
        self.referee = referee
        self._phase = Phase.FLIP
        self._began = stage.now
        self._early: list[Press] = []
        self._answer = Answer()
        self._counted_in = False

    @abstractmethod
    def judged(self, turn: Turn) -> None:
        """The verdict is final. Goes on with `beat`, or with another scene."""

    def shuffle(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(self.stage.random.sample(cards, len(cards)))

    def enter(self) -> None:
        counted_in, self._counted_in = self._counted_in, False
        if counted_in:
            self.flip()
        else:
            self.count_in()

    def count_in(self) -> None:
        """Takes the top scene's place with a countdown, which leads back here."""
        self.stage.replace(opening(self.stage, self.referee, self._come_back))

    def _come_back(self) -> None:
        self._counted_in = True
        self.stage.replace(self)

    def flip(self) -> None:
        self._early, self._answer = [], Answer()
        self._move_to(Phase.FLIP)
        self.after(_FLIP_FRAMES * FRAME, self._send_face)

    def beat(self, then: Callable[[], None]) -> None:
        """Leaves the word up, while the next seat lights."""
        spoken_at = self._began
        self._move_to(Phase.BEAT)
        self.at(spoken_at + self.referee.terms.beat, then)

    def press(self, press: Press) -> None:
        if press.seat != self.referee.seat or self.referee.bots[press.seat]:
            return
        if self._phase is Phase.SENDING:
            # The report that the face has arrived may still be on its way.
            self._early.append(press)
        elif self._phase is Phase.LIVE and self._began <= press.at <= self._ends:
            milliseconds = round((press.at - self._began) * 1000)
            self._speak(Answer(Word(press.button), milliseconds), press.at)
        elif self._phase is Phase.SPOKEN:
            self._hear_more(press)

    @property
    def _ends(self) -> float:
        return self._began + self.referee.limit

    def _move_to(self, phase: Phase, began: float | None = None) -> None:
        self.cancel_timers()
        self._phase = phase
        self._began = self.stage.now if began is None else began
        self.timed = phase is not Phase.BEAT and math.isfinite(self.referee.limit)
        self.seat = self.referee.seat

    def _send_face(self) -> None:
        self._move_to(Phase.SENDING)
        self.when_shown(self._go_live)

    def _go_live(self, shown_at: float) -> None:
        referee, card = self.referee, self.referee.state.card
        self._move_to(Phase.LIVE, shown_at)
        self.stage.emit(CardShown(referee.seat, card.vegetable.value, card.taboo))
        # The timer's last frame proves that the display was still there to be read.
        self.at(self._ends, lambda: self.when_shown(lambda at: self._judge()))
        if strength := referee.bots[referee.seat]:
            position, random = referee.state.position, self.stage.random
            answer = bots.answer(strength, position, card, referee.limit, random)
            if answer.milliseconds is not None:
                spoken_at = shown_at + answer.milliseconds / 1000
                self.at(spoken_at, lambda: self._speak(answer, spoken_at))
        early, self._early = self._early, []
        for press in early:
            self.press(press)

    def _speak(self, answer: Answer, spoken_at: float) -> None:
        if answer.word:
            self.stage.play(sounds.MOTIFS[answer.word])
        self._answer = answer
        self._move_to(Phase.SPOKEN, spoken_at)
        self.at(spoken_at + STAMMER_SECONDS, self._judge)

    def _hear_more(self, press: Press) -> None:
        word, said = Word(press.button), self._answer
        if word is not said.word and not said.also and press.at <= self._began + STAMMER_SECONDS:
            self._answer = replace(said, also=word)

    def _judge(self) -> None:
        referee = self.referee
        turn = referee.judge(self._answer, self.shuffle)
        word = turn.answer.word
        self.stage.emit(
            Answered(
                seat=turn.seat,
                word=word.value if word else None,
                fault=turn.fault,
                legal=[word.value for word in turn.position.legal(turn.card)],
                hands=list(referee.counts.values()),
                ms=turn.answer.milliseconds,
            )
        )
        self.judged(turn)

    def next_frame(self) -> float:
        if self._phase is Phase.FLIP:
            return self.next_tick(self._began, until=self._began + (_FLIP_FRAMES - 1) * FRAME)
        if self._phase is Phase.LIVE and math.isfinite(self._ends):
            return self.next_tick(self._began, self._timer_tick, until=self._ends)
        if self._phase is Phase.BEAT and self.referee.turns[-1].card.taboo:
            return self._piles_swap_at if self.stage.now < self._piles_swap_at else NEVER
        return NEVER

    @property
    def _timer_tick(self) -> float:
        return max(self.referee.limit / TIMER_STEPS, FRAME / 2)

    @property
    def _piles_swap_at(self) -> float:
        return self._began + max(self.referee.terms.beat - STAMMER_SECONDS, 0) / 3

    def draw(self, canvas: Canvas) -> None:
        referee, table = self.referee, self.stage.table
        position, counts = referee.state.position, referee.counts
        if self._phase is Phase.BEAT:
            self._draw_beat(canvas, referee.turns[-1])
        elif self._phase is Phase.FLIP:
            table_view.draw_piles(canvas, position.open, position.closed)
            frame = min(ticks(self.stage.now - self._began, FRAME) + 1, _FLIP_FRAMES)
            table_view.draw_flip(canvas, frame / _FLIP_FRAMES)
            self._draw_prompt(canvas)
        else:
            table_view.draw_piles(canvas, referee.state.card, position.closed)
            counts[referee.seat] -= 1
            if self._answer.word:
                table_view.draw_word(canvas, table, referee.seat, self._answer.word)
            else:
                self._draw_prompt(canvas)
                table_view.draw_timer(canvas, self._steps_left())
        table_view.draw_hands(canvas, table, counts, referee.biggest_hand)
        table_view.draw_turn(canvas, table, referee.seat)

    def _draw_beat(self, canvas: Canvas, turn: Turn) -> None:
        position = self.referee.state.position
        if self.stage.now < self._piles_swap_at:
            table_view.draw_piles(canvas, turn.card, turn.position.closed)
        else:
            table_view.draw_piles(canvas, position.open, position.closed)
        if turn.answer.word:
            table_view.draw_word(canvas, self.stage.table, turn.seat, turn.answer.word)

    def _draw_prompt(self, canvas: Canvas) -> None:
        referee = self.referee
        if referee.terms.coach and referee.state.position.said:
            table_view.draw_coach(canvas, referee.state.position)
        else:
            bot = referee.bots[referee.seat]
            table_view.draw_pointer(canvas, self.stage.table, referee.seat, bot)

    def _steps_left(self) -> int:
        limit = self.referee.limit
        if not math.isfinite(limit):
            return 0
        spent = self.stage.now - self._began if self._phase is Phase.LIVE else 0
        return max(TIMER_STEPS - ticks(spent, limit / TIMER_STEPS), 0)
