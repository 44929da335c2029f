"""Turns a stored match into a script that `sim --script` plays back to the same verdicts."""

import json
import re
from collections.abc import Iterator, Mapping

from kakerlak.console.match.start import check_players, find_game
from kakerlak.console.match.stored import parse_match
from kakerlak.storage.rows import StoredMatch
from kakerlak.ui.game import BadMatchError, Game, MatchRecord, ReplayStep, Tap, Until, Wait
from kakerlak.ui.table import Table

_SIMULATED_TABLE = Table()
"""The script runs with no configuration file, whatever table the match was played at."""


def export_script(match: StoredMatch, games: Mapping[str, Game]) -> str:
    """Returns the script. Raises BadMatchError if none of `games` can have played the match."""
    try:
        return "".join(f"{line}\n" for line in _lines(match, find_game(games, match.game)))
    except BadMatchError as error:
        raise BadMatchError(f"match {match.id} cannot be replayed: {error}") from error
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
        # A game need not have foreseen every shape that damage can give its set-up and log.
        raise BadMatchError(f"match {match.id} cannot be replayed: it is garbled") from error


def _lines(match: StoredMatch, game: Game) -> Iterator[str]:
    record = parse_match(match)
    check_players(game, record.mode, record.players, _SIMULATED_TABLE)
    yield from _heading(match, record)
    for key, value in game.replay_setup(record).items():
        if not re.fullmatch(r"[a-z0-9_-]+", key):
            raise BadMatchError(f"its set-up has the key {key[:40]!r}")
        yield f"set {key} {json.dumps(value, separators=(',', ':'))}"
    seats = " ".join(str(player.seat) for player in record.players)
    yield f"start {game.key} {record.mode} {seats}"
    yield from map(_command, game.replay(record, _SIMULATED_TABLE))


def _heading(match: StoredMatch, record: MatchRecord) -> Iterator[str]:
    state = "finished" if match.state == "finished" else "not finished"
    # As JSON, no stored text can break out of its comment.
    yield f"# kakerlak match {match.id}, started {json.dumps(match.started[:40])}, {state}"
    for player in record.players:
        who = f"a bot of strength {player.bot}" if player.bot else "a person"
        yield f"# Seat {player.seat} was {who}."
    yield "# Play it back with: sim --script FILE"


def _command(step: ReplayStep) -> str:
    match step:
        case Tap(seat, button):
            return f"tap {seat} {button}"
        case Wait(milliseconds):
            return f"wait {milliseconds}"
        case Until(event):
            return f"until {event}"
