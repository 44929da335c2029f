"""The scene in which a contest is played: lead-in, question and verdict, round after round."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from kakerlak.kit import sounds
from kakerlak.kit.help import Ladder
from kakerlak.kit.rounds import events, oled
from kakerlak.kit.rounds import stage as stage_view
from kakerlak.kit.rounds.bots import bot_answer
from kakerlak.kit.rounds.ending import conclude
from kakerlak.kit.rounds.hooks import Hooks
from kakerlak.kit.rounds.referee import Referee, log_entry
from kakerlak.kit.rounds.tally import Answer, Question, Round
from kakerlak.kit.rounds.timed_sounds import play_in_time
from kakerlak.kit.rounds.view import STILL_SECONDS, Phase, View
from kakerlak.kit.stage.motion import BEAT
from kakerlak.kit.stand_ins import Company
from kakerlak.kit.victory import Victory
from kakerlak.runner import NEVER
from kakerlak.ui import tunes
from kakerlak.ui.buttons import PAUSE_HOLD, Button, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.characters import called
from kakerlak.ui.game import Match
from kakerlak.ui.scene import FRAME, STAGE_FRAME, Scene, Stage
from kakerlak.ui.words import WORDS

_READY_SECONDS = 1.0
_CALL_SECONDS = 3.5
_NEW_STAR_SECONDS = 0.8
_GONE_SECONDS = 18
_ASKING_FRAME = 0.125
"""While presses count, the OLED's picture changes less often, which keeps the loop free."""


