"""Decides what sounds when, what cuts what, and how loud. The Pi and the browser both use it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import count
from typing import Protocol

from kakerlak.runner import NEVER
from kakerlak.ui.cues import Cue, Talk
from kakerlak.ui.events import Event
from kakerlak.ui.music import Music
from kakerlak.ui.tunes import Tune

GAINS = (0.0, 0.08, 0.17, 0.33, 0.6, 1.0)
"""For each volume, as a share of the owner's limit. The steps sound about equal."""
PAUSE_SECONDS = 0.15
"""Before narration that follows another sound."""

_DUCK_SECONDS = 0.01
_BEFORE_SECONDS, _AFTER_SECONDS = 0.1, 0.2
"""Music and effects stay down for this long on either side of a line."""
_CHANGE_SECONDS = 0.4
# A line may start late or run long, and must still be cut when its screen goes.
_REMEMBER_SECONDS = 30.0


@dataclass(frozen=True)
class Said(Event):
    """A spoken line has begun."""

    kind = "say"
    name: str
    text: str
    language: str


class Kind(Enum):
    """What a sound is, which decides what may cut it."""

    TUNE = auto()
    WORD = auto()
    NARRATION = auto()
    EFFECT = auto()
    MUSIC = auto()


_SPEECH = (Kind.WORD, Kind.NARRATION)
DUCKED = {Kind.MUSIC: 0.0, Kind.EFFECT: 0.1}
"""What is left of these while somebody speaks. Whisper loses words even to music 34 dB down.

Effects stay faintly audible, because most of them come with speech. At 0.2 they cost words too.
"""
_RISE_SECONDS = {Kind.MUSIC: 5.0, Kind.EFFECT: 0.6}
"""Music comes back slowly, so it stays faint through a run of turns instead of pumping."""


@dataclass(frozen=True)
class Sound:
    """A line, notes, an effect or a loop. A word has notes too, to stand in for a late clip."""

    kind: Kind
    seconds: float
    line: Said | None = None
    notes: Tune = ()
    effect: str = ""
    music: Music | None = None


class Output(Protocol):
    """Plays any number of sounds at once, each under a number."""

    def find_line(self, cue: Cue, /) -> tuple[Said, float] | None:
        """Returns the variant of the cue that is next to be said, and its seconds."""

    def play(self, number: int, sound: Sound, delay: float, gain: float, /) -> None: ...

    def fade(self, number: int, gain: float, seconds: float, /) -> None: ...

    def stop(self, number: int, /) -> None:
        """Fades a sound out at once, or drops it if it has not begun."""


@dataclass(frozen=True)
class _Playing:
    kind: Kind
    start: float
    end: float


