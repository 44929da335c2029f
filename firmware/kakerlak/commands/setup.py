"""`kakerlak setup`: makes this Pi's config.txt and cmdline.txt fit its kakerlak.toml.

The package runs it when it is installed, upgraded or removed.
"""

import argparse
from contextlib import suppress
from pathlib import Path

from kakerlak import places
from kakerlak.bootfs import changes, choices

# Debian's way to ask for a reboot.
_REBOOT_FLAG = Path("/run/reboot-required")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    choices.add_options(parser)
    parser.add_argument("--undo", action="store_true", help="take the console's lines out again")
    parser.add_argument(
        "--boot",
        type=Path,
        default=places.CONFIG_FILE.parent,
        metavar="DIR",
        help="the boot partition; default: %(default)s",
    )


def main(options: argparse.Namespace) -> int:
    if options.undo:
        planned = changes.plan_undo(options.boot)
    else:
        planned = changes.plan(options.boot, choices.from_options(options))
    changes.apply(planned, dry_run=options.dry_run)
    if not options.dry_run and any(change.path.suffix.lower() == ".txt" for change in planned):
        print("That takes effect at the next boot: sudo reboot")
        if options.boot == places.CONFIG_FILE.parent:
            with suppress(OSError), _REBOOT_FLAG.with_suffix(".pkgs").open("a") as packages:
                packages.write("kakerlak\n")
                _REBOOT_FLAG.touch()
    return 0
