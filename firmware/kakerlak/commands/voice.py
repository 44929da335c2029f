"""`kakerlak voice`: lists the spoken lines, checks a family's recordings, and renders a pack."""

import argparse
from pathlib import Path

from kakerlak import places
from kakerlak.commands.output import one_line
from kakerlak.commands.progress import progress
from kakerlak.config.console import read_config
from kakerlak.console.sounds import own_cues
from kakerlak.games import GAMES
from kakerlak.ui.game import Game
from kakerlak.ui.package_files import game_voices
from kakerlak.ui.translation import LANGUAGES
from kakerlak.voice import VoiceError, pack, render
from kakerlak.voice.cues import all_cues, essential_cues, essential_of
from kakerlak.voice.library import survey

_USUAL_FOLDER = Path("voices")
_PROBLEMS = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    listing, check, make = (
        actions.add_parser(name, help=purpose, description=purpose)
        for name, purpose in (
            ("list", "print each line's name and text; record one as LANGUAGE/NAME.wav or .m4a"),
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
    listing.add_argument(
        "--essential",
        action="store_true",
        help="only what a child needs in order to play, the most needed first",
    )
    for action in (check, make):
        places.add_config_option(action)


def main(options: argparse.Namespace) -> int:
    status: int = options.action(options)
    return status


def _list(options: argparse.Namespace) -> int:
    game = _game(options.game) if options.game else None
    if options.essential:
        cues = essential_of(game) if game else essential_cues(GAMES.values())
        every = pack.lines(cues, options.language)
        lines = [every[cue.name] for cue in cues]
    else:
        lines = list(pack.lines(own_cues(game) if game else all_cues(), options.language).values())
    width = max((len(line.name) for line in lines), default=0)
    for line in lines:
        print(f"{line.name:<{width}}  {line.text}")
    return 0


def _check(options: argparse.Namespace) -> int:
    voices = _folder(options)
    found = survey(voices, all_cues(), progress("Reading"))
    for problem in found.problems:
        print(one_line(problem))
    if phones := found.phone_files():
        print(f"A Pi cannot read {len(phones)} of these as they are. To convert them, run:")
        print(one_line(f'  kakerlak card --voices "{voices}"'))
    print(one_line(f"Usable clips in {voices}: {found.counts}"))
    return _PROBLEMS if found.problems else 0


def _make(options: argparse.Namespace) -> int:
    language = options.language
    game = _game(options.game) if options.game else None
    voices = (options.folder or _voices_of(game)) if game else _folder(options)
    outcome = render.make(
        voices,
        pack.lines(own_cues(game) if game else all_cues(), language),
        options.voice or render.VOICES[language],
        language,
        progress("Rendering"),
        only_words=options.words,
        # An owner's folder may hold the clips of other games, and of games that failed to load.
        keep_others=bool(options.folder if game else GAMES.failures),
    )
    print(outcome)
    if not game or options.folder:
        print(f'To put them on a card, run: kakerlak card --voices "{voices}"')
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
    return given or read_config(places.config_file(options.config)).voices or _USUAL_FOLDER
