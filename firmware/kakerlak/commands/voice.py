"""`kakerlak voice`: lists the spoken lines, checks a family's recordings, and renders a pack."""

import argparse
from dataclasses import replace
from functools import cache
from pathlib import Path

from kakerlak import places
from kakerlak.app import all_cues, read_config
from kakerlak.commands.output import one_line
from kakerlak.console.sounds import own_cues
from kakerlak.games import GAMES
from kakerlak.ui.game import Game
from kakerlak.ui.package_files import game_voices
from kakerlak.ui.translation import LANGUAGES
from kakerlak.voice import VoiceError, pack, render
from kakerlak.voice.library import survey

_USUAL_FOLDER = Path("voices")
_PROBLEMS = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    listing, check, make = (
        actions.add_parser(name, help=purpose, description=purpose)
        for name, purpose in (
            ("list", "print each line's name and text; record one as LANGUAGE/NAME.wav"),
            ("check", "name each file of a voices folder that cannot be used"),
            ("make", "render a language's lines with a Piper voice"),
        )
    )
    languages = list(LANGUAGES)
    listing.set_defaults(action=_list)
    listing.add_argument("language", nargs="?", default="en", type=str.lower, choices=languages)
    check.set_defaults(action=_check)
    check.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="default: as for make")
    make.set_defaults(action=_make)
    make.add_argument("language", type=str.lower, choices=languages)
    make.add_argument(
        "--voice",
        metavar="NAME|FOLDER",
        help=f"a voice in huggingface.co/{render.REPOSITORY}, or a folder with its two files",
    )
    make.add_argument(
        "--out",
        dest="folder",
        type=Path,
        metavar="DIR",
        help=f"default: speaker.voices, or else ./{_USUAL_FOLDER}",
    )
    make.add_argument("--words", action="store_true", help="only the five words, to try a voice")
    make.add_argument(
        "--game", type=str.lower, help="only this game's lines; by default into its assets/voice"
    )
    listing.add_argument("--game", type=str.lower, help="only this game's lines")
    for action in (check, make):
        places.add_config_option(action)


def main(options: argparse.Namespace) -> int:
    status: int = options.action(options)
    return status


def _list(options: argparse.Namespace) -> int:
    cues = own_cues(_game(options.game)) if options.game else all_cues()
    lines = pack.lines(cues, options.language).values()
    width = max((len(line.name) for line in lines), default=0)
    for line in lines:
        print(f"{line.name:<{width}}  {line.text}")
    return 0


def _check(options: argparse.Namespace) -> int:
    folder = _folder(options)
    counts, problems = survey(folder, all_cues())
    for problem in problems:
        print(one_line(problem))
    usable = ", ".join(f"{count} in {language}" for language, count in counts.items())
    print(f"Usable clips in {folder}: {usable or 'none'}")
    return _PROBLEMS if problems else 0


def _make(options: argparse.Namespace) -> int:
    language = options.language
    game = _game(options.game) if options.game else None
    voices = (options.folder or _voices_of(game)) if game else _folder(options)
    model = render.find_model(options.voice or render.VOICES[language])
    renderer = cache(lambda: render.Renderer(model, language))
    try:
        made = pack.Pack.read(voices / language)
    except VoiceError:
        made = pack.Pack(voices / language)
    lines = pack.lines(own_cues(game) if game else all_cues(), language)
    # A folder of the owner's may hold the clips of other games, and of games that failed to load.
    keep_others = bool(options.folder if game else GAMES.failures)
    if made.voice != model.stem:
        renderer()  # A voice that does not load must leave the old pack whole.
        mixed = keep_others and made.entries.keys() - lines.keys()
        made.voice = "several voices" if mixed else model.stem
        for name in made.entries.keys() & lines.keys():
            made.entries[name] = replace(made.entries[name], text="")
    due = [line for line in lines.values() if line.is_word or not options.words or made.has(line)]
    try:
        count = render.update(
            made, due, renderer, lambda line: print(line.name, flush=True), keep_others=keep_others
        )
    except OSError as error:
        cause = f"cannot write {made.folder}: {error.strerror}"
        raise VoiceError(cause, "choose another folder with --out") from None
    print(f"Rendered {count} of {len(due)} lines with {model.stem}, in {made.folder}.")
    if not game or options.folder:
        print(f"The console plays them once speaker.voices names {voices} or a copy of it.")
    return 0


def _game(key: str) -> Game:
    if key not in GAMES:
        raise VoiceError(f"there is no game {key!r}", f"the games are {', '.join(GAMES)}")
    return GAMES[key]


def _voices_of(game: Game) -> Path:
    if folder := game_voices.get(game.package()):
        return folder
    raise VoiceError(f"{game.key} is one file, with no folder for clips", "name one with --out")


def _folder(options: argparse.Namespace) -> Path:
    given: Path | None = options.folder
    return given or read_config(places.config_file(options.config)).speaker.voices or _USUAL_FOLDER
