"""Turns a match's cards and times the answers, from the end of its log until somebody wins."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from kakerlak.games.salad import bots, sounds
from kakerlak.games.salad.events import CardShown, Ready
from kakerlak.games.salad.rules import Word
from kakerlak.games.salad.rules.referee import STAMMER_SECONDS, Answer, Assist
from kakerlak.games.salad.scenes.countdown import Countdown
from kakerlak.games.salad.scenes.endings import ending
from kakerlak.games.salad.scenes.lessons import taboo_lessons
from kakerlak.games.salad.scenes.mistake import Mistake
from kakerlak.games.salad.scenes.sitting import Sitting
from kakerlak.games.salad.views.oled import table as oled
from kakerlak.games.salad.views.stage import table as stage_view
from kakerlak.games.salad.views.state import FLIGHT_SECONDS, FLIP_SECONDS, LATEST_HINT, TableState
from kakerlak.kit.sounds import FOLLOW_THE_HAND, HANDS_STILL, YOUR_TURN
from kakerlak.runner import NEVER
from kakerlak.ui import effects, hand
from kakerlak.ui.buttons import Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import called
from kakerlak.ui.cues import Cue
from kakerlak.ui.game import Match
from kakerlak.ui.scene import FRAME, STAGE_FRAME, Scene, Stage

_THROW_SECONDS = 0.16
"""The time from a slap until one's own card lands. A pause hold is recognised sooner."""
_BOT_DUEL_SECONDS = 4.0
"""A bot in a duel takes as much care as if it had this long for each card."""
_EARLIEST_CALL, _CALL_SECONDS = 2.0, 0.9
_TIMER_FRAME = 0.1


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


