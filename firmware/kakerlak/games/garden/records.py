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


def well_formed(records: Json) -> Json:
    """The records without any tally or tale of the wrong shape. Keys it does not know are kept."""
    if not isinstance(records, dict):
        return {}
    kept = {key: value for key, value in records.items() if key not in ("modes", "tales")}
    if isinstance(modes := records.get("modes"), dict):
        kept["modes"] = {mode: counts for mode, counts in modes.items() if _is_tally(counts)}
    if isinstance(pages := records.get("tales"), list):
        kept["tales"] = [page for page in pages if type(page) is int and 1 <= page <= PAGES]
    return kept


def _is_tally(stored: object) -> bool:
    if not isinstance(stored, dict):
        return False
    counts = [stored.get(field) for field in Tally._fields]
    return all(type(count) is int and count >= 0 for count in counts) and stored["best"] <= PAGES


def _part(records: Json, key: str) -> Json:
    part = records.get(key)
    return part if isinstance(part, dict) else {}
