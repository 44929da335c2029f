"""Renders lines with a Piper voice. It needs the `voice` extra, and is never used in play."""

import importlib
import json
import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from kakerlak.voice import INSTALL_THE_RENDERER, RATE, VoiceError, files, trim
from kakerlak.voice.folder import look
from kakerlak.voice.pack import Entry, Line, Pack

REPOSITORY = "rhasspy/piper-voices"
VOICES = {
    "en": "en_GB-cori-high",
    "da": "da_DK-talesyntese-medium",
    "nl": "nl_NL-pim-medium",
    "de": "de_DE-thorsten-medium",
}
WORD_SECONDS = 0.48
"""Rush's fastest beat is 0.5 s."""


@dataclass(frozen=True)
class Take:
    """A way to say a line. With `lead_in`, a short sentence is cut out of a longer one."""

    slowness: float
    lead_in: bool
    chance: float = 0.0
    """The share of the voice's usual randomness. With none, a line always comes out the same."""
    pause: bool = False
    """A comma follows the first word, which keeps it apart from the second."""


TAKES = (
    Take(1.0, lead_in=True),
    Take(1.15, lead_in=False),
    Take(1.2, lead_in=True),
    Take(0.95, lead_in=False),
    Take(1.15, lead_in=False, chance=1),
    Take(1.25, lead_in=True, chance=1),
    Take(1.4, lead_in=True),
    Take(1.1, lead_in=False, pause=True),
    Take(1.25, lead_in=False, chance=1, pause=True),
)
"""The first is the usual one. `make voices` tries the others on a line that is not understood."""

_LEAD_IN = {
    "en": "The next word is:",
    "da": "Det næste ord er:",
    "nl": "Het volgende woord is:",
    "de": "Das nächste Wort ist:",
}
"""A voice that was trained on sentences garbles a word that stands alone."""
_SHORT_WORDS = 2
_SENTENCE_GAP_SECONDS = 0.25
_QUIET = 0.03


