"""`kakerlak restore`: makes a backup the save again."""

import argparse
from pathlib import Path

from kakerlak import places
from kakerlak.storage.backups import restore


def add_arguments(parser: argparse.ArgumentParser) -> None:
    places.add_data_option(parser)
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a backup, or a folder that holds kakerlak.db"
    )


def main(options: argparse.Namespace) -> int:
    kept = restore(places.data_directory(options.data), options.file)
    print(f"Restored from {options.file}.")
    if kept:
        print(f"The save that it replaced is kept as {kept}.")
    return 0
