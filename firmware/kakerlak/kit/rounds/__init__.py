"""Games of short rounds, in which everybody may press at once. Start from `Contest`."""

from kakerlak.kit.rounds import handicap
from kakerlak.kit.rounds.contest import Contest
from kakerlak.kit.rounds.hooks import Example
from kakerlak.kit.rounds.tally import Answer, Question, Round, Tally
from kakerlak.kit.rounds.view import Phase, View

__all__ = [
    "Answer",
    "Contest",
    "Example",
    "Phase",
    "Question",
    "Round",
    "Tally",
    "View",
    "handicap",
]
