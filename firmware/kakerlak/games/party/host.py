"""Runs a party: it picks each round's game and players, and keeps the points."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from kakerlak.games.party import log, rules
from kakerlak.games.party.log import Round
from kakerlak.games.party.round_match import RoundMatch, round_stage
from kakerlak.kit.rounds.events import Score
from kakerlak.kit.stand_ins import Company
from kakerlak.ui.buttons import Press
from kakerlak.ui.ending import Result
from kakerlak.ui.events import Event
from kakerlak.ui.game import BadMatchError, Game, Match, Player
from kakerlak.ui.scene import Scene, Stage


@dataclass(frozen=True)
class RoundBegan(Event):
    """A round of a party begins, or goes on after a restart. `number` counts from 1."""

    kind = "round"
    number: int
    game: str


def fits(game: Game, players: tuple[Player, ...]) -> bool:
    """Returns whether a game offers a round that these players can play."""
    if game.party_mode is None:
        return False
    mode = game.mode(game.party_mode)
    has_bots = any(player.bot for player in players)
    return mode.fewest <= len(players) <= mode.most and (mode.bots or not has_bots)


def with_opponent(players: tuple[Player, ...]) -> tuple[Player, ...]:
    """Returns the players, and an easy bot if there is only one of them."""
    first, *others = players
    return players if others else (first, Player(2 if first.seat == 1 else 1, bot=1))


class Host:
    """A party as far as its log goes. Raises BadMatchError if no party can have written that."""

    def __init__(self, stage: Stage, match: Match) -> None:
        self.match = match
        self._planned, self.replayed_rounds = log.read_setup(match.record.setup)
        self.rounds = log.read_rounds(match.record.log)
        self._stage = stage
        self._emitted_points = dict.fromkeys(sorted(player.seat for player in self.players), 0)
        used = {seat for round in (*self.rounds, *self.replayed_rounds) for seat in round.seats}
        if lacking := used - set(stage.table.seats):
            raise BadMatchError(f"the party needs seat {min(lacking)}")
        for round in self.replayed_rounds:
            # Its game checks a round as it makes the scene.
            self.play(round, go_on=match.leave)

    @property
    def running(self) -> Round | None:
        return self.rounds[-1] if self.rounds and self.rounds[-1].gains is None else None

    @property
    def is_over(self) -> bool:
        return len(self.rounds) == rules.ROUNDS and not self.running

    @property
    def players(self) -> tuple[Player, ...]:
        """Who plays the next round: all who have joined, and any bot that kept one company."""
        if self._next_replayed:
            return self._next_replayed.record.players
        if self.is_over:
            return self.rounds[-1].record.players
        before = self.rounds[-1].record.players if self.rounds else ()
        by_seat = {player.seat: player for player in (*before, *self.match.record.players)}
        return with_opponent(tuple(by_seat[seat] for seat in sorted(by_seat)))

    def playing(self, player: Player) -> Player:
        """Returns the player, or the robot that stands in while they are away."""
        return Player(player.seat, bot=1) if player.seat in self.match.away else player

    def is_credited(self, seat: int) -> bool:
        """Returns whether a seat's result is its player's, and not mostly a stand-in's."""
        stood_in = (seat in round.stand_ins for round in self.rounds if seat in round.seats)
        return Company(self.match).credited(seat, stood_in)

    @property
    def points(self) -> dict[int, int]:
        seats = sorted(player.seat for player in self.players)
        return rules.with_newcomers(log.points_after(self.rounds), seats)

    @property
    def next_game(self) -> Game:
        """The planned game, unless newcomers or stand-ins rule it out and another will do."""
        if self._next_replayed:
            return self._next_replayed.game
        planned, players = self._planned[len(self.rounds)], self.players
        games = (game for game in (planned, *self._planned[::-1]) if fits(game, players))
        return next((g for g in games if g.takes_stand_ins or not self.match.away), planned)

    @property
    def _next_replayed(self) -> Round | None:
        return next(iter(self.replayed_rounds[len(self.rounds) :]), None)

    @property
    def free_seat(self) -> int | None:
        """A seat at which a newcomer could join, if there is one. An empty one comes first."""
        taken = {player.seat: player for player in self.players}
        free = [seat for seat in self._stage.table.seats if seat not in taken or taken[seat].bot]
        return min(filter(self._has_room_at, free), key=taken.__contains__, default=None)

    def _has_room_at(self, seat: int) -> bool:
        players = (*(each for each in self.players if each.seat != seat), Player(seat))
        is_open = len(self.rounds) < rules.ROUNDS and not self.replayed_rounds
        return is_open and any(fits(game, players) for game in self._planned)

    def welcome(self, press: Press) -> bool:
        """Takes a newcomer in for the next round. Returns whether the press was a newcomer's."""
        return self._has_room_at(press.seat) and self.match.join(press)

    def tell_points(self) -> None:
        if (points := self.points) != self._emitted_points:
            self._emitted_points = points
            self._stage.emit(Score({str(seat): count for seat, count in points.items()}))

    def deal(self) -> Round:
        """Sets up the next round, which another player starts each time."""
        if self._next_replayed:
            return self._next_replayed
        game, players = self.next_game, self.players
        seats = [player.seat for player in players]
        first = (seats.index(self.match.record.players[0].seat) + len(self.rounds)) % len(seats)
        kept = self.match.other_game(game)
        return Round(game, kept.set_up_round(players[first:] + players[:first]))

    def lesson(self, round: Round) -> Scene | None:
        """Returns the round's lesson, if somebody at the table has never met its game."""

        def present() -> dict[int, Player]:
            people = (each for each in round.record.players if not each.bot)
            return {each.seat: each for each in people if each.seat not in self.match.away}

        kept = self.match.other_game(round.game)
        if self.replayed_rounds or not any(map(kept.is_new_to, present().values())):
            return None
        stage = round_stage(self._stage, present)
        return round.game.lesson(stage, tuple(present()), round.record.mode)

    def begin(self, round: Round) -> None:
        if not self.replayed_rounds:
            self.match.other_game(round.game).note_met(round.record.players)
        self.rounds.append(round)
        self.match.append(log.beginning(round.game, round.record))

    def play(self, round: Round, go_on: Callable[[], None]) -> Scene:
        """Returns the scene of a round that has begun. `go_on` follows its celebration."""
        on_result = partial(self._end, round)
        match = RoundMatch(
            self.match, round, on_result=on_result, go_on=go_on, welcome=self.welcome
        )
        players = {player.seat: player for player in round.record.players}
        return round.game.play(round_stage(self._stage, lambda: players), match)

    def _end(self, round: Round, result: Result) -> None:
        points = rules.last_round_points if len(self.rounds) == rules.ROUNDS else rules.round_points
        scores = {seat: result.scores.get(seat, 0) for seat in round.seats}
        round.winners = tuple(seat for seat in round.seats if seat in result.winners)
        round.gains = points(scores, round.winners)
        round.stand_ins = tuple(seat for seat in round.seats if seat in self.match.away)
        self.match.append(log.end(round))
