"""The automatic handicap: stars, which a character keeps for each game."""

from collections.abc import Mapping, Sequence
from math import ceil

from kakerlak.kit.rounds.tally import Tally

_RACE_POINTS_A_STAR = 5
_POINTS_A_STAR = 1.5
_MOST_WRONG_TO_GAIN = 0.5
_WRONG_AS_IF_BLIND = 0.7
"""Somebody who slaps without looking is wrong three times in four."""


def by_scores(tally: Tally, seats: Sequence[int], *, race: bool) -> dict[int, int]:
    """Returns the stars that each seat lacked in order to keep up with the best of them."""
    top = max(tally.scores[seat] for seat in seats)
    if not race:
        return {seat: ceil((top - tally.scores[seat]) / _POINTS_A_STAR) for seat in seats}
    # What a player was being lent at the end is about what they need.
    return {
        seat: max(ceil((top - tally.scores[seat]) / _RACE_POINTS_A_STAR), tally.lent_stars(seat))
        * (tally.scores[seat] < top)
        for seat in seats
    }


def even_out(tally: Tally, lacking: Mapping[int, int]) -> dict[int, int]:
    """Returns each seat's new stars, given how many more it should have than it had.

    Only differences matter, so the fewest stars at the table stay as they were. Slapping without
    looking earns none.
    """
    stars = {}
    for seat, more in lacking.items():
        asked = [round for round in tally.rounds if seat in round.seats]
        wrong = sum(seat in round.wrong for round in asked) / max(len(asked), 1)
        if wrong > _MOST_WRONG_TO_GAIN:
            more = -1 if wrong >= _WRONG_AS_IF_BLIND and tally.stars[seat] else 0
        stars[seat] = tally.stars[seat] + more
    rise = max(0, min(stars.values()) - min(tally.stars[seat] for seat in stars))
    return {seat: count - rise for seat, count in stars.items()}
