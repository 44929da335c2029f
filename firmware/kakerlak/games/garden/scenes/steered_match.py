"""A match in the easy, normal or harder mode, where each player steers a cursor."""

from collections import deque
from dataclasses import replace
from random import Random

from kakerlak.games.garden import sounds
from kakerlak.games.garden.bots import Bot, Strength
from kakerlak.games.garden.controls.picker import Picker, Push, pointing_at
from kakerlak.games.garden.log import Played, first_position, history, studies_together
from kakerlak.games.garden.rules import Flip, Move, Pass, Phase, Position
from kakerlak.games.garden.scenes.animation import AnimationStep, Show, glimpse, opening
from kakerlak.games.garden.scenes.party import PATIENCE, Party
from kakerlak.games.garden.scenes.steered import SteeredScene
from kakerlak.games.garden.views.oled import margins
from kakerlak.games.garden.views.oled.board import Appearance
from kakerlak.ui import characters
from kakerlak.ui.buttons import OK, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.cues import Cue
from kakerlak.ui.game import Match
from kakerlak.ui.scene import Stage

BOT_STUDIES = 0.5
BOT_PRESSES = 0.5
"""Seconds between the things that a bot does, so that a child can follow them."""

STUCK_SECONDS = 8.0
"""After this long with no press a player is told what to do, and after as long again shown."""

STUDY_REMINDER_SECONDS = 25.0

# It knows only what the table has seen since the halves were covered.
_ADVISER = Strength(studied=0, forgets=0, whims=0, depth=2)


