"""The speaker: picks a card, and turns cues into tunes and spoken clips.

It is imported only once a card is there. Its methods run on the console's thread, and never wait:
cards are opened and clips read on a worker, and samples are written on the stream's loop.
"""

import logging
from array import array
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from kakerlak.drivers.sound.cards import Card, Cards, Pcm
from kakerlak.drivers.sound.chime import chime
from kakerlak.drivers.sound.mixer import Kind, Part
from kakerlak.drivers.sound.stream import Stream
from kakerlak.runner import NEVER, Loop, Outcome, Runner
from kakerlak.ui.cues import Cue, Talk
from kakerlak.ui.events import Event
from kakerlak.voice import RATE
from kakerlak.voice.library import Clip, Library

log = logging.getLogger(__name__)

PAUSE_SECONDS = 0.15
"""Before narration that follows another sound."""
_PAUSE = array("h", bytes(2 * round(PAUSE_SECONDS * RATE)))
_RETRY_SECONDS = (0.5, 1, 2, 5, 10, 30)
"""udev grants access to a card a moment after it appears, so the first retry is quick."""


@dataclass(frozen=True)
class Said(Event):
    """A clip's first sample has left the speaker. It is reported from the speaker's thread."""

    kind = "say"
    name: str
    text: str
    language: str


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
        self.card: Card | None = None
        """The card that is playing."""
        self.library: Library | None = None
        self.trouble = ""
        """Why the last card could not be used."""
        self._cards = cards
        self._runner = runner
        self._voices = voices
        self._all_cues = all_cues
        self._on_event = on_event
        self._on_change = on_change
        self._present: tuple[Card, ...] = ()
        self._failures: dict[Card, tuple[int, float]] = {}
        self._open: tuple[Card, Pcm] | None = None
        self._opening = False
        self._language = ""
        self._problems_told = 0
        self._word_ends = -NEVER
        self._stream = Stream(
            lambda pcm: console.post(partial(self._on_playing, pcm)),
            lambda pcm, error: console.post(partial(self._on_lost, pcm, error)),
        )
        self._loop = runner.loop("speaker", self._stream.step)
        self._worker = runner.worker("voice", console)

    def set_present(self, cards: tuple[Card, ...]) -> None:
        """Takes the cards that can be heard, best first."""
        self._present = cards
        self._failures = {card: self._failures[card] for card in cards if card in self._failures}
        if self._open and self._open[0] not in cards:
            self._loop.post(partial(self._stream.use, None))
            self._on_lost(self._open[1], OSError("it was unplugged"))

    def step(self, now: float) -> float:
        """Opens the best card, unless it is open already or is waiting to be tried again."""
        due = NEVER
        for card in self._present:
            if self._opening or (self._open and self._open[0] == card):
                break
            _, retry_at = self._failures.get(card, (0, now))
            if retry_at <= now:
                self._try(card)
                break
            due = min(due, retry_at)
        return due

    def configure(self, language: str, gain: float) -> None:
        self._stream.mixer.gain = gain
        if language != self._language:
            self._language, self.library = language, None
            self.hush()
            self._read_library(language)

    def set_awake(self, awake: bool) -> None:
        self._loop.post(partial(self._stream.set_awake, awake))

    def play(self, cues: Sequence[Cue], talk: Talk, now: float) -> float:
        """Returns the seconds until all has sounded."""
        parts: list[Part] = []
        seconds = 0.0
        for cue in cues:
            clip = self.library.choose(cue) if self.library and cue.talk <= talk else None
            is_word = cue.talk is Talk.WORD
            if cue.tune and not (clip and is_word):
                parts.append(Part(Kind.WORD if is_word else Kind.TUNE, chime(cue.tune)))
                seconds += sum(note.seconds for note in cue.tune)
            if clip and parts and not is_word:
                parts.append(Part(Kind.NARRATION, _PAUSE))
                seconds += PAUSE_SECONDS
            if clip:
                parts.append(self._spoken(clip))
                seconds += clip.seconds
        if not parts:
            return 0.0
        mixer, first = self._stream.mixer, parts[0]
        if all(part.kind is Kind.TUNE for part in parts):
            self._loop.post(partial(mixer.play_tune, parts))
        else:
            self._loop.post(partial(mixer.speak, parts))
            if first.kind is Kind.WORD:
                self._word_ends = now + len(first.source or ()) / RATE
            else:
                seconds += max(0.0, self._word_ends - now)
        return seconds + (self._open[1].delay if self._open else 0.0)

    def hush(self) -> None:
        self._loop.post(self._stream.mixer.hush)

    def close(self) -> None:
        """Call it once the runner has stopped."""
        self._stream.use(None)

    def _spoken(self, clip: Clip) -> Part:
        library, line = self.library, clip.line
        assert library is not None
        said = partial(self._on_event, Said(line.name, line.text, library.language))
        part = Part(Kind.WORD if line.is_word else Kind.NARRATION, clip.samples, said)

        def load() -> None:
            try:
                if not part.dropped:
                    part.source = library.load(clip)
            finally:
                if part.source is None:
                    part.source = array("h")

        if part.source is None:
            self._worker.submit(load, self._tell_problems)
        return part

    def _read_library(self, language: str) -> None:
        read: list[Library] = []

        def done(outcome: Outcome) -> None:
            if read and language == self._language:
                self.library, self._problems_told = read[0], 0
                self._on_change()
                self._read_on(read[0], outcome)
            else:
                self._tell_problems(outcome)

        self._worker.submit(
            lambda: read.append(Library(language, self._voices, self._all_cues())), done
        )

    def _read_on(self, library: Library, outcome: Outcome) -> None:
        """One recording a job, so that a line that is wanted meanwhile gets its turn."""
        self._tell_problems(outcome)
        if library is self.library and not library.is_read:
            self._worker.submit(library.read_next, partial(self._read_on, library))

    def _tell_problems(self, outcome: Outcome) -> None:
        if outcome.error is not None:
            log.error("A clip could not be read", exc_info=outcome.error)
        for problem in self.library.problems[self._problems_told :] if self.library else ():
            self._problems_told += 1
            log.warning("voice: %s", problem)

    def _try(self, card: Card) -> None:
        self._opening = True
        opened: list[Pcm] = []

        def done(outcome: Outcome) -> None:
            self._opening = False
            if not opened:
                self._fail(card, outcome.error)
                return
            self._open = card, opened[0]
            self._loop.post(partial(self._stream.use, opened[0]))
            self._set_card(None)
            self.set_present(self._present)

        self._worker.submit(lambda: opened.append(self._cards.open(card)), done)

    def _on_playing(self, pcm: Pcm) -> None:
        if self._open and self._open[1] is pcm:
            card, self.trouble = self._open[0], ""
            self._failures.pop(card, None)
            log.info("speaker: %s", card.name)
            self._set_card(card)

    def _on_lost(self, pcm: Pcm, error: OSError) -> None:
        if self._open and self._open[1] is pcm:
            card, self._open = self._open[0], None
            if self.card is not None:
                log.info("speaker lost: %s", error)
            self._fail(card, error)
            self._set_card(None)

    def _fail(self, card: Card, error: Exception | None) -> None:
        if card not in self._present:
            return
        count, _ = self._failures.get(card, (0, 0.0))
        wait = _RETRY_SECONDS[min(count, len(_RETRY_SECONDS) - 1)]
        self._failures[card] = count + 1, self._runner.now() + wait
        self.trouble = f"{card.name}: {error}"
        # By the fourth failure, the card is neither just arriving nor just leaving.
        if count == 3:
            log.warning("speaker cannot be used: %s", self.trouble)

    def _set_card(self, card: Card | None) -> None:
        if card != self.card:
            self.card = card
            self._on_change()
