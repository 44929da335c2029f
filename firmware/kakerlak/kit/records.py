"""Reads and changes what a game keeps between matches. Most of it is a count for each character.

No function here changes the records that it is given.
"""

import re
from collections.abc import Callable

from kakerlak.ui.characters import character_of
from kakerlak.ui.game import Json, Player

WINS, BEST = "wins", "best"
HUGE = 10**9

_OWNER = re.compile(r"[a-z][a-z0-9-]{0,23}")


def owner(player: Player) -> str:
    """Returns the key that a player's records go under. Each strength of bot has its own."""
    return f"{character_of(player)}-{player.bot}" if player.bot else character_of(player)


def is_owner(value: object) -> bool:
    return isinstance(value, str) and bool(_OWNER.fullmatch(value))


def is_count(value: object, most: int = HUGE) -> bool:
    return type(value) is int and 0 <= value <= most


def counts(part: object, most: int = HUGE) -> dict[str, int] | None:
    """Returns the valid entries of a dict of counts by character, or None if it is no dict."""
    if not isinstance(part, dict):
        return None
    return {who: count for who, count in part.items() if is_owner(who) and is_count(count, most)}


def well_formed(records: object, **parts: Callable[[object], object]) -> Json:
    """Returns the records with each named part mended by its function, or dropped if that is None.

    Other parts stay, since a later release may have written them.
    """
    if not isinstance(records, dict):
        return {}
    mended = {key: parts[key](part) if key in parts else part for key, part in records.items()}
    return {key: part for key, part in mended.items() if part is not None or key not in parts}


def count(records: Json, key: str, who: str) -> int:
    return int(records.get(key, {}).get(who, 0))


def with_count(records: Json, key: str, who: str, figure: int) -> Json:
    return records | {key: records.get(key, {}) | {who: figure}}


def with_win(records: Json, who: str) -> Json:
    return with_count(records, WINS, who, count(records, WINS, who) + 1)


def with_best(records: Json, key: str, who: str, figure: int, *, lowest: bool = False) -> Json:
    """Returns the records with the better of this figure and the one before."""
    before = count(records, key, who) or figure
    return with_count(records, key, who, (min if lowest else max)(before, figure))


def without(records: Json, character: str) -> Json:
    """Returns the records without any of a character's counts."""
    return records | {
        key: {who: figure for who, figure in part.items() if who != character}
        for key, part in records.items()
        if isinstance(part, dict)
    }