class Play(Scene):
    """Plays a contest on from the end of its log."""

    faces_seat = False

    def __init__(self, stage: Stage, match: Match, game: Hooks) -> None:
        super().__init__(stage)
        self.name = game.key
        self.music_from = game.package()
        self.game = game
        self.match = match
        self.referee = Referee(game, match.record)
        self.company = Company(match)
        self.phase = Phase.LEAD_IN
        self.round = Round(Question(()), ())
        self._began = stage.now
        self._shown_at: float | None = None
        self._given: Mapping[int, Answer] = {}
        """The answers that stand in a round that a pause has cut short."""
        self._ladder = Ladder(stage, match, gone_seconds=_GONE_SECONDS)
        self._watched: list[int] | None = None
        self._stars = self.referee.tally.extra_stars
        self._new_stars: list[int] = []
        self._told_scores = dict.fromkeys(self.company.players, 0)
        if self.referee.is_replay:
            # A replay has no pauses, and no stand-ins: it makes their presses itself.
            self.idle_seconds = 3600.0

    def view(self) -> View:
        players = {seat: self.company.playing(seat) for seat in sorted(self.company.players)}
        # Before a first lead-in this is negative, and the animals' clock runs down to it.
        seconds = self.stage.now - self._began
        clock = abs(seconds) + (self._still_from if self.phase is Phase.ASK else 0)
        is_news = self.phase is not Phase.VERDICT and clock < _NEW_STAR_SECONDS
        return View(
            self.phase,
            max(seconds, 0),
            clock,
            self.round,
            self.referee.tally,
            players,
            {seat: own for seat, own in self.company.players.items() if own != players[seat]},
            self._stars,
            self._new_stars if is_news else (),
        )

    @property
    def _still_from(self) -> float:
        """The second of the lead-in at which its last frame is drawn."""
        return max(self.round.question.lead_in - STILL_SECONDS, 0)

    def enter(self) -> None:
        self._watched = None
        self._tell_scores()
        if self.referee.is_over:
            self.round, self.phase = self.referee.tally.last or self.round, Phase.VERDICT
            self.after(0, self._finish)
            return
        is_new = not self.referee.tally.rounds
        spoken = self.stage.play(self.game.rule) if is_new and self.game.rule else 0.0
        self._lead_in(wait=max(_READY_SECONDS, spoken), after_break=True)

    def interrupt(self) -> None:
        self.timed = False

    def _begin(self, phase: Phase, wait: float = 0.0) -> None:
        self.phase, self._began = phase, self.stage.now + wait
        self.timed = phase is Phase.ASK and bool(self.round.seats)
        # The question's sounds wait for its picture, which they would otherwise delay.
        play_in_time(self, self._began, () if phase is Phase.ASK else self.game.sounds(self.view()))

    def _lead_in(self, wait: float = 0.0, *, after_break: bool = False) -> None:
        self.round, self._shown_at = self.referee.next_round(), None
        if after_break:
            question = self.game.reminder(self.round.question)
            self.round = replace(self.round, question=question, answers=self._given)
        before, self._stars = self._stars, self.referee.tally.extra_stars
        self._new_stars = [seat for seat in before if self._stars[seat] > before[seat]]
        self._begin(Phase.LEAD_IN, wait)
        self.after(wait + self.round.question.lead_in, self._ask)

    def _ask(self) -> None:
        self._begin(Phase.ASK)
        self.when_shown(self._await_answers)

    def _await_answers(self, at: float) -> None:
        self._shown_at, round = at, self.round
        play_in_time(self, at, self.game.sounds(self.view()))
        if round.seats:
            right = [button.value for button in round.question.right]
            seats = sorted(round.seats)
            self.stage.emit(events.Prompt(self.game.key, {str(seat): right for seat in seats}))
        for seat in round.seats:
            self._start_bot(seat)
        self._watch([seat for seat in round.seats if seat in self.company.people])
        if (turn := self.view().turn) in self.company.people:
            self.after(_CALL_SECONDS, partial(self._call, turn), name="call")
        self.at(at + round.ends_at / 1000, self._judge)

    def _watch(self, seats: list[int]) -> None:
        """Counts these seats' silence. It runs on over rounds, which may last under a second."""
        if seats != self._watched and not self.referee.is_replay:
            self._watched = seats
            self._ladder.start(self, seats, gone=self._start_bot)

    def _call(self, seat: int) -> None:
        if not self.stage.pause_excuses(seat):
            self.stage.play(called(self.company.players[seat]), sounds.YOUR_TURN)

    def _start_bot(self, seat: int) -> None:
        strength = self.company.playing(seat).bot
        if self.phase is not Phase.ASK or self._shown_at is None or not strength:
            return
        if answer := bot_answer(self.round.question, strength, self.stage.random):
            at = max(self._shown_at + answer.ms / 1000, self.stage.now)
            self.at(at, partial(self._bot_presses, seat, answer.button, at), name=("bot", seat))

    def _bot_presses(self, seat: int, button: Button, at: float) -> None:
        if self.company.playing(seat).bot:
            self._note_stand_ins()
            self._take(seat, button, at)

    def _note_stand_ins(self) -> None:
        round = self.round
        seats = (s for s in round.seats if s in round.stand_ins or self.company.is_away(s))
        self.round = replace(round, stand_ins=tuple(seats))

    def press(self, press: Press) -> None:
        if press.seat in self.company.people:
            self._take(press.seat, press.button, press.at)

    def _take(self, seat: int, button: Button, at: float) -> None:
        if not self.timed or self._shown_at is None or seat in self._given:
            return
        before = self.round
        self.round = before.with_press(seat, button, round((at - self._shown_at) * 1000))
        if self.round is before:
            return
        if self.round.hides_answers:
            self.stage.play(tunes.TICK)
        else:
            self.stage.play(WORDS[button] if seat in self.round.right else tunes.REFUSE)
        self.at(self._shown_at + self.round.ends_at / 1000, self._judge)

    def _judge(self) -> None:
        self._note_stand_ins()
        round = self.round
        for name in ("call", *(("bot", seat) for seat in round.seats)):
            self.cancel_timer(name)
        if round.question.seats is not None:
            self._watch([])
        if self._is_excused(round):
            # This lets the pause in. After it, those who have not answered are asked again.
            self._given, self.timed = round.answers, False
        elif self._asks_for_a_pause(round):
            # The timer waits while the hold lasts, so only a real pause takes the slip back.
            self.timed = False
            self.after(0, partial(self._give_verdict, round))
        else:
            self._give_verdict(round)

    def _give_verdict(self, round: Round) -> None:
        self._given = {}
        self.referee.judge(round)
        self.match.append(log_entry(round))
        if round.seats:
            self.stage.emit(events.Verdict(sorted(round.takers), sorted(round.wrong)))
        self._tell_scores()
        self._begin(Phase.VERDICT)
        then = self._finish if self.referee.is_over else self._lead_in
        self.after(self.game.verdict_seconds(round), then)

    def _is_excused(self, round: Round) -> bool:
        """Returns whether a person's time ran out while somebody else's pause waited."""
        # Nobody loses by a race that nobody wins, or by keeping still when that is right.
        late = round.waiting if round.question.right and not self.game.race else ()
        return any(self.stage.pause_excuses(seat) for seat in late if seat in self.company.people)

    def _asks_for_a_pause(self, round: Round) -> bool:
        """Returns whether a wrong turn is only the pause hold, which would cost the whole table."""
        if not (self.game.together and round.wrong and len(round.seats) == 1):
            return False
        return self.stage.buttons_down(round.seats[0]) == PAUSE_HOLD

    def _tell_scores(self) -> None:
        scores = dict(self.referee.tally.scores)
        if scores != self._told_scores:
            self._told_scores = scores
            self.stage.emit(events.Score({str(seat): scores[seat] for seat in sorted(scores)}))

    def _finish(self) -> None:
        result, records = conclude(self.game, self.referee, self.match)
        self.match.finish(records)
        seats = sorted(self.game.winners(self.referee.tally))
        self.stage.emit(events.Over(seats))
        # A win that was mostly a stand-in's is shown as the robot's.
        company = self.company
        winners = [
            company.playing(s) if s in result.winners else company.stand_in(s) for s in seats
        ]
        self.stage.replace(Victory(self.stage, self.match, result, winners))

    def lamps(self) -> frozenset[int]:
        return frozenset(self.round.waiting if self.phase is Phase.ASK else ())

    def draw(self, canvas: Canvas) -> None:
        oled.draw(canvas, self.game, self.view())

    def draw_stage(self, canvas: Canvas) -> None:
        if self.stage.now < self._began and not self.referee.tally.rounds:
            stage_view.draw_opening(canvas, self.game, self.view())
        else:
            stage_view.draw(canvas, self.game, self.view())

    def next_frame(self) -> float:
        return self._next_frame(_ASKING_FRAME if self.timed else FRAME)

    def next_stage_frame(self) -> float:
        return self._next_frame(STAGE_FRAME)

    def _next_frame(self, quickest: float) -> float:
        if self.phase is Phase.ASK and self._shown_at is None:
            return NEVER
        is_moving = self.stage.now >= self._began and self.game.is_moving(self.view())
        until = self._began + self._still_from if self.phase is Phase.LEAD_IN else NEVER
        tick = self.next_tick(self._began, quickest if is_moving else BEAT, until=until)
        return min(tick, self._began) if self.stage.now < self._began else tick
