"""A match in the easy, normal or harder mode, where each player steers a cursor."""

from functools import partial
from random import Random

from kakerlak.games.garden import set_up, sounds
from kakerlak.games.garden.animation import Shot, Show
from kakerlak.games.garden.bots import Bot, Strength
from kakerlak.games.garden.controls.picker import pointing_at
from kakerlak.games.garden.rules import Move, Pass, Phase, Played, Push
from kakerlak.games.garden.scenes.match import MatchScene
from kakerlak.games.garden.scenes.steering import SteeringScene
from kakerlak.ui.buttons import OK, Press
from kakerlak.ui.game import Match
from kakerlak.ui.scene import Stage

BOT_PRESSES = 0.5
"""Seconds between the things that a bot does, so that a child can follow them."""

STUCK_SECONDS = 8.0
"""After this long with no press a player is told what to do, and after as long again shown."""

STUDY_REMINDER_SECONDS = 20.0

# It knows only what the table has seen since the halves were covered.
_ADVISER = Strength(studied=0, forgets=0, whims=0, depth=2)


class SteeredMatch(SteeringScene, MatchScene):
    """The scene of a steered match."""

    gone_seconds = 30

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage, match)
        self._together = set_up.has_rule(match.record, set_up.STUDY_TOGETHER)
        self._greeted_turn = 0
        self._bot_move: Move | None = None
        self.interrupt()

    def interrupt(self) -> None:
        # Slaps left over from the lobby must not cover the halves before anyone has seen them.
        shots = (shot for shot in self.animation if shot.show in (Show.WELCOME, Show.STUDY))
        self.deaf_seconds = sum(shot.seconds for shot in shots)

    def press(self, press: Press) -> None:
        shot = self.state.shot
        if self._may_move(press.seat) and not (shot and shot.is_shown_once):
            if self.position.phase is Phase.STUDY:
                self.seat = self.state.reader = press.seat
            self.steer(press.seat, press.button)
            self._await_a_press()
        elif shot and press.seat == self.seat and press.button is OK:
            self.end_shot()

    def touch(self, choice: int | str) -> None:
        if self.seat and self._may_move(self.seat):
            super().touch(choice)
            self._await_a_press()

    def made(self, played: Played) -> None:
        self._bot_move = None
        super().made(played)

    def begin(self, shot: Shot) -> None:
        super().begin(shot)
        if self.state.cockroach_is_next:
            self.cancel_timer()
            self._await_a_press()

    def ask_for_a_move(self) -> None:
        self.show_cursor()
        self.announce_turn()
        self._await_a_press()
        if self.seat is None:
            self.state.hint = None
            self.after(BOT_PRESSES, self._let_bot_act)
            return
        self._bot_move = None
        if self.position.phase is not Phase.STUDY and self._greeted_turn != self.position.turn:
            self._greeted_turn = self.position.turn
            self.call([self.seat], sounds.TURN)

    def _may_move(self, seat: int) -> bool:
        """Returns whether this seat's person may make the next move, even if it is not yet due."""
        if self.position.phase is Phase.STUDY:
            return seat in self.awaited
        return seat == self.seats[self.position.player] and seat in self.company.people

    def allows(self, move: Move) -> bool:
        """Returns whether to make a move: a study together ends only when everybody is ready."""
        if self._together and self.position.phase is Phase.STUDY and move == Pass() and self.seat:
            self.mark_ready(self.seat)
            return not self.awaited
        return True

    def _await_a_press(self) -> None:
        state, seats = self.state, self.awaited
        if self.seat is None or self.position.phase is Phase.OVER:
            return
        if state.shot:
            if state.cockroach_is_next:
                self.wait_with((STUCK_SECONDS, partial(self.call, seats, sounds.GO_ON)))
        elif self.position.phase is Phase.STUDY and not state.ready:
            self.wait_with((STUDY_REMINDER_SECONDS, partial(self.call, (), sounds.READY)))
        elif self.position.phase is Phase.STUDY or state.hint:
            line = sounds.FOLLOW if state.hint else sounds.READY
            self.wait_with((STUCK_SECONDS, partial(self.call, seats, line)))
        else:
            explain = partial(self.call, seats, sounds.HOW_TO[self.position.phase.task])
            self.wait_with((STUCK_SECONDS, explain), (2 * STUCK_SECONDS, self._show_the_way))

    def _show_the_way(self) -> None:
        adviser = Bot(_ADVISER, Random(0))
        for played in self.history:
            adviser.watch(played)
        self.advise(adviser.choose(self.position))
        self.call(self.awaited, sounds.FOLLOW)

    def _let_bot_act(self) -> None:
        """Lets a bot point, take hold and confirm, as a person would."""
        bot, move, controls = self.bot, self._bot_move, self.state.controls
        if self.awaited:
            self.ask()
        elif self.position.phase is Phase.STUDY:
            self.make(Pass())
        elif move is None:
            assert bot
            self._bot_move = bot.choose(self.position)
            self.point(pointing_at(self.position, self._bot_move))
            self.after(BOT_PRESSES, self._let_bot_act)
        elif isinstance(move, Push) and controls and controls.preview is None:
            self.point(pointing_at(self.position, move).holding_out(move))
            self.after(BOT_PRESSES, self._let_bot_act)
        else:
            self.make(move)
