"""All that can be said in one language: recordings first, then a made pack, then the shipped."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from kakerlak.ui.cues import Cue
from kakerlak.ui.translation import LANGUAGES
from kakerlak.voice import Samples, VoiceError, pack, recordings
from kakerlak.voice.pack import Line, Pack

_LETTERS_A_SECOND = 12
_OTHER_SOUND = {".m4a", ".mp3", ".aac", ".ogg", ".opus", ".flac", ".amr", ".3gp", ".wma", ".aiff"}


@dataclass(frozen=True)
class Clip:
    """A line that can be played. A word's `samples` are kept, and others are loaded when due."""

    line: Line
    path: Path
    seconds: float
    load: Callable[[], Samples]
    recorded: bool = False
    samples: "Samples | None" = None


@dataclass(frozen=True)
class Problem:
    """A file that cannot be used as it is."""

    path: Path
    error: VoiceError

    def __str__(self) -> str:
        return f"{self.path}: {self.error}"


class Library:
    """Making one reads the words, and `read_next` the other recordings. Both are slow.

    One thread may read on while another chooses clips.
    """

    def __init__(self, language: str, voices: Path | None, cues: Iterable[Cue]) -> None:
        self.language = language
        self.lines = pack.lines(cues, language)
        self.clips: dict[str, Clip] = {}
        self.problems: list[Problem] = []
        self._turns: Counter[str] = Counter()
        self._rendered: dict[str, Clip] = {}
        self._unread: list[tuple[Line, Path]] = []
        self._can_decode = False
        with self._noting(pack.SHIPPED):
            pack.check_decoder()
            self._can_decode = True
        for folder in pack.shipped_folders():
            self._add_pack(folder / language)
        if voices is not None:
            with self._noting(voices):
                self._add_folders(voices)
        self._unread.sort(key=lambda each: each[0].is_word)
        while self._unread and self._unread[-1][0].is_word:
            self.read_next()

    @property
    def is_read(self) -> bool:
        return not self._unread

    def read_next(self) -> None:
        """Takes in one more recording."""
        line, path = self._unread.pop()
        with self._noting(path):
            found = _inspect(line, path)
            self._add(Clip(line, path, found.seconds, found.load, recorded=True))
            if found.was_cut:
                self._note(path, f"only its first {found.seconds:.0f} seconds are played")
            return
        self._drop(line, path)

    def choose(self, cue: Cue) -> Clip | None:
        """Takes the variants in turn. If a family has recorded any of them, only theirs count."""
        names = (pack.clip_name(cue, variant) for variant in range(len(cue.words)))
        clips = [clip for name in names if (clip := self.clips.get(name))]
        if not clips:
            return None
        clips = [clip for clip in clips if clip.recorded] or clips
        self._turns[cue.name] += 1
        return clips[(self._turns[cue.name] - 1) % len(clips)]

    def load(self, clip: Clip) -> "Samples | None":
        """Returns None, and drops the clip, if its file has become unusable."""
        with self._noting(clip.path):
            return clip.load()
        self._drop(clip.line, clip.path)
        return None

    def _add(self, clip: Clip) -> None:
        if clip.line.is_word:
            clip = replace(clip, samples=clip.load())
        self.clips[clip.line.name] = clip
        if not clip.recorded:
            self._rendered[clip.line.name] = clip

    def _drop(self, line: Line, path: Path) -> None:
        """The rendered clip, if there is one, takes the place of a recording that fails."""
        rendered = self._rendered.get(line.name)
        if rendered and rendered.path != path:
            self.clips[line.name] = rendered
        else:
            self.clips.pop(line.name, None)

    def _add_pack(self, folder: Path) -> Pack:
        found = Pack(folder)
        with self._noting(folder / pack.INDEX):
            found = Pack.read(folder)
        for line in filter(found.has, self.lines.values()):
            entry = found.entries[line.name]
            path = folder / entry.file
            if self._can_decode or path.suffix == ".wav":
                with self._noting(path):
                    self._add(Clip(line, path, entry.seconds, partial(pack.load, path)))
        return found

    def _add_folders(self, voices: Path) -> None:
        for path in _listing(voices):
            if path.name.lower() == self.language and path.is_dir():
                self._add_folder(path)
            elif path.suffix.lower() in {".wav", *_OTHER_SOUND}:
                fix = f"move it into {self.language}/ or another language's folder"
                self._note(path, "it is in no language's folder", fix)
            elif path.name.lower() not in LANGUAGES and path.is_dir():
                self._note(path, "it is no language's code", f"name it {', '.join(LANGUAGES)}")

    def _add_folder(self, folder: Path) -> None:
        made = self._add_pack(folder)
        if made.entries and (stale := len(self.lines.keys() - self._rendered.keys())):
            fix = f"run: kakerlak voice make {self.language}"
            self._note(folder / pack.INDEX, f"it lacks {stale} of today's lines", fix)
        rendered = {entry.file for entry in made.entries.values()}
        taken: dict[str, Path] = {}
        for path in _listing(folder):
            name, suffix = _name_of(path), path.suffix.lower()
            if path.name in rendered or suffix not in {".wav", *_OTHER_SOUND}:
                continue
            if suffix != ".wav":
                self._note(path, "it is not a WAV file", "save it again as one")
            elif name not in self.lines:
                self._note(path, "no line has this name", self._suggest(name))
            elif name in taken:
                self._note(path, f"{taken[name].name} is the same line", "remove one of them")
            elif not path.is_file():
                self._note(path, "it is not a file")
            else:
                taken[name] = path
                self._expect(self.lines[name], path)

    def _expect(self, line: Line, path: Path) -> None:
        """A line can be played before it has been read. Its length is a guess meanwhile."""
        self._unread.append((line, path))
        if not line.is_word:
            seconds = len(line.text) / _LETTERS_A_SECOND
            self._add(Clip(line, path, seconds, lambda: _inspect(line, path).load(), recorded=True))

    def _suggest(self, name: str) -> str:
        from difflib import get_close_matches

        # A Dane is likely to call the tomato's file tomat.wav.
        names = {line.text.lower().strip(".!"): line.name for line in self.lines.values()}
        names |= {line.text.lower(): name for name, line in self.lines.items() if line.is_word}
        names |= {each: each for each in self.lines}
        close = get_close_matches(name, names, n=1)
        return f"is it {names[close[0]]}.wav?" if close else "run: kakerlak voice list"

    def _note(self, path: Path, cause: str, fix: str = "") -> None:
        if all(problem.path != path for problem in self.problems):
            self.problems.append(Problem(path, VoiceError(cause, fix)))

    @contextmanager
    def _noting(self, path: Path) -> Iterator[None]:
        try:
            yield
        except VoiceError as error:
            self._note(path, error.cause, error.fix)
        except OSError as error:
            self._note(path, f"it cannot be read: {error.strerror}")