class Programme:
    """Lines never overlap, and only a word cuts a word. Music and effects make way for both."""

    def __init__(self, output: Output, now: Callable[[], float]) -> None:
        self.narrate_from = -NEVER
        """Narration waits until then, as for a television that is still waking."""
        self._output = output
        self._now = now
        self._gain, self._talk = 0.0, Talk.CHAT
        self._music: Music | None = None
        self._playing: dict[int, _Playing] = {}
        self._leaving: dict[int, float] = {}
        self._numbers = count(1)
        self._is_ducked = False

    def configure(self, gain: float, talk: Talk) -> None:
        self._talk = talk
        if gain != self._gain:
            self._gain = gain
            self._fade(tuple(Kind), _DUCK_SECONDS)

    def play(self, cues: Sequence[Cue]) -> float:
        """Plays the cues one after another, and returns the seconds until all has sounded."""
        now = self._now()
        self._playing = {n: p for n, p in self._playing.items() if p.end + _REMEMBER_SECONDS > now}
        sounds = [sound for cue in cues for sound in self._sounds_of(cue)]
        start = self._make_way(sounds, now) if sounds else now
        for place, sound in enumerate(sounds):
            if sound.kind is Kind.NARRATION:
                start = max(start + PAUSE_SECONDS * bool(place), self.narrate_from)
            start = self._start(sound, start)
        self._duck(now)
        for cue in cues:
            if cue.effect:
                self._start(Sound(Kind.EFFECT, 0.0, effect=cue.effect), now + cue.wait)
        return start - now

    def set_music(self, music: Music | None) -> None:
        if music is self._music:
            return
        self._music, now = music, self._now()
        for number in self._numbers_of(Kind.MUSIC):
            self._output.fade(number, 0.0, _CHANGE_SECONDS)
            self._leaving[number] = now + _CHANGE_SECONDS
            del self._playing[number]
        if music:
            self._start(Sound(Kind.MUSIC, NEVER, music=music), now + _CHANGE_SECONDS)

    def cut(self, *kinds: Kind) -> None:
        """Stops the sounds of these kinds, whether they have begun or not."""
        for number in self._numbers_of(*kinds):
            self._output.stop(number)
            del self._playing[number]
        if Kind.MUSIC in kinds:
            self._music = None

    def step(self, now: float) -> float:
        for number in [number for number, end in self._leaving.items() if end <= now]:
            self._output.stop(number)
            del self._leaving[number]
        return min([self._duck(now), *self._leaving.values()])

    def _sounds_of(self, cue: Cue) -> list[Sound]:
        is_word = cue.talk is Talk.WORD
        seconds = sum(note.seconds for note in cue.tune)
        tune = [Sound(Kind.WORD if is_word else Kind.TUNE, seconds, notes=cue.tune)]
        found = self._output.find_line(cue) if cue.words and cue.talk <= self._talk else None
        if found and is_word:
            return [Sound(Kind.WORD, found[1], found[0], cue.tune)]
        return tune * bool(cue.tune) + (
            [Sound(Kind.NARRATION, found[1], found[0])] if found else []
        )

    def _make_way(self, sounds: Sequence[Sound], now: float) -> float:
        """Cuts what must end for these sounds, and returns when they can start."""
        if all(sound.kind is Kind.TUNE for sound in sounds):
            self.cut(Kind.TUNE)
            return now
        if sounds[0].kind is Kind.WORD:
            self.cut(Kind.TUNE, *_SPEECH)
            return now
        self.cut(Kind.NARRATION, sounds[0].kind)
        return self._end_of(Kind.WORD)

    def _start(self, sound: Sound, at: float) -> float:
        """Returns when the sound will end."""
        number = next(self._numbers)
        self._playing[number] = _Playing(sound.kind, at, at + sound.seconds)
        self._output.play(number, sound, max(0.0, at - self._now()), self._gain_of(sound.kind))
        return at + sound.seconds

    def _duck(self, now: float) -> float:
        """Turns music and effects down or up, and returns when that may next be needed."""
        speaks, changes_at = False, NEVER
        for line in self._playing.values():
            start, end = line.start - _BEFORE_SECONDS, line.end + _AFTER_SECONDS
            if now < end and line.kind in _SPEECH:
                speaks |= start <= now
                changes_at = min(changes_at, end if start <= now else start)
        if speaks != self._is_ducked:
            self._is_ducked = speaks
            for kind, rise in _RISE_SECONDS.items():
                self._fade((kind,), _DUCK_SECONDS if speaks else rise)
        return changes_at

    def _fade(self, kinds: Sequence[Kind], seconds: float) -> None:
        for number in self._numbers_of(*kinds):
            self._output.fade(number, self._gain_of(self._playing[number].kind), seconds)

    def _gain_of(self, kind: Kind) -> float:
        return self._gain * (DUCKED.get(kind, 1) if self._is_ducked else 1)

    def _numbers_of(self, *kinds: Kind) -> list[int]:
        return [number for number, playing in self._playing.items() if playing.kind in kinds]

    def _end_of(self, *kinds: Kind) -> float:
        return max([self._now(), *(self._playing[n].end for n in self._numbers_of(*kinds))])
