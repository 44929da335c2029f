"""Checks the values of a stored set-up or log, which a script or a damaged card may have garbled.

with checks.reading("Snap's set-up"):
    points = checks.whole(setup["points"], "points", 1, 10)
"""

import reprlib
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from kakerlak.ui.characters import character_of
from kakerlak.ui.game import BOT_STRENGTHS, BadMatchError, Json, Player

Choice = TypeVar("Choice")


@contextmanager
def reading(what: str) -> Iterator[None]:
    """Turns a missing key or a wrong value into a BadMatchError that says where it was."""
    try:
        yield
    except KeyError as error:
        raise BadMatchError(f"{what} lacks {error}") from None
    except (TypeError, ValueError) as error:
        raise BadMatchError(f"{what}: {error}") from None


def flag(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise BadMatchError(f"{name} must be true or false")
    return value


def whole(value: object, name: str, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise BadMatchError(f"{name} must be a whole number from {least} to {most}")
    return value


def number(value: object, name: str, least: float, most: float) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
        raise BadMatchError(f"{name} must be a number from {least:g} to {most:g}")
    return value


def one_of(value: object, name: str, choices: Iterable[Choice]) -> Choice:
    """Returns the choice that equals `value`, such as a `Button` for its name."""
    known = list(choices)
    if value not in known:
        listed = ", ".join(map(str, known))
        raise BadMatchError(f"{name} must be one of {listed}, not {reprlib.repr(value)}")
    return next(choice for choice in known if choice == value)


def some_of(value: object, name: str, choices: Collection[Choice]) -> tuple[Choice, ...]:
    return tuple(one_of(each, f"each of {name}", choices) for each in items(value, name))


def items(value: object, name: str, *, count: int | None = None) -> list[Any]:
    """Returns a list, which must have `count` items if that is given."""
    if not isinstance(value, list) or count not in (None, len(value)):
        raise BadMatchError(f"{name} must be a list" + (f" of {count}" if count else ""))
    return value


def stored_players(players: Iterable[Player]) -> list[Json]:
    return [{"seat": p.seat, "bot": p.bot, "character": character_of(p)} for p in players]


def read_players(stored: Iterable[Json]) -> tuple[Player, ...]:
    players = []
    for player in map(dict, stored):
        seat, bot = player.get("seat"), player.get("bot")
        if type(seat) is not int or type(bot) is not int or bot not in (0, *BOT_STRENGTHS):
            raise BadMatchError(f"the match has a garbled player: {player}")
        players.append(Player(seat, bot, character=str(player.get("character"))))
    return tuple(players)
