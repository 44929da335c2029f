"""Transcribes clips with openai/whisper-small, in 8 bits, and is never told what to expect."""

import importlib
import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from kakerlak.voice import RATE
from kakerlak.voice import files as sound_files
from kakerlak.voice.pack import Line

MODEL = "openai/whisper-small"

_CONVERTED = Path.home() / ".cache/kakerlak/whisper-small"
_WHISPER_RATE = 16_000
_WINDOW_SECONDS = 27.0
"""Whisper takes as long over one word as over 30 seconds, so lines share a window."""
_GAP_SECONDS = 0.8
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_SPELLINGS = {
    **{str(number): word for number, word in enumerate(_NUMBERS)},
    "ok": "okay",
    "color": "colour",
    "colors": "colours",
    "favorite": "favourite",
    "practise": "practice",
    "gray": "grey",
    "neighbor": "neighbour",
    "hurray": "hooray",
    "wheres": "where is",
    "hes": "he is",
}
"""Other ways to write the same word. A word that only sounds the same counts as wrong."""


def words(text: str) -> list[str]:
    found = re.findall(r"[a-z0-9]+", re.sub("['’]", "", text.lower()))
    return " ".join(_SPELLINGS.get(word, word) for word in found).split()


def is_right(said: str, heard: str) -> bool:
    """Letter case, punctuation and spaces do not count."""
    return "".join(words(said)) == "".join(words(heard))


def share_out(said: Sequence[str], heard: str) -> list[str]:
    """Splits a window's transcript among its lines. Every word that was heard goes to one."""
    owners = [number for number, text in enumerate(said) for _ in words(text)]
    expected, got = [word for text in said for word in words(text)], words(heard)
    shares: list[list[str]] = [[] for _ in said]
    for _, start, end, first, last in SequenceMatcher(None, expected, got, False).get_opcodes():
        for at in range(first, last):
            place = start + (at - first) * (end - start) // (last - first)
            shares[owners[min(place, len(owners) - 1)]].append(got[at])
    return [" ".join(share) for share in shares]


class Listener:
    """The loaded model. Its first use converts the model, which needs torch."""

    def __init__(self, threads: int) -> None:
        self._numpy = importlib.import_module("numpy")
        if not (_CONVERTED / "tokenizer.json").exists():
            converter = importlib.import_module("ctranslate2.converters").TransformersConverter
            converter(MODEL, copy_files=["preprocessor_config.json", "tokenizer.json"]).convert(
                str(_CONVERTED), quantization="int8", force=True
            )
        self._model = importlib.import_module("faster_whisper").WhisperModel(
            str(_CONVERTED), device="cpu", compute_type="int8", cpu_threads=threads
        )

    def listen(self, files: Mapping[Line, Path]) -> dict[Line, str]:
        """Decodes the files as the console does. Each of the five words is heard alone."""
        sounds = {line: self._load(path) for line, path in files.items()}
        heard: dict[Line, str] = {}
        for window in _windows({line: len(it) / _WHISPER_RATE for line, it in sounds.items()}):
            segments, _ = self._model.transcribe(
                self._numpy.concatenate([sounds[line] for line in window]),
                language="en",
                beam_size=1,
                temperature=0,
                without_timestamps=True,
                condition_on_previous_text=False,
                max_new_tokens=200,
            )
            text = " ".join(segment.text for segment in segments)
            heard.update(zip(window, share_out([line.text for line in window], text), strict=True))
        return heard

    def _load(self, path: Path) -> Any:
        numpy = self._numpy
        silence = numpy.zeros(round(_GAP_SECONDS / 2 * RATE))
        sound = numpy.concatenate([silence, numpy.array(sound_files.load(path)) / 32768, silence])
        resampled = numpy.fft.irfft(numpy.fft.rfft(sound), len(sound) * _WHISPER_RATE // RATE)
        return (resampled * _WHISPER_RATE / RATE).astype("float32")


def _windows(seconds: Mapping[Line, float]) -> Iterator[list[Line]]:
    yield from ([line] for line in seconds if line.is_word)
    window: list[Line] = []
    for line in (line for line in seconds if not line.is_word):
        if window and sum(seconds[each] for each in (*window, line)) > _WINDOW_SECONDS:
            yield window
            window = []
        window.append(line)
    if window:
        yield window
