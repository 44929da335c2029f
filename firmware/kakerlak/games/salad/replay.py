"""Turns a log back into the presses that made it."""

from collections.abc import Iterator

from kakerlak.games.salad.log import read_referee
from kakerlak.games.salad.rules.referee import Turn
from kakerlak.games.salad.scenes.mistake import Mistake
from kakerlak.ui.buttons import OK, Button
from kakerlak.ui.game import MatchRecord, ReplayStep, Tap, Until, Wait

# A replayed switch bounces in its own way, which must not make a timely answer late or early.
_MARGIN_MS = 10
_STAMMER_MS = 40
_REST_MS = 800
"""Long enough for the slap that turns a card not to count toward drumming."""


def replay(record: MatchRecord) -> Iterator[ReplayStep]:
    referee = read_referee(record)
    turns, look_ms = referee.turns, referee.terms.look_ms
    for turn in turns:
        if referee.terms.own_card:
            yield from (Until("ready"), Wait(_REST_MS), Tap(turn.seat, OK))
        yield from _replay_turn(turn, earliest=look_ms + _MARGIN_MS if look_ms else 0)
        if turn.broken and turn is not turns[-1]:
            yield Wait(round(Mistake.deaf_seconds * 1000) + 500)
            yield Tap(turn.seat, OK)


def _replay_turn(turn: Turn, earliest: int) -> Iterator[ReplayStep]:
    answer = turn.answer
    yield Until("card")
    if answer.word and answer.milliseconds is not None:
        latest = max(round(turn.limit * 1000) - _MARGIN_MS, 0)
        yield Wait(min(max(answer.milliseconds, earliest), latest))
        yield Tap(turn.seat, Button(answer.word))
    if answer.also:
        yield Wait(_STAMMER_MS)
        yield Tap(turn.seat, Button(answer.also))
    yield Until("answer")
