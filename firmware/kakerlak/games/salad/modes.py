"""Salad's modes and options, and the deal that each comes to."""

from collections.abc import Mapping
from itertools import islice
from random import Random

from kakerlak.games.salad import handicap, rules, stored
from kakerlak.games.salad.log import LONGEST_SECONDS, names
from kakerlak.games.salad.referee import Assist
from kakerlak.ui.game import Json, Mode, Player
from kakerlak.ui.options import Option, Value, show_seconds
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
DECK = Option(key="deck", label=N_("Deck"), default="112+8", choices=tuple(rules.DECKS))
TABOO = Option(key="taboo", label=N_("Taboo cards"), default=True)
COACH = Option(key="coach", label=N_("Coach"), default=False)
AUTO_HANDICAP = Option(key="auto_handicap", label=N_("Auto handicap"), default=False)
FAMILY_SECONDS = _seconds("family_seconds", N_("Family time limit"), 6.0)
FAMILY_BEAT = _beat("family_beat", N_("Family beat"), 1.0)
OPTIONS = (SECONDS, BEAT, DECK, TABOO, COACH, AUTO_HANDICAP, FAMILY_SECONDS, FAMILY_BEAT)


def set_up(
    mode: Mode,
    players: tuple[Player, ...],
    choices: Mapping[str, Value],
    records: Json,
    random: Random,
) -> Json:
    if mode is STREAK:
        return _streak(random)
    family = mode is FAMILY
    adapts = family or bool(choices[AUTO_HANDICAP.key])
    edges = handicap.edges(players, records if adapts else {})
    cards = rules.deck(str(choices[DECK.key]), taboo=bool(choices[TABOO.key]) and not family)
    random.shuffle(cards)
    hand = len(cards) // len(players) if mode is FULL else QUICK_HAND
    counts = _fit([hand + edge.cards for edge in edges], len(cards))
    undealt = iter(cards)
    seconds = float(choices[(FAMILY_SECONDS if family else SECONDS).key])
    return {
        "hands": [names(islice(undealt, count)) for count in counts],
        "seconds": [min(round(seconds * edge.time, 2), LONGEST_SECONDS) for edge in edges],
        "beat": choices[(FAMILY_BEAT if family else BEAT).key],
        "coach": choices[COACH.key],
        "shrink": RUSH_SHRINK if mode is RUSH else 1.0,
        "patient": family,
        "sudden_death": False,
        "adapts": adapts,
        "assists": _assists(players, records, family=family),
        "look_ms": FAMILY_LOOK_MS if family else 0,
        "still_hands": family,
        "hints": family,
        "teach": True,
    }


def _assists(players: tuple[Player, ...], records: Json, *, family: bool) -> list[list[str]]:
    """Lists each seat's assists.

    A character's first game has the coach, if it is a family game and has fibs in it for them.
    Where no person fibs, the bots set no bad example.
    """
    people = {player.seat: set(handicap.assists(player)) for player in players if not player.bot}
    for player in players:
        fibs = not player.bot and Assist.NO_FIBS not in people[player.seat]
        if family and fibs and not stored.has_played(records, stored.owner(player)):
            people[player.seat].add(Assist.COACH)
    nobody_fibs = people and all(Assist.NO_FIBS in chosen for chosen in people.values())
    for_bots = {Assist.NO_FIBS} if nobody_fibs else set()
    return [
        [assist.value for assist in Assist if assist in people.get(seat, for_bots)]
        for seat in sorted(player.seat for player in players)
    ]


def _streak(random: Random) -> Json:
    """Deals a solo streak. It ignores the settings, so that high scores compare."""
    cards = rules.deck(str(DECK.default), taboo=True) * STREAK_DECKS
    random.shuffle(cards)
    return {
        "hands": [names(cards)],
        "seconds": [SECONDS.default],
        "beat": BEAT.default,
        "coach": False,
        "shrink": STREAK_SHRINK,
        "patient": False,
        "sudden_death": True,
        "adapts": False,
        "assists": [[]],
        "look_ms": 0,
        "still_hands": False,
        "hints": False,
        "teach": True,
    }


def _fit(counts: list[int], cards: int) -> list[int]:
    """Takes a card from every hand until the deck has enough."""
    while sum(counts) > cards:
        counts = [max(count - 1, 1) for count in counts]
    return counts
