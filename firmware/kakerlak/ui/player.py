"""Somebody at the table. Games import `Player` from `kakerlak.ui.game`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kakerlak.ui.options import Value


@dataclass(frozen=True)
class Player:
    """Somebody at a seat. `bot` is 0 for a person, or a strength.

    `choices` has the game's seat options. Read `character` with `characters.character_of`.
    """

    seat: int
    bot: int = 0
    choices: Mapping[str, Value] = field(default_factory=dict, compare=False)
    character: str = field(default="", compare=False)