def _need(module: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError:
        fix = f"run: {INSTALL_THE_RENDERER}"
        raise VoiceError(f"making a voice needs the {module} module", fix) from None


def is_installed() -> bool:
    return find_spec("piper") is not None


def find_model(voice: str) -> Path:
    """Returns the model of a voice that is given as a file, a folder, or a name to download."""
    path = Path(voice).expanduser()
    if path.is_dir():
        models = sorted(each for each in path.iterdir() if each.suffix.lower() == ".onnx")
        if len(models) != 1:
            raise VoiceError(f"{path} holds {len(models)} .onnx files", "name the one to use")
        return models[0]
    if path.is_file():
        return path
    named = re.fullmatch(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(x_low|low|medium|high)", voice)
    if not named:
        raise VoiceError(f"{voice} is no file or folder, and no name like {VOICES['en']}")
    place = f"{named[2]}/{named[1]}/{named[3]}/{named[4]}/{voice}.onnx"
    download = _need("huggingface_hub").hf_hub_download
    try:
        download(REPOSITORY, f"{place}.json")
        return Path(download(REPOSITORY, place))
    except Exception as error:  # The client raises its own errors, and its HTTP library's.
        raise VoiceError(
            f"cannot get {voice} from huggingface.co/{REPOSITORY} ({type(error).__name__})",
            "check its name and the network, or fetch it for: kakerlak voice make --voice FOLDER",
        ) from None


class Renderer:
    """A loaded voice."""

    def __init__(self, model: Path, language: str, threads: int = 0) -> None:
        self._piper, runtime, onnx = _need("piper"), _need("onnxruntime"), _need("onnx")
        settings = model.with_name(f"{model.name}.json")
        if not settings.is_file():
            raise VoiceError(f"{settings} is missing", "download it beside the model")
        options = runtime.SessionOptions()
        options.intra_op_num_threads = threads
        try:
            config = self._piper.PiperConfig.from_dict(json.loads(settings.read_bytes()))
            graph = onnx.load(str(model))
            # This output tells where each phoneme begins.
            _need("piper.patch_voice_with_alignment").add_alignment_output(graph)
            session = runtime.InferenceSession(
                graph.SerializeToString(), options, providers=["CPUExecutionProvider"]
            )
        except Exception as error:  # Three libraries read it, each with errors of its own.
            raise VoiceError(f"{model} is not a Piper voice ({error})") from None
        self._voice = self._piper.PiperVoice(session=session, config=config)
        self._rate = config.sample_rate
        self._lead_in = [p for part in self._voice.phonemize(_LEAD_IN[language]) for p in part]

    def save(self, line: Line, path: Path, take: int = 0) -> float:
        """Writes a WAV or an Opus file, by the path's ending. Returns its length in seconds."""
        sound = (self._word if line.is_word else self._line)(line.text, TAKES[take])
        samples = trim.finish(sound, self._rate)
        draft = path.with_name(f".{path.name}")
        draft.write_bytes(trim.as_wav(samples) if path.suffix == ".wav" else files.as_opus(samples))
        draft.replace(path)
        return round(len(samples) / RATE, 3)

    def _word(self, text: str, take: Take) -> Any:
        sound = self._say(f"{text.rstrip('.!')}.", Take(0.9 * take.slowness, True, take.chance))
        longest = round(WORD_SECONDS * self._rate)
        return sound if len(sound) <= longest else self._squeeze(sound, longest)

    def _squeeze(self, sound: Any, length: int) -> Any:
        """Shortens a sound at the same pitch (WSOLA). Told to hurry, a voice swallows syllables."""
        hop = self._rate // 100
        reach, speed = hop // 2, len(sound) / length
        padded = np.pad(sound, (hop + reach, 6 * hop))
        window = np.hanning(2 * hop + 1)[:-1]
        out = np.zeros(length + 4 * hop)
        start = reach
        for at in range(0, length + hop, hop):
            out[at : at + 2 * hop] += window * padded[start : start + 2 * hop]
            # Of the pieces near the next place, take the one that best continues this one.
            sequel, near = padded[start + hop : start + 3 * hop], round((at + hop) * speed)
            fits = np.correlate(padded[near : near + 2 * hop + 2 * reach], sequel)
            start = near + int(fits.argmax())
        return out[hop : hop + length]

    def _line(self, text: str, take: Take) -> Any:
        text = re.sub(r"^(\w+) ", r"\1, ", text) if take.pause else text
        return self._say(text if text[-1] in ".!?" else f"{text}.", take)

    def _say(self, text: str, take: Take) -> Any:
        voice = self._voice
        style = self._piper.SynthesisConfig(
            length_scale=take.slowness,
            noise_scale=take.chance * voice.config.noise_scale,
            noise_w_scale=take.chance * voice.config.noise_w_scale,
        )
        pieces = []
        for sentence in filter(None, voice.phonemize(text)):
            short = take.lead_in and sentence.count(" ") < _SHORT_WORDS
            before = [*self._lead_in, " "] if short else []
            ids = voice.phonemes_to_ids([*before, *sentence])
            sound, lengths = voice.phoneme_ids_to_audio(ids, style, include_alignments=True)
            if short:
                # The cut lies in the pause, where the space begins. Each phoneme is two ids.
                sound = sound[lengths[: len(voice.phonemes_to_ids(before)) - 3].sum() :]
            pieces += [self._trim(sound), np.zeros(round(_SENTENCE_GAP_SECONDS * self._rate))]
        if not pieces:
            raise VoiceError(f"this voice cannot say {text!r}")
        return np.concatenate(pieces[:-1])

    def _trim(self, sound: Any) -> Any:
        """Starts at the first audible sample. A last consonant is fainter, so it gets more room."""
        level = abs(sound) / max(abs(sound).max(), 1e-9)
        start = (level >= _QUIET).argmax()
        end = len(sound) - (level[::-1] >= _QUIET / 2).argmax()
        return sound[max(0, start - self._rate // 2000) : end + self._rate // 100]


def update(
    pack: Pack,
    lines: Iterable[Line],
    renderer: Callable[[], Renderer],
    progress: Callable[[Sequence[Line]], Iterable[Line]],
    *,
    plain_words: bool = False,
    keep_others: bool = False,
) -> int:
    """Renders the lines that a pack lacks, removes those that are gone, and returns the count.

    The index is written after each clip, so a run that is stopped loses nothing. A file that the
    pack did not make is somebody's recording, and is left alone.
    """

    def path_of(line: Line) -> Path:
        return pack.folder / f"{line.name}.{'wav' if plain_words and line.is_word else 'opus'}"

    wanted = {line.name: line for line in lines}
    pack.folder.mkdir(parents=True, exist_ok=True)
    pack.entries = {name: entry for name, entry in pack.entries.items() if pack.holds(name)}
    for name in () if keep_others else pack.entries.keys() - wanted.keys():
        (pack.folder / pack.entries.pop(name).file).unlink()
    missing = [
        line
        for line in wanted.values()
        if not pack.has(line) and (line.name in pack.entries or not path_of(line).exists())
    ]
    for line in progress(missing):
        path = path_of(line)
        seconds = renderer().save(line, path)
        pack.entries[line.name] = Entry(path.name, line.text, seconds, path.stat().st_size)
        pack.write()
    pack.write()
    return len(missing)


def make(
    voices: Path,
    lines: Mapping[str, Line],
    voice: str,
    language: str,
    progress: Callable[[Sequence[Line]], Iterable[Line]],
    *,
    only_words: bool = False,
    keep_others: bool = False,
) -> str:
    """Brings a language's folder up to date in this voice, and returns what to tell the user."""
    model = find_model(voice)

    @cache
    def renderer() -> Renderer:
        print("Loading the voice.", file=sys.stderr, flush=True)
        return Renderer(model, language)

    made = look(voices, language, lines).pack
    if made.voice != model.stem:
        renderer()  # A voice that does not load must leave the old pack whole.
        mixed = keep_others and made.entries.keys() - lines.keys()
        made.voice = "several voices" if mixed else model.stem
        for name in made.entries.keys() & lines.keys():
            made.entries[name] = replace(made.entries[name], text="")
    due = [line for line in lines.values() if line.is_word or not only_words or made.has(line)]
    try:
        count = update(made, due, renderer, progress, keep_others=keep_others)
    except OSError as error:
        cause = f"cannot write {made.folder}: {error.strerror}"
        raise VoiceError(cause, "check that it has room and is writable") from None
    return f"Rendered {count} of {len(due)} lines with {model.stem}, in {made.folder}."
