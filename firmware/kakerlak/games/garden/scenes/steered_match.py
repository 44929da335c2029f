"""A match in the easy, normal or harder mode, where each player steers a cursor."""

from collections import deque
from dataclasses import replace
from functools import partial
from random import Random

from kakerlak.games.garden import log, sounds
from kakerlak.games.garden.animation import AnimationStep, Show, opening
from kakerlak.games.garden.bots import Bot, Strength
from kakerlak.games.garden.controls.picker import Picker, Push, pointing_at
from kakerlak.games.garden.log import Played
from kakerlak.games.garden.rules import Move, Pass, Phase
from kakerlak.games.garden.scenes.match import MatchScene
from kakerlak.games.garden.scenes.steered import SteeredScene
from kakerlak.ui.buttons import OK, Press
from kakerlak.ui.game import Match
from kakerlak.ui.scene import Stage

BOT_PRESSES = 0.5
"""Seconds between the things that a bot does, so that a child can follow them."""

STUCK_SECONDS = 8.0
"""After this long with no press a player is told what to do, and after as long again shown."""

STUDY_REMINDER_SECONDS = 25.0

# It knows only what the table has seen since the halves were covered.
_ADVISER = Strength(studied=0, forgets=0, whims=0, depth=2)


class SteeredMatch(MatchScene, SteeredScene):
    """The scene of a steered match."""

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage, match)
        self._together = log.later_rule(match.record, log.STUDY_TOGETHER)
        self._greeted_turn = 0
        self._plan: deque[Picker | Move] = deque()
        again = self.catch_up(log.history(match.record))
        self.animation.extend(again if self.history else opening(self.position))
        self.interrupt()

    def enter(self) -> None:
        super().enter()
        self._await_a_press()

    def interrupt(self) -> None:
        # Slaps left over from the lobby must not cover the halves before anyone has seen them.
        steps = (step for step in self.animation if step.show in (Show.WELCOME, Show.STUDY))
        self.deaf_seconds = sum(step.seconds for step in steps)

    def press(self, press: Press) -> None:
        if press.seat in self._movers() and not (self.step and self.step.is_shown_once):
            if self.position.phase is Phase.STUDY:
                self.seat = self.reader = press.seat
            self.take(press.seat, press.button)
            self._await_a_press()
        elif self.step and press.seat == self.seat and press.button is OK:
            self.end_step()

    def touch(self, choice: int | str) -> None:
        if self.seat in self._movers():
            super().touch(choice)
            self._await_a_press()

    def confirm(self, seat: int, move: Move) -> None:
        if self._together and self.position.phase is Phase.STUDY and isinstance(move, Pass):
            self.mark_ready(seat)
            if self.studying:
                return
        super().confirm(seat, move)

    def played(self, played: Played) -> None:
        self._plan.clear()
        super().played(played)

    def began(self, step: AnimationStep) -> None:
        super().began(step)
        self._await_a_press()

    def ask_for_a_move(self) -> None:
        self.announce_turn()
        self._await_a_press()
        if self.position.phase is Phase.STUDY:
            if not self.studying:
                self.after(BOT_PRESSES, partial(self.make, Pass()))
        elif self.seat is None:
            self.after(BOT_PRESSES, self._let_bot_act)
        else:
            self._plan.clear()
            if self._greeted_turn != self.position.turn:
                self._greeted_turn = self.position.turn
                self.call([self.seat], sounds.TURN)

    def _movers(self) -> list[int]:
        """Returns the people who may make the next move."""
        if self.position.phase is Phase.STUDY:
            return self.studying
        mover = self.seats[self.position.player]
        return [] if self.bot(mover) else [mover]

    def _await_a_press(self) -> None:
        if self.seat is None or self.position.phase is Phase.OVER:
            return
        seats = [self.seat]
        if self.step:
            if self.step.waits_for_a_person:
                self.wait_for(seats, (STUCK_SECONDS, partial(self.call, seats, sounds.GO_ON)))
        elif self.position.phase is Phase.STUDY:
            seconds = STUCK_SECONDS if self.ready else STUDY_REMINDER_SECONDS
            remind = partial(self.call, self.studying if self.ready else (), sounds.READY)
            self.wait_for(self.studying, (seconds, remind))
        elif self.hinted:
            self.wait_for(seats, (STUCK_SECONDS, partial(self.call, seats, sounds.FOLLOW)))
        else:
            explain = partial(self.call, seats, sounds.HOW_TO[self.position.phase])
            self.wait_for(seats, (STUCK_SECONDS, explain), (2 * STUCK_SECONDS, self._show_the_way))

    def _show_the_way(self) -> None:
        adviser = Bot(_ADVISER, Random(0))
        for played in self.history:
            adviser.watch(played.before, played.move, played.outcome)
        self.advise(adviser.choose(self.position))
        self.call([self.asked_seat], sounds.FOLLOW)

    def _let_bot_act(self) -> None:
        """Lets a bot point, take hold and confirm, as a person would."""
        bot = self.bot(self.asked_seat)
        if bot is None:
            self.ask()
            return
        if not self._plan:
            move = bot.choose(self.position)
            pointing = pointing_at(self.position, move)
            held = [replace(pointing, holding=True, preview=move)] if isinstance(move, Push) else []
            self._plan.extend([pointing, *held, move])
        action = self._plan.popleft()
        if isinstance(action, Picker):
            self.point(action)
            self.after(BOT_PRESSES, self._let_bot_act)
        else:
            self.make(action)
