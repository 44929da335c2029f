"""Plays the small games between modelled players, and prints the table in docs/balance.md."""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import mean

from kakerlak.console.match.running_match import DemoMatch
from kakerlak.games import GAMES
from kakerlak.kit.rounds import Contest, Round
from kakerlak.kit.rounds.ending import conclude
from kakerlak.kit.rounds.referee import Referee
from kakerlak.ui.buttons import VEGETABLES, Button
from kakerlak.ui.game import Json, MatchRecord, Player

SMALL_GAMES = ("harvest", "missing", "recipe", "hot-pot")
FIRST_GAMES = 2
"""The matches in which the handicap finds its level."""


@dataclass(frozen=True)
class Model:
    """Somebody who looks. `errs` is multiplied by each question's difficulty."""

    ms: int
    spread: float
    errs: float

    def presses(self, round: Round, random: Random) -> list[tuple[int, Button]]:
        question, ms = round.question, int(self.ms * random.lognormvariate(0, self.spread))
        if random.random() < self.errs * question.difficulty:
            return [
                (ms, random.choice([each for each in VEGETABLES if each not in question.right]))
            ]
        return [(ms, button) for button in question.right[:1]]


@dataclass(frozen=True)
class Masher(Model):
    """Somebody who slaps any vegetable every `ms`, and never looks."""

    def presses(self, round: Round, random: Random) -> list[tuple[int, Button]]:
        times = range(random.randrange(self.ms), round.limit, self.ms)
        return [(ms, random.choice(VEGETABLES)) for ms in times]


ADULT = Model(650, 0.2, 0.03)
CHILD = Model(1450, 0.3, 0.13)
SLOW_CHILD = Model(1900, 0.35, 0.18)
MASHERS = (Masher(150, 0, 0), Masher(400, 0, 0))


@dataclass(frozen=True)
class Outcome:
    """How one match went. The first model sits at seat 1."""

    winners: tuple[int, ...]
    scores: dict[int, int]
    seconds: float


def series(
    game: Contest, models: Sequence[Model], count: int, seed: int, *, handicap: bool = True
) -> list[Outcome]:
    """Plays matches in a row from empty records, with the starter changing as at a rematch."""
    random, outcomes = Random(seed), []
    records: Json = {}
    players = tuple(Player(seat) for seat in range(1, len(models) + 1))
    for _ in range(count):
        setup = game.set_up("family", players, {"handicap": handicap}, records, random)
        match = DemoMatch(MatchRecord(mode="family", players=players, setup=setup, log=[]))
        match.records = records
        referee, seconds = Referee(game, match.record), 0.0
        while not referee.is_over:
            round = _play(referee.next_round(), models, random)
            referee.judge(round)
            seconds += round.question.lead_in + round.ends_at / 1000 + game.verdict_seconds(round)
        result, records = conclude(game, referee, match)
        outcomes.append(Outcome(result.winners, dict(result.scores), seconds))
        players = (*players[1:], players[0])
    return outcomes


def _play(round: Round, models: Sequence[Model], random: Random) -> Round:
    presses = [
        (ms, s, button) for s in round.seats for ms, button in models[s - 1].presses(round, random)
    ]
    for ms, seat, button in sorted(presses):
        round = round.with_press(seat, button, ms)
    return round


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--families", type=int, default=100, help="each plays 10 matches")
    seeds = range(parser.parse_args().families)
    rows: dict[str, list[str]] = {}
    for key in SMALL_GAMES:
        game = GAMES[key]
        assert isinstance(game, Contest)
        for label, figure in _figures(game, seeds).items():
            rows.setdefault(label, []).append(figure)
    print("| Modelled |", " | ".join(f"`{key}`" for key in SMALL_GAMES), "|")
    print("|---" * (len(SMALL_GAMES) + 1) + "|")
    for label, figures in rows.items():
        print(f"| {label} | {' | '.join(figures)} |")


def _figures(game: Contest, seeds: range) -> dict[str, str]:
    def played(*models: Model, part: slice = slice(None), handicap: bool = True) -> list[Outcome]:
        return [
            o for seed in seeds for o in series(game, models, 10, seed, handicap=handicap)[part]
        ]

    def wins(outcomes: list[Outcome]) -> str:
        return f"{mean(1 in outcome.winners for outcome in outcomes):.0%}"

    def ahead(masher: Model) -> str:
        return f"{mean(o.scores[1] > o.scores[2] for o in played(masher, CHILD)):.0%}"

    def lasts(*models: Model) -> str:
        return f"{mean(outcome.seconds for outcome in played(*models)):.0f} s"

    settled = slice(FIRST_GAMES, None)
    return {
        "The child wins, with the handicap off": wins(played(CHILD, ADULT, handicap=False)),
        "The child wins match 1": wins(played(CHILD, ADULT, part=slice(1))),
        "The child wins match 2": wins(played(CHILD, ADULT, part=slice(1, 2))),
        "The child wins matches 3 to 10": wins(played(CHILD, ADULT, part=settled)),
        "The child wins all 10 matches": wins(played(CHILD, ADULT)),
        "The slow child wins all 10 matches": wins(played(SLOW_CHILD, ADULT)),
        "A quick masher outscores the child": ahead(MASHERS[0]),
        "A slow masher outscores the child": ahead(MASHERS[1]),
        "A match of child and adult lasts": lasts(CHILD, ADULT),
        "A match of six children lasts": lasts(*[CHILD] * 6),
    }


if __name__ == "__main__":
    main()
