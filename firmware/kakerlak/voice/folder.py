"""Finds out from names alone what a folder of voices holds, and which files will not be used."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from kakerlak.ui.cues import Cue
from kakerlak.ui.translation import LANGUAGES
from kakerlak.voice import VoiceError, pack
from kakerlak.voice.pack import INDEX, Line, Pack

_ENDINGS = (".wav", ".flac", ".aiff", ".aif", ".caf", ".ogg", ".opus", ".mp3", ".m4a", ".webm")
"""Of two files for one line, the earlier here is used. A file's content decides how it is read."""
_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx", "icon\r")


@dataclass(frozen=True)
class Problem:
    """A file that cannot be used as it is."""

    path: Path
    error: VoiceError

    def __str__(self) -> str:
        return f"{self.path}: {self.error}"


@dataclass
class Contents:
    """What there is for one language: a rendered pack, and recordings by their lines' names."""

    pack: Pack
    recordings: dict[str, Path] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def skip(self, path: Path, cause: str, fix: str = "") -> None:
        self.problems.append(Problem(path, VoiceError(cause, fix)))


def look(voices: Path, language: str, lines: Mapping[str, Line]) -> Contents:
    """Lists a folder of languages' folders, or one language's own. It opens no sound file."""
    found = Contents(Pack(voices / language))
    try:
        if own := _language_of(voices):
            found.pack.folder = voices if own == language else voices / ".." / language
        else:
            _look_over(found, voices, language)
        if own in (None, language) and found.pack.folder.is_dir():
            _look_inside(found, found.pack.folder, lines)
    except FileNotFoundError:
        found.skip(voices, "there is no such folder", "make it, or correct its name")
    except NotADirectoryError:
        found.skip(voices, "it is a file", "name the folder that holds it")
    except OSError as error:
        found.skip(Path(error.filename or voices), f"it cannot be read: {error.strerror}")
    return found


def lines_with_clips(voices: Path | None, language: str, cues: Iterable[Cue]) -> set[str]:
    """Returns the names of the lines that have a file, shipped or in this folder."""
    lines = pack.lines(cues, language)
    found = [look(each, language, lines) for each in (*pack.shipped_folders(), voices) if each]
    rendered = {name for each in found for name, line in lines.items() if each.pack.has(line)}
    return rendered.union(*(each.recordings for each in found))


def line_name(file_name: str) -> str:
    """Returns the line that a file's name stands for.

    It forgives letter case, spaces, and the second ending that Windows hides.
    """
    stem = unicodedata.normalize("NFC", file_name).lower().partition(".")[0]
    return re.sub(r"[\s_-]+", "-", stem.strip())


def _language_of(folder: Path) -> str | None:
    """Returns the language whose own folder this is."""
    name = (folder.name or folder.resolve().name).lower()
    if name not in LANGUAGES or not folder.is_dir():
        return None
    return None if any(path.name.lower() in LANGUAGES for path in _listing(folder)) else name


def _look_over(found: Contents, voices: Path, language: str) -> None:
    """Finds the language's folder, in any letter case, and skips all that is no language's."""
    codes, own = ", ".join(LANGUAGES), None
    for path in _listing(voices):
        if not path.is_dir():
            found.skip(path, "it is in no language's folder", f"move it into one of {codes}")
        elif path.name.lower() not in LANGUAGES:
            found.skip(path, "it is no language's code", f"name it {codes}")
        elif path.name.lower() == language and own:
            found.skip(path, f"{own.name} is the same language", "make one folder of the two")
        elif path.name.lower() == language:
            own = found.pack.folder = path


def _look_inside(found: Contents, folder: Path, lines: Mapping[str, Line]) -> None:
    try:
        found.pack = Pack.read(folder)
    except VoiceError as error:
        found.problems.append(Problem(folder / INDEX, error))
    made = found.pack
    rendered = {INDEX, *(entry.file for name, entry in made.entries.items() if made.holds(name))}
    for path in sorted(_listing(folder), key=_preference):
        name = line_name(path.name)
        if path.name in rendered:
            continue
        if path.is_dir():
            found.skip(path, "it is a folder", f"move its recordings up into {folder.name}")
        elif name not in lines:
            found.skip(path, "no line has this name", _suggest(name, path.suffix, lines))
        elif not path.is_file():
            found.skip(path, "it is not a file")
        elif used := found.recordings.get(name):
            found.skip(path, f"{used.name} is the same line", "remove one of them")
        else:
            found.recordings[name] = path


def _preference(path: Path) -> int:
    ending = path.suffix.lower()
    return _ENDINGS.index(ending) if ending in _ENDINGS else len(_ENDINGS)


def _suggest(name: str, ending: str, lines: Mapping[str, Line]) -> str:
    # A Dane is likely to call the tomato's file tomat.wav.
    names = {line_name(line.text.strip("!?")): line.name for line in reversed([*lines.values()])}
    names |= {each: each for each in lines}
    close = get_close_matches(name, names, n=1)
    return f"is it {names[close[0]]}{ending}?" if close else "run: kakerlak voice list"


def _listing(folder: Path) -> list[Path]:
    """Leaves out what systems add, such as the `._tomato.wav` that a Mac puts beside each file."""
    return sorted(
        path
        for path in folder.iterdir()
        if not path.name.startswith(".") and path.name.lower() not in _SYSTEM_FILES
    )
