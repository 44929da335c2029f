"""Turns a log back into the presses that made it."""

from collections.abc import Iterable, Iterator

from kakerlak.games.garden.animation import AnimationStep, animation_of, opening
from kakerlak.games.garden.controls.guide import GateOffer, Offer, Plan
from kakerlak.games.garden.controls.offers import RideOffer, SlideOffer
from kakerlak.games.garden.controls.picker import button_for, controls_for, presses
from kakerlak.games.garden.layout import GUIDED
from kakerlak.games.garden.log import (
    STUDY_TOGETHER,
    Played,
    first_position,
    guided_history,
    history,
    later_rule,
)
from kakerlak.games.garden.rules import Move, Pass, Phase
from kakerlak.ui.buttons import OK, Button
from kakerlak.ui.game import BadMatchError, MatchRecord, ReplayStep, Tap, Until, Wait
from kakerlak.ui.table import Table

_BETWEEN_TAPS = Wait(300)
_LONGEST_ANIMATION_MS = 25_000


def replay(record: MatchRecord, table: Table) -> Iterator[ReplayStep]:
    return _guided(record) if record.mode == GUIDED else _steered(record, table)


def _steered(record: MatchRecord, table: Table) -> Iterator[ReplayStep]:
    yield from _watch(opening(first_position(record)), record.players[0].seat)
    for played in history(record):
        seat = record.players[played.before.player].seat
        taps = [
            Tap(seat, button_for(press, table, seat))
            for press in presses(controls_for(played.before), played.move)
        ]
        if (
            played.before.phase is Phase.STUDY
            and played.move == Pass()
            and later_rule(record, STUDY_TOGETHER)
        ):
            taps += [Tap(player.seat, OK) for player in record.players[1:]]
        for tap in taps:
            yield tap
            yield _BETWEEN_TAPS
        yield from _watch(animation_of(played), seat)


def _guided(record: MatchRecord) -> Iterator[ReplayStep]:
    """Answers each offer as the log did. The console makes the other moves again by itself."""
    did = None
    for number, (position, did, guide) in enumerate(guided_history(record), 1):
        choice = did.move if isinstance(did, Played) else did
        asked = GateOffer() if isinstance(did, Plan) else guide.next(position)
        if isinstance(asked, Offer) and (button := _button(asked, choice)):
            yield Until("offer")
            yield Tap(record.players[position.player].seat, button)
        elif asked != choice:
            raise BadMatchError(f"move {number} of the garden's log was never on offer")
    if isinstance(did, Played) and did.outcome.position.phase is Phase.OVER:
        yield Until("over")
    elif did:
        yield Wait(_LONGEST_ANIMATION_MS)


def _button(offer: Offer, choice: Move | Plan) -> Button | None:
    if isinstance(offer, SlideOffer | RideOffer):
        return next((key for key, value in offer.choices.items() if value.slide == choice), None)
    return next((key for key, value in offer.choices.items() if value == choice), None)


def _watch(animation: Iterable[AnimationStep], seat: int) -> Iterator[ReplayStep]:
    """Waits out an animation, a little too long, so that no tap falls on a step's very end."""
    for step in animation:
        yield Wait(round(1000 * step.seconds) + 50)
        if step.waits_for_a_person:
            yield Tap(seat, OK)
            yield _BETWEEN_TAPS
