"""Plays cues on the speaker while there is one, and otherwise on the buzzer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from kakerlak.drivers.gpio.pins import PinFactory
from kakerlak.drivers.gpio.wiring import BuzzerWiring
from kakerlak.drivers.sound.buzzer import Buzzer
from kakerlak.drivers.sound.cards import Card, Cards, usable
from kakerlak.drivers.sound.programme import GAINS, Kind
from kakerlak.runner import NEVER, Loop, Runner
from kakerlak.ui.cues import Cue, Talk
from kakerlak.ui.events import Event
from kakerlak.ui.music import Music
from kakerlak.ui.speaker_state import SpeakerState
from kakerlak.ui.tunes import Tune

if TYPE_CHECKING:
    from kakerlak.drivers.sound.speaker import Speaker


LOOK_SECONDS = 1.0
"""How often the cards are listed."""

_STILL_NEWS_SECONDS = 4.0
"""Narration that found no voice, as at boot, is said if one is ready within this time."""
_JUST_PLAYED_SECONDS = 0.3
"""What a speaker was given this shortly before it was lost, the buzzer plays again."""


class _Lookout:
    """Lists the cards on a thread of its own, where a slow read or import holds up no press."""

    def __init__(self, cards: Cards, console: Loop, on_change: Callable[..., None]) -> None:
        self._cards = cards
        self._console = console
        self._on_change = on_change
        self._seen: tuple[Card, ...] = ()

    def step(self, now: float) -> float:
        if (found := usable(self._cards.find())) != self._seen:
            from kakerlak.drivers.sound.speaker import Speaker

            self._seen = found
            self._console.post(partial(self._on_change, Speaker, self._cards, found))
        return now + LOOK_SECONDS


class Sounds:
    """All sound of the console. Use it on the console's thread, whose loop is `console`."""

    def __init__(
        self,
        buzzer: BuzzerWiring,
        pins: PinFactory,
        cards: Cards | None,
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
        self._has_cards = self._card_sleeps = False
        self._music: Music | None = None
        self._last_tune: tuple[float, Tune] = (-NEVER, ())
        self._unsaid: tuple[float, Sequence[Cue]] = (-NEVER, ())
        self._buzzer = Buzzer(buzzer, pins)
        self._buzzer.set_ready(True, runner.now())
        if cards is not None:
            lookout = _Lookout(cards, console, self._attach)
            runner.loop("sound cards", lookout.step)

    @property
    def speaker(self) -> SpeakerState | None:
        """None when no card is attached."""
        speaker = self._speaker
        if speaker is None or not self._has_cards:
            return None
        card, trouble = speaker.picker.card, speaker.picker.trouble
        if card is None:
            return SpeakerState("", problems=(trouble,) if trouble else ())
        if speaker.library is None:
            return SpeakerState(card.name)
        clips = list(speaker.library.clips.values())
        problems = tuple(f"{it.path.name}: {it.error}" for it in speaker.library.problems)
        recordings = sum(clip.recorded for clip in clips)
        return SpeakerState(card.name, len(clips), recordings, problems, lacks_voice=not clips)

    def configure(self, language: str, volume: int, talk: Talk) -> None:
        """`volume` runs from 0 to 5, and does not affect the buzzer."""
        if language != self._language:
            self._unsaid = (-NEVER, ())
        self._language, self._volume, self._talk = language, volume, talk
        if self._speaker is not None:
            self._speaker.set_language(language)
            self._speaker.programme.configure(GAINS[volume] * self._limit, talk)

    def set_music(self, music: Music | None) -> None:
        self._music = music
        if self._speaker is not None:
            self._speaker.programme.set_music(music if self._on_speaker and self._awake else None)

    def play(self, cues: Sequence[Cue], now: float) -> float:
        """Plays the cues one after another, and returns the seconds until all has sounded."""
        speaker = self._speaker if self._on_speaker else None
        tune = tuple(note for cue in cues for note in cue.tune)
        if any(cue.words for cue in cues):
            self._unsaid = (now, () if speaker and speaker.library else cues)
        if tune:
            self._last_tune = (now if speaker else -NEVER, tune)
        if speaker is not None:
            # The line that greets a waking player comes before the news that the console is awake.
            self._wake_the_card(speaker, now)
            seconds = speaker.programme.play(cues)
            return seconds and seconds + speaker.picker.delay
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
            self._speaker.programme.cut(Kind.NARRATION)

    def set_awake(self, awake: bool, now: float) -> None:
        """Falling asleep cuts off any sound."""
        self._awake = awake
        self._buzzer.set_ready(awake and not self._on_speaker, now)
        if speaker := self._speaker:
            speaker.set_awake(awake)
            if awake:
                self._wake_the_card(speaker, now)
            else:
                speaker.programme.cut(*Kind)
                self._card_sleeps = True
            self.set_music(self._music)

    def step(self, now: float) -> float:
        parts = (self._speaker.picker, self._speaker.programme) if self._speaker else ()
        return min([self._buzzer.step(now), *(part.step(now) for part in parts)])

    def close(self) -> None:
        """Call it once the runner has stopped."""
        self._buzzer.close()
        if self._speaker is not None:
            self._speaker.close()

    def _wake_the_card(self, speaker: "Speaker", now: float) -> None:
        if self._card_sleeps and speaker.picker.card:
            speaker.programme.narrate_from = now + speaker.picker.card.wake_seconds
        self._card_sleeps = False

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
        self._has_cards = bool(found)
        self._speaker.picker.set_present(found)

    def _on_change(self) -> None:
        speaker, now = self._speaker, self._runner.now()
        assert speaker is not None
        if (speaker.picker.card is not None) != self._on_speaker:
            self._on_speaker = not self._on_speaker
            speaker.programme.cut(*Kind)
            self.set_music(self._music)
            self._buzzer.set_ready(self._awake and not self._on_speaker, now)
            at, tune = self._last_tune
            if not self._on_speaker and now - at <= _JUST_PLAYED_SECONDS:
                self._buzzer.play(tune, now)
        at, cues = self._unsaid
        if self._on_speaker and speaker.library and now - at <= _STILL_NEWS_SECONDS:
            self.play(
                [replace(cue, tune=(), effect="") for cue in cues if cue.talk is not Talk.WORD], now
            )
