"""Writes the site's sounds: every clip in one file, and the note that tunes are made of."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile

from kakerlak.commands.progress import progress
from kakerlak.drivers.sound import instruments, noises
from kakerlak.games import GAMES
from kakerlak.ui import music
from kakerlak.ui.translation import LANGUAGES
from kakerlak.ui.tunes import Note
from kakerlak.voice import RATE
from kakerlak.voice.cues import all_cues
from kakerlak.voice.library import Clip, read_whole

INSTRUMENT = Note(1320, 1.2)
"""The page plays this one note faster or slower. It lies in the middle of the tunes' range."""
LOOP_MARGIN = 0.25
"""Seconds before and after each loop."""


@dataclass
class Clips:
    """The clips of all languages, one after another in `content`."""

    content: bytearray = field(default_factory=bytearray)
    places: dict[str, tuple[int, int]] = field(default_factory=dict)
    ready: list[str] = field(default_factory=list)
    """The answers' words and the effects, which must start at once."""
    lines: dict[str, dict[str, list[tuple[str, str, float]]]] = field(default_factory=dict)
    """What the page's speaker chooses from: by language and cue, each variant."""
    problems: list[str] = field(default_factory=list)


def gather(voices: Path | None) -> Clips:
    """Reads the clips that a Pi would play with this folder of voices."""
    found, cues = Clips(), all_cues()
    spoken = []
    for language in LANGUAGES:
        library = read_whole(language, voices, cues)
        found.problems += map(str, library.problems)
        spoken += [(language, cue, clip) for cue in cues for clip in library.variants(cue)]
    # libsndfile frees the interpreter's lock, so each core encodes a clip.
    with ThreadPoolExecutor() as pool:
        encoded = pool.map(_encode_clip, [clip for _, _, clip in spoken])
        for language, cue, clip in progress("Encoding")(spoken):
            line = clip.line
            _append(found, f"{language}/{line.name}", next(encoded), ready=line.is_word)
            variants = found.lines.setdefault(language, {}).setdefault(cue.name, [])
            variants.append((line.name, line.text, clip.seconds))
    for name in noises.RECIPES:
        _append(found, f"effects/{name}", _encode(noises.play_effect(name), "FLAC"), ready=True)
    for loop in loops():
        # An MP3 spoils both its ends, so the page loops a stretch from the middle of this.
        longer = np.pad(instruments.play_music(loop), round(LOOP_MARGIN * RATE), "wrap")
        _append(found, f"music/{loop.name}", _encode(longer, "MP3"), ready=False)
    return found


def instrument() -> bytes:
    """Returns the Pi's own marimba, as a WAV file."""
    return _encode(instruments.play_tune((INSTRUMENT,)), "WAV")


def loops() -> list[music.Music]:
    """Returns the console's music, and that of each game that has any."""
    packages = ("kakerlak.console", *(game.package() for game in GAMES.values()))
    return [loop for package in packages if package and (loop := music.load(package))]


def _encode_clip(clip: Clip) -> bytes:
    # Safari before 18.4 decodes no Ogg. An MP3 may begin with silence, which a word cannot spare.
    return _encode(clip.load(), "WAV" if clip.line.is_word else "MP3")


def _append(found: Clips, name: str, content: bytes, *, ready: bool) -> None:
    found.places[name] = len(found.content), len(found.content) + len(content)
    found.content += content
    if ready:
        found.ready.append(name)


def _encode(samples: object, kind: str) -> bytes:
    file = BytesIO()
    options = {"compression_level": 0.85, "bitrate_mode": "VARIABLE"} if kind == "MP3" else {}
    soundfile.write(file, np.asarray(samples), RATE, format=kind, **options)
    return file.getvalue()
