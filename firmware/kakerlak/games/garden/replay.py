"""Turns a log back into the presses that made it."""

from collections.abc import Iterable, Iterator

from kakerlak.games.garden.animation import AnimationStep, animation_of, opening
from kakerlak.games.garden.log import first_position, history
from kakerlak.games.garden.picker import button_for, controls_for, presses
from kakerlak.ui.buttons import OK
from kakerlak.ui.game import MatchRecord, ReplayStep, Tap, Wait
from kakerlak.ui.table import Table

_BETWEEN_TAPS = Wait(300)


def replay(record: MatchRecord, table: Table) -> Iterator[ReplayStep]:
    yield from _watch(opening(first_position(record)), record.players[0].seat)
    for played in history(record):
        seat = record.players[played.before.player].seat
        for press in presses(controls_for(played.before), played.move):
            yield Tap(seat, button_for(press, table, seat))
            yield _BETWEEN_TAPS
        yield from _watch(animation_of(played), seat)


def _watch(animation: Iterable[AnimationStep], seat: int) -> Iterator[ReplayStep]:
    """Waits out an animation, a little too long, so that no tap falls on a step's very end."""
    for step in animation:
        yield Wait(round(1000 * step.seconds) + 50)
        if step.waits_for_a_person:
            yield Tap(seat, OK)
            yield _BETWEEN_TAPS
