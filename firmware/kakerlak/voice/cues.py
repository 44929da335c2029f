"""Lists the cues that have words: all of them, and those that a child needs in order to play."""

from collections.abc import Iterable

from kakerlak.console import sounds
from kakerlak.games import GAMES
from kakerlak.ui.cues import Cue, Talk
from kakerlak.ui.game import Game
from kakerlak.ui.words import WORDS

MOST_ESSENTIAL = 60
"""Recording this many takes about ten minutes."""

_USUAL_ESSENTIAL = 2
"""A game that marks no lines is taken to state its rule in its first ones."""


def all_cues() -> list[Cue]:
    """Returns every cue of the console and the installed games that has words, each once."""
    return sounds.spoken_cues(GAMES.values())


def essential_cues(games: Iterable[Game]) -> list[Cue]:
    """Returns the five words, and then what a child needs in order to play, the most needed first.

    Where that is too much, the longest lists lose their last lines, so every game keeps its first.
    """
    lists = [list(sounds.ESSENTIAL), *map(essential_of, games)]
    while True:
        cues = {cue.name: cue for each in (WORDS.values(), *lists) for cue in each}
        if len(cues) <= MOST_ESSENTIAL:
            return list(cues.values())
        max(reversed(lists), key=len).pop()


def essential_of(game: Game) -> list[Cue]:
    guides = [cue for cue in game.cues() if cue.words and cue.talk is Talk.GUIDE]
    return [cue for cue in game.essential_cues or guides[:_USUAL_ESSENTIAL] if cue.words]
