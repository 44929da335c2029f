"""`kakerlak matches`: lists the stored matches."""

import argparse
import sys

from kakerlak import places
from kakerlak.commands.output import one_line, say
from kakerlak.storage.history import MatchSummary, list_matches
from kakerlak.storage.rows import Json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    places.add_data_option(parser)
    parser.add_argument(
        "--characters", action="store_true", help="name the characters (default: on a terminal)"
    )


def main(options: argparse.Namespace) -> int:
    directory = places.data_directory(options.data)
    garbled: list[int] = []
    matches = list_matches(directory, garbled.append)
    if not matches and not garbled:
        print(f"{directory} holds no matches.")
    # Programs that read the list through a pipe expect bare seat numbers.
    named = options.characters or sys.stdout.isatty()
    for match in matches:
        print(one_line(_describe(match, named=named)))
    for id in garbled:
        say("kakerlak", f"match {id} is damaged, and is left out")
    return 0


def _describe(match: MatchSummary, *, named: bool) -> str:
    seats = " ".join(_player(player, named=named) for player in match.players)
    return (
        f"{match.id:>5}  {match.started[:16].replace('T', ' ')}  {match.game} {match.mode}, "
        f"seats {seats}, {match.entries} move{'s' * (match.entries != 1)}, {match.state}"
    )


def _player(player: Json, *, named: bool) -> str:
    who = "bot" if player.get("bot") else named and player.get("character")
    return f"{player.get('seat')}({who})" if who else str(player.get("seat"))
