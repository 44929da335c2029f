"""Gives a card its voice, for `kakerlak card`: a family's recordings, and a rendered pack."""

from collections.abc import Callable
from pathlib import Path

from kakerlak.bootfs import files, voice_files
from kakerlak.commands.output import one_line
from kakerlak.commands.progress import progress
from kakerlak.config.console import read_config
from kakerlak.errors import FixableError
from kakerlak.voice import VoiceError, folder, library, pack, render, trim
from kakerlak.voice import files as sound_files
from kakerlak.voice.cues import all_cues


def convert(voices: Path, boot: Path) -> dict[str, bytes]:
    """Returns a folder's clips in forms that a Pi plays, by their names on the card.

    It names each file that is left out, and raises VoiceError if that is all of them.
    """
    found = library.survey(voices, all_cues(), progress("Reading"))
    for problem in found.problems:
        print(one_line(problem))
    if not found.clips:
        raise VoiceError(f"{voices} has no usable clips", "put that right, or leave --voices out")
    converted = {}
    every = [(language, clip) for language, clips in found.clips.items() for clip in clips]
    for language, clip in progress("Converting")(every):
        is_in_place = clip.path.resolve().is_relative_to((boot / voice_files.FOLDER).resolve())
        if is_in_place and not sound_files.phone_format(clip.path):
            continue  # This may be the only copy, which trimming would replace.
        if clip.recorded:
            name = voice_files.name_on_card(language, f"{clip.line.name}.wav")
            converted[name] = trim.as_wav(clip.load())
        else:
            for path in (clip.path, clip.path.with_name(pack.INDEX)):
                converted[voice_files.name_on_card(language, path.name)] = path.read_bytes()
    return converted


def complete(boot: Path, choose_folder: Callable[[], None]) -> None:
    """Renders the card's language if it can, and says what is still missing.

    The card is good whatever happens here. `choose_folder` makes its kakerlak.toml name the pack.
    """
    # The configuration gives its folder by the full path.
    boot = boot.absolute()
    config = read_config(files.config_file(boot))
    language, voices = config.language, voice_files.as_seen_here(config.voices, boot)
    target, failures = voices or boot / voice_files.FOLDER, []
    if language != "en" and render.is_installed() and target.is_relative_to(boot):
        try:
            _render(language, target)
        except FixableError as error:
            failures.append(error)
    if not voices and target.is_dir():
        try:
            choose_folder()
            voices = target
        except FixableError as error:
            failures.append(error)
    for failure in failures:
        print(one_line(f"The card is good, but its voice is not complete: {failure}"))
    if unsaid := voice_files.what_is_unsaid(language, voices):
        print(f"{unsaid.cause} {voice_files.RECORD_IT}" if failures else unsaid)


def _render(language: str, voices: Path) -> None:
    voice, lines = render.VOICES[language], pack.lines(all_cues(), language)
    found = folder.look(voices, language, lines)
    lines = {name: line for name, line in lines.items() if name not in found.recordings}
    # A pack in another voice was somebody's choice.
    if found.pack.voice in ("", voice) and not all(map(found.pack.has, lines.values())):
        print(f"Getting the voice {voice}.", flush=True)
        print(render.make(voices, lines, voice, language, progress("Rendering")))
