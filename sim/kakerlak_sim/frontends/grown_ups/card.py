"""Prepares a copy of a card as `kakerlak card` would. The page carries the changes to the card.

A browser's drive can only be read asynchronously, and so Python works on a copy in memory.
"""

import json
from pathlib import Path, PurePosixPath

from kakerlak.bootfs import card, changes, choices, files, first_boot, voice_files
from kakerlak.checks.card import faults_of
from kakerlak.config.console import read_config
from kakerlak.errors import FixableError

_NEVER_OPENED = (".bin", ".dat", ".dtb", ".dtbo", ".elf", ".img")


def bytes_to_copy(name: str) -> int:
    """Returns how much of a file the copy needs. Of the Pi's own firmware, the names are enough."""
    path = PurePosixPath(name.lower())
    if path.name == first_boot.PACKAGE or path.is_relative_to(voice_files.FOLDER):
        return first_boot.PACKAGE_LIMIT
    return 0 if path.suffix in _NEVER_OPENED else files.SIZE_LIMIT + 1


def may_be_card(copy: str) -> bool:
    """Goes by the names at the top alone, so that nothing is read from a wrong folder."""
    return files.is_card(Path(copy))


def prepare(copy: str, package: str, recordings: str, build: str, bus: str, language: str) -> str:
    """Changes the copy. Returns `Prepared` of web/types/grown-ups.d.ts, as JSON."""
    boot = Path(copy)
    asked = {**choices.BUILDS[build], "console.language": language}
    if bus:
        asked["display.bus"] = bus
    clips = {
        voice_files.name_on_card(path.parent.name, path.name): path.read_bytes()
        for path in sorted(Path(recordings).glob("*/*"))
    }
    if clips:
        asked |= voice_files.CHOICE
    try:
        if not changes.cmdline_file(boot).exists():
            return json.dumps({"trouble": "notACard"})
        planned = card.plan(boot, first_boot.read_package(Path(package)), asked, {}, clips)
    except FixableError as error:
        return json.dumps({"trouble": "cardRefused", "details": str(error)})
    for change in planned:
        files.write(change.path, change.data)
    return json.dumps({"names": [change.path.relative_to(boot).as_posix() for change in planned]})


def check(copy: str, language: str) -> str:
    """Checks a fresh copy as the doctor does. Returns `Checked` of the same file, as JSON."""
    boot = Path(copy)
    if faults := faults_of(boot):
        return json.dumps({"trouble": "cardFaulty", "details": "\n".join(faults)})
    config = read_config(files.config_file(boot))
    voices = voice_files.as_seen_here(config.voices, boot)
    has_voice = voice_files.what_is_unsaid(language, voices) is None
    return json.dumps({"hasWifi": first_boot.has_wifi(boot), "hasVoice": has_voice})
