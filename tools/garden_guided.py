"""Measures Fairy-Tale Garden's guided mode with modelled children, through the game's own scene.

    python -m tools.garden_guided tune      prints the wins for laps near the present ones
    python -m tools.garden_guided measure   prints the figures of docs/rules.md

A win is an escape with 8 pages or more. The two commands share no seed.
"""

import argparse
from collections.abc import Iterable, Iterator
from random import Random
from statistics import mean
from typing import NamedTuple

from kakerlak.console.match.running_match import DemoMatch
from kakerlak.console.scene_stack import SceneStack
from kakerlak.games.garden.bots import GOOD_BOOK
from kakerlak.games.garden.events import BoardChanged, GardenOver, OfferMade
from kakerlak.games.garden.game import Garden
from kakerlak.games.garden.set_up import GUIDED, PATHS
from kakerlak.ui.buttons import Button, Press, Release
from kakerlak.ui.events import Event
from kakerlak.ui.game import MatchRecord, Player
from kakerlak.ui.table import Table

TUNING_SEEDS = range(200)
MEASURING_SEEDS = range(2_000_000, 2_000_300)
FEWER_SEEDS = MEASURING_SEEDS[:100]
THINKING_SECONDS = 6.0
PUSHING_SECONDS = 2.0


class Child(NamedTuple):
    """A modelled player, who knows the best offer with the chance `recalls`, and else guesses."""

    name: str
    recalls: float
    stays: float = 0.5
    """The chance to try for one more page, when asked."""

    def choose(self, offer: OfferMade, board: BoardChanged, random: Random) -> str:
        if offer.task == "gate":
            plan = "stay" if random.random() < self.stays else "run"
            return next(key for key, choice in offer.choices.items() if choice["plan"] == plan)
        if offer.task == "ride" and random.random() < self.recalls:
            return max(offer.choices, key=lambda button: sum(offer.choices[button]["mark"]))
        if offer.task == "slide" and random.random() < self.recalls:
            for button, choice in offer.choices.items():
                pages = [board.halves[y][x] for x, y in choice["open"] if board.halves[y][x]]
                if len(set(pages)) < len(pages):
                    return button
        return random.choice(list(offer.choices))


GUESSER, FORGETFUL, PERFECT = Child("Random", 0), Child("Recalls 40%", 0.4), Child("Perfect", 1)
RUNNER, DAREDEVIL = Child("40%, always runs", 0.4, 0), Child("40%, always stays", 0.4, 1)


class Ended(NamedTuple):
    """How one game went."""

    escaped: bool
    pages: int
    turns: int
    choices: int
    """The turns with a real choice: a wanted half, where to ride, or whether to run."""
    presses: int
    most_presses_in_a_turn: int
    minutes: float

    @property
    def won(self) -> bool:
        return self.escaped and self.pages >= GOOD_BOOK


def play(child: Child, people: int, seed: int, path: int | None = None) -> Ended:
    random, game = Random(seed), Garden()
    players = tuple(Player(seat) for seat in range(1, people + 1))
    setup = game.set_up(GUIDED, players, {}, {}, random) | ({"path": path} if path else {})
    events: list[Event] = []
    stage = SceneStack(Table(), random, 0.0, lambda _cues: 0.0, events.append)
    match = DemoMatch(MatchRecord(mode=GUIDED, players=players, setup=setup, log=[]))
    stage.show(game.play(stage, match))
    turns: list[int] = []
    chosen: set[int] = set()
    while True:
        if not events:
            stage.now = stage.deadline
            stage.fire_timer(stage.now)
        elif isinstance(event := events.pop(0), BoardChanged):
            board = event
        elif isinstance(event, OfferMade):
            button = Button(child.choose(event, board, random))
            stage.now += PUSHING_SECONDS if event.task == "push" else THINKING_SECONDS
            turns.append(stage.top.position.turn)  # type: ignore[attr-defined]
            if len(event.choices) > 1 and (event.wanted or event.task in ("ride", "gate")):
                chosen.add(turns[-1])
            stage.deliver(Press(event.seat, button, stage.now))
            stage.deliver(Release(event.seat, button, stage.now))
        elif isinstance(event, GardenOver):
            most = max(map(turns.count, turns))
            return Ended(
                event.escaped,
                event.pages,
                board.turn,
                len(chosen),
                len(turns),
                most,
                stage.now / 60,
            )


def games(child: Child, people: int, seeds: Iterable[int], path: int | None = None) -> list[Ended]:
    return [play(child, people, seed, path) for seed in seeds]


def tune() -> Iterator[str]:
    for people, path in PATHS[GUIDED].items():
        for lap in (path - 1, path, path + 1):
            wins = mean(end.won for end in games(FORGETFUL, people, TUNING_SEEDS, lap))
            yield f"{people} figures, lap {lap}: {wins:.0%}"


def measure() -> Iterator[str]:
    yield "| Child | Figures | Wins | Escapes | Pages | Turns | Choices | Presses | Minutes |"
    yield "|---" * 9 + "|"
    for child in (FORGETFUL, GUESSER, PERFECT, RUNNER, DAREDEVIL):
        for people in PATHS[GUIDED]:
            ends = games(child, people, MEASURING_SEEDS if child is FORGETFUL else FEWER_SEEDS)
            escapes, pages, turns, choices, presses, _, minutes = map(mean, zip(*ends, strict=True))
            yield (
                f"| {child.name} | {people} | {mean(end.won for end in ends):.0%} | {escapes:.0%}"
                f" | {pages:.1f} | {turns:.0f} | {choices / turns:.0%}"
                f" | {presses / turns:.1f} | {minutes:.1f} |"
            )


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
