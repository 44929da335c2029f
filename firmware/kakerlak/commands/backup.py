"""`kakerlak backup`: copies the save to one file."""

import argparse
from pathlib import Path

from kakerlak import places
from kakerlak.storage.backups import back_up

USUAL_NAME = "kakerlak-backup.db"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    places.add_data_option(parser)
    parser.add_argument(
        "file",
        type=Path,
        nargs="?",
        default=Path(USUAL_NAME),
        metavar="FILE",
        help=f"a file or an existing folder (default: {USUAL_NAME})",
    )


def main(options: argparse.Namespace) -> int:
    written, older = back_up(places.data_directory(options.data), options.file)
    print(f"The save is backed up in {written}.")
    if older:
        print(f"The backup that was there has things that this one lacks. It is kept as {older}.")
    return 0
