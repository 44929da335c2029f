"""Finds something true to praise each player for."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from kakerlak.games.garden import sounds
from kakerlak.games.garden.rules import BLANK, GATE, Played, Slide, distance
from kakerlak.games.garden.views.oled.art import ART
from kakerlak.kit.awards import best, each, longest_run, share_out
from kakerlak.ui.ending import Award


def awards(history: Sequence[Played], seats: Sequence[int]) -> dict[int, Award]:
    """Returns an award for each of `seats`, which are in play order. Stand-ins earn nothing."""
    finds: dict[int, dict[int, bool]] = defaultdict(dict)
    first, uncovered, pushed, out = (Counter[int]() for _ in range(4))
    for played in history:
        before, after = played.before, played.after
        seat = seats[before.player]
        if None in after.figures and None not in before.figures:
            out[seats[after.figures.index(None)]] = 1
        found = len(after.saved) > len(before.saved) and not played.stand_in
        finds[seat][before.turn] = found or finds[seat].get(before.turn, False)
        first[seat] += found and not before.saved
        if isinstance(played.move, Slide) and not played.stand_in:
            uncovered[seat] += sum(before.half(cell) != BLANK for cell in after.open - before.open)
            pushed[seat] += sum(
                max(0, distance(was, GATE) - distance(now, GATE))
                for figure, (was, now) in enumerate(zip(before.figures, after.figures, strict=True))
                if was and now and figure != before.player
            )
    pages = {seat: sum(turns.values()) for seat, turns in finds.items()}
    runs = {seat: longest_run(turns.values()) for seat, turns in finds.items()}
    return share_out(
        seats,
        best(_award("most"), pages),
        best(_award("streak"), runs),
        best(_award("first"), first, show=None),
        best(_award("explorer"), uncovered),
        best(_award("ride"), pushed),
        best(_award("out"), out, show=None),
        each(_award("saver", "most"), pages),
        otherwise=_award("heart"),
    )


def _award(title: str, picture: str = "") -> Award:
    cue = sounds.AWARDS[title]
    return Award(ART[f"{picture or title}-32"], cue.words[0], cue)
