"""`kakerlak export`: writes a stored match as a script."""

import argparse
import sys

from kakerlak import places
from kakerlak.errors import FixableError
from kakerlak.games import GAMES
from kakerlak.replay import export_script
from kakerlak.storage.history import read_match
from kakerlak.ui.game import BadMatchError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    places.add_data_option(parser)
    parser.add_argument(
        "match", type=int, nargs="?", help="its number in `kakerlak matches`; default: the newest"
    )


def main(options: argparse.Namespace) -> int:
    match = read_match(places.data_directory(options.data), options.match)
    try:
        sys.stdout.write(export_script(match, GAMES))
    except BadMatchError as error:
        raise FixableError(str(error)) from error
    return 0
