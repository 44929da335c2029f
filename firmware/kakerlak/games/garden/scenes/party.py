"""The players of a match, and all that a match does whatever its mode."""

from collections.abc import Sequence
from random import Random

from kakerlak.games.garden import records
from kakerlak.games.garden.bots import STRENGTHS, Bot
from kakerlak.games.garden.events import GardenOver, board_changed, move_due
from kakerlak.games.garden.log import Played, write_move
from kakerlak.games.garden.rules import Cause, Change, Phase, Position
from kakerlak.games.garden.scenes.ending import Ending
from kakerlak.games.garden.views.oled.board import Appearance
from kakerlak.ui.game import BadMatchError, Match, Player
from kakerlak.ui.scene import Scene, Stage

PATIENCE = 600.0
"""Seconds with no press before the game pauses, while it waits for no one player."""

_STAND_IN_STRENGTH = 2


class Party:
    """Knows who plays each seat, saves and announces their moves, and ends the match."""

    def __init__(self, stage: Stage, match: Match) -> None:
        self._stage = stage
        self.match = match
        self.players = match.record.players
        self.seats = [player.seat for player in self.players]
        if any(player.bot and player.bot not in STRENGTHS for player in self.players):
            raise BadMatchError(f"a bot's strength is {min(STRENGTHS)} to {max(STRENGTHS)}")
        self._bots = {p.seat: Bot(STRENGTHS[p.bot], stage.random) for p in self.players if p.bot}
        # With luck of its own, so that a seeded game's bots play the same with or without it.
        self._stand_in = Bot(STRENGTHS[_STAND_IN_STRENGTH], Random(0))
        self._history: list[Played] = []
        self._announced = False
        self._asked: Position | None = None
        self._pressed_at = stage.now

    @property
    def people(self) -> list[int]:
        """The seats at which a person is playing just now."""
        return [seat for seat in self.seats if self.bot(seat) is None]

    @property
    def history(self) -> Sequence[Played]:
        return self._history

    def player(self, seat: int) -> Player:
        return self.players[self.seats.index(seat)]

    def bot(self, seat: int) -> Bot | None:
        """The bot at this seat, or the one that stands in for a person who has left."""
        return self._bots.get(seat, self._stand_in if seat in self.match.away else None)

    def watch(self, played: Played) -> None:
        self._history.append(played)
        for bot in (*self._bots.values(), self._stand_in):
            bot.watch(*played)

    def save(self, played: Played) -> None:
        self.match.append(write_move(played.move))
        self.watch(played)

    def arrive(self, position: Position) -> None:
        """Announces the whole garden, the first time that its scene is on top."""
        self.note_press()
        if not self._announced:
            self._announced = True
            self.announce(Change(Cause.SETUP, position))

    def announce(self, change: Change) -> None:
        self._stage.emit(board_changed(change, self.seats))

    def announce_turn(self, position: Position) -> None:
        if self._asked is not position:
            self._asked = position
            self._stage.emit(move_due(position, self.seats))

    def note_press(self) -> None:
        self._pressed_at = self._stage.now

    def idle_seconds(self) -> float:
        """The scene's `idle_seconds` for a player who is asked now, however long they watched."""
        return self._stage.now - self._pressed_at + Scene.idle_seconds

    def lamps(self, position: Position) -> frozenset[int]:
        if position.phase is Phase.STUDY:
            return frozenset(self.people)
        return frozenset({self.seats[position.player]})

    def end(self, position: Position, appearance: Appearance, reader: int | None) -> None:
        kept = self.match.records
        if len(self._bots) < len(self.players):
            kept = records.with_game(kept, self.match.record.mode, position)
        self.match.finish(kept)
        self._stage.emit(GardenOver(escaped=position.escaped, pages=len(position.saved)))
        self._stage.replace(Ending(self._stage, self.match, self._history, appearance, reader))
