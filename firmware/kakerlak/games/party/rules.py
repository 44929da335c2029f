"""How a party's rounds become points."""

from collections.abc import Collection, Iterable, Mapping

ROUNDS = 5
WIN, SECOND, TOOK_PART = 3, 2, 1
STAKE = 10
"""What winning the last round is worth. Nobody can be more than 8 behind by then."""


def with_newcomers(points: Mapping[int, int], seats: Iterable[int]) -> dict[int, int]:
    """Returns the points of these seats. A newcomer starts level with whoever has fewest."""
    fewest = min(points.values(), default=0)
    return {seat: points.get(seat, fewest) for seat in seats}


def round_points(scores: Mapping[int, int], winners: Collection[int]) -> dict[int, int]:
    """Returns what each seat gains from its score in any round but the last."""
    lowest = min(scores.values())
    others = {seat: SECOND if score > lowest else TOOK_PART for seat, score in scores.items()}
    return others | dict.fromkeys(winners, WIN)


def last_round_points(scores: Mapping[int, int], winners: Collection[int]) -> dict[int, int]:
    """Returns what each seat gains in the last round.

    Half the best score gains nothing, and a close second nearly the whole stake. So the further
    somebody is behind, the more clearly they must win.
    """
    best = max(*scores.values(), 1)
    shares = {seat: STAKE * (2 * score - best) // best for seat, score in scores.items()}
    others = {seat: min(max(share, 0), STAKE - 1) for seat, share in shares.items()}
    return others | dict.fromkeys(winners, STAKE)


def leaders(points: Mapping[int, int]) -> tuple[int, ...]:
    return tuple(seat for seat in sorted(points) if points[seat] == max(points.values()))
