"""Has the page's Web Audio play the console's programme. It decodes and mixes by itself."""

import json
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Protocol

from kakerlak.drivers.sound.programme import GAINS, Kind, Programme, Said, Sound
from kakerlak.runner import NEVER
from kakerlak.ui.cues import Cue, Talk
from kakerlak.ui.events import Event
from kakerlak.ui.game import Json
from kakerlak.ui.translation import _
from kakerlak.ui.words import WORDS
from kakerlak.voice import pack

LINES = "lines.json"
"""The build writes this file: by language and cue, each variant's name, text and seconds."""

# A device's voice does not say how long it will take.
_LETTERS_A_SECOND = 13
_LEAD_SECONDS = 0.4


class Output(Protocol):
    """Plays any number of sounds at once."""

    def play(self, number: int, sound: str, delay: float, gain: float, /) -> None:
        """Starts a sound in `delay` seconds. It is a `Sound` of web/types/page.d.ts, as JSON."""

    def fade(self, number: int, gain: float, seconds: float, /) -> None:
        """Moves a sound to another gain."""

    def stop(self, number: int, /) -> None:
        """Fades a sound out at once, or drops it if it has not begun."""


def built_lines() -> Json:
    """Returns the lines that the site has clips for. Outside a built site there are none."""
    path = Path(__file__).with_name(LINES)
    lines: Json = json.loads(path.read_bytes()) if path.exists() else {}
    return lines


class Speaker:
    """Says a line with the family's recording, or its clip, or else the device's own voice."""

    def __init__(
        self,
        output: Output,
        lines: Json,
        now: Callable[[], float],
        on_event: Callable[[Event], None],
    ) -> None:
        self.programme = Programme(self, now)
        self.device_languages: Collection[str] = ()
        """The languages in which the device's own voice can narrate."""
        self._output = output
        self._lines = lines
        self._recorded: Mapping[str, Mapping[str, float]] = {}
        self._now = now
        self._on_event = on_event
        self._language = "en"
        self._turns: Counter[str] = Counter()
        self._unsaid: dict[int, tuple[float, Said]] = {}

    def configure(self, language: str, volume: int, talk: Talk) -> None:
        if language != self._language:
            self.programme.cut(Kind.NARRATION)
        self._language = language
        self.programme.configure(GAINS[volume], talk)

    def use_recordings(self, recorded: Mapping[str, Mapping[str, float]]) -> list[str]:
        """Takes their seconds, by language and line. Returns the clips that must start at once."""
        self._recorded = recorded
        words = {cue.name for cue in WORDS.values()}
        return [f"own/{code}/{name}" for code in recorded for name in words & {*recorded[code]}]

    def fall_silent(self) -> None:
        """Stops all but the music, which the console starts and stops with its screens."""
        self.programme.cut(*(kind for kind in Kind if kind is not Kind.MUSIC))

    def step(self, now: float) -> float:
        """Reports each line that has begun, and returns when something is next due."""
        for number, (start, said) in list(self._unsaid.items()):
            if start <= now:
                del self._unsaid[number]
                self._on_event(said)
        starts = (start for start, said in self._unsaid.values())
        return min(self.programme.step(now), min(starts, default=NEVER))

    # The programme's `Output`.

    def find_line(self, cue: Cue) -> tuple[Said, float] | None:
        language, turn = self._language, self._turns[cue.name]
        self._turns[cue.name] += 1
        if clips := self._recordings_of(cue) or self._lines.get(language, {}).get(cue.name):
            name, text, seconds = clips[turn % len(clips)]
            return Said(name, text, language), seconds
        # A device's voice starts too late for an answer, which keeps its tune.
        if cue.talk is Talk.WORD or language not in self.device_languages:
            return None
        text = " ".join(_(cue.words[turn % len(cue.words)]).split())
        return Said(cue.name, text, language), _LEAD_SECONDS + len(text) / _LETTERS_A_SECOND

    def play(self, number: int, sound: Sound, delay: float, gain: float) -> None:
        if sound.line:
            self._unsaid[number] = self._now() + delay, sound.line
        self._output.play(number, json.dumps(self._describe(sound)), delay, gain)

    def fade(self, number: int, gain: float, seconds: float) -> None:
        self._output.fade(number, gain, seconds)

    def stop(self, number: int) -> None:
        self._unsaid.pop(number, None)
        self._output.stop(number)

    def _recordings_of(self, cue: Cue) -> list[tuple[str, str, float]]:
        seconds = self._recorded.get(self._language, {})
        lines = pack.lines([cue], self._language).values()
        return [(it.name, it.text, seconds[it.name]) for it in lines if it.name in seconds]

    def _describe(self, sound: Sound) -> Json:
        if sound.music:
            return {"clip": f"music/{sound.music.name}", "loop": sound.music.seconds}
        if sound.effect:
            return {"clip": f"effects/{sound.effect}"}
        notes = {"notes": [(note.hz, note.seconds) for note in sound.notes]} if sound.notes else {}
        if (line := sound.line) is None:
            return notes
        if line.name in self._recorded.get(line.language, {}):
            return {"clip": f"own/{line.language}/{line.name}", **notes}
        variants = (clip for clips in self._lines.get(line.language, {}).values() for clip in clips)
        if any(name == line.name for name, *_ in variants):
            return {"clip": f"{line.language}/{line.name}", **notes}
        return {"text": line.text, "language": line.language}
