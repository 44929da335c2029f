"""Finds a clip for each line: a recording, else the owner's pack, else the shipped one."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from kakerlak.ui.cues import Cue
from kakerlak.ui.translation import LANGUAGES
from kakerlak.voice import VoiceError, files, folder, pack, trim
from kakerlak.voice.folder import Problem
from kakerlak.voice.pack import Line, Pack
from kakerlak.voice.trim import Samples

_LETTERS_A_SECOND = 12


@dataclass(frozen=True)
class Clip:
    """A line that can be played. A word's `samples` are kept, and others are loaded when due."""

    line: Line
    path: Path
    seconds: float
    load: Callable[[], Samples]
    recorded: bool = False
    samples: Samples | None = None


class Library:
    """The clips of one language.

    Making it reads the answers' words, and `read_next` the other recordings. Both are slow.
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
        for shipped in pack.shipped_folders():
            with self._noting(shipped / language / pack.INDEX):
                self._add_pack(Pack.read(shipped / language))
        if voices is not None:
            self._add_own(folder.look(voices, language, self.lines))
        self._unread.sort(key=lambda each: each[0].is_word)
        while self._unread and self._unread[-1][0].is_word:
            self.read_next()

    @property
    def unread(self) -> int:
        return len(self._unread)

    @property
    def is_read(self) -> bool:
        return not self._unread

    def read_next(self) -> None:
        """Takes in one more recording."""
        line, path = self._unread.pop()
        with self._noting(path):
            sound, rate = files.read(path)
            whole, limit = trim.part_to_keep(sound, rate), trim.longest(line)
            kept = slice(whole.start, min(whole.stop, whole.start + round(limit * rate)))
            load = partial(_load_part, path, kept)
            self._add(Clip(line, path, (kept.stop - kept.start) / rate, load, recorded=True))
            if kept != whole:
                self._note(path, f"only its first {limit:.0f} seconds are played")
            return
        self._drop(line, path)

    def variants(self, cue: Cue) -> list[Clip]:
        """Returns a cue's clips. If a family has recorded any of them, only theirs count."""
        names = (pack.clip_name(cue, variant) for variant in range(len(cue.words)))
        clips = [clip for name in names if (clip := self.clips.get(name))]
        return [clip for clip in clips if clip.recorded] or clips

    def choose(self, cue: Cue) -> Clip | None:
        """Returns each of a cue's variants in turn."""
        if not (clips := self.variants(cue)):
            return None
        self._turns[cue.name] += 1
        return clips[(self._turns[cue.name] - 1) % len(clips)]

    def load(self, clip: Clip) -> Samples | None:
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
        """Drops a clip that fails. A rendered one, if there is one, replaces a recording."""
        rendered = self._rendered.get(line.name)
        if rendered and rendered.path != path:
            self.clips[line.name] = rendered
        else:
            self.clips.pop(line.name, None)

    def _add_pack(self, made: Pack) -> None:
        for line in filter(made.has, self.lines.values()):
            entry = made.entries[line.name]
            path = made.folder / entry.file
            with self._noting(path):
                self._add(Clip(line, path, entry.seconds, partial(files.load, path)))

    def _add_own(self, own: folder.Contents) -> None:
        self.problems += own.problems
        self._add_pack(own.pack)
        lacking = len(self.lines.keys() - self._rendered.keys() - own.recordings.keys())
        if own.pack.entries and lacking:
            fix = f"run: kakerlak voice make {self.language}"
            self._note(own.pack.folder / pack.INDEX, f"it lacks {lacking} of today's lines", fix)
        for name, path in own.recordings.items():
            line = self.lines[name]
            self._unread.append((line, path))
            if not line.is_word:
                # It can be played before it has been read. Its length is a guess meanwhile.
                seconds = len(line.text) / _LETTERS_A_SECOND
                self._add(Clip(line, path, seconds, partial(_trimmed, path, line), recorded=True))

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


@dataclass(frozen=True)
class Survey:
    """A folder's usable clips, for each language that has any, and what is wrong in the folder."""

    clips: dict[str, list[Clip]]
    problems: list[str]

    @property
    def counts(self) -> str:
        counts = (f"{len(clips)} in {language}" for language, clips in self.clips.items())
        return ", ".join(counts) or "none"

    def phone_files(self) -> list[Path]:
        """Returns the usable files that a Pi cannot read until they are converted."""
        paths = (clip.path for clips in self.clips.values() for clip in clips)
        return list(filter(files.phone_format, paths))


def survey(
    voices: Path,
    cues: Iterable[Cue],
    progress: Callable[[Sequence[Library]], Iterable[Library]] = iter,
) -> Survey:
    """Reads every recording in a folder. `progress` is given a step for each."""
    cues = list(cues)
    libraries = [Library(language, voices, cues) for language in LANGUAGES]
    for library in progress([each for each in libraries for _ in range(each.unread)]):
        library.read_next()
    own = {
        library.language: [it for it in library.clips.values() if it.path.is_relative_to(voices)]
        for library in libraries
    }
    problems = {each.path: str(each) for library in libraries for each in library.problems}
    return Survey(
        {language: own[language] for language in own if own[language]}, [*problems.values()]
    )


def _trimmed(path: Path, line: Line) -> Samples:
    return trim.trim(*files.read(path), line)


def _load_part(path: Path, part: slice) -> Samples:
    sound, rate = files.read(path)
    return trim.finish(sound[part], rate)
