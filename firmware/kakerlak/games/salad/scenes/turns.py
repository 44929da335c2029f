"""Turns a match's cards, and times the answers."""

from abc import ABC, abstractmethod
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from kakerlak.games.salad import bots, sounds
from kakerlak.games.salad.events import Answered, CardShown, Ready
from kakerlak.games.salad.rules import Card, Word
from kakerlak.games.salad.rules.referee import STAMMER_SECONDS, Answer, Assist, Turn
from kakerlak.games.salad.scenes import waiting
from kakerlak.games.salad.scenes.openings import opening
from kakerlak.games.salad.scenes.sitting import Sitting
from kakerlak.games.salad.views.oled import table as oled
from kakerlak.games.salad.views.stage import table as large
from kakerlak.games.salad.views.state import FLIGHT_SECONDS, FLIP_SECONDS, TableState
from kakerlak.kit import sounds as lines
from kakerlak.runner import NEVER
from kakerlak.ui import effects, hand
from kakerlak.ui.buttons import Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue
from kakerlak.ui.scene import FRAME, STAGE_FRAME, Scene, Stage

_THROW_SECONDS = 0.16
"""The time from a slap until one's own card lands. A pause hold is recognised sooner."""
_BOT_DUEL_SECONDS = 4.0
"""A bot in a duel takes as much care as if it had this long for each card."""


class Phase(Enum):
    """How far the turn of one card has come."""

    WAIT = auto()
    """The player is to turn their own card."""
    FLIP = auto()
    SENDING = auto()
    """The face is on its way to the display."""
    LIVE = auto()
    SPOKEN = auto()
    """A word has been pressed. A second button may still make it a stammer."""
    BEAT = auto()


