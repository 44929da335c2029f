"""A match: people and bots take turns, and each move is saved and announced."""

from collections import deque
from dataclasses import replace

from kakerlak.games.garden import margins, records, sounds
from kakerlak.games.garden.animation import AnimationStep, glimpse, opening
from kakerlak.games.garden.board import Appearance
from kakerlak.games.garden.board_scene import BoardScene
from kakerlak.games.garden.bots import STRENGTHS, Bot
from kakerlak.games.garden.ending import Ending
from kakerlak.games.garden.events import GardenOver, board_changed, move_due
from kakerlak.games.garden.log import Played, first_position, history, write_move
from kakerlak.games.garden.picker import Picker, Push, pointing_at
from kakerlak.games.garden.rules import Cause, Change, Flip, Move, Pass, Phase, Position
from kakerlak.ui.buttons import OK, Press
from kakerlak.ui.canvas import Canvas
from kakerlak.ui.game import BadMatchError, Match
from kakerlak.ui.scene import Stage

BOT_STUDIES = 0.5
BOT_PRESSES = 0.5
"""Seconds between the things that a bot does, so that a child can follow them."""


class Play(BoardScene):
    """The scene of a match."""

    name = "garden"

    def __init__(self, stage: Stage, match: Match) -> None:
        players, start = match.record.players, first_position(match.record)
        self._match = match
        self._seats = [player.seat for player in players]
        self._people = [player.seat for player in players if not player.bot]
        if any(player.bot and player.bot not in STRENGTHS for player in players):
            raise BadMatchError(f"a bot's strength is {min(STRENGTHS)} to {max(STRENGTHS)}")
        self._bots = {p.seat: Bot(STRENGTHS[p.bot], stage.random) for p in players if p.bot}
        # By seat, so that everyone keeps their figure when a rematch has another starter.
        figures = [sorted(self._seats).index(seat) for seat in self._seats]
        super().__init__(stage, start, Appearance(start.halves, figures))
        self._announced = False
        self._asked: Position | None = None
        self._greeted_turn = 0
        self._plan: deque[Picker | Move] = deque()
        self._catch_up()

    def enter(self) -> None:
        if not self._announced:
            self._announced = True
            self.stage.emit(board_changed(Change(Cause.SETUP, self.position), self._seats))
        self._face(self.shown)
        super().enter()

    def press(self, press: Press) -> None:
        if self.animation and self.animation[0].is_deaf:
            return
        if self.animation and self.animation[0].is_shown_once:
            if press.seat == self.seat and press.button is OK:
                self.end_step()
        elif press.seat in self._movers():
            if self.position.phase is Phase.STUDY:
                self.seat = self.reader = press.seat
            self.take(press.seat, press.button)
        elif self.animation and press.seat == self.seat and press.button is OK:
            self.end_step()

    def played(self, played: Played) -> None:
        self._match.append(write_move(played.move))
        self._let_bots_watch(played)

    def began(self, step: AnimationStep) -> None:
        self._face(step.position)
        if step.change:
            self.stage.emit(board_changed(step.change, self._seats))

    def awaits_move(self) -> None:
        self._face(self.position)
        if self.position.phase is Phase.OVER:
            self.after(0, self._end)
            return
        if self._asked is not self.position:
            self._asked = self.position
            self.stage.emit(move_due(self.position, self._seats))
        if self.position.phase is Phase.STUDY:
            if not self._people:
                self.after(BOT_STUDIES, lambda: self.make(Pass()))
        elif self.seat is None:
            self.after(BOT_PRESSES, self._let_bot_act)
        elif self._greeted_turn != self.position.turn:
            self._greeted_turn = self.position.turn
            self.stage.play(sounds.YOUR_TURN)

    def lamps(self) -> frozenset[int]:
        if self.shown.phase is Phase.STUDY:
            return frozenset(self._people)
        return frozenset({self._seats[self.shown.player]})

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.animation and self.position.phase not in (Phase.STUDY, Phase.OVER):
            margins.draw_turn(canvas, self.stage.table, self._seats[self.position.player])

    def _catch_up(self) -> None:
        """Goes through the log, and repeats a last glimpse, which a power cut may have taken."""
        played = None
        for played in history(self._match.record):
            self._let_bots_watch(played)
        if played is None:
            self.animation.extend(opening(self.position))
            return
        self.position = played.outcome.position
        if isinstance(played.move, Flip):
            self.animation.append(glimpse(played.outcome.changes[0].position, played.move.cell))

    def _movers(self) -> list[int]:
        """The people who may make the next move."""
        if self.position.phase is Phase.STUDY:
            return self._people
        return [seat for seat in self._people if seat == self._seats[self.position.player]]

    def _face(self, position: Position) -> None:
        seat = self._seats[position.player]
        self.reader = self.reader or next(iter(self._people), None)
        if position.phase is Phase.STUDY:
            self.seat = self.reader
        elif seat in self._bots:
            self.seat = None
        else:
            self.seat = self.reader = seat

    def _let_bots_watch(self, played: Played) -> None:
        for bot in self._bots.values():
            bot.watch(*played)

    def _let_bot_act(self) -> None:
        """A bot points, takes hold and confirms, as a person would."""
        if not self._plan:
            move = self._bots[self._seats[self.position.player]].choose(self.position)
            pointing = pointing_at(self.position, move)
            held = [replace(pointing, holding=True, preview=move)] if isinstance(move, Push) else []
            self._plan.extend([pointing, *held, move])
        action = self._plan.popleft()
        if isinstance(action, Picker):
            self.point(action)
            self.after(BOT_PRESSES, self._let_bot_act)
        else:
            self.make(action)

    def _end(self) -> None:
        end, kept = self.position, self._match.records
        if self._people:
            kept = records.with_game(kept, self._match.record.mode, end)
        self._match.finish(kept)
        self.stage.emit(GardenOver(escaped=end.escaped, pages=len(end.saved)))
        self.stage.replace(Ending(self.stage, self._match, end, self.appearance, self.reader))
