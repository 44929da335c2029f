"""Evens out a table: by each seat's own choices, and by who has won there before.

A win raises a seat's lead by one. A lead costs that seat cards, and buys the others time.
"""

from dataclasses import dataclass

from kakerlak.ui.game import Json, Player
from kakerlak.ui.options import Option
from kakerlak.ui.translation import N_

TIME = Option(
    key="time", label=N_("Time"), default=100, choices=(100, 150, 200, 50, 75), show="{}%".format
)
CARDS = Option(
    key="cards", label=N_("Cards"), default=0, choices=(0, 3, 5, 10, -5, -3), show="{:+}".format
)
SEAT_OPTIONS = (TIME, CARDS)

CARDS_PER_LEAD = 2
TIME_PER_LEAD = 0.15
LONGEST_LEAD = 10
_REMEMBERED_TABLES = 20


@dataclass(frozen=True)
class Edge:
    """One player's handicap: `time` multiplies the time limit, and `cards` adds to the hand."""

    time: float
    cards: int


def edges(players: tuple[Player, ...], records: Json) -> list[Edge]:
    """Returns each player's handicap, in the order of the seats."""
    leads = _leads(players, records)
    return [
        Edge(
            time=int(player.choices.get(TIME.key, TIME.default))
            / 100
            * (1 + TIME_PER_LEAD * (max(leads) - lead)),
            cards=int(player.choices.get(CARDS.key, CARDS.default)) + CARDS_PER_LEAD * lead,
        )
        for player, lead in zip(_by_seat(players), leads, strict=True)
    ]


def adapt(players: tuple[Player, ...], winner: int, records: Json) -> Json:
    """The records after this win."""
    seated = zip(_by_seat(players), _leads(players, records), strict=True)
    raised = [lead + (player.seat == winner) for player, lead in seated]
    tables = {key: leads for key, leads in records.get("leads", {}).items() if key != _key(players)}
    tables[_key(players)] = [min(lead - min(raised), LONGEST_LEAD) for lead in raised]
    return records | {"leads": dict(list(tables.items())[-_REMEMBERED_TABLES:])}


def _leads(players: tuple[Player, ...], records: Json) -> list[int]:
    leads: list[int] = records.get("leads", {}).get(_key(players), [0] * len(players))
    return leads


def _by_seat(players: tuple[Player, ...]) -> list[Player]:
    return sorted(players, key=lambda player: player.seat)


def _key(players: tuple[Player, ...]) -> str:
    """The console knows no names, so the same seats taken count as the same people."""
    return " ".join(f"{player.seat}:{player.bot}" for player in _by_seat(players))