class Turns(Scene, ABC):
    """The table during a round. After an interruption, a card with no verdict is turned again."""

    faces_seat = False

    def __init__(self, stage: Stage, sitting: Sitting) -> None:
        super().__init__(stage)
        self.sitting = sitting
        self.referee = sitting.referee
        self.drummed = False
        """A press for this card was ignored, because the hand was drumming."""
        self._player = sitting.company.playing(self.referee.seat)
        self._phase = Phase.FLIP
        self._began = self._lands_at = self._spoken_at = stage.now
        self._early: list[tuple[Press, float | None]] = []
        self._answer = Answer()
        self._counted_in = self._slapped = False

    @abstractmethod
    def judged(self, turn: Turn) -> None:
        """Handles a final verdict, by calling `beat` or by opening another scene."""

    def shuffle(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(self.stage.random.sample(cards, len(cards)))

    def enter(self) -> None:
        counted_in, self._counted_in, self._slapped = self._counted_in, False, False
        if counted_in:
            self.next_card()
        else:
            self.count_in()

    def count_in(self) -> None:
        """Takes the top scene's place with a countdown, which leads back here."""
        self.stage.replace(opening(self.stage, self.sitting, self._come_back))

    def _come_back(self) -> None:
        self._counted_in = True
        self.stage.replace(self)

    def next_card(self) -> None:
        self._early, self._answer, self.drummed = [], Answer(), False
        # A stand-in finishes its card, so the slap with which somebody comes back is no answer.
        self._player = self.sitting.company.playing(self.referee.seat)
        if self.sitting.turns_own_card and not self._slapped:
            self._move_to(Phase.WAIT)
            self._lands_at = NEVER
            self.stage.emit(Ready(self.referee.seat))
            call = waiting.call(self.stage, self._player)
            self.sitting.ladder.start(
                self, [self.referee.seat], call, gone=lambda _: self.next_card()
            )
        else:
            self._flip()

    def _flip(self) -> None:
        self._move_to(Phase.FLIP)
        self._slapped, self._lands_at = False, self.stage.now
        self.stage.play(effects.FLIP)
        self.after(FLIP_SECONDS, self._send_face)

    def beat(self) -> None:
        """Leaves the word up while the next seat lights, and then goes on to the next card."""
        self._move_to(Phase.BEAT)
        ends = self._spoken_at + self.referee.terms.beat
        self._lands_at = NEVER if self.sitting.turns_own_card else ends
        self._sound_at(self._swaps_at, effects.SLIDE)
        self._sound_at(self._lands_at - FLIGHT_SECONDS, effects.SWISH)
        self.at(ends, self.next_card)

    def _sound_at(self, at: float, effect: Cue) -> None:
        if at < NEVER:
            self.stage.play(effects.later(effect, max(at - self.stage.now, 0)))

    def press(self, press: Press) -> None:
        slap_began = self.sitting.drumming.note(press.seat, press.at)
        if press.seat != self.referee.seat:
            return
        if self._phase in (Phase.WAIT, Phase.BEAT):
            self._throw()
        elif self._player.bot:
            return
        elif self._phase is Phase.SENDING:
            # The report that the face has arrived may still be on its way.
            self._early.append((press, slap_began))
        else:
            self._hear(press, slap_began)

    def _throw(self) -> None:
        """Turns the player's own card after their slap, once the beat is over."""
        if self.sitting.turns_own_card and not self._slapped:
            beat_ends = self._spoken_at + self.referee.terms.beat * (self._phase is Phase.BEAT)
            self._slapped, self._lands_at = True, max(self.stage.now + _THROW_SECONDS, beat_ends)
            self._sound_at(self._lands_at - FLIGHT_SECONDS, effects.SWISH)
            self.at(self._lands_at, self.next_card)

    def _hear(self, press: Press, slap_began: float | None) -> None:
        if self._phase is Phase.SPOKEN:
            self._hear_more(press)
        elif self._phase is Phase.LIVE and self._began <= press.at <= self._ends:
            terms = self.referee.terms
            if terms.still_hands and slap_began is None:
                if not self.drummed:
                    self.stage.play(lines.HANDS_STILL)
                self.drummed = True
            elif not terms.look_ms or self._milliseconds(slap_began or press.at) > terms.look_ms:
                self._speak(Answer(Word(press.button), self._milliseconds(press.at)), press.at)

    def _milliseconds(self, at: float) -> int:
        return round((at - self._began) * 1000)

    @property
    def _ends(self) -> float:
        return self._began + self.referee.limit

    def _move_to(self, phase: Phase, began: float | None = None) -> None:
        self.cancel_timers()
        self._phase = phase
        self._began = self.stage.now if began is None else began
        self.timed = phase not in (Phase.BEAT, Phase.WAIT)
        self.seat = self.referee.seat

    def _send_face(self) -> None:
        self._move_to(Phase.SENDING)
        self.when_shown(self._go_live)

    def _go_live(self, shown_at: float) -> None:
        seat, card = self.referee.seat, self.referee.state.card
        self._move_to(Phase.LIVE, shown_at)
        self.stage.emit(CardShown(seat, card.vegetable.value, card.taboo))
        # Time runs out only once the timer's last frame shows, so a lost display costs no card.
        self.at(self._ends, lambda: self.when_shown(lambda at: self._judge()))
        if self._player.bot:
            self._let_bot_answer(shown_at)
        else:
            steps = waiting.spoken_help(self.stage, self.referee, self._player)
            self.sitting.ladder.start(self, [seat], *steps, gone=self._take_over)
        early, self._early = self._early, []
        for press, slap_began in early:
            self._hear(press, slap_began)

    def _take_over(self, seat: int) -> None:
        self.sitting.ladder.stop()
        self._player = self.sitting.company.playing(seat)
        self._let_bot_answer(self.stage.now)

    def _let_bot_answer(self, looks_at: float) -> None:
        state, limit = self.referee.state, self.referee.limit - (looks_at - self._began)
        if limit <= 0:
            return
        limit = min(limit, _BOT_DUEL_SECONDS) if self.referee.banks else limit
        answer = bots.answer(self._player.bot, state.position, state.card, limit, self.stage.random)
        if answer.milliseconds is not None:
            at = looks_at + answer.milliseconds / 1000
            self.at(
                at, partial(self._speak, replace(answer, milliseconds=self._milliseconds(at)), at)
            )

    def _speak(self, answer: Answer, spoken_at: float) -> None:
        if answer.word:
            self.stage.play(sounds.word(answer.word))
        self._answer, self._spoken_at = answer, spoken_at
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
        word, legal = turn.answer.word, turn.position.legal(turn.card)
        self.stage.emit(
            Answered(
                seat=turn.seat,
                word=word.value if word else None,
                fault=turn.fault,
                legal=[word.value for word in legal],
                hands=list(referee.counts.values()),
                ms=turn.answer.milliseconds,
            )
        )
        self.judged(turn)

    def next_frame(self) -> float:
        if self._phase is Phase.WAIT:
            return self.next_tick(self._began, hand.STEP)
        if self._phase is Phase.FLIP:
            return self.next_tick(self._began, until=self._began + FLIP_SECONDS - FRAME)
        if self._phase is Phase.LIVE:
            every = max(waiting.full_time(self.referee) / oled.TIMER_STEPS, FRAME)
            return self.next_tick(self._began, every, until=self._ends)
        if self._phase is Phase.BEAT and self.stage.now < self._swaps_at:
            return self._swaps_at
        return NEVER

    @property
    def _swaps_at(self) -> float:
        wait = max(self.referee.terms.beat - STAMMER_SECONDS, 0) / 3
        return self._began + wait if self.referee.turns[-1].card.taboo else NEVER

    def draw(self, canvas: Canvas) -> None:
        oled.draw(canvas, self.stage.table, self.state())

    def next_stage_frame(self) -> float:
        # While a card is live the stage moves with the OLED's timer.
        still = self._phase in (Phase.SENDING, Phase.LIVE)
        return NEVER if still else self.next_tick(self._began, STAGE_FRAME)

    def draw_stage(self, canvas: Canvas) -> None:
        large.draw(canvas, self.state())

    def state(self) -> TableState:
        referee, seat = self.referee, self.referee.seat
        if self._phase is Phase.BEAT:
            return replace(
                self.sitting.table_at(referee.turns[-1]),
                seat=seat,
                spoken_at=self._spoken_at,
                judged_at=self._began,
                lands_at=self._lands_at,
                swaps_at=self._swaps_at,
            )
        table, waits = self.sitting.table(), self._phase is Phase.WAIT
        face_up = self._phase not in (Phase.WAIT, Phase.FLIP)
        table = replace(
            table,
            players={**table.players, seat: self._player},
            # The count drops at the flip, so the frame with the card's face has less to send.
            counts={**table.counts, seat: table.counts[seat] - (not waits)},
            assists=frozenset(() if self._player.bot else referee.terms.assists.get(seat, ())),
            coach=referee.terms.coach or referee.terms.helps(seat, Assist.COACH),
            card=referee.state.card if face_up else None,
        )
        if not face_up:
            return replace(table, lands_at=self._lands_at, awaits_slap=waits, flipping=not waits)
        if self._phase is Phase.SPOKEN:
            banks = waiting.banks_after(referee, (self._answer.milliseconds or 0) / 1000)
            word = self._answer.word
            return replace(table, speaker=seat, word=word, spoken_at=self._began, banks=banks)
        if self.drummed and table.now < self.sitting.drumming.until(seat):
            table = replace(table, drumming=True)
        shown_at = self._began if self._phase is Phase.LIVE else table.now
        return waiting.awaiting(table, referee, shown_at)
