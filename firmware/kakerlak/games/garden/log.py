"""Writes a line of a match's log for each move, and plays a log through the rules again."""

from collections.abc import Iterator
from dataclasses import replace

from kakerlak.games.garden import rules
from kakerlak.games.garden.controls.guide import Guide
from kakerlak.games.garden.controls.offers import Plan
from kakerlak.games.garden.rules import Flip, Move, Pass, Played, Position, Reopen, Slide, Step
from kakerlak.games.garden.set_up import first_position
from kakerlak.ui.game import BadMatchError, Json, MatchRecord

_WAYS = dict(zip(rules.DIRECTIONS, ("right", "down", "left", "up"), strict=True))


def write(move: Move | Plan) -> Json:
    match move:
        case Reopen(old, new):
            return {"move": "reopen", "old": list(old), "new": list(new)}
        case Slide(cell, way, cells):
            return {"move": "slide", "cell": list(cell), "to": _WAYS[way], "by": cells}
        case Flip(cell):
            return {"move": "flip", "cell": list(cell)}
        case Step(figure, way):
            return {"move": "step", "figure": figure, "to": _WAYS[way]}
        case Pass():
            return {"move": "pass"}
        case Plan():
            return {"move": "plan", "plan": move.value}


def history(record: MatchRecord, guide: Guide | None = None) -> Iterator[Played | Plan]:
    """Yields each move of a match, and each of the table's plans in a guided one.

    A guided match needs its first `guide`, which is brought up to date on the way.
    """
    position = first_position(record)
    for number, entry in enumerate(record.log, 1):
        if guide and guide.must_run(position):
            guide.running = True
        plan = next((plan for plan in Plan if entry == write(plan)), None)
        if plan and guide and guide.asks_about_the_gate(position):
            yield plan
            guide.follow(plan, position)
        else:
            played = _played(position, entry, number)
            yield played
            position = played.after


def _played(position: Position, entry: Json, number: int) -> Played:
    for move in rules.legal_moves(position):
        if write(move).items() <= entry.items():
            return replace(rules.play(position, move), stand_in=entry.get("stand_in") is True)
    raise BadMatchError(
        f"move {number} of the garden's log is not possible in turn {position.turn}"
    )
