"""The deal and the terms that each of Salad's modes comes to."""

from collections.abc import Mapping
from itertools import islice
from random import Random

from kakerlak.games.salad import handicap, rules, stored
from kakerlak.games.salad.log import names
from kakerlak.games.salad.modes import (
    AUTO_HANDICAP,
    BEAT,
    COACH,
    DECK,
    FAMILY,
    FAMILY_BEAT,
    FAMILY_LOOK_MS,
    FAMILY_SECONDS,
    FULL,
    QUICK_HAND,
    RUSH,
    RUSH_SHRINK,
    SECONDS,
    STREAK,
    STREAK_DECKS,
    STREAK_SHRINK,
    TABOO,
)
from kakerlak.games.salad.names import LONGEST_SECONDS, Assist
from kakerlak.ui.game import Json, Mode, Player
from kakerlak.ui.options import Value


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
