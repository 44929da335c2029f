"""Checks that the console has a voice in its language, and that a family's recordings play."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from kakerlak.bootfs.voice_files import FOLDER, what_is_unsaid
from kakerlak.checks.findings import Finding, fault, ok, warning
from kakerlak.config import Config
from kakerlak.storage import history
from kakerlak.ui.translation import LANGUAGES
from kakerlak.voice.cues import all_cues

_LANGUAGE = "console.language"
# The unit hides these from the console.
_HIDDEN = (Path("/home"), Path("/root"), Path("/tmp"), Path("/var/tmp"))


def language_of(config: Config, data: Path) -> str:
    """Returns the language that the menu chose, if there is a save, or else the file's."""
    if _LANGUAGE not in config.locked:
        # The check of the storage names a save that cannot be read.
        with suppress(history.HistoryError):
            chosen = str(history.read_snapshot(data).settings.get(_LANGUAGE))
            if chosen in LANGUAGES:
                return chosen
    return config.language


def reach(folder: Path | None) -> Iterator[Finding]:
    """Checks that the installed service can see the folder."""
    if folder and any(Path(os.path.realpath(folder)).is_relative_to(top) for top in _HIDDEN):
        fix = f"Move it to /boot/firmware/{FOLDER}, and change speaker.voices."
        yield warning(f"The service cannot see {folder}.", fix)


def voice(language: str, folder: Path | None) -> Iterator[Finding]:
    if folder:
        yield from _recordings(folder)
    if unsaid := what_is_unsaid(language, folder):
        yield warning(unsaid.cause, unsaid.fix)


def _recordings(folder: Path) -> Iterator[Finding]:
    # The doctor must run even where these libraries are missing.
    try:
        from kakerlak.commands.progress import progress
        from kakerlak.voice import library
    except (ImportError, OSError) as error:
        yield fault(f"{folder} cannot be checked: {error}.", "Install kakerlak again.")
        return
    found = library.survey(folder, all_cues(), progress("Reading"))
    yield from (warning(problem, "") for problem in found.problems)
    for path in found.phone_files():
        fix = "Convert it:\n  kakerlak card --voices DIR"
        yield warning(f"A Pi cannot read {path} as it is.", fix)
    if not found.problems:
        yield ok(f"Clips in {folder}: {found.counts}.")
