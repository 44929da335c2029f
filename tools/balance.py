"""Plays the small games between modelled players, and prints the figures of docs/rules.md."""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass, replace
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


@dataclass(frozen=True)
class Model:
    """Somebody who looks. Unless `steady`, `errs` is multiplied by each question's difficulty."""

    ms: int
    spread: float
    errs: float
    steady: bool = False
    dawdles: range = range(0)
    """The rounds of each match in which the model takes three times as long, on purpose."""

    def presses(self, round: Round, random: Random) -> list[tuple[int, Button]]:
        question, ms = round.question, int(self.ms * random.lognormvariate(0, self.spread))
        if random.random() < self.errs * (1 if self.steady else question.difficulty):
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
OTHER_CHILDREN = tuple(
    Model(round(times * ADULT.ms), 0.3, errs, steady=True)
    for times in (2, 2.5)
    for errs in (0.1, 0.25)
)
DAWDLERS = tuple(
    replace(ADULT, dawdles=rounds) for rounds in (range(2), range(6), range(14), range(0, 999, 3))
)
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
    players = players[::-1] if seed % 2 else players
    for _ in range(count):
        setup = game.set_up("family", players, {"handicap": handicap}, records, random)
        match = DemoMatch(MatchRecord(mode="family", players=players, setup=setup, log=[]))
        match.records = records
        referee, seconds = Referee(game, match.record), 0.0
        while not referee.is_over:
            round = _play(referee.next_round(), len(referee.tally.rounds), models, random)
            referee.judge(round)
            seconds += round.question.lead_in + round.ends_at / 1000 + game.verdict_seconds(round)
        result, records = conclude(game, referee, match)
        outcomes.append(Outcome(result.winners, dict(result.scores), seconds))
        players = (*players[1:], players[0])
    return outcomes


def _play(round: Round, number: int, models: Sequence[Model], random: Random) -> Round:
    models = [replace(m, ms=3 * m.ms) if number in m.dawdles else m for m in models]
    presses = [
        (ms, s, button) for s in round.seats for ms, button in models[s - 1].presses(round, random)
    ]
    for ms, seat, button in sorted(presses):
        round = round.with_press(seat, button, ms)
    return round


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--families", type=int, default=400, help="one in ten plays 10 matches")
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


def first_matches(
    game: Contest, models: Sequence[Model], seeds: range, *, handicap: bool = True
) -> list[Outcome]:
    return [series(game, models, 1, seed, handicap=handicap)[0] for seed in seeds]


def wins(outcomes: Sequence[Outcome], seat: int = 1) -> float:
    """Returns the share of matches that a seat won, alone or with others."""
    return mean(seat in outcome.winners for outcome in outcomes)


def _figures(game: Contest, seeds: range) -> dict[str, str]:
    def first(*models: Model) -> list[Outcome]:
        return first_matches(game, models, seeds)

    def later(*models: Model) -> list[Outcome]:
        return [o for seed in seeds[::10] for o in series(game, models, 10, seed)[1:]]

    def ahead(masher: Model) -> str:
        return f"{mean(o.scores[1] > o.scores[2] for o in first(masher, CHILD)):.0%}"

    def lasts(outcomes: list[Outcome]) -> str:
        return f"{mean(outcome.seconds for outcome in outcomes):.0f} s"

    def dawdling(other: Model) -> str:
        return ", ".join(f"{wins(first(dawdler, other)):.0%}" for dawdler in DAWDLERS)

    unaided = first_matches(game, (CHILD, ADULT), seeds, handicap=False)
    usual, equal = first(CHILD, ADULT), first(ADULT, ADULT)
    return {
        "The child wins, with the handicap off": f"{wins(unaided):.0%}",
        "The child wins a first match": f"{wins(usual):.0%}",
        "The child wins it alone": f"{mean(o.winners == (1,) for o in usual):.0%}",
        **{
            f"A child with {c.ms / ADULT.ms:g} times the time and {c.errs:.0%} slips wins it": (
                f"{wins(first(c, ADULT)):.0%}"
            )
            for c in OTHER_CHILDREN
        },
        "The slow child wins it": f"{wins(first(SLOW_CHILD, ADULT)):.0%}",
        "The child wins matches 2 to 10": f"{wins(later(CHILD, ADULT)):.0%}",
        "The slow child wins matches 2 to 10": f"{wins(later(SLOW_CHILD, ADULT)):.0%}",
        "Each of two adults wins": f"{wins(equal):.0%}, {wins(equal, 2):.0%}",
        "The dawdlers win against an adult": dawdling(ADULT),
        "The adult wins against the child": f"{wins(usual, 2):.0%}",
        "The dawdlers win against the child": dawdling(CHILD),
        "A quick masher outscores the child": ahead(MASHERS[0]),
        "A slow masher outscores the child": ahead(MASHERS[1]),
        "A match of child and adult lasts": lasts(usual),
        "A match of six children lasts": lasts(first_matches(game, [CHILD] * 6, seeds[::10])),
    }


if __name__ == "__main__":
    main()
