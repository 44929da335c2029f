"""Runs what all modes share: who plays, the log, the events, help and the end."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from kakerlak.games.garden import events, log, records, sounds
from kakerlak.games.garden.animation import AnimationStep, glimpse
from kakerlak.games.garden.bots import STRENGTHS, Bot
from kakerlak.games.garden.log import Played
from kakerlak.games.garden.rules import Cause, Change, Flip, Phase, Position
from kakerlak.games.garden.scenes.board import BoardScene
from kakerlak.games.garden.scenes.ending import Ending
from kakerlak.games.garden.views.moment import Moment
from kakerlak.kit import checks, help
from kakerlak.kit.stand_ins import Company
from kakerlak.ui import characters
from kakerlak.ui.cues import Cue
from kakerlak.ui.game import Match
from kakerlak.ui.scene import Scene, Stage

GONE_SECONDS = 40
"""A bot stands in for a player who was awaited for this long, while somebody else pressed."""

STUDY_PATIENCE = 600.0
"""Seconds with no press before the study pauses itself."""

_STAND_IN_STRENGTH = 2


class MatchScene(BoardScene):
    """Plays a logged match. Each mode's scene adds its own controls."""

    name = "garden"

    def __init__(self, stage: Stage, match: Match) -> None:
        players = match.record.players
        super().__init__(stage, log.first_position(match.record), players)
        self.match = match
        self.company = Company(match, strength=_STAND_IN_STRENGTH)
        self.seats = list(self.company.players)
        self.ladder = help.Ladder(stage, match, gone_seconds=GONE_SECONDS)
        self.history: list[Played] = []
        self.ready: set[int] = set()
        """The seats that have pressed the cockroach to end the study."""
        for player in players:
            checks.whole(player.bot, "a bot's strength", 0, max(STRENGTHS))
        self._bots = {p.seat: Bot(STRENGTHS[p.bot], stage.random) for p in players if p.bot}
        # It has its own Random, so that it changes nothing for a seeded game's other bots.
        self._stand_in = Bot(STRENGTHS[_STAND_IN_STRENGTH], Random(0))
        self._entered = False
        self._announced: Position | None = None

    def catch_up(self, history: Iterable[Played]) -> list[AnimationStep]:
        """Applies the log. If it ends in a flip, returns that glimpse to be shown again."""
        again: list[AnimationStep] = []
        for played in history:
            self._watch(played)
            self.position, again = played.outcome.position, []
            if isinstance(played.move, Flip):
                again = [glimpse(played.outcome.changes[0].position, played.move.cell)]
        return again

    def enter(self) -> None:
        if not self._entered:
            self._entered = True
            self.stage.emit(events.board_changed(Change(Cause.SETUP, self.position), self.seats))
        self.face()
        super().enter()

    def played(self, played: Played) -> None:
        played = replace(played, stand_in=self.company.is_away(self.seats[played.before.player]))
        self.match.append(log.write_played(played))
        self._watch(played)

    def began(self, step: AnimationStep) -> None:
        self.face()
        if step.change:
            self.stage.emit(events.board_changed(step.change, self.seats))

    def ask(self) -> None:
        self.face()
        if self.position.phase is Phase.OVER:
            self.after(0, self._end)
        else:
            super().ask()
            self.ask_for_a_move()

    def ask_for_a_move(self) -> None:
        """Is called when a move is due, and again if a seat changes hands before it is made."""

    def announce_turn(self) -> None:
        if self._announced is not self.position:
            self._announced = self.position
            self.stage.emit(events.move_due(self.position, self.seats))

    @property
    def asked_seat(self) -> int:
        return self.seats[self.shown.player]

    @property
    def studying(self) -> list[int]:
        """The people who are not yet `ready`."""
        return [seat for seat in self.company.people if seat not in self.ready]

    def bot(self, seat: int) -> Bot | None:
        """Returns the bot at this seat, or the one that stands in for a person who has left."""
        return self._stand_in if self.company.is_away(seat) else self._bots.get(seat)

    def face(self) -> None:
        """Sets `seat` and `reader` to the person who is asked, and restarts the idle timer."""
        self.reader = self.reader or next(iter(self.company.people), None)
        if self.shown.phase is Phase.STUDY:
            self.seat = self.reader if self.reader in self.studying else None
            self.seat = self.seat or next(iter(self.studying), None)
        elif self.bot(self.asked_seat):
            self.seat = None
        else:
            self.seat = self.reader = self.asked_seat
        studied = self.position.phase is not Phase.STUDY
        self.idle_seconds = Scene.idle_seconds if studied else STUDY_PATIENCE
        self.stage.stay_awake()

    def mark_ready(self, seat: int) -> None:
        self.ready.add(seat)
        self.face()
        if self.studying:
            self.stage.play(characters.character(self.company.players[seat]).call)

    def call(self, seats: Iterable[int], line: Cue) -> None:
        """Says a line to these players, by name."""
        names = (characters.called(self.company.playing(seat)) for seat in seats)
        self.stage.play(sounds.YOUR_TURN, *names, line)

    def wait_for(self, seats: Iterable[int], *steps: help.Step) -> None:
        """Gives help step by step, and goes on with a stand-in for a player who has gone."""
        self.ladder.start(self, seats, *steps, gone=lambda seat: self._go_on_without_them())

    def lamps(self) -> frozenset[int]:
        return frozenset(self.studying if self.shown.phase is Phase.STUDY else {self.asked_seat})

    def moment(self) -> Moment:
        moment = super().moment()
        moment.away = [n for n, seat in enumerate(self.seats) if self.company.is_away(seat)]
        moment.asked = self.seats.index(self.asked_seat)
        if self.position.phase is Phase.STUDY:
            moment.unready = [self.seats.index(seat) for seat in self.studying]
            moment.some_are_ready = bool(self.ready)
        return moment

    def _go_on_without_them(self) -> None:
        if self.animation:
            self.end_step()
        else:
            self.ask()

    def _watch(self, played: Played) -> None:
        self.history.append(played)
        for bot in (*self._bots.values(), self._stand_in):
            bot.watch(played.before, played.move, played.outcome)

    def _end(self) -> None:
        kept, end = self.match.records, self.position
        if len(self._bots) < len(self.seats):
            kept = records.with_game(kept, self.match.record.mode, end)
        self.match.finish(kept)
        self.stage.emit(events.GardenOver(escaped=end.escaped, pages=len(end.saved)))
        self.stage.replace(Ending(self.stage, self.match, self.history, self.reader))
