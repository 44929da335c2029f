"""A pack: a folder of rendered clips, with an index of what each one says and how long it is."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from kakerlak.ui.cues import Cue, Talk
from kakerlak.ui.package_files import game_voices
from kakerlak.ui.translation import catalogue
from kakerlak.voice import VoiceError

SHIPPED = Path(__file__).parent
"""Holds the console's own clips, in a folder for each language that comes with a voice."""
INDEX = "pack.json"


@dataclass(frozen=True)
class Line:
    """One variant of a cue's words, in one language."""

    name: str
    text: str
    is_word: bool


def shipped_folders() -> list[Path]:
    """Returns each folder of packs: the games', and last the console's, whose clips then win."""
    return [*game_voices.values(), SHIPPED]


def clip_name(cue: Cue, variant: int) -> str:
    """Returns the name of a cue's clip. Variants count from 0."""
    return f"{cue.name}-{variant + 1}" if variant else cue.name


def lines(cues: Iterable[Cue], language: str) -> dict[str, Line]:
    """Returns all that can be said, by name, with the answers' words first."""
    cues = list(cues)  # Listing the cues may add the games' catalogues.
    translate = catalogue(language).gettext
    found = [
        Line(clip_name(cue, variant), " ".join(translate(text).split()), cue.talk is Talk.WORD)
        for cue in cues
        for variant, text in enumerate(cue.words)
    ]
    return {line.name: line for line in sorted(found, key=lambda it: (not it.is_word, it.name))}


@dataclass(frozen=True)
class Entry:
    """What the index says of a clip. `size` is its file's, in bytes, or 0 if that is not known."""

    file: str
    text: str
    seconds: float
    size: int = 0


@dataclass
class Pack:
    """The clips in `folder`, and the name of the voice that rendered them."""

    folder: Path
    voice: str = ""
    entries: dict[str, Entry] = field(default_factory=dict)

    @classmethod
    def read(cls, folder: Path) -> "Pack":
        """Reads a folder's index, or raises VoiceError. With no index, the pack is empty."""
        try:
            index = json.loads((folder / INDEX).read_bytes())
            entries = {
                name: Entry(
                    Path(clip["file"]).name,
                    str(clip["text"]),
                    float(clip["seconds"]),
                    int(clip.get("size", 0)),
                )
                for name, clip in index["clips"].items()
            }
            if not all(0 < entry.seconds < 600 for entry in entries.values()):
                raise ValueError
            return cls(folder, str(index["voice"]), entries)
        except (FileNotFoundError, NotADirectoryError):
            return cls(folder)
        except OSError as error:
            raise VoiceError(f"it cannot be read: {error.strerror}") from None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError):
            raise VoiceError("it is damaged", "run: kakerlak voice make") from None

    def write(self) -> None:
        """Writes the index, a clip to a line, so that a change is easy to see."""
        clips = ",\n".join(
            f"{json.dumps(name)}: {json.dumps(vars(entry), ensure_ascii=False)}"
            for name, entry in sorted(self.entries.items())
        )
        text = f'{{"voice": {json.dumps(self.voice)}, "clips": {{\n{clips}\n}}}}\n'
        draft = self.folder / f".{INDEX}"
        draft.write_bytes(text.encode())
        draft.replace(self.folder / INDEX)

    def has(self, line: Line) -> bool:
        """Tells whether the pack has a clip that says the line's present text."""
        entry = self.entries.get(line.name)
        return bool(entry and entry.text == line.text and self.holds(line.name))

    def holds(self, name: str) -> bool:
        """Returns whether a clip's file is there, and no recording has been saved over it."""
        entry = self.entries[name]
        path = self.folder / entry.file
        return path.is_file() and entry.size in (0, path.stat().st_size)
