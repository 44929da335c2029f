"""When a player who does nothing is called, given a hint, and shown the answer."""

from dataclasses import dataclass

from kakerlak.games.salad.names import Assist
from kakerlak.games.salad.referee import Referee
from kakerlak.runner import NEVER

_EARLIEST_CALL = 2.0
_LATEST_HINT, _LATEST_ANSWER = 6.0, 10.0
_HINT_SHARE, _ANSWER_SHARE = 0.5, 0.7
_NAME_SECONDS = 0.9


@dataclass(frozen=True)
class Help:
    """The seconds after a card at which each kind of help comes."""

    call: float = NEVER
    hint: float = NEVER
    answer: float = NEVER


def plan(referee: Referee) -> Help:
    """Returns the help for the person whose turn it is."""
    limit = referee.limit
    hint = min(limit * _HINT_SHARE, _LATEST_HINT)
    call = max(hint, _EARLIEST_CALL)
    if call + _NAME_SECONDS > limit:
        call = NEVER
    if not referee.terms.hints:
        return Help(call)
    coached = referee.terms.coach or referee.terms.helps(referee.seat, Assist.COACH)
    shown = coached or not _copied_last_answer(referee)
    return Help(call, hint, _answer_at(limit) if shown else NEVER)


def _answer_at(limit: float) -> float:
    return min(limit * _ANSWER_SHARE, _LATEST_ANSWER)


def _copied_last_answer(referee: Referee) -> bool:
    """Whether this seat's last card was named only once the hand had shown it.

    The hand then stays away for one card, or else waiting would be the way never to slip.
    """
    copied = False
    for turn in referee.turns:
        if turn.seat == referee.seat:
            slow = (turn.answer.milliseconds or 0) / 1000 >= _answer_at(turn.limit)
            copied = slow and not turn.broken and not copied
    return copied
