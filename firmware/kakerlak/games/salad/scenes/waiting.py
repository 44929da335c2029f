"""Works out the timer and the help while a card awaits its answer."""

from dataclasses import replace

from kakerlak.games.salad.rules.referee import Referee
from kakerlak.games.salad.views.state import TableState
from kakerlak.kit import sounds
from kakerlak.kit.help import Step
from kakerlak.runner import NEVER
from kakerlak.ui.buttons import Button
from kakerlak.ui.characters import called
from kakerlak.ui.game import Player
from kakerlak.ui.scene import Stage

_EARLIEST_CALL, _NAME_SECONDS = 2.0, 0.9
_LATEST_HINT, _LATEST_HAND = 6.0, 10.0
_HINT_SHARE, _HAND_SHARE = 0.5, 0.7


def call(stage: Stage, player: Player, seconds: float = _LATEST_HINT) -> Step:
    """Returns the step of help that calls a player by name."""
    return seconds, lambda: stage.play(called(player), sounds.YOUR_TURN)


def spoken_help(stage: Stage, referee: Referee, player: Player) -> list[Step]:
    """Returns what is said to a player who does not answer, and when."""
    hint, hand = _help_seconds(referee.limit)
    seconds, steps = max(hint, _EARLIEST_CALL), []
    if seconds + _NAME_SECONDS <= referee.limit:
        steps.append(call(stage, player, seconds))
    if referee.terms.hints:
        steps.append((hand, lambda: stage.play(sounds.FOLLOW_THE_HAND)))
    return steps


def full_time(referee: Referee) -> float:
    """Returns the seconds that a full timer stands for."""
    return referee.terms.banks.get(referee.seat, referee.limit)


def banks_after(referee: Referee, seconds: float) -> dict[int, float]:
    """Returns a duel's clocks once this card has taken `seconds`."""
    spent = {referee.seat: seconds}
    return {seat: max(bank - spent.get(seat, 0), 0) for seat, bank in referee.banks.items()}


def awaiting(table: TableState, referee: Referee, shown_at: float) -> TableState:
    """Returns the table with the timer of a card shown at this time, and any help that is due."""
    waited, (hint, hand) = table.now - shown_at, _help_seconds(referee.limit)
    hinted = referee.terms.hints and not table.player.bot and waited >= hint
    return replace(
        table,
        time_left=max(referee.limit - waited, 0) / full_time(referee),
        banks=banks_after(referee, waited),
        coach=table.coach or hinted,
        safe=tuple(map(Button, table.position.legal(referee.state.card))) if hinted else (),
        hand_from=shown_at + hand if hinted else NEVER,
    )


def _help_seconds(limit: float) -> tuple[float, float]:
    """Returns how long after the card the hint is due, and the hand."""
    return min(limit * _HINT_SHARE, _LATEST_HINT), min(limit * _HAND_SHARE, _LATEST_HAND)
