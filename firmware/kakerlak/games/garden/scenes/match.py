"""Runs what the matches of all modes share: who plays, the log, the events, help and the end."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from kakerlak.games.garden import animation, events, log, records, set_up, sounds
from kakerlak.games.garden.animation import Shot
from kakerlak.games.garden.bots import STRENGTHS, Bot
from kakerlak.games.garden.controls.guide import Guide
from kakerlak.games.garden.rules import Cause, Flip, Phase, Played, Position
from kakerlak.games.garden.scenes.board import BoardScene
from kakerlak.games.garden.scenes.ending import Ending
from kakerlak.games.garden.views.state import State
from kakerlak.kit import checks, help
from kakerlak.kit.stand_ins import Company
from kakerlak.ui import characters
from kakerlak.ui.cues import Cue
from kakerlak.ui.game import Match
from kakerlak.ui.scene import Scene, Stage

STUDY_PATIENCE = 600.0
"""Seconds with no press before the study pauses itself."""

_STAND_IN_STRENGTH = 2


class MatchScene(BoardScene):
    """Plays a match from the end of its log. A subclass asks for the moves in its own way."""

    name = "garden"

    gone_seconds: int
    """A bot stands in for a player who was awaited for this long, while somebody else pressed."""

    def __init__(self, stage: Stage, match: Match, guide: Guide | None = None) -> None:
        record, players = match.record, match.record.players
        super().__init__(State(stage, set_up.first_position(record), players, guided=bool(guide)))
        self.match = match
        self.company = self.state.company = Company(match, strength=_STAND_IN_STRENGTH)
        self.seats = list(self.company.players)
        self.ladder = help.Ladder(stage, match, gone_seconds=self.gone_seconds)
        for player in players:
            checks.whole(player.bot, "a bot's strength", 0, max(STRENGTHS))
        self._bots = {p.seat: Bot(STRENGTHS[p.bot], stage.random) for p in players if p.bot}
        # It has its own Random, so that it changes nothing for a seeded game's other bots.
        self._stand_in = Bot(STRENGTHS[_STAND_IN_STRENGTH], Random(0))
        self._entered = False
        self._announced: Position | None = None
        self.history: list[Played] = []
        for done in log.history(record, guide):
            if isinstance(done, Played):
                self._note(done)
        if not self.history:
            self.queue(animation.opening(self.position))
        elif isinstance((last := self.history[-1]).move, Flip):
            # The match broke off during a glimpse, which cannot be had again in any other way.
            _cause, flipped = last.changes[0]
            self.queue([animation.glimpse(flipped, last.move.cell)])

    def ask_for_a_move(self) -> None:
        """Is called when a move is due, and again if a seat changes hands before it is made."""

    def enter(self) -> None:
        if not self._entered:
            self._entered = True
            self.stage.emit(events.board_changed(Cause.SETUP, self.position, self.seats))
        super().enter()

    def made(self, played: Played) -> None:
        stand_in = self.company.is_away(self.seats[played.before.player])
        self.match.append(log.write(played.move) | ({"stand_in": True} if stand_in else {}))
        self._note(replace(played, stand_in=stand_in))

    def begin(self, shot: Shot) -> None:
        is_new = shot is not self.state.shot
        super().begin(shot)
        self.await_player()
        if is_new and shot.change:
            self.stage.emit(events.board_changed(*shot.change, self.seats))

    def ask(self) -> None:
        self.await_player()
        if self.position.phase is Phase.OVER:
            self.after(0, self._end)
        else:
            self.ask_for_a_move()

    def announce_turn(self) -> None:
        if self._announced is not self.position:
            self._announced = self.position
            self.stage.emit(events.move_due(self.position, self.seats))

    @property
    def awaited(self) -> list[int]:
        return [player.seat for player in self.state.awaited]

    @property
    def bot(self) -> Bot | None:
        """The bot that is asked, or the one that stands in for the person who is."""
        seat = self.state.asked.seat
        return self._stand_in if self.company.is_away(seat) else self._bots.get(seat)

    def await_player(self) -> None:
        """Turns to the person who is awaited, if any is, and restarts the idle timer."""
        state, awaited = self.state, self.awaited
        self.seat = state.reader if state.reader in awaited else next(iter(awaited), None)
        if state.position.phase is not Phase.STUDY:
            state.reader = self.seat or state.reader
        state.reader = state.reader or next(iter(self.company.people), None)
        studied = self.position.phase is not Phase.STUDY
        self.idle_seconds = Scene.idle_seconds if studied else STUDY_PATIENCE
        self.stage.stay_awake()

    def mark_ready(self, seat: int) -> None:
        self.state.ready.add(seat)
        self.await_player()
        if self.awaited:
            self.stage.play(characters.character(self.company.players[seat]).call)

    def call(self, seats: Iterable[int], line: Cue) -> None:
        """Says a line to these players, by name."""
        names = (characters.called(self.company.playing(seat)) for seat in seats)
        self.stage.play(sounds.TURN_CHIME, *names, line)

    def wait_with(self, *steps: help.Step) -> None:
        """Gives help step by step, and goes on with a stand-in for a player who has gone."""
        go_on = self.end_shot if self.animation else self.ask
        self.ladder.start(self, self.awaited, *steps, gone=lambda seat: go_on())

    def lamps(self) -> frozenset[int]:
        studying = self.state.position.phase is Phase.STUDY
        return frozenset(self.awaited if studying else {self.state.asked.seat})

    def _note(self, played: Played) -> None:
        self.history.append(played)
        self.position = played.after
        for bot in (*self._bots.values(), self._stand_in):
            bot.watch(played)

    def _end(self) -> None:
        kept, end = self.match.records, self.position
        if len(self._bots) < len(self.seats):
            kept = records.with_game(kept, self.match.record.mode, end)
        self.match.finish(kept)
        self.stage.emit(events.GardenOver(escaped=end.escaped, pages=len(end.saved)))
        self.stage.replace(Ending(self.state, self.match, self.history))
