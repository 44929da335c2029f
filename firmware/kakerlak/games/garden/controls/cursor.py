"""Moves a cursor among scattered spots, so that each can be reached from each."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from kakerlak.games.garden.rules import DIRECTIONS, EAST, Direction

Spot = tuple[int, int]

_Links = dict[tuple[Spot, Direction], Spot]
_Rank = Callable[[int, int, Direction], tuple[int, ...] | None]


def neighbour(here: Spot, direction: Direction, spots: Iterable[Spot]) -> Spot | None:
    """Returns the next spot in that direction. Going east always ends, at the skip sign."""
    return _links(frozenset(spots)).get((here, direction))


def _by_nearness(along: int, across: int, direction: Direction) -> tuple[int, ...] | None:
    """Ranks the nearest within 45° first, as a player expects. It may leave a spot out."""
    if across > along and direction == EAST:
        return None
    return across > along, along + across, across


def _by_columns(along: int, across: int, direction: Direction) -> tuple[int, ...]:
    """Ranks the next column first, or the next spot within one, which leaves no spot out."""
    return (along, across) if direction[0] else (across, along)


@lru_cache(maxsize=4)
def _links(spots: frozenset[Spot]) -> _Links:
    links = _linked(spots, _by_nearness)
    onward = {(here, there) for (here, _), there in links.items()}
    back = {(there, here) for here, there in onward}
    if _reached(min(spots), onward) == _reached(min(spots), back) == spots:
        return links
    return _linked(spots, _by_columns)


def _linked(spots: frozenset[Spot], rank: _Rank) -> _Links:
    links = {}
    for here in spots:
        for dx, dy in DIRECTIONS:
            ranked = []
            for there in spots:
                x, y = there[0] - here[0], there[1] - here[1]
                along = x * dx + y * dy
                if along > 0 and (place := rank(along, abs(x * dy + y * dx), (dx, dy))):
                    ranked.append((place, there))
            if ranked:
                links[here, (dx, dy)] = min(ranked)[1]
    return links


def _reached(start: Spot, hops: set[tuple[Spot, Spot]]) -> set[Spot]:
    reached = {start}
    while new := {there for here, there in hops if here in reached} - reached:
        reached |= new
    return reached