def read_whole(language: str, voices: Path | None, cues: Iterable[Cue]) -> Library:
    library = Library(language, voices, cues)
    while not library.is_read:
        library.read_next()
    return library


def survey(voices: Path, cues: Iterable[Cue]) -> tuple[dict[str, int], list[str]]:
    """Returns how many usable clips the folder has in each language, and what is wrong in it."""
    cues = list(cues)
    counts: dict[str, int] = {}
    problems: dict[Path, str] = {}
    for language in LANGUAGES:
        library = read_whole(language, voices, cues)
        if own := sum(clip.path.is_relative_to(voices) for clip in library.clips.values()):
            counts[language] = own
        for problem in library.problems:
            problems.setdefault(problem.path, str(problem))
    return counts, list(problems.values())


def _inspect(line: Line, path: Path) -> recordings.Recording:
    limit = recordings.LONGEST_WORD_SECONDS if line.is_word else recordings.LONGEST_LINE_SECONDS
    return recordings.inspect(path, limit)


def _listing(folder: Path) -> list[Path]:
    """Leaves out hidden files, such as the `._tomato.wav` that a Mac puts beside each file."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except FileNotFoundError:
        raise VoiceError("there is no such folder", "make it, or correct its name") from None


def _name_of(path: Path) -> str:
    """Forgives letter case, spaces, and the second `.wav` that Windows hides."""
    stem = path.stem.lower().removesuffix(".wav")
    return re.sub(r"[\s_]+", "-", stem.strip())
