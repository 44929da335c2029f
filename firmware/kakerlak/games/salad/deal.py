"""Deals a match, and sets the terms of its mode."""

from collections.abc import Mapping
from itertools import islice
from random import Random

from kakerlak.games.salad import handicap, modes, rules
from kakerlak.games.salad.log import names
from kakerlak.games.salad.records import has_played
from kakerlak.games.salad.rules.referee import LONGEST_SECONDS, Assist
from kakerlak.kit.records import owner
from kakerlak.ui.game import Json, Mode, Player
from kakerlak.ui.options import HANDICAP, Value

_QUICK_HAND = 10
_RUSH_SHRINK, _STREAK_SHRINK = 0.94, 0.99
_STREAK_DECKS = 3
_ROUND_CARDS = 20
"""About how many cards are named in a round of a party."""
_FAMILY_LOOK_MS = 200
"""Earlier presses are ignored, since nobody can see a card and answer this quickly."""


def set_up(
    mode: Mode,
    players: tuple[Player, ...],
    choices: Mapping[str, Value],
    records: Json,
    random: Random,
) -> Json:
    """Returns the set-up of a match, with the keys that docs/saves.md describes."""
    if mode is modes.STREAK:
        return _streak(players[0], random)
    family, duel = mode is modes.FAMILY, mode is modes.DUEL
    wanted = family or choices[modes.AUTO_HANDICAP.key]
    adapts = bool(wanted and choices.get(HANDICAP.key, True))
    players, leads = tuple(sorted(players, key=lambda p: p.seat)), records if adapts else {}
    taboo = bool(choices[modes.TABOO.key]) and not family
    cards = rules.deck(str(choices[modes.DECK.key]), taboo=taboo)
    random.shuffle(cards)
    hand = len(cards) // len(players) if duel or mode is modes.FULL else _QUICK_HAND
    # In a duel it is the clock that decides, so only the time is a handicap.
    counts = _fit(
        [hand + (0 if duel else more) for more in handicap.cards(players, leads)], len(cards)
    )
    undealt = iter(cards)
    limit = modes.BANK if duel else modes.FAMILY_SECONDS if family else modes.SECONDS
    times = [round(float(choices[limit.key]) * time, 2) for time in handicap.times(players, leads)]
    setup = {
        "hands": [names(islice(undealt, count)) for count in counts],
        "seconds": [LONGEST_SECONDS if duel else min(time, LONGEST_SECONDS) for time in times],
        "beat": choices[(modes.FAMILY_BEAT if family else modes.BEAT).key],
        "coach": choices[modes.COACH.key],
        "shrink": _RUSH_SHRINK if mode is modes.RUSH else 1.0,
        "patient": family,
        "sudden_death": False,
        "adapts": adapts,
        "assists": _assists(players, records, family=family),
        "look_ms": _FAMILY_LOOK_MS if family else 0,
        "still_hands": family,
        "hints": family,
        "teach": True,
        "own_card": choices[modes.OWN_CARD.key],
    }
    return setup | {"banks": times} if duel else setup


def set_up_round(
    players: tuple[Player, ...], choices: Mapping[str, Value], records: Json, random: Random
) -> Json:
    """Deals a short family game for a party, in which everybody names as many cards."""
    setup = set_up(modes.FAMILY, players, choices, records, random)
    laps = _ROUND_CARDS // len(players)
    cards = names(random.choices(rules.deck(str(modes.DECK.default), taboo=False), k=99))
    hands = [cards[place :: len(players)][: laps + 1] for place in range(len(players))]
    return setup | {"hands": hands, "laps": laps, "patient": False, "adapts": False}


def _assists(players: tuple[Player, ...], records: Json, *, family: bool) -> list[list[str]]:
    """Lists each seat's assists.

    A character gets the coach in its first family game, unless it plays without fibs. If every
    person plays without fibs, so do the bots.
    """
    people = {player.seat: set(handicap.assists(player)) for player in players if not player.bot}
    for player in players:
        fibs = not player.bot and Assist.NO_FIBS not in people[player.seat]
        if family and fibs and not has_played(records, owner(player)):
            people[player.seat].add(Assist.COACH)
    nobody_fibs = people and all(Assist.NO_FIBS in chosen for chosen in people.values())
    for_bots = {Assist.NO_FIBS} if nobody_fibs else set()
    return [
        [assist.value for assist in Assist if assist in people.get(player.seat, for_bots)]
        for player in players
    ]


def _streak(player: Player, random: Random) -> Json:
    """Deals a solo streak. It ignores settings and assists, so that high scores compare."""
    cards = rules.deck(str(modes.DECK.default), taboo=True) * _STREAK_DECKS
    random.shuffle(cards)
    defaults = {option.key: option.default for option in modes.OPTIONS}
    # Only the terms are kept from this deal, so it must not use the match's random numbers.
    quick = set_up(modes.QUICK, (Player(player.seat),), defaults, {}, Random(0))
    return quick | {"hands": [names(cards)], "shrink": _STREAK_SHRINK, "sudden_death": True}


def _fit(counts: list[int], cards: int) -> list[int]:
    """Takes a card from every hand until the deck has enough."""
    while sum(counts) > cards:
        counts = [max(count - 1, 1) for count in counts]
    return counts
