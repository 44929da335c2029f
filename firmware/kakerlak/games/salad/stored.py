"""Salad's records as they are stored, checked as they are read."""

import re

from kakerlak.ui.characters import character_of
from kakerlak.ui.game import Json, Player

HIGH_SCORES = 5
LONGEST_LEAD = 10

_HUGE = 10**9
_COUNTS = {"wins": _HUGE, "leads": LONGEST_LEAD, "best_ms": _HUGE, "best_streak": _HUGE}
"""The records that hold a whole number for each character, and the greatest that makes sense."""
_OWNER = re.compile(r"[a-z][a-z0-9-]{0,23}")


def owner(player: Player) -> str:
    """Returns the key that a player's records go under. Each strength of bot has its own."""
    return f"{character_of(player)}-{player.bot}" if player.bot else character_of(player)


def read(records: object) -> Json:
    """Returns the records without whatever has the wrong shape."""
    if not isinstance(records, dict):
        return {}
    sound: Json = {}
    for key, value in records.items():
        if key in _COUNTS:
            if isinstance(value, dict):
                sound[key] = {
                    who: n
                    for who, n in value.items()
                    if _is_owner(who) and _is_count(n, _COUNTS[key])
                }
        elif key == "streaks":
            if isinstance(value, list):
                table = [list(entry) for entry in value if _is_streak(entry)]
                sound[key] = sorted(table, key=lambda entry: -entry[1])[:HIGH_SCORES]
        elif key == "taught":
            if isinstance(value, list):
                sound[key] = [who for who in value if _is_owner(who)]
        else:
            sound[key] = value
    return sound


def has_played(records: Json, character: str) -> bool:
    sound = read(records)
    return any(character in sound.get(key, ()) for key in _COUNTS)


def forget(records: Json, character: str) -> Json:
    """Returns the records without all that belongs to a character."""
    records = read(records)
    for key in records.keys() & _COUNTS:
        records[key].pop(character, None)
    if "streaks" in records:
        records["streaks"] = [entry for entry in records["streaks"] if entry[0] != character]
    if "taught" in records:
        records["taught"] = [who for who in records["taught"] if who != character]
    return records


def _is_count(value: object, most: int) -> bool:
    return type(value) is int and 0 <= value <= most


def _is_owner(value: object) -> bool:
    return isinstance(value, str) and bool(_OWNER.fullmatch(value))


def _is_initials(value: object) -> bool:
    return isinstance(value, str) and len(value) <= 3


def _is_streak(entry: object) -> bool:
    if not isinstance(entry, list | tuple) or len(entry) != 2:
        return False
    return (_is_owner(entry[0]) or _is_initials(entry[0])) and _is_count(entry[1], _HUGE)
