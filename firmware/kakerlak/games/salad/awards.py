"""Finds an award for each player in what happened during a match."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from statistics import median

from kakerlak.games.salad.rules.referee import Referee
from kakerlak.games.salad.views.oled.art import ART
from kakerlak.kit import awards, records
from kakerlak.kit.awards import best, each, show_milliseconds
from kakerlak.ui.cues import Cue
from kakerlak.ui.ending import Award
from kakerlak.ui.game import Json, Player
from kakerlak.ui.translation import N_


def _own(key: str, text: str, line: str) -> Award:
    return Award(ART[f"award-{key}"], text, Cue(f"salad-award-{key}", words=(line,)))


def _from_kit(award: Award) -> Award:
    # The `award` event gives the cue's name.
    return replace(award, cue=replace(award.cue, name=f"salad-{award.cue.name}"))


AWARDS = {
    "record": _own("record", N_("Personal best"), N_("Your quickest answer ever!")),
    "quickest": _from_kit(awards.QUICKEST),
    "fib": _own("fib", N_("Best fib"), N_("You told the best fib!")),
    "run": _from_kit(awards.LONGEST_RUN),
    "improved": _own("improved", N_("Most improved"), N_("You improved the most!")),
    "catcher": _own("catcher", N_("Cockroach catcher"), N_("You caught the most cockroaches!")),
    "flawless": _from_kit(awards.FLAWLESS),
    "brave": _from_kit(awards.NEVER_GAVE_UP),
    "right": _from_kit(awards.RIGHT_ANSWERS),
    "friend": _from_kit(awards.GOOD_COMPANY),
}

_LEAST_GAIN_MS = 50


def choose(referee: Referee, players: tuple[Player, ...], before: Json) -> dict[int, Award]:
    """Gives each seat the finest award that is true of it. `before` has the earlier records."""
    own = {seat: referee.own_turns(seat) for seat in referee.seats}

    def figures(measure: Callable[[int], int]) -> dict[int, int]:
        return {seat: measure(seat) for seat in own}

    quickest = figures(lambda seat: min(referee.answer_times(seat), default=0))
    fibs = figures(lambda seat: min(referee.answer_times(seat, fibs_only=True), default=0))
    runs = figures(lambda seat: awards.longest_run(not turn.broken for turn in own[seat]))
    gains = figures(lambda seat: _gain(referee.answer_times(seat)))
    caught = figures(lambda seat: sum(t.card.taboo and not t.broken for t in own[seat]))
    right = figures(referee.rights)
    slips = figures(lambda seat: len(own[seat]) - right[seat])
    flawless = figures(lambda seat: right[seat] > 0 and not slips[seat])
    brave = figures(lambda seat: slips[seat] >= 2 and not own[seat][-1].broken)
    old = {
        player.seat: records.count(before, "best_ms", records.owner(player)) for player in players
    }
    personal = {seat: time for seat, time in quickest.items() if time < old[seat]}
    timed = partial(best, show=show_milliseconds)
    return awards.share_out(
        referee.seats,
        each(AWARDS["record"], personal, show=show_milliseconds),
        timed(AWARDS["quickest"], quickest, lowest=True),
        timed(AWARDS["fib"], fibs, lowest=True),
        best(AWARDS["run"], runs),
        timed(AWARDS["improved"], gains),
        best(AWARDS["catcher"], caught),
        each(AWARDS["flawless"], flawless, show=None),
        each(AWARDS["brave"], brave, show=None),
        each(AWARDS["right"], right),
        otherwise=AWARDS["friend"],
    )


def _gain(times: list[int]) -> int:
    """Returns how many milliseconds quicker the later half of the right answers were, or 0."""
    half = len(times) // 2
    gain = round(median(times[:half]) - median(times[-half:])) if half >= 2 else 0
    return gain if gain >= _LEAST_GAIN_MS else 0
