"""Plays cues on the speaker while there is one, and otherwise on the buzzer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from kakerlak.drivers.gpio.wiring import BuzzerWiring
from kakerlak.drivers.ports import Ports
from kakerlak.drivers.sound.buzzer import Buzzer
from kakerlak.drivers.sound.cards import Card, Cards, usable
from kakerlak.runner import NEVER, Loop, Runner
from kakerlak.ui.cues import Cue, Talk
from kakerlak.ui.events import Event
from kakerlak.ui.tunes import Tune

if TYPE_CHECKING:
    from kakerlak.drivers.sound.speaker import Speaker


LOOK_SECONDS = 1.0
"""How often the cards are listed."""
GAINS = (0.0, 0.08, 0.17, 0.33, 0.6, 1.0)
"""For each volume, as a share of the owner's limit. The steps sound about equal."""

_STILL_NEWS_SECONDS = 3.0
"""Narration that found no voice, as at boot, is said if one is ready within this time."""
_JUST_PLAYED_SECONDS = 0.3
"""What a speaker was given this shortly before it was lost, the buzzer plays again."""


class SpeakerState(NamedTuple):
    """What the service menu shows. With no `name`, `problems` says why no card plays."""

    name: str
    clips: int = 0
    recordings: int = 0
    problems: tuple[str, ...] = ()


class Sounds:
    """All sound of the console. Use it on the console's thread, whose loop is `console`."""

    def __init__(
        self,
        buzzer: BuzzerWiring,
        ports: Ports,
        runner: Runner,
        console: Loop,
        *,
        voices: Path | None = None,
        max_volume: int = 100,
        all_cues: Callable[[], Iterable[Cue]] = tuple,
        on_event: Callable[[Event], None] = lambda event: None,
    ) -> None:
        self._runner = runner
        self._console = console
        self._voices = voices
        self._limit = max_volume / 100
        self._all_cues = all_cues
        self._on_event = on_event
        self._language, self._volume, self._talk = "en", 4, Talk.CHAT
        self._awake = True
        self._speaker: Speaker | None = None
        self._on_speaker = False
        self._seen: tuple[Card, ...] = ()
        self._last_tune: tuple[float, Tune] = (-NEVER, ())
        self._unsaid: tuple[float, Sequence[Cue]] = (-NEVER, ())
        self._buzzer = Buzzer(buzzer, ports)
        self._buzzer.set_ready(True, runner.now())
        if ports.sound_cards is not None:
            runner.loop("sound cards", partial(self._look, ports.sound_cards))

    @property
    def speaker(self) -> SpeakerState | None:
        """None when no card is attached."""
        speaker = self._speaker
        if speaker is None or not self._seen:
            return None
        if speaker.card is None:
            return SpeakerState("", problems=(speaker.trouble,) if speaker.trouble else ())
        if speaker.library is None:
            return SpeakerState(speaker.card.name)
        clips = list(speaker.library.clips.values())
        problems = tuple(f"{it.path.name}: {it.error}" for it in speaker.library.problems)
        recordings = sum(clip.recorded for clip in clips)
        return SpeakerState(speaker.card.name, len(clips), recordings, problems)

    def configure(self, language: str, volume: int, talk: Talk) -> None:
        """`volume` runs from 0 to 5, and does not affect the buzzer."""
        if language != self._language:
            self._unsaid = (-NEVER, ())
        self._language, self._volume, self._talk = language, volume, talk
        if self._speaker is not None:
            self._speaker.configure(language, GAINS[volume] * self._limit)

    def play(self, cues: Sequence[Cue], now: float) -> float:
        """Plays the cues one after another, and returns the seconds until all has sounded."""
        speaker = self._speaker if self._on_speaker else None
        tune = tuple(note for cue in cues for note in cue.tune)
        if any(cue.words for cue in cues):
            self._unsaid = (now, () if speaker and speaker.library else cues)
        if tune:
            self._last_tune = (now if speaker else -NEVER, tune)
        if speaker is not None:
            return speaker.play(cues, self._talk, now)
        if tune:
            self._buzzer.play(tune, now)
        return sum(note.seconds for note in tune)

    def buzz(self, tune: Tune, now: float) -> None:
        """Plays on the buzzer, even while there is a speaker."""
        self._buzzer.play(tune, now)

    def hush(self) -> None:
        """Stops the narration. An answer's word or a tune rings out."""
        self._unsaid = (-NEVER, ())
        if self._speaker is not None:
            self._speaker.hush()

    def set_awake(self, awake: bool, now: float) -> None:
        """Falling asleep cuts off any sound."""
        self._awake = awake
        self._buzzer.set_ready(awake and not self._on_speaker, now)
        if self._speaker is not None:
            self._speaker.set_awake(awake)

    def step(self, now: float) -> float:
        return min(self._buzzer.step(now), self._speaker.step(now) if self._speaker else NEVER)

    def close(self) -> None:
        """Call it once the runner has stopped."""
        self._buzzer.close()
        if self._speaker is not None:
            self._speaker.close()

    def _look(self, cards: Cards, now: float) -> float:
        """Runs on a thread of its own, where a slow read or import holds up no press."""
        found = usable(cards.find())
        if found != self._seen:
            from kakerlak.drivers.sound.speaker import Speaker

            self._seen = found
            self._console.post(partial(self._attach, Speaker, cards, found))
        return now + LOOK_SECONDS

    def _attach(self, make: "type[Speaker]", cards: Cards, found: tuple[Card, ...]) -> None:
        if self._speaker is None:
            self._speaker = make(
                cards,
                self._runner,
                self._console,
                voices=self._voices,
                all_cues=self._all_cues,
                on_event=self._on_event,
                on_change=self._on_change,
            )
            self._speaker.set_awake(self._awake)
            self.configure(self._language, self._volume, self._talk)
        self._speaker.set_present(found)

    def _on_change(self) -> None:
        speaker, now = self._speaker, self._runner.now()
        assert speaker is not None
        if (speaker.card is not None) != self._on_speaker:
            self._on_speaker = speaker.card is not None
            self._buzzer.set_ready(self._awake and not self._on_speaker, now)
            at, tune = self._last_tune
            if not self._on_speaker and now - at <= _JUST_PLAYED_SECONDS:
                self._buzzer.play(tune, now)
        at, cues = self._unsaid
        if self._on_speaker and speaker.library and now - at <= _STILL_NEWS_SECONDS:
            self.play([replace(cue, tune=()) for cue in cues if cue.talk is not Talk.WORD], now)
