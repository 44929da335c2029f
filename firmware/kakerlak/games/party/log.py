"""Writes and reads a party's log, in which each round has a beginning, its moves and an end.

{"game": KEY, "mode": KEY, "players": [{"seat", "bot", "character"}], "setup": {...}}
{"move": {...}}       an entry of that game's own log
{"gains": {"1": 3, "2": 1}, "winners": [1]}
"""

from dataclasses import dataclass

from kakerlak.games import GAMES
from kakerlak.games.party import rules
from kakerlak.kit import checks
from kakerlak.kit.records import HUGE
from kakerlak.ui.buttons import MAX_SEATS
from kakerlak.ui.characters import character_of
from kakerlak.ui.game import BOT_STRENGTHS, BadMatchError, Game, Json, MatchRecord, Player


@dataclass
class Round:
    """One round as a match of its own game. It has `gains` once it is over."""

    game: Game
    record: MatchRecord
    gains: dict[int, int] | None = None
    winners: tuple[int, ...] = ()

    @property
    def seats(self) -> list[int]:
        return [player.seat for player in self.record.players]


def read_setup(setup: Json) -> tuple[list[Game], list[Round]]:
    """Returns the game planned for each round, and the rounds that a replay has fixed."""
    with checks.reading("The party's set-up"):
        keys = checks.items(setup["games"], "games", count=rules.ROUNDS)
        fixed = checks.items(setup["rounds"], "rounds")
        return [_game(key) for key in keys], [_round(entry) for entry in fixed]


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
    players = [{"seat": p.seat, "bot": p.bot, "character": character_of(p)} for p in record.players]
    return {"game": game.key, "mode": record.mode, "players": players, "setup": record.setup}


def end(gains: dict[int, int], winners: tuple[int, ...]) -> Json:
    return {"gains": {str(seat): gain for seat, gain in gains.items()}, "winners": list(winners)}


def _game(key: object) -> Game:
    offered = [game.key for game in GAMES.values() if game.party_mode]
    return GAMES[checks.one_of(key, "a round's game", offered)]


def _round(entry: Json) -> Round:
    game = _game(entry["game"])
    mode = game.mode(entry["mode"])
    players = tuple(map(_player, checks.items(entry["players"], "players")))
    seats = {player.seat for player in players}
    if not mode.fewest <= len(seats) == len(players) <= mode.most:
        raise BadMatchError(f"{game.key} cannot be played by these players")
    setup = dict(entry["setup"])
    return Round(game, MatchRecord(mode=mode.key, players=players, setup=setup, log=[]))


def _player(stored: Json) -> Player:
    seat = checks.whole(stored["seat"], "a seat", 1, MAX_SEATS)
    bot = checks.whole(stored["bot"], "a bot", 0, BOT_STRENGTHS[-1])
    return Player(seat, bot, character=str(stored["character"]))


def _read_end(round: Round, entry: Json) -> None:
    gains, winners = entry["gains"], checks.items(entry["winners"], "winners")
    round.gains = {seat: checks.whole(gains[str(seat)], "a gain", 0, HUGE) for seat in round.seats}
    round.winners = tuple(checks.one_of(seat, "a winner", round.seats) for seat in winners)