class Play(Scene):
    """The table during a round. After an interruption, a card with no verdict is turned again.

    One scene serves a whole match. A mistake, a lesson or a pause leads to a `Countdown`, which
    puts this scene back in its own place.
    """

    name = "salad"
    faces_seat = False

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage)
        self.match = match
        self.sitting = Sitting(stage, match)
        self.referee = self.sitting.referee
        self._phase, self._began = Phase.FLIP, stage.now
        self._table = self.sitting.table()
        """The table as it was when this phase began."""
        self._answer = Answer()
        self._early: list[tuple[Press, float | None]] = []
        self._drummed = self._counted_in = False

    def enter(self) -> None:
        counted_in, self._counted_in = self._counted_in, False
        if counted_in:
            self._next_card()
        else:
            # The power may have gone between the last answer and the end of the match.
            self.sitting.finish_if_won()
            self._go_on()

    def _go_on(self, taken: int = 0) -> None:
        """Takes the top scene's place with the ending, or with a countdown that leads back here."""
        if self.referee.winner:
            self.stage.replace(ending(self.stage, self.sitting))
        else:
            self.stage.replace(Countdown(self.stage, self.sitting, taken, self._come_back))

    def _come_back(self) -> None:
        self._counted_in = True
        self.stage.replace(self)

    def _move_to(self, phase: Phase, table: TableState, began: float | None = None) -> None:
        self.cancel_timers()
        self._phase, self._table, self.seat = phase, table, table.seat
        self._began = self.stage.now if began is None else began
        self.timed = phase not in (Phase.BEAT, Phase.WAIT)

    def _next_card(self, *, thrown: bool = False) -> None:
        # A lesson comes before its card is turned, so it takes nobody's time.
        if lessons := taboo_lessons(self.stage, self.sitting, self._go_on):
            self.stage.replace(lessons)
            return
        self._early, self._answer, self._drummed = [], Answer(), False
        # A stand-in finishes its card, so the slap with which somebody comes back is no answer.
        table, terms, seat = self.sitting.table(), self.referee.terms, self.referee.seat
        table = replace(
            table,
            assists=frozenset(() if table.player.bot else terms.assists.get(seat, ())),
            coach=terms.coach or terms.helps(seat, Assist.COACH),
            hints=terms.hints and not table.player.bot,
        )
        if self.sitting.turns_own_card and not thrown:
            self._move_to(Phase.WAIT, replace(table, awaits_slap=True))
            self.stage.emit(Ready(seat))
            call = LATEST_HINT, self._call
            self.sitting.ladder.start(self, [seat], call, gone=lambda _: self._next_card())
        else:
            self._flip(table)

    def _throw_card(self, lands_at: float) -> None:
        self._table = replace(self._table, lands_at=lands_at)
        flies_in = max(lands_at - FLIGHT_SECONDS - self.stage.now, 0)
        self.stage.play(effects.later(effects.SWISH, flies_in))
        self.at(lands_at, partial(self._next_card, thrown=self.sitting.turns_own_card))

    def _flip(self, table: TableState) -> None:
        # The count drops now, so the frame with the card's face has less to send.
        counts = {**table.counts, table.seat: table.counts[table.seat] - 1}
        table = replace(table, counts=counts, lands_at=self.stage.now, turning=True)
        self._move_to(Phase.FLIP, table)
        self.stage.play(effects.FLIP)
        self.after(FLIP_SECONDS, self._send_face)

    def _send_face(self) -> None:
        table = replace(self._table, card=self.referee.state.card, limit=self.referee.limit)
        self._move_to(Phase.SENDING, table)
        self.when_shown(self._go_live)

    def _go_live(self, shown_at: float) -> None:
        table = replace(self._table, turning=False, shown_at=shown_at)
        card = self.referee.state.card
        self._move_to(Phase.LIVE, table, shown_at)
        self.stage.emit(CardShown(table.seat, card.vegetable.value, card.taboo))
        # Time runs out only once the timer's last frame shows, so a lost display costs no card.
        self.at(shown_at + table.limit, lambda: self.when_shown(lambda at: self._run_out()))
        if table.player.bot:
            self._let_bot_answer(shown_at)
        else:
            self._wait_for_answer()
        for press, slap_began in self._early:
            self._hear(press, slap_began)

    def _wait_for_answer(self) -> None:
        table = self._table
        call_at = max(table.hint_seconds, _EARLIEST_CALL)
        steps = [(call_at, self._call)] if call_at + _CALL_SECONDS <= table.limit else []
        if table.hints:
            steps.append((table.hand_seconds, lambda: self._urge(FOLLOW_THE_HAND)))
        self.sitting.ladder.start(self, [table.seat], *steps, gone=self._take_over)

    def _call(self) -> None:
        self._urge(called(self._table.player), YOUR_TURN)

    def _urge(self, *cues: Cue) -> None:
        if not self._is_excused:
            self.stage.play(*cues)

    @property
    def _is_excused(self) -> bool:
        """Whether somebody else's pause waits. A solo streak has nobody else."""
        may_be = not (self._table.player.bot or self.referee.terms.sudden_death)
        return may_be and self.stage.pause_excuses(self._table.seat)

    def _run_out(self) -> None:
        if self._is_excused:
            # This lets the pause in, after which the card is turned again.
            self.timed = False
        else:
            self._judge()

    def _take_over(self, seat: int) -> None:
        self.sitting.ladder.stop()
        away = self._table.away | {seat}
        self._table = replace(self._table, away=away, assists=frozenset(), hints=False)
        self._let_bot_answer(self.stage.now)

    def _let_bot_answer(self, looks_at: float) -> None:
        state, limit = self.referee.state, self._table.limit - (looks_at - self._began)
        if limit <= 0:
            return
        limit = min(limit, _BOT_DUEL_SECONDS) if self.referee.banks else limit
        strength = self._table.player.bot
        answer = bots.answer(strength, state.position, state.card, limit, self.stage.random)
        if answer.word and answer.milliseconds is not None:
            at = looks_at + answer.milliseconds / 1000
            self.at(at, partial(self._speak, answer.word, at, answer.also))

    def press(self, press: Press) -> None:
        slap_began = self.sitting.drumming.note(press.seat, press.at)
        if press.seat != self.referee.seat:
            return
        if self._phase in (Phase.WAIT, Phase.BEAT):
            if self.sitting.turns_own_card and self._table.lands_at == NEVER:
                beat_ends = self._beat_ends if self._phase is Phase.BEAT else 0
                self._throw_card(max(self.stage.now + _THROW_SECONDS, beat_ends))
        elif not self._table.player.bot:
            self._hear(press, slap_began)

    def _hear(self, press: Press, slap_began: float | None) -> None:
        """Takes a press of the player whose card it is. `slap_began` is None for a drummer's."""
        word, said, terms = Word(press.button), self._answer, self.referee.terms
        if self._phase is Phase.SENDING:
            # The report that the face has arrived may still be on its way.
            self._early.append((press, slap_began))
        elif self._phase is Phase.SPOKEN:
            if word is not said.word and press.at <= self._began + STAMMER_SECONDS:
                self._answer = replace(said, also=said.also or word)
        elif self._phase is Phase.LIVE and self._began <= press.at <= self._ends:
            if terms.still_hands and slap_began is None:
                if not self._drummed:
                    self.stage.play(HANDS_STILL)
                self._drummed = True
            elif not terms.look_ms or self._milliseconds(slap_began or press.at) > terms.look_ms:
                self._speak(word, press.at)

    def _milliseconds(self, at: float) -> int:
        return round((at - self._began) * 1000)

    @property
    def _ends(self) -> float:
        return self._began + self._table.limit

    @property
    def _beat_ends(self) -> float:
        return self._table.spoken_at + self.referee.terms.beat

    def _speak(self, word: Word, at: float, also: Word | None = None) -> None:
        self.stage.play(sounds.word(word))
        self._answer = Answer(word, self._milliseconds(at), also)
        table = replace(self._table, limit=0, speaker=self._table.seat, word=word, spoken_at=at)
        self._move_to(Phase.SPOKEN, table, at)
        self.at(at + STAMMER_SECONDS, self._judge)

    def _judge(self) -> None:
        stand_in = self._table.player.bot != self.referee.bots[self.referee.seat]
        turn = self.sitting.judge(replace(self._answer, stand_in=stand_in))
        if turn.broken:
            drummed = self._drummed and not turn.answer.word
            then = partial(self._go_on, len(turn.taken))
            self.stage.replace(Mistake(self.stage, self.sitting, then, drummed=drummed))
        elif self.referee.winner:
            self._go_on()
        else:
            self._beat()

    def _beat(self) -> None:
        """Leaves the word up while the next seat lights, and then goes on to the next card."""
        turn, now, swaps_in = self.referee.turns[-1], self.stage.now, NEVER
        if turn.card.taboo:
            swaps_in = max(self.referee.terms.beat - STAMMER_SECONDS, 0) / 3
            self.stage.play(effects.later(effects.SLIDE, swaps_in))
        table = replace(
            self.sitting.table_at(turn),
            seat=self.referee.seat,
            spoken_at=self._table.spoken_at,
            judged_at=now,
            swaps_at=now + swaps_in,
        )
        self._move_to(Phase.BEAT, table)
        if self.sitting.turns_own_card:
            self.at(self._beat_ends, self._next_card)
        else:
            self._throw_card(self._beat_ends)

    def state(self) -> TableState:
        table = self._table
        # Whoever comes back is seen at once, unless their stand-in is at their card.
        away = table.away & {table.seat, *self.match.away}
        drums_until = self.sitting.drumming.until(table.seat) if self._drummed else 0
        return replace(table, now=self.stage.now, away=away, drums_until=drums_until)

    def draw(self, canvas: Canvas) -> None:
        oled.draw(canvas, self.stage.table, self.state())

    def draw_stage(self, canvas: Canvas) -> None:
        stage_view.draw(canvas, self.state())

    def next_frame(self) -> float:
        if self._phase is Phase.WAIT:
            return self.next_tick(self._began, hand.STEP)
        if self._phase is Phase.FLIP:
            return self.next_tick(self._began, until=self._began + FLIP_SECONDS - FRAME)
        if self._phase is Phase.LIVE:
            return self.next_tick(self._began, _TIMER_FRAME, until=self._ends)
        return self._table.swaps_at if self.stage.now < self._table.swaps_at else NEVER

    def next_stage_frame(self) -> float:
        # While a card turns the stage moves with the OLED, and so is idle when the face comes.
        if self._table.turning:
            return NEVER
        every = _TIMER_FRAME / 2 if self._phase is Phase.LIVE else STAGE_FRAME
        return self.next_tick(self._began, every)
