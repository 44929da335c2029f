"""Gives every player an award for something that they really did."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import groupby

from kakerlak.kit.art import ART
from kakerlak.ui.cues import Cue
from kakerlak.ui.ending import Award
from kakerlak.ui.options import show_seconds
from kakerlak.ui.translation import N_

Earned = Mapping[int, Award]
"""One award, with its figure, for each seat that has earned it."""


def _award(key: str, icon: str, text: str, line: str) -> Award:
    return Award(ART[f"award-{key}"], text, Cue(f"award-{key}", words=(line,)), stage_icon=icon)


QUICKEST = _award("quickest", "bolt", N_("Quickest answer"), N_("You gave the quickest answer!"))
LONGEST_RUN = _award("run", "stairs", N_("Longest run"), N_("You had the longest run!"))
FLAWLESS = _award("flawless", "gem", N_("No mistakes"), N_("You made no mistakes at all!"))
NEVER_GAVE_UP = _award("brave", "heart", N_("Never gave up"), N_("You never gave up!"))
RIGHT_ANSWERS = _award("right", "tick", N_("Right answers"), N_("Look how many you got right!"))
GOOD_COMPANY = _award("friend", "smile", N_("Good company"), N_("Thank you for playing!"))
READY_MADE = (QUICKEST, LONGEST_RUN, FLAWLESS, NEVER_GAVE_UP, RIGHT_ANSWERS, GOOD_COMPANY)


def show_milliseconds(milliseconds: int) -> str:
    """Returns a time as it is shown, such as "0.82 s"."""
    return show_seconds(round(milliseconds / 1000, 2))


def each(
    award: Award, figures: Mapping[int, int], *, show: Callable[[int], str] | None = str
) -> Earned:
    """Gives the award to each seat whose figure is not 0. With `show=None` no figure is shown."""
    return {
        seat: replace(award, figure=show(figure) if show else "")
        for seat, figure in figures.items()
        if figure
    }


def best(
    award: Award,
    figures: Mapping[int, int],
    *,
    lowest: bool = False,
    show: Callable[[int], str] | None = str,
) -> Earned:
    """Gives the award to all who tie for the highest figure, or the lowest. A 0 takes no part."""
    record = (min if lowest else max)(filter(None, figures.values()), default=0)
    return each(award, {seat: record for seat in figures if figures[seat] == record}, show=show)


def share_out(
    seats: Iterable[int], *earned: Earned, otherwise: Award = GOOD_COMPANY
) -> dict[int, Award]:
    """Returns for each seat the first award that it has earned, so list the finest first."""
    return {seat: next((won[seat] for won in earned if seat in won), otherwise) for seat in seats}


def longest_run(rights: Iterable[bool]) -> int:
    """Returns the most right answers in a row, or 0 if there never were two."""
    runs = [len(list(run)) for right, run in groupby(rights) if right]
    return max((run for run in runs if run > 1), default=0)
