"""Gives the mixer the samples of whatever the programme plays.

It needs numpy, so it is imported only once a card is there. Its methods run on the console's
thread and never wait: samples are read or made on workers, and written on the stream's loop.
"""

import logging
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kakerlak.drivers.sound import instruments, noises
from kakerlak.drivers.sound.card_picker import CardPicker
from kakerlak.drivers.sound.cards import Cards
from kakerlak.drivers.sound.mixer import Track
from kakerlak.drivers.sound.programme import Kind, Programme, Said, Sound
from kakerlak.runner import Loop, Outcome, Runner
from kakerlak.ui.cues import Cue
from kakerlak.ui.events import Event
from kakerlak.voice import RATE
from kakerlak.voice.library import Library

log = logging.getLogger(__name__)

_MOST_KEPT = 64
_NO_TRACK = 0


class Speaker:
    """`on_change` is called when it starts or stops playing, and when its clips are ready."""

    def __init__(
        self,
        cards: Cards,
        runner: Runner,
        console: Loop,
        *,
        voices: Path | None,
        all_cues: Callable[[], Iterable[Cue]],
        on_event: Callable[[Event], None],
        on_change: Callable[[], None],
    ) -> None:
        self.picker = CardPicker(cards, runner, console, on_change)
        self.programme = Programme(self, runner.now)
        self.library: Library | None = None
        self._mixer = self.picker.stream.mixer
        self._post = self.picker.loop.post
        self._voices = voices
        self._all_cues = all_cues
        self._on_event = on_event
        self._on_change = on_change
        self._language = ""
        self._problems_told = 0
        self._kept: dict[Hashable, NDArray[np.int16]] = {}
        # Each has a worker of its own, so that a loop of music never holds up a tune or a line.
        self._reader, self._player, self._composer = (
            runner.worker(name, console, urgent=False) for name in ("voice", "tunes", "music")
        )
        # An effect takes a Pi up to 50 ms to make, so the first would come after what it is for.
        for effect in noises.RECIPES:
            make = partial(noises.play_effect, effect)
            self._composer.submit(make, partial(self._fill, _NO_TRACK, effect))

    def set_language(self, language: str) -> None:
        if language != self._language:
            self._language, self.library = language, None
            self.programme.cut(Kind.NARRATION)
            read = partial(Library, language, self._voices, self._all_cues())
            self._reader.submit(read, self._on_library)

    def set_awake(self, awake: bool) -> None:
        self._post(partial(self.picker.stream.set_awake, awake))

    def close(self) -> None:
        """Call it once the runner has stopped."""
        self.picker.stream.use(None)

    # The programme's `Output`.

    def find_line(self, cue: Cue) -> tuple[Said, float] | None:
        clip = self.library.choose(cue) if self.library else None
        return (
            (Said(clip.line.name, clip.line.text, self._language), clip.seconds) if clip else None
        )

    def play(self, number: int, sound: Sound, delay: float, gain: float) -> None:
        track = Track(None, round(delay * RATE), gain, loops=bool(sound.music))
        key = sound.effect or sound.notes
        if sound.line and (library := self.library):
            clip = library.clips[sound.line.name]
            track.is_speech, track.on_heard = True, partial(self._on_event, sound.line)
            if clip.samples is None:
                self._reader.submit(partial(library.load, clip), partial(self._fill, number, None))
            else:
                track.samples = np.asarray(clip.samples)
        elif sound.music:
            make = partial(instruments.play_music, sound.music)
            self._composer.submit(make, partial(self._fill, number, None))
        elif key in self._kept:
            track.samples = self._kept[key] = self._kept.pop(key)  # The oldest is dropped first.
        elif sound.effect:
            make = partial(noises.play_effect, sound.effect)
            self._composer.submit(make, partial(self._fill, number, key))
        else:
            make = partial(instruments.play_tune, sound.notes)
            self._player.submit(make, partial(self._fill, number, key))
        self._post(partial(self._mixer.play, number, track))

    def fade(self, number: int, gain: float, seconds: float) -> None:
        self._post(partial(self._mixer.fade, number, gain, seconds))

    def stop(self, number: int) -> None:
        self._post(partial(self._mixer.stop, number))

    def _fill(self, number: int, key: Hashable, outcome: Outcome) -> None:
        self._tell_problems(outcome)
        samples = None if outcome.value is None else np.asarray(outcome.value)
        if key and samples is not None:
            if len(self._kept) >= _MOST_KEPT:
                del self._kept[next(iter(self._kept))]
            self._kept[key] = samples
        self._post(partial(self._mixer.fill, number, samples))

    def _on_library(self, outcome: Outcome) -> None:
        if outcome.value and outcome.value.language == self._language:
            self.library, self._problems_told = outcome.value, 0
            self._on_change()
        self._read_on(outcome.value, outcome)

    def _read_on(self, library: Library | None, outcome: Outcome) -> None:
        """Reads one recording a job, so that a line that is wanted meanwhile gets its turn."""
        self._tell_problems(outcome)
        if library and library is self.library and not library.is_read:
            self._reader.submit(library.read_next, partial(self._read_on, library))

    def _tell_problems(self, outcome: Outcome) -> None:
        if outcome.error is not None:
            log.error("A sound could not be made", exc_info=outcome.error)
        for problem in self.library.problems[self._problems_told :] if self.library else ():
            self._problems_told += 1
            log.warning("voice: %s", problem)
