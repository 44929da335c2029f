"""`kakerlak matches`: lists the stored matches."""

import argparse

from kakerlak import places
from kakerlak.storage.history import list_matches


def add_arguments(parser: argparse.ArgumentParser) -> None:
    places.add_data_option(parser)


def main(options: argparse.Namespace) -> int:
    directory = places.data_directory(options.data)
    matches = list_matches(directory)
    if not matches:
        print(f"{directory} holds no matches.")
    for match in matches:
        seats = " ".join(f"{p.get('seat')}{'(bot)' if p.get('bot') else ''}" for p in match.players)
        print(
            f"{match.id:>5}  {match.started[:16].replace('T', ' ')}  {match.game} {match.mode}, "
            f"seats {seats}, {match.entries} move{'s' * (match.entries != 1)}, {match.state}"
        )
    return 0
