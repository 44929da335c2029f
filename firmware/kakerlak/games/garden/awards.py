"""Finds something true to praise each player for."""

from collections import Counter
from collections.abc import Sequence

from kakerlak.games.garden import sounds
from kakerlak.games.garden.log import Played
from kakerlak.games.garden.rules import BLANK, GATE, Cause, Slide, distance
from kakerlak.games.garden.views.art import ART
from kakerlak.ui.ending import Award

_PICTURES = {"saver": "most"}
_UNCOUNTED = ("first", "out", "heart")


def awards(history: Sequence[Played], seats: Sequence[int]) -> dict[int, Award]:
    """Each title goes to one who was best at it, and nobody gets two. `seats` are in play order."""
    scores = _scores(history)
    given: dict[int, Award] = {}
    for title, score in scores.items():
        best = max(score.values(), default=0)
        leaders = (seat for n, seat in enumerate(seats) if score[n] == best and seat not in given)
        if best >= (2 if title == "streak" else 1) and (seat := next(leaders, None)):
            given[seat] = _award(title, best)
    for player, seat in enumerate(seats):
        pages = scores["most"][player]
        given.setdefault(seat, _award("saver" if pages else "heart", pages))
    return given


def _scores(history: Sequence[Played]) -> dict[str, Counter[int]]:
    """What each player did, by title, with the finest title first."""
    titles = ("most", "streak", "first", "explorer", "ride", "out")
    scores: dict[str, Counter[int]] = {title: Counter() for title in titles}
    run: Counter[int] = Counter()
    for before, move, outcome in history:
        player, after = before.player, outcome.position
        if any(change.cause is Cause.PAGE for change in outcome.changes):
            scores["first"][player] += not before.saved
            scores["most"][player] += 1
            run[player] += 1
            scores["streak"][player] = max(scores["streak"][player], run[player])
        elif after.turn != before.turn and not before.found:
            run[player] = 0
        if isinstance(move, Slide):
            opened = after.open - before.open
            scores["explorer"][player] += sum(before.half(cell) != BLANK for cell in opened)
            scores["ride"][player] += sum(
                max(0, distance(was, GATE) - distance(now, GATE))
                for figure, (was, now) in enumerate(zip(before.figures, after.figures, strict=True))
                if was and now and figure != player
            )
        if None in after.figures and None not in before.figures:
            scores["out"][after.figures.index(None)] = 1
    return scores


def _award(title: str, count: int) -> Award:
    cue, picture = sounds.AWARDS[title], ART[f"{_PICTURES.get(title, title)}-32"]
    return Award(picture, cue.words[0], cue, "" if title in _UNCOUNTED else str(count))
