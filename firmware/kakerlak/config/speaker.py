"""The [speaker] section."""

from pathlib import Path
from typing import NamedTuple

from kakerlak.config.values import Given, Keys

KEYS = {"speaker": ("voices", "max_volume")}

_LONGEST_PATH = 500


class SpeakerSetup(NamedTuple):
    """What the owner has set for a speaker, whether or not one is plugged in."""

    voices: Path | None = None
    """A folder of LANGUAGE/NAME.wav clips that win over the shipped ones. It may be missing."""
    max_volume: int = 100
    """The level of the menu's loudest setting, in per cent of full scale."""


def read_speaker(keys: Keys, folder: Path) -> SpeakerSetup:
    """Reads the section. A relative path starts from `folder`, where the file is."""
    usual = SpeakerSetup()
    voices, volume = keys.get("speaker.voices"), keys.get("speaker.max_volume")
    return SpeakerSetup(
        voices=_folder(voices, folder) if voices else usual.voices,
        max_volume=volume.integer(1, 100) if volume else usual.max_volume,
    )


def _folder(given: Given, start: Path) -> Path | None:
    name = given.value
    if name is False:
        return None
    if not isinstance(name, str) or not 0 < len(name) <= _LONGEST_PATH:
        raise given.refuse('a folder\'s name in "quotes", or false')
    # Between double quotes, TOML reads the \t of "D:\tom" as a tab.
    if any(character < " " for character in name):
        raise given.refuse("/ in place of \\ between folders")
    try:
        return start / Path(name).expanduser()
    except RuntimeError:
        raise given.refuse("the folder's full name in place of ~") from None
