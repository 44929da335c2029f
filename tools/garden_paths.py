"""Sets the king's path in Fairy-Tale Garden from bots' games, and measures the result.

    python tools/garden_paths.py tune      prints PATHS for firmware/kakerlak/games/garden/set_up.py
    python tools/garden_paths.py measure   prints the figures of docs/rules.md

A win is an escape with 8 pages or more. The two commands share no seed.
"""

import argparse
from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random
from statistics import mean

from kakerlak.games.garden.bots import GOOD_BOOK, STRENGTHS, Bot
from kakerlak.games.garden.rules import Phase, Position, play
from kakerlak.games.garden.set_up import EASY, HARDER, LONGEST_PATH, NORMAL, PATHS, lay_out

STRENGTH_OF_MODE = {EASY: 1, NORMAL: 2, HARDER: 3}
TUNING_SEEDS = range(400)
MEASURING_SEEDS = range(1_000_000, 1_001_000)
TARGET = 0.65


class Rider(Bot):
    """Puts the ride before any page, and leaves as soon as the gate lets it."""

    def haste(self, position: Position) -> float:
        return 2.0

    def may_end_the_game(self, position: Position) -> bool:
        return True


def games(
    mode: str, figures: int, seeds: Iterable[int], *, path: int | None = None, kind: type[Bot] = Bot
) -> list[Position]:
    """How each game ended. A Rider always has the top strength, as the hardest case."""
    strength = STRENGTHS[3 if kind is Rider else STRENGTH_OF_MODE[mode]]
    ends = []
    for random in map(Random, seeds):
        position = replace(lay_out(mode, figures, random), path=path or PATHS[mode][figures])
        bots = [kind(strength, random) for _ in range(figures)]
        while position.phase is not Phase.OVER:
            played = play(position, bots[position.player].choose(position))
            for bot in bots:
                bot.watch(played)
            position = played.after
        ends.append(position)
    return ends


def win_rate(ends: list[Position]) -> float:
    return mean(end.escaped and len(end.saved) >= GOOD_BOOK for end in ends)


def tuned_path(mode: str, figures: int) -> int:
    """Walks from the present length to the one whose win rate is nearest the target."""

    def miss(path: int) -> float:
        return win_rate(games(mode, figures, TUNING_SEEDS, path=path)) - TARGET

    path = PATHS[mode][figures]
    here = miss(path)
    by = -1 if here > 0 else 1
    while 1 <= path + by <= LONGEST_PATH:
        there = miss(path + by)
        if there * by >= 0:
            return path + by if abs(there) < abs(here) else path
        path, here = path + by, there
    return path


def tune() -> Iterator[str]:
    for mode in STRENGTH_OF_MODE:
        paths = {figures: tuned_path(mode, figures) for figures in PATHS[mode]}
        yield f"{mode.upper()}: {paths},"


def measure() -> Iterator[str]:
    yield (
        "| Mode | Figures | Wins | Escapes | Mean pages | Mean turns"
        " | Riders' wins | Riders' escapes | Riders' mean pages |"
    )
    yield "|---" * 9 + "|"
    for mode in STRENGTH_OF_MODE:
        for figures in PATHS[mode]:
            ends = games(mode, figures, MEASURING_SEEDS)
            turns = mean(end.turn for end in ends)
            riders = _summary(games(mode, figures, MEASURING_SEEDS, kind=Rider))
            yield f"| {mode.title()} | {figures} | {_summary(ends)} | {turns:.0f} | {riders} |"


def _summary(ends: list[Position]) -> str:
    escapes, pages = mean(end.escaped for end in ends), mean(len(end.saved) for end in ends)
    return f"{win_rate(ends):.1%} | {escapes:.1%} | {pages:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = {"tune": tune, "measure": measure}
    parser.add_argument("command", choices=commands)
    for line in commands[parser.parse_args().command]():
        print(line, flush=True)


if __name__ == "__main__":
    main()
