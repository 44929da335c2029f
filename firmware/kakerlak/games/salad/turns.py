"""Turns a match's cards, and times the answers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import Enum, auto

from kakerlak.games.salad import bots, hints, prompts, sounds, table_view
from kakerlak.games.salad.art import CLOTH
from kakerlak.games.salad.company import Company
from kakerlak.games.salad.events import Answered, CardShown
from kakerlak.games.salad.names import Assist
from kakerlak.games.salad.openings import opening
from kakerlak.games.salad.referee import STAMMER_SECONDS, Answer, Referee, Turn
from kakerlak.games.salad.rules import Card, Word
from kakerlak.games.salad.table_view import TIMER_STEPS
from kakerlak.runner import NEVER
from kakerlak.ui.buttons import Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import called
from kakerlak.ui.cues import Cue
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

    def __init__(self, stage: Stage, referee: Referee, company: Company) -> None:
        super().__init__(stage)
        self.referee = referee
        self.company = company
        self.drummed = False
        """A press for this card was no answer, as it came from a drumming hand."""
        self._player = self._speaker = company.playing(referee.seat)
        self._help = hints.Help()
        self._phase = Phase.FLIP
        self._began = stage.now
        self._early: list[tuple[Press, float | None]] = []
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
        self.stage.replace(opening(self.stage, self.referee, self.company, self._come_back))

    def _come_back(self) -> None:
        self._counted_in = True
        self.stage.replace(self)

    def flip(self) -> None:
        self._early, self._answer, self.drummed = [], Answer(), False
        # Whoever has a card finishes it, so the slap of somebody who comes back is no answer.
        self._player = self.company.playing(self.referee.seat)
        self._help = hints.Help() if self._player.bot else hints.plan(self.referee)
        self._move_to(Phase.FLIP)
        self.after(_FLIP_FRAMES * FRAME, self._send_face)

    def beat(self, then: Callable[[], None]) -> None:
        """Leaves the word up, while the next seat lights."""
        spoken_at = self._began
        self._speaker, self._player = self._player, self.company.playing(self.referee.seat)
        self._move_to(Phase.BEAT)
        self.at(spoken_at + self.referee.terms.beat, then)

    def press(self, press: Press) -> None:
        slap_began = self.company.drumming.note(press)
        if press.seat != self.referee.seat or self._player.bot:
            return
        if self._phase is Phase.SENDING:
            # The report that the face has arrived may still be on its way.
            self._early.append((press, slap_began))
        else:
            self._hear(press, slap_began)

    def _hear(self, press: Press, slap_began: float | None) -> None:
        if self._phase is Phase.SPOKEN:
            self._hear_more(press)
        elif self._phase is Phase.LIVE and self._began <= press.at <= self._ends:
            terms = self.referee.terms
            if terms.still_hands and slap_began is None:
                if not self.drummed:
                    self.stage.play(sounds.HANDS_STILL)
                self.drummed = True
            elif not terms.look_ms or self._milliseconds(slap_began or press.at) > terms.look_ms:
                self._speak(Answer(Word(press.button), self._milliseconds(press.at)), press.at)

    def _milliseconds(self, at: float) -> int:
        return round((at - self._began) * 1000)

    @property
    def _ends(self) -> float:
        return self._began + self.referee.limit

    @property
    def _waited(self) -> float:
        return self.stage.now - self._began if self._phase is Phase.LIVE else 0

    def _move_to(self, phase: Phase, began: float | None = None) -> None:
        self.cancel_timers()
        self._phase = phase
        self._began = self.stage.now if began is None else began
        self.timed = phase is not Phase.BEAT
        self.seat = self.referee.seat

    def _send_face(self) -> None:
        self._move_to(Phase.SENDING)
        self.when_shown(self._go_live)

    def _go_live(self, shown_at: float) -> None:
        referee, card = self.referee, self.referee.state.card
        self._move_to(Phase.LIVE, shown_at)
        self.stage.emit(CardShown(referee.seat, card.vegetable.value, card.taboo))
        self._encourage(
            (self._help.call, (called(self._player), sounds.YOUR_TURN)),
            (self._help.answer, (sounds.FOLLOW_THE_HAND,)),
        )
        if strength := self._player.bot:
            position, random = referee.state.position, self.stage.random
            answer = bots.answer(strength, position, card, referee.limit, random)
            if answer.milliseconds is not None:
                spoken_at = shown_at + answer.milliseconds / 1000
                self.at(spoken_at, lambda: self._speak(answer, spoken_at))
        early, self._early = self._early, []
        for press, slap_began in early:
            self._hear(press, slap_began)

    def _encourage(self, *lines: tuple[float, tuple[Cue, ...]]) -> None:
        """Sets the timer for the first of these lines that is due, or else for the time limit."""
        if not lines:
            # The timer's last frame proves that the display was still there to be read.
            self.at(self._ends, lambda: self.when_shown(lambda at: self._judge()))
            return
        (seconds, cues), *later = lines

        def say() -> None:
            self.stage.play(*cues)
            self._encourage(*later)

        if seconds == NEVER:
            self._encourage(*later)
        else:
            self.at(self._began + seconds, say)

    def _speak(self, answer: Answer, spoken_at: float) -> None:
        if answer.word:
            self.stage.play(sounds.WORDS[answer.word])
        self._answer = answer
        self._move_to(Phase.SPOKEN, spoken_at)
        self.at(spoken_at + STAMMER_SECONDS, self._judge)

    def _hear_more(self, press: Press) -> None:
        word, said = Word(press.button), self._answer
        if word is not said.word and not said.also and press.at <= self._began + STAMMER_SECONDS:
            self._answer = replace(said, also=word)

    def _judge(self) -> None:
        referee = self.referee
        stand_in = self._player.bot != referee.bots[referee.seat]
        turn = referee.judge(replace(self._answer, stand_in=stand_in), self.shuffle)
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
        if self._phase is Phase.LIVE:
            return self.next_tick(self._began, self._timer_tick, until=self._ends)
        if self._phase is Phase.BEAT and self.referee.turns[-1].card.taboo:
            return self._piles_swap_at if self.stage.now < self._piles_swap_at else NEVER
        return NEVER

    @property
    def _timer_tick(self) -> float:
        return max(self.referee.limit / TIMER_STEPS, FRAME)

    @property
    def _piles_swap_at(self) -> float:
        return self._began + max(self.referee.terms.beat - STAMMER_SECONDS, 0) / 3

    def cards_in_hand(self) -> Mapping[int, int]:
        counts = self.referee.counts
        # The card leaves the hand as it is turned, so that its face has the frame to itself.
        counts[self.referee.seat] -= self._phase is not Phase.BEAT
        return counts

    def draw(self, canvas: Canvas) -> None:
        referee, table = self.referee, self.stage.table
        position = referee.state.position
        canvas.backdrop(CLOTH)
        table_view.draw_turn(canvas, table, self._player)
        if self._phase is Phase.BEAT:
            self._draw_beat(canvas, referee.turns[-1])
        elif self._phase is Phase.FLIP:
            table_view.draw_piles(canvas, position.open, position.closed)
            frame = min(ticks(self.stage.now - self._began, FRAME) + 1, _FLIP_FRAMES)
            table_view.draw_flip(canvas, frame / _FLIP_FRAMES)
            self._draw_prompt(canvas)
        else:
            table_view.draw_piles(canvas, referee.state.card, position.closed)
            if self._answer.word:
                prompts.draw_word(canvas, table, self._player, self._answer.word)
            else:
                self._draw_prompt(canvas)
                table_view.draw_timer(canvas, self._steps_left())
        if referee.terms.sudden_death:
            table_view.draw_streak(canvas, table, referee.seat, len(referee.turns))
        table_view.draw_hands(canvas, table, self.cards_in_hand(), referee.biggest_hand)

    def _draw_beat(self, canvas: Canvas, turn: Turn) -> None:
        position = self.referee.state.position
        if self.stage.now < self._piles_swap_at:
            table_view.draw_piles(canvas, turn.card, turn.position.closed)
        else:
            table_view.draw_piles(canvas, position.open, position.closed)
        if turn.answer.word:
            prompts.draw_word(canvas, self.stage.table, self._speaker, turn.answer.word)

    def _draw_prompt(self, canvas: Canvas) -> None:
        """Draws both sides of a card that awaits its answer."""
        table, player, terms = self.stage.table, self._player, self.referee.terms
        position, waited = self.referee.state.position, self._waited
        hinted = waited >= self._help.hint
        if hinted or terms.coach or terms.helps(player.seat, Assist.COACH):
            table_view.draw_coach(canvas, position)
        if self.drummed and self.stage.now < self.company.drumming.until(player.seat):
            prompts.draw_stop(canvas, table, player)
        elif waited >= self._help.answer:
            word = position.legal(self.referee.state.card)[0]
            prompts.draw_answer(canvas, table, player.seat, word, waited - self._help.answer)
        elif hinted:
            prompts.draw_hint(canvas, table, player, position.barred())
        else:
            assists = () if player.bot else terms.assists.get(player.seat, ())
            prompts.draw_player(canvas, table, player, assists)

    def _steps_left(self) -> int:
        return max(TIMER_STEPS - ticks(self._waited, self.referee.limit / TIMER_STEPS), 0)
