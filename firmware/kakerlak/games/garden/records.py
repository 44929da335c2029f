"""What the garden keeps between matches: a tally for each mode, and every tale ever saved."""

from typing import NamedTuple

from kakerlak.games.garden.rules import PAGES, Position
from kakerlak.ui.game import Json


class Tally(NamedTuple):
    """The results in one mode. `best` is the most pages carried out through the gate."""

    games: int
    escapes: int
    best: int


def tally(records: Json, mode: str) -> Tally:
    stored = _part(_part(records, "modes"), mode)
    counts = (stored.get(field) for field in Tally._fields)
    return Tally(*(count if isinstance(count, int) else 0 for count in counts))


def tales(records: Json) -> list[int]:
    stored = records.get("tales")
    return [page for page in range(1, PAGES + 1) if isinstance(stored, list) and page in stored]


def with_game(records: Json, mode: str, end: Position) -> Json:
    carried_out = end.saved if end.escaped else ()
    old = tally(records, mode)
    new = Tally(old.games + 1, old.escapes + end.escaped, max(old.best, len(carried_out)))
    return records | {
        "modes": _part(records, "modes") | {mode: new._asdict()},
        "tales": sorted({*tales(records), *carried_out}),
    }


def _part(records: Json, key: str) -> Json:
    part = records.get(key)
    return part if isinstance(part, dict) else {}
