"""Bots for any contest: each strength has a usual time and a chance of erring."""

from random import Random

from kakerlak.kit.rounds.tally import LOOK_MS, Answer, Question
from kakerlak.ui.buttons import VEGETABLES

# By strength: about a five-year-old, an older child and an adult.
_USUAL_MS = {1: 1700, 2: 1100, 3: 700}
_ERRS = {1: 0.15, 2: 0.08, 3: 0.03}
_SPREAD = 0.25


def bot_answer(question: Question, strength: int, random: Random) -> Answer | None:
    """Returns what a bot presses and when, or None if it keeps still."""
    errs = random.random() < min(_ERRS[strength] * question.difficulty, 0.75)
    ms = max(LOOK_MS, round(_USUAL_MS[strength] * random.lognormvariate(0, _SPREAD)))
    wrong = [button for button in VEGETABLES if button not in question.right]
    buttons = wrong if errs and wrong else question.right
    return Answer(random.choice(buttons), ms) if buttons else None
