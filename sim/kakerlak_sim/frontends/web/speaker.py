"""Decides which cues sound when. The page's Web Audio decodes, mixes and plays them."""

import json
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import Protocol

from kakerlak.runner import NEVER
from kakerlak.ui.cues import Cue, Talk
from kakerlak.ui.events import Event
from kakerlak.ui.game import Json
from kakerlak.ui.translation import _

LINES = "lines.json"
"""The build writes this file: by language and cue, each variant's name, text and seconds."""
GAINS = (0.0, 0.08, 0.17, 0.33, 0.6, 1.0)
"""For each volume. The steps sound about equal."""

_PAUSE_SECONDS = 0.15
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


@dataclass(frozen=True)
class Said(Event):
    """A spoken line has begun."""

    kind = "say"
    name: str
    text: str
    language: str


class Kind(Enum):
    """What a part is, which decides what may cut it."""

    TUNE = auto()
    WORD = auto()
    NARRATION = auto()


@dataclass
class Part:
    """One sound of a cue. It gets its `number` and `start` as it is sent."""

    kind: Kind
    sound: Json
    seconds: float
    said: Said | None = None
    number: int = 0
    start: float = 0.0

    @property
    def end(self) -> float:
        return self.start + self.seconds


def built_lines() -> Json:
    """Returns the lines that the site has clips for. Outside a built site there are none."""
    path = Path(__file__).with_name(LINES)
    lines: Json = json.loads(path.read_bytes()) if path.exists() else {}
    return lines


class Speaker:
    """Plays cues by the Pi's rules: lines never overlap, and nothing but a word cuts a word."""

    def __init__(self, output: Output, lines: Json, on_event: Callable[[Event], None]) -> None:
        self.device_languages: Collection[str] = ()
        """The languages in which the device's own voice can narrate."""
        self._output = output
        self._lines = lines
        self._on_event = on_event
        self._language, self._gain, self._talk = "en", 0.0, Talk.CHAT
        self._parts: list[Part] = []
        self._numbers = count(1)
        self._turns: Counter[str] = Counter()

    def configure(self, language: str, volume: int, talk: Talk) -> None:
        if language != self._language:
            self.cut(Kind.NARRATION)
        self._language, self._gain, self._talk = language, GAINS[volume], talk

    def play(self, cues: Sequence[Cue], now: float) -> float:
        """Plays the cues one after another, and returns the seconds until all has sounded."""
        parts = [part for cue in cues for part in self._parts_of(cue)]
        if not parts:
            return 0.0
        self.step(now)
        start = self._make_way(parts, now)
        for place, part in enumerate(parts):
            if place and part.kind is Kind.NARRATION:
                start += _PAUSE_SECONDS
            part.number, part.start = next(self._numbers), start
            self._output.play(part.number, json.dumps(part.sound), start - now, self._gain)
            start = part.end
        self._parts += parts
        return start - now

    def cut(self, *kinds: Kind) -> None:
        """Stops the sounds of these kinds, whether they have begun or not."""
        for part in self._parts:
            if part.kind in kinds:
                self._output.stop(part.number)
        self._parts = [part for part in self._parts if part.kind not in kinds]

    def step(self, now: float) -> float:
        """Reports each line that has begun, and returns when the next one will."""
        for part in self._parts:
            if part.said and part.start <= now:
                self._on_event(part.said)
                part.said = None
        # A device's voice may take longer than was thought, so its line can be cut late.
        self._parts = [part for part in self._parts if part.end > now or "text" in part.sound]
        return min((part.start for part in self._parts if part.said), default=NEVER)

    def _make_way(self, parts: Sequence[Part], now: float) -> float:
        """Cuts what must end for these parts, and returns when they can start."""
        if all(part.kind is Kind.TUNE for part in parts):
            self.cut(Kind.TUNE)
            return now
        if parts[0].kind is Kind.WORD:
            self.cut(*Kind)
            return now
        self.cut(Kind.NARRATION, parts[0].kind)
        return max([now, *(part.end for part in self._parts if part.kind is Kind.WORD)])

    def _parts_of(self, cue: Cue) -> list[Part]:
        notes = {"notes": [(note.hz, note.seconds) for note in cue.tune]}
        kind = Kind.WORD if cue.talk is Talk.WORD else Kind.TUNE
        tune = [Part(kind, notes, sum(note.seconds for note in cue.tune))] if cue.tune else []
        line = self._line(cue) if cue.words and cue.talk <= self._talk else None
        if line and kind is Kind.WORD:
            # The notes stand in until the clips have arrived.
            line.sound |= notes
            return [line]
        return [*tune, line] if line else tune

    def _line(self, cue: Cue) -> Part | None:
        """Returns the cue's next variant: as a clip, or else for the device's own voice."""
        language, turn = self._language, self._turns[cue.name]
        self._turns[cue.name] += 1
        kind = Kind.WORD if cue.talk is Talk.WORD else Kind.NARRATION
        if clips := self._lines.get(language, {}).get(cue.name):
            name, text, seconds = clips[turn % len(clips)]
            return Part(kind, {"clip": f"{language}/{name}"}, seconds, Said(name, text, language))
        # A device's voice starts too late for an answer, which keeps its tune.
        if kind is Kind.WORD or language not in self.device_languages:
            return None
        text = " ".join(_(cue.words[turn % len(cue.words)]).split())
        seconds = _LEAD_SECONDS + len(text) / _LETTERS_A_SECOND
        sound = {"text": text, "language": language}
        return Part(kind, sound, seconds, Said(cue.name, text, language))
