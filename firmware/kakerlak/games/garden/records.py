"""What the garden keeps between matches: a tally for each mode, and every tale ever saved."""

from dataclasses import asdict, dataclass

from kakerlak.games.garden.rules import PAGES, Position
from kakerlak.kit import records as kit
from kakerlak.ui.game import Json

_MOST_SHOWN = 999


@dataclass(frozen=True)
class ModeRecord:
    """The results in one mode. `best` is the most pages carried out through the gate."""

    games: int = 0
    escapes: int = 0
    best: int = 0

    @property
    def escapes_shown(self) -> str:
        return f"{min(self.escapes, _MOST_SHOWN)}/{min(self.games, _MOST_SHOWN)}"


def tally(records: Json, mode: str) -> ModeRecord:
    stored = records.get("modes", {}).get(mode)
    return (
        ModeRecord(stored["games"], stored["escapes"], stored["best"]) if stored else ModeRecord()
    )


def tales(records: Json) -> list[int]:
    return sorted(set(records.get("tales", ())))


def with_game(records: Json, mode: str, end: Position) -> Json:
    carried_out = end.saved if end.escaped else ()
    old = tally(records, mode)
    new = ModeRecord(old.games + 1, old.escapes + end.escaped, max(old.best, len(carried_out)))
    return records | {
        "modes": records.get("modes", {}) | {mode: asdict(new)},
        "tales": sorted({*tales(records), *carried_out}),
    }


def well_formed(records: Json) -> Json:
    """Returns the records without any tally or tale of the wrong shape."""
    return kit.well_formed(records, modes=_valid_tallies, tales=_valid_tales)


def _valid_tallies(modes: object) -> Json | None:
    if not isinstance(modes, dict):
        return None
    return {
        mode: stored
        for mode, stored in modes.items()
        if isinstance(stored, dict)
        and kit.is_count(stored.get("games"))
        and kit.is_count(stored.get("escapes"))
        and kit.is_count(stored.get("best"), PAGES)
    }


def _valid_tales(pages: object) -> list[int] | None:
    if not isinstance(pages, list):
        return None
    return [page for page in pages if kit.is_count(page, PAGES) and page]
