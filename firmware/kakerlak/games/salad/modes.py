"""Salad's modes and options."""

from kakerlak.games.salad.names import DECKS
from kakerlak.ui.game import Mode
from kakerlak.ui.options import Option, show_seconds
from kakerlak.ui.translation import N_

FAMILY = Mode(key="family", title=N_("Family game"), fewest=2, most=6)
FULL = Mode(key="full", title=N_("Printed rules"), fewest=2, most=6)
QUICK = Mode(key="quick", title=N_("Quick game"), fewest=2, most=6)
RUSH = Mode(key="rush", title=N_("Rush"), fewest=2, most=6)
STREAK = Mode(key="streak", title=N_("Solo streak"), fewest=1, most=1, bots=False)
MODES = (FAMILY, FULL, QUICK, RUSH, STREAK)

QUICK_HAND = 10
RUSH_SHRINK = 0.94
STREAK_SHRINK = 0.99
STREAK_DECKS = 3
FAMILY_LOOK_MS = 200
"""Nobody sees a card and answers it this quickly: the hand was already coming down."""


def _seconds(key: str, label: str, default: float) -> Option:
    choices = (1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0)
    return Option(
        key=key, label=label, default=default, choices=choices, limits=(0.5, 30), show=show_seconds
    )


def _beat(key: str, label: str, default: float) -> Option:
    choices = (0.3, 0.5, 0.75, 1.0, 1.5)
    return Option(
        key=key, label=label, default=default, choices=choices, limits=(0.2, 5), show=show_seconds
    )


SECONDS = _seconds("seconds", N_("Time limit"), 3.0)
BEAT = _beat("beat", N_("Beat"), 0.5)
DECK = Option(key="deck", label=N_("Deck"), default="112+8", choices=tuple(DECKS))
TABOO = Option(key="taboo", label=N_("Taboo cards"), default=True)
COACH = Option(key="coach", label=N_("Coach"), default=False)
AUTO_HANDICAP = Option(key="auto_handicap", label=N_("Auto handicap"), default=False)
FAMILY_SECONDS = _seconds("family_seconds", N_("Family time limit"), 6.0)
FAMILY_BEAT = _beat("family_beat", N_("Family beat"), 1.0)
OPTIONS = (SECONDS, BEAT, DECK, TABOO, COACH, AUTO_HANDICAP, FAMILY_SECONDS, FAMILY_BEAT)
