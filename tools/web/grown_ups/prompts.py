"""Puts the spoken lines in the order in which a family should record them, each with a picture."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kakerlak.console import sounds
from kakerlak.kit import awards
from kakerlak.kit.stage import animals, art
from kakerlak.ui.bitmap import Bitmap
from kakerlak.ui.buttons import Button
from kakerlak.ui.characters import CHARACTERS, ROBOT
from kakerlak.ui.cues import Cue, menu_line
from kakerlak.ui.game import Game, Player
from kakerlak.voice import pack
from kakerlak.voice.cues import essential_cues
from kakerlak.voice.pack import Line


@dataclass(frozen=True)
class Prompt:
    """A line to record. Its picture is in the stage's colours."""

    line: Line
    picture: Bitmap
    is_essential: bool


def prompts(games: Iterable[Game], language: str) -> list[Prompt]:
    """Returns every line: the essential, the games' others, the console's, and last the menus'."""
    games = list(games)
    essential = {cue.name: cue for cue in essential_cues(games)}
    owners = {cue.name: game for game in games for cue in game.cues()}
    known = {cue.name: cue for cue in sounds.spoken_cues(games)}
    names = dict.fromkeys([*essential, *owners, *reversed(known)])
    cues = [known[name] for name in names if name in known]
    lines = pack.lines(cues, language)
    pictures = _own_pictures(games)
    found = [
        Prompt(
            lines[pack.clip_name(cue, variant)],
            pictures.get(cue.name) or _picture(cue, owners.get(cue.name)),
            # One variant of a line is enough to play.
            cue.name in essential and variant == 0,
        )
        for cue in cues
        for variant in range(len(cue.words))
    ]
    return sorted(found, key=lambda it: (not it.is_essential, it.line.name.startswith("menu-")))


def _own_pictures(games: Sequence[Game]) -> dict[str, Bitmap]:
    """Returns the picture of each line that names a thing which has one."""
    found = {award.cue.name: art.from_oled(award.picture) for award in awards.READY_MADE}
    for game in games:
        labels = [game.title, *(text for mode in game.modes for text in (mode.title, mode.line))]
        found |= {menu_line(label).name: game.stage_cover() for label in labels}
    for key, character in CHARACTERS.items():
        found[character.called.name] = animals.figure(Player(1, character=key))
    found[ROBOT.called.name] = animals.figure(Player(1, bot=1))
    return found


def _picture(cue: Cue, game: Game | None) -> Bitmap:
    """Returns a button that the line names, or else what the line is from."""
    if named := re.search("|".join(Button), cue.words[0].lower()):
        return art.vegetable(Button(named[0]), 48)
    if game:
        return game.stage_cover()
    return art.icon("gear") if cue.name.startswith("menu-") else animals.figure(Player(1))
