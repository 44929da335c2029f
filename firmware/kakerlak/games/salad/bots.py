"""Answers for a bot, which makes more mistakes when it must fib or has little time."""

from random import Random

from kakerlak.games.salad.rules import VEGETABLES, Card, Position, Word
from kakerlak.games.salad.rules.referee import Answer

_SKILLS = {1: (1.6, 0.07), 2: (1.2, 0.025), 3: (0.85, 0.008)}
"""By strength: a bot's usual seconds, and its chance of a slip on a plain card at 3 seconds."""
_PRINTED_SECONDS = 3.0
_SPREAD = 0.22
_FIB_TAKES, _FIB_SLIPS = 1.25, 2.0
_HURRIED_SLIPS = 0.35
_FREEZES = 0.4
_STAMMERS = 0.15


def answer(strength: int, position: Position, card: Card, limit: float, random: Random) -> Answer:
    """Returns what a bot of this strength says to the card, and when."""
    (seconds, slips), legal = _SKILLS[strength], position.legal(card)
    fibs = card.vegetable not in legal
    seconds *= (_FIB_TAKES if fibs else 1) * random.lognormvariate(0, _SPREAD)
    slips *= (_FIB_SLIPS if fibs else 1) * _PRINTED_SECONDS / limit
    if seconds > 0.95 * limit:
        if random.random() < _FREEZES:
            return Answer()
        seconds, slips = limit * random.uniform(0.8, 0.95), max(slips, _HURRIED_SLIPS)
    milliseconds = round(seconds * 1000)
    if random.random() >= slips:
        return Answer(random.choice(legal), milliseconds)
    wrong = _tempting(card, legal, random)
    also = random.choice(legal) if random.random() < _STAMMERS else None
    return Answer(wrong, milliseconds, also)


def _tempting(card: Card, legal: tuple[Word, ...], random: Random) -> Word:
    """Picks a wrong word: mostly the card's own, as people blurt out what they see."""
    if card.vegetable not in legal and random.random() < 0.7:
        return card.vegetable
    return random.choice([word for word in VEGETABLES if word not in legal])