class Play(SteeredScene):
    """The scene of a steered match."""

    name = "garden"

    def __init__(self, stage: Stage, match: Match) -> None:
        start = first_position(match.record)
        self.party = Party(stage, match)
        super().__init__(stage, start, Appearance(start.halves, self.party.players))
        self._together = studies_together(match.record)
        self._ready: set[int] = set()
        self._greeted_turn = 0
        self._plan: deque[Picker | Move] = deque()
        self._catch_up()
        self._ignore_slaps_during_the_opening()

    def enter(self) -> None:
        self.party.arrive(self.position)
        self._face(self.shown)
        super().enter()
        if self.animation:
            self._await_a_press()

    def interrupt(self) -> None:
        self._ignore_slaps_during_the_opening()

    def press(self, press: Press) -> None:
        self.party.note_press()
        self.idle_seconds = self._patience()
        if self.animation and self.animation[0].is_shown_once:
            if press.seat == self.seat and press.button is OK:
                self.end_step()
        elif press.seat in self._movers():
            if self.position.phase is Phase.STUDY:
                self.seat = self.reader = press.seat
            elif self.seat is None and not self.animation:
                self.awaits_move()  # They are back, and take over from their stand-in.
            self.take(press.seat, press.button)
            if not self.animation and self.controls and self.seat is not None:
                self._await_a_press()
        elif self.animation and press.seat == self.seat and press.button is OK:
            self.end_step()

    def confirm(self, seat: int, move: Move) -> None:
        if self._together and self.position.phase is Phase.STUDY and isinstance(move, Pass):
            self._ready.add(seat)
            if self._movers():
                self.stage.play(characters.character(self.party.player(seat)).call)
                return
        super().confirm(seat, move)

    def played(self, played: Played) -> None:
        self._plan.clear()
        self.party.save(played)

    def began(self, step: AnimationStep) -> None:
        self._face(step.position)
        self._await_a_press()
        if step.change:
            self.party.announce(step.change)

    def awaits_move(self) -> None:
        super().awaits_move()
        self._face(self.position)
        if self.position.phase is Phase.OVER:
            self.after(0, lambda: self.party.end(self.position, self.appearance, self.reader))
            return
        self.party.announce_turn(self.position)
        self._await_a_press()
        if self.position.phase is Phase.STUDY:
            if not self._movers():
                self.after(BOT_STUDIES, lambda: self.make(Pass()))
        elif self.seat is None:
            self.after(BOT_PRESSES, self._let_bot_act)
        else:
            self._plan.clear()
            if self._greeted_turn != self.position.turn:
                self._greeted_turn = self.position.turn
                self.stage.play(sounds.YOUR_TURN, self._name(self.seat), sounds.TURN)

    def lamps(self) -> frozenset[int]:
        lamps = self.party.lamps(self.shown)
        return lamps - self._ready if self.shown.phase is Phase.STUDY else lamps

    def draw_margins(self, canvas: Canvas) -> None:
        super().draw_margins(canvas)
        if self._ready and self.position.phase is Phase.STUDY and (waiting := self._movers()):
            face = characters.face(self.party.player(waiting[0]))
            margins.draw_face(canvas, face, self.quarters)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.animation and self.position.phase not in (Phase.STUDY, Phase.OVER):
            margins.draw_turn(canvas, self.stage.table, self.party.seats[self.position.player])

    def _patience(self) -> float:
        nobody_is_awaited = self.seat is None or self.position.phase is Phase.STUDY
        return self.party.idle_seconds() + PATIENCE * nobody_is_awaited

    def _name(self, seat: int) -> Cue:
        return characters.called(self.party.player(seat))

    def _ignore_slaps_during_the_opening(self) -> None:
        """Slaps left over from the lobby must not cover the halves before anyone has seen them."""
        steps = (step for step in self.animation if step.show in (Show.WELCOME, Show.STUDY))
        self.deaf_seconds = sum(step.seconds for step in steps)

    def _catch_up(self) -> None:
        """Goes through the log, and repeats a last glimpse, which a power cut may have taken."""
        played = None
        for played in history(self.party.match.record):
            self.party.watch(played)
        if played is None:
            self.animation.extend(opening(self.position))
            return
        self.position = played.outcome.position
        if isinstance(played.move, Flip):
            self.animation.append(glimpse(played.outcome.changes[0].position, played.move.cell))

    def _movers(self) -> list[int]:
        """The people who may make the next move. In the study, those who are not yet ready."""
        if self.position.phase is Phase.STUDY:
            return [seat for seat in self.party.people if seat not in self._ready]
        mover = self.party.seats[self.position.player]
        return [seat for seat in self.party.people if seat == mover]

    def _face(self, position: Position) -> None:
        seat = self.party.seats[position.player]
        self.reader = self.reader or next(iter(self.party.people), None)
        if position.phase is Phase.STUDY:
            self.seat = self.reader
        elif self.party.bot(seat):
            self.seat = None
        else:
            self.seat = self.reader = seat

    def _await_a_press(self) -> None:
        """Starts the wait after which a player gets help, and the longer one before a pause."""
        self.idle_seconds = self._patience()
        if self.seat is None:
            return
        if self.animation:
            if self.animation[0].waits_for_a_person:
                self.after(STUCK_SECONDS, lambda: self._tell(sounds.GO_ON))
        elif self.position.phase is Phase.STUDY:
            seconds = STUCK_SECONDS if self._ready else STUDY_REMINDER_SECONDS
            self.after(seconds, self._remind_of_the_study)
        elif self.position.phase is not Phase.OVER:
            self.after(STUCK_SECONDS, self._explain)

    def _tell(self, line: Cue) -> None:
        if self.seat is not None:
            self.stage.play(sounds.YOUR_TURN, self._name(self.seat), line)

    def _remind_of_the_study(self) -> None:
        names = map(self._name, self._movers()) if self._ready else ()
        self.stage.play(sounds.YOUR_TURN, *names, sounds.READY)

    def _explain(self) -> None:
        self._tell(sounds.FOLLOW if self.hinted else sounds.HOW_TO[self.position.phase])
        if not self.hinted:
            self.after(STUCK_SECONDS, self._show_the_way)

    def _show_the_way(self) -> None:
        adviser = Bot(_ADVISER, Random(0))
        for played in self.party.history:
            adviser.watch(*played)
        self.advise(adviser.choose(self.position))
        self._tell(sounds.FOLLOW)

    def _let_bot_act(self) -> None:
        """A bot points, takes hold and confirms, as a person would."""
        bot = self.party.bot(self.party.seats[self.position.player])
        if bot is None:
            self.awaits_move()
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
