"""Transcribes clips with openai/whisper-small, in 8 bits, and is never told what to expect."""

import re
from importlib import import_module
from pathlib import Path

import numpy as np

from kakerlak.voice import RATE
from kakerlak.voice.trim import Samples, resample

MODEL = "openai/whisper-small"
WINDOW_SECONDS = 15
"""Half of Whisper's usual window takes under a third of the time."""

_CONVERTED = Path.home() / ".cache/kakerlak/whisper-small"
_WHISPER_RATE = 16_000
_LEAD_IN = round(0.4 * _WHISPER_RATE)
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
    "tabu": "taboo",
    "hurray": "hooray",
    "wheres": "where is",
    "hes": "he is",
}
"""Other ways to write the same word. A word that only sounds the same counts as wrong."""


def words(text: str) -> list[str]:
    found = re.findall(r"[a-z0-9]+", re.sub("['’]", "", text.lower()))
    return " ".join(_SPELLINGS.get(word, word) for word in found).split()


def is_right(said: str, heard: str) -> bool:
    """Compares two texts, whatever their letter case, punctuation and spaces."""
    return "".join(words(said)) == "".join(words(heard))


class Listener:
    """The loaded model. Its first use converts the model, which needs torch."""

    def __init__(self, threads: int, seconds: int = WINDOW_SECONDS) -> None:
        self._ctranslate = import_module("ctranslate2")
        if not (_CONVERTED / "tokenizer.json").exists():
            converter = import_module("ctranslate2.converters").TransformersConverter
            converter(MODEL, copy_files=["preprocessor_config.json", "tokenizer.json"]).convert(
                str(_CONVERTED), quantization="int8", force=True
            )
        self._whisper = import_module("faster_whisper").WhisperModel(
            str(_CONVERTED), device="cpu", compute_type="int8", cpu_threads=threads
        )
        self._tokens = import_module("faster_whisper.tokenizer").Tokenizer(
            self._whisper.hf_tokenizer, multilingual=True, task="transcribe", language="en"
        )
        self._seconds = seconds

    def listen(self, clip: Samples) -> str:
        """Returns what is said in one clip, which is heard alone."""
        sound = resample((clip / 32768).astype(np.float32), RATE, _WHISPER_RATE)
        window = np.zeros(self._seconds * _WHISPER_RATE, np.float32)
        window[_LEAD_IN : _LEAD_IN + len(sound)] = sound
        features = self._whisper.feature_extractor(window)[None, :, : self._seconds * 100]
        (result,) = self._whisper.model.generate(
            self._ctranslate.StorageView.from_array(np.ascontiguousarray(features)),
            [[*self._tokens.sot_sequence, self._tokens.no_timestamps]],
            beam_size=1,
            max_length=120,
        )
        return " ".join(words(self._tokens.decode(result.sequences_ids[0])))
