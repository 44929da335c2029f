"""Writes and reads a party's log, in which each round has a beginning, its moves and an end.

{"game": KEY, "mode": KEY, "players": [{"seat", "bot", "character"}], "setup": {...}}
{"move": {...}}       an entry of that game's own log
{"gains": {"1": 3, "2": 1}, "winners": [1], "stand_ins": [2]}
"""

from dataclasses import dataclass

from kakerlak.games import GAMES
from kakerlak.games.party import rules
from kakerlak.kit import checks
from kakerlak.kit.records import HUGE
from kakerlak.ui.game import BadMatchError, Game, Json, MatchRecord


@dataclass
class Round:
    """One round as a match of its own game. It has `gains` once it is over."""

    game: Game
    record: MatchRecord
    gains: dict[int, int] | None = None
    winners: tuple[int, ...] = ()
    stand_ins: tuple[int, ...] = ()
    """The seats whose people were away at its end."""

    @property
    def seats(self) -> list[int]:
        return [player.seat for player in self.record.players]


def read_setup(setup: Json) -> tuple[list[Game], list[Round]]:
    """Returns the game planned for each round, and the rounds that a replay has replayed."""
    with checks.reading("The party's set-up"):
        keys = checks.items(setup["games"], "games", count=rules.ROUNDS)
        replayed = checks.items(setup["rounds"], "rounds")
        return [_game(key) for key in keys], [_round(entry) for entry in replayed]


def read_rounds(log: list[Json]) -> list[Round]:
    rounds: list[Round] = []
    for number, entry in enumerate(log, 1):
        with checks.reading(f"The party's log, entry {number}"):
            running = rounds[-1] if rounds and rounds[-1].gains is None else None
            if running is None and len(rounds) < rules.ROUNDS:
                rounds.append(_round(entry))
            elif running is None:
                raise BadMatchError("the party is over by then")
            elif "move" in entry:
                running.record.log.append(dict(entry["move"]))
            else:
                _read_end(running, entry)
    return rounds


def points_after(rounds: list[Round]) -> dict[int, int]:
    """Returns each seat's points once the finished ones among these rounds are counted."""
    points: dict[int, int] = {}
    for each in rounds:
        before, gains = rules.with_newcomers(points, each.seats), each.gains or {}
        points = {seat: before[seat] + gains.get(seat, 0) for seat in sorted(before)}
    return points


def beginning(game: Game, record: MatchRecord) -> Json:
    players = checks.stored_players(record.players)
    return {"game": game.key, "mode": record.mode, "players": players, "setup": record.setup}


def end(round: Round) -> Json:
    gains = {str(seat): gain for seat, gain in (round.gains or {}).items()}
    return {"gains": gains, "winners": list(round.winners), "stand_ins": list(round.stand_ins)}


def _game(key: object) -> Game:
    offered = [game.key for game in GAMES.values() if game.party_mode]
    return GAMES[checks.one_of(key, "a round's game", offered)]


def _round(entry: Json) -> Round:
    game = _game(entry["game"])
    mode = game.mode(entry["mode"])
    players = checks.read_players(checks.items(entry["players"], "players"))
    seats = {player.seat for player in players}
    if not mode.fewest <= len(seats) == len(players) <= mode.most:
        raise BadMatchError(f"{game.key} cannot be played by these players")
    setup = dict(entry["setup"])
    return Round(game, MatchRecord(mode=mode.key, players=players, setup=setup, log=[]))


def _read_end(round: Round, entry: Json) -> None:
    gains = entry["gains"]
    round.gains = {seat: checks.whole(gains[str(seat)], "a gain", 0, HUGE) for seat in round.seats}
    round.winners = checks.some_of(entry["winners"], "winners", round.seats)
    round.stand_ins = checks.some_of(entry.get("stand_ins", []), "stand_ins", round.seats)
