"""`kakerlak card`: prepares a freshly flashed card, so that its first boot installs the game."""

import argparse
import shutil
import tempfile
from pathlib import Path

from kakerlak.bootfs import card, changes, choices, drives, files, first_boot, voice_files
from kakerlak.bootfs.changes import Change
from kakerlak.checks.card import faults_of
from kakerlak.commands import card_voice
from kakerlak.commands.progress import progress
from kakerlak.debian import builder
from kakerlak.errors import FixableError
from kakerlak.ui.translation import LANGUAGES, system_language


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "boot", type=Path, nargs="?", metavar="DIR", help="the card's drive; default: it is found"
    )
    parser.add_argument(
        "--build", type=str.lower, choices=choices.BUILDS, help="what the Pi is built into"
    )
    parser.add_argument(
        "--language", type=str.lower, choices=LANGUAGES, help="default: this computer's"
    )
    parser.add_argument(
        "--voices", type=Path, metavar="DIR", help="recordings or a pack to put on the card"
    )
    parser.add_argument(
        "--package", type=Path, metavar="FILE", help="default: one here or in dist, or it is built"
    )
    choices.add_options(parser)


def main(options: argparse.Namespace) -> int:
    boot = options.boot or drives.find_card()
    changes.check_is_card(boot)
    asked = {**choices.BUILDS.get(options.build, {}), **choices.from_options(options)}
    if options.language:
        asked["console.language"] = options.language
    usual = {} if (language := system_language()) == "en" else {"console.language": language}
    clips = card_voice.convert(options.voices, boot) if options.voices else {}
    if options.voices:
        asked |= voice_files.CHOICE
    package = _package(options.package)
    planned = card.plan(boot, package, asked, usual, clips)
    if sum(len(change.data) for change in planned) > shutil.disk_usage(boot).free:
        raise FixableError(f"{boot} is too full", "delete something from it, or flash it again")
    _apply(planned, boot / voice_files.FOLDER, dry_run=options.dry_run)
    if options.dry_run:
        return 0
    if faults := faults_of(boot):
        print("The card is written, but the console would not start from it.", *faults, sep="\n")
        return 1

    def choose_voices() -> None:
        changes.apply(card.plan(boot, package, voice_files.CHOICE, {}, {}), dry_run=False)

    card_voice.complete(boot, choose_voices)
    print(card.what_next(boot))
    return 0


def _apply(planned: list[Change], voices: Path, *, dry_run: bool) -> None:
    """Tells of the clips in one line, as there may be hundreds."""
    if clips := [change for change in planned if change.path.is_relative_to(voices)]:
        for change in () if dry_run else progress("Copying")(clips):
            files.write(change.path, change.data)
        print("would" if dry_run else "*", f"write {len(clips)} files in {voices}")
    changes.apply((it for it in planned if not it.path.is_relative_to(voices)), dry_run=dry_run)


def _package(named: Path | None) -> bytes:
    found = [path for place in (".", "dist") for path in Path(place).glob("kakerlak_*_all.deb")]
    if named is None and len(found) > 1:
        raise FixableError(f"there are {len(found)} packages here", "name one with --package")
    if named or found:
        return first_boot.read_package(named or found[0])
    print("Building the package.", flush=True)
    with tempfile.TemporaryDirectory() as wheels:
        return builder.package(Path(wheels))
