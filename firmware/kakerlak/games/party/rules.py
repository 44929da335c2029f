"""How a party's rounds become points."""

from collections.abc import Collection, Iterable, Mapping

ROUNDS = 5
WIN, SECOND, TOOK_PART = 3, 2, 1
SMALLEST_STAKE = 4


def with_newcomers(points: Mapping[int, int], seats: Iterable[int]) -> dict[int, int]:
    """Returns the points of these seats. A newcomer starts level with whoever has fewest."""
    fewest = min(points.values(), default=0)
    return {seat: points.get(seat, fewest) for seat in seats}


def stake(points: Mapping[int, int]) -> int:
    """Returns what winning the last round is worth: enough for anybody to pass the leader."""
    gap = max(points.values()) - min(points.values())
    return max(gap + 1, SMALLEST_STAKE)


def round_points(
    scores: Mapping[int, int], winners: Collection[int], *, stake: int | None = None
) -> dict[int, int]:
    """Returns what each seat gains from its score in a round. Only the last round has a `stake`.

    There the others get a share of the stake by how many they beat, so a lead still counts.
    """
    beaten = {seat: sum(other < own for other in scores.values()) for seat, own in scores.items()}
    if stake is None:
        others = {seat: SECOND if beaten[seat] else TOOK_PART for seat in scores}
    else:
        others = {seat: stake * beaten[seat] // len(scores) for seat in scores}
    return others | dict.fromkeys(winners, stake or WIN)


def leaders(points: Mapping[int, int]) -> tuple[int, ...]:
    return tuple(seat for seat in sorted(points) if points[seat] == max(points.values()))
