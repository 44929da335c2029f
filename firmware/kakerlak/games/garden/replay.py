"""Turns a log back into the presses that made it."""

from collections.abc import Iterable, Iterator

from kakerlak.games.garden import animation, log, set_up
from kakerlak.games.garden.animation import Shot, Show
from kakerlak.games.garden.controls import picker
from kakerlak.games.garden.controls.offers import Offer
from kakerlak.games.garden.rules import Phase, Played
from kakerlak.ui.buttons import OK
from kakerlak.ui.game import BadMatchError, MatchRecord, ReplayStep, Tap, Until, Wait
from kakerlak.ui.table import Table

_BETWEEN_TAPS = Wait(300)
_LONGEST_ANIMATION = Wait(25_000)


def steered(record: MatchRecord, table: Table) -> Iterator[ReplayStep]:
    yield from _watch(animation.opening(set_up.first_position(record)), record.players[0].seat)
    for played in log.history(record):
        assert isinstance(played, Played)
        seat = record.players[played.before.player].seat
        buttons = picker.presses(picker.controls_for(played.before), played.move, table, seat)
        taps = [Tap(seat, button) for button in buttons]
        if played.ends_the_study and set_up.has_rule(record, set_up.STUDY_TOGETHER):
            taps += [Tap(player.seat, OK) for player in record.players[1:]]
        for tap in taps:
            yield from (tap, _BETWEEN_TAPS)
        yield from _watch(animation.of_move(played), seat)


def guided(record: MatchRecord) -> Iterator[ReplayStep]:
    """Answers each offer as the log did. The console makes the other moves again by itself."""
    position, guide = set_up.first_position(record), set_up.first_guide(record)
    for number, done in enumerate(log.history(record, guide), 1):
        asked, choice = guide.next(position), done.move if isinstance(done, Played) else done
        if isinstance(asked, Offer) and (button := asked.button_for(choice)):
            yield Until("offer")
            yield Tap(record.players[position.player].seat, button)
        elif asked != choice:
            raise BadMatchError(f"move {number} of the garden's log was never on offer")
        position = done.after if isinstance(done, Played) else position
    if record.log:
        yield Until("over") if position.phase is Phase.OVER else _LONGEST_ANIMATION


def _watch(shots: Iterable[Shot], seat: int) -> Iterator[ReplayStep]:
    """Waits out an animation, a little too long, so that no tap falls on a shot's very end."""
    for shot in animation.paced(shots, animation.STEERED):
        yield Wait(round(1000 * shot.seconds) + 50)
        if shot.show is Show.GLIMPSE:
            yield from (Tap(seat, OK), _BETWEEN_TAPS)
