"""Games of short rounds, in which everybody may press at once. Start from `Contest`."""

from kakerlak.kit.rounds.contest import Contest, Example
from kakerlak.kit.rounds.handicap import even_out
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
    "even_out",
]
