"""The automatic handicap: stars, which follow the play and which a character keeps per game."""

from collections.abc import Mapping, Sequence
from math import ceil
from statistics import median

from kakerlak.kit.rounds.tally import HEAD_START_MS, Tally

_POINTS_A_STAR = 1.5
_WRONG_AS_IF_BLIND = 0.7
"""Somebody who slaps without looking is wrong three times in four."""

_PACE_ANSWERS = 6
_SPURT = 1.8
_LATE_MS = 400
"""A race ends once it is decided. Whoever has not pressed by then counts as this much later."""
_CLEARLY_SLOWER = 1.45
_STARS_FOR_SLIPS = 9
_MOST_FOR_SLIPS = 3
_FREE_LEAD = 1


def pace(times: Sequence[float]) -> float:
    """Returns a player's usual time.

    Times before a much quicker one are forgotten, so that being slow on purpose earns no stars.
    """
    recent: list[float] = []
    for time in times[-_PACE_ANSWERS:]:
        recent = [time] if recent and time * _SPURT < median(recent) else [*recent, time]
    return median(recent)


def answers_with_care(tally: Tally, seat: int) -> bool:
    """Returns whether a seat has been wrong in at most half its rounds, and one more."""
    asked = [round for round in tally.rounds if seat in round.seats]
    return sum(seat in round.wrong for round in asked) <= len(asked) / 2 + 1


def slower(paces: Mapping[int, float]) -> list[int]:
    """Returns the seats that are slower than the quickest by more than chance explains."""
    return [seat for seat in paces if paces[seat] > _CLEARLY_SLOWER * min(paces.values())]


def race_paces(tally: Tally) -> dict[int, int]:
    """Returns the usual milliseconds of each seat that has raced."""
    return {seat: round(pace(times)) for seat in tally.seats if (times := _race_times(tally, seat))}


def by_pace(tally: Tally) -> dict[int, int]:
    """Returns the stars that make a race even.

    A slower player gets the difference in time, more for slips, and one for each point behind.
    """
    lookers = [seat for seat in tally.seats if answers_with_care(tally, seat)]
    paces = {seat: ms for seat, ms in race_paces(tally).items() if seat in lookers}
    if len(paces) < 2:
        return {seat: tally.stars[seat] * (seat in lookers) for seat in tally.seats}
    stars = dict.fromkeys(tally.seats, 0)
    stars |= {seat: tally.behind(seat) - _FREE_LEAD for seat in lookers}
    for seat in slower(paces):
        for_time = (paces[seat] - min(paces.values())) / HEAD_START_MS
        for_slips = min(_STARS_FOR_SLIPS * tally.slip_rate(seat), _MOST_FOR_SLIPS)
        stars[seat] = round(for_time + for_slips) + tally.behind(seat)
    return stars


def _race_times(tally: Tally, seat: int) -> list[int]:
    return [
        round.answers[seat].ms if seat in round.answers else round.ends_at + _LATE_MS
        for round in tally.rounds
        if seat in round.seats and round.question.right and seat not in round.wrong
    ]


def by_scores(tally: Tally, seats: Sequence[int]) -> dict[int, int]:
    """Returns the stars with which each seat would have kept up with the best of them.

    Only differences matter, so the fewest stars at the table stay as they were. Slapping without
    looking earns none.
    """
    top, first = max(tally.scores[seat] for seat in seats), tally.first_stars
    stars = {seat: first[seat] for seat in seats}
    for seat in seats:
        if answers_with_care(tally, seat):
            stars[seat] += ceil((top - tally.scores[seat]) / _POINTS_A_STAR)
        elif tally.slip_rate(seat) >= _WRONG_AS_IF_BLIND and first[seat]:
            stars[seat] -= 1
    rise = max(0, min(stars.values()) - min(first[seat] for seat in seats))
    return {seat: count - rise for seat, count in stars.items()}
