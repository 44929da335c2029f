"""Passes over the settings of games that failed to load, so that the console still starts."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from kakerlak.config.values import closest


def without_games(
    document: dict[str, Any], games: Collection[str], known: Mapping[str, Sequence[str]]
) -> dict[str, Any]:
    """Returns the document without these games' sections, and without their locks.

    A game that did not load has not told its key. So any unknown name counts as the game's,
    unless it looks like a misspelling of a known one.
    """
    if not games:
        return document

    def is_theirs(name: str, ours: Collection[str]) -> bool:
        return name not in ours and (name in games or closest(name, ours) is None)

    def locks_theirs(setting: object) -> bool:
        section, dot, key = str(setting).strip().rpartition(".")
        keys = [key for keys in known.values() for key in keys]
        return is_theirs(section, known) if dot else is_theirs(key, keys)

    kept = {
        name: table
        for name, table in document.items()
        if not (isinstance(table, dict) and is_theirs(name, known))
    }
    owner = kept.get("owner")
    if isinstance(owner, dict) and isinstance(owner.get("locked"), list):
        kept["owner"] = owner | {"locked": [s for s in owner["locked"] if not locks_theirs(s)]}
    return kept
