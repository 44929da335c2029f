"""Finds an award for each player in what happened during a match."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby
from statistics import median

from kakerlak.games.salad import sounds
from kakerlak.games.salad.art import ART
from kakerlak.games.salad.records import answer_times, own_turns, streak
from kakerlak.games.salad.referee import Turn
from kakerlak.games.salad.stored import owner
from kakerlak.ui.ending import Award
from kakerlak.ui.game import Json, Player
from kakerlak.ui.options import show_seconds
from kakerlak.ui.translation import N_

TITLES = {
    "record": N_("Personal best"),
    "quickest": N_("Quickest answer"),
    "fib": N_("Best fib"),
    "run": N_("Longest run"),
    "improved": N_("Most improved"),
    "catcher": N_("Cockroach catcher"),
    "flawless": N_("No mistakes"),
    "brave": N_("Never gave up"),
    "right": N_("Right answers"),
    "friend": N_("Good company"),
}
"""The finest first."""

_TIMES = ("record", "quickest", "fib", "improved")
_LEAST_GAIN_MS = 50


def earned(
    turns: Sequence[Turn], players: Sequence[Player], records: Json
) -> dict[int, dict[str, int]]:
    """Returns, by seat, every award that is true of it, with its figure. The finest come first.

    `records` are those from before the match.
    """
    own = {player.seat: own_turns(turns, player.seat) for player in players}
    found: dict[int, dict[str, int]] = {seat: {} for seat in own}
    for player in players:
        before = records.get("best_ms", {}).get(owner(player), 0)
        if (quickest := _quickest(own[player.seat])) and quickest < before:
            found[player.seat]["record"] = quickest
    contests: dict[str, Callable[[list[Turn]], int]] = {
        "quickest": _quickest,
        "fib": lambda mine: _quickest([turn for turn in mine if turn.needed_fib]),
        "run": _longest_run,
        "improved": _gain,
        "catcher": lambda mine: streak([turn for turn in mine if turn.card.taboo]),
    }
    for key, measure in contests.items():
        figures = {seat: figure for seat, mine in own.items() if (figure := measure(mine))}
        best = (min if key in ("quickest", "fib") else max)(figures.values(), default=0)
        for seat, figure in figures.items():
            if figure == best:
                found[seat][key] = figure
    for seat, mine in own.items():
        right = streak(mine)
        if mine and right == len(mine):
            found[seat]["flawless"] = 0
        if len(mine) - right >= 2 and mine[-1].broken is None:
            found[seat]["brave"] = 0
        found[seat]["right" if right else "friend"] = right
    return found


def choose(turns: Sequence[Turn], players: Sequence[Player], records: Json) -> dict[int, Award]:
    """Gives each seat one of its awards. Whoever has fewest picks first, so that they differ."""
    found = earned(turns, players, records)
    given: Counter[str] = Counter()
    awards = {}
    for player in sorted(players, key=lambda each: (bool(each.bot), len(found[each.seat]))):
        key = min(found[player.seat], key=lambda key: given[key])
        given[key] += 1
        awards[player.seat] = award(key, found[player.seat][key])
    return awards


def award(key: str, figure: int) -> Award:
    shown = show_seconds(round(figure / 1000, 2)) if key in _TIMES else str(figure or "")
    return Award(ART[f"award-{key}"], TITLES[key], sounds.AWARDS[key], shown)


def _times(mine: list[Turn]) -> list[int]:
    return answer_times(mine, mine[0].seat) if mine else []


def _quickest(mine: list[Turn]) -> int:
    return min(_times(mine), default=0)


def _longest_run(mine: list[Turn]) -> int:
    """Returns the most right answers in a row, or 0 if there never were two."""
    runs = [len(list(run)) for right, run in groupby(not turn.broken for turn in mine) if right]
    return max((run for run in runs if run > 1), default=0)


def _gain(mine: list[Turn]) -> int:
    """Returns how many milliseconds quicker the later half of the right answers were, or 0."""
    times = _times(mine)
    half = len(times) // 2
    gain = round(median(times[:half]) - median(times[-half:])) if half >= 2 else 0
    return gain if gain >= _LEAST_GAIN_MS else 0
