"""What Salad keeps between matches: each character's counts, and the best streaks."""

from collections.abc import Callable, Collection
from functools import partial

from kakerlak.games.salad import handicap
from kakerlak.games.salad.rules.referee import Referee
from kakerlak.kit import records as kept
from kakerlak.ui.game import Json, MatchRecord

HIGH_SCORES = 5

_COUNTS: dict[str, Callable[[object], object]] = {
    "wins": kept.counts,
    "leads": partial(kept.counts, most=handicap.LONGEST_LEAD),
    "best_ms": kept.counts,
    "best_streak": kept.counts,
}


def read(records: object) -> Json:
    """Returns the records without whatever has the wrong shape."""
    return kept.well_formed(records, **_COUNTS, streaks=_streaks, taught=_taught)


def has_played(records: Json, character: str) -> bool:
    return any(character in records.get(key, ()) for key in _COUNTS)


def forget(records: Json, character: str) -> Json:
    """Returns the records without all that belongs to a character."""
    records = kept.without(records, character)
    if "streaks" in records:
        records["streaks"] = [entry for entry in records["streaks"] if entry[0] != character]
    if "taught" in records:
        records["taught"] = [who for who in records["taught"] if who != character]
    return records


def rank(records: Json, score: int) -> int | None:
    """Returns where a streak enters the table, from 0. An equal one that came first stays ahead."""
    place = sum(other >= score for _name, other in records.get("streaks", []))
    return place if score and place < HIGH_SCORES else None


def after_match(
    records: Json,
    record: MatchRecord,
    referee: Referee,
    winner: int | None,
    stood_in: Collection[int] = (),
) -> Json:
    """Returns the records with this match's win, best times, streak and handicaps in them.

    `winner` is None for a win that is nobody's. Seats in `stood_in` keep their handicaps.
    """
    people = {player.seat: kept.owner(player) for player in record.players if not player.bot}
    for seat, who in people.items():
        if times := referee.answer_times(seat):
            records = kept.with_best(records, "best_ms", who, min(times), lowest=True)
    if referee.terms.sudden_death:
        seat = referee.seat
        return _with_streak(records, people[seat], referee.rights(seat)) if people else records
    if winner and record.setup.get("adapts") and winner not in stood_in:
        stayed = tuple(player for player in record.players if player.seat not in stood_in)
        records = handicap.adapt(stayed, winner, records)
    return kept.with_win(records, people[winner]) if winner and winner in people else records


def _with_streak(records: Json, who: str, score: int) -> Json:
    table = list(records.get("streaks", []))
    if (place := rank(records, score)) is not None:
        table.insert(place, [who, score])
    return kept.with_best(records, "best_streak", who, score) | {"streaks": table[:HIGH_SCORES]}


def _streaks(part: object) -> list[list[object]] | None:
    """Returns the best streaks, each under a character's key or a name of up to three letters."""
    if not isinstance(part, list):
        return None
    table = [list(entry) for entry in part if _is_streak(entry)]
    return sorted(table, key=lambda entry: -entry[1])[:HIGH_SCORES]


def _is_streak(entry: object) -> bool:
    match entry:
        case [str(name), score]:
            return (kept.is_owner(name) or len(name) <= 3) and kept.is_count(score)
    return False


def _taught(part: object) -> list[str] | None:
    return list(filter(kept.is_owner, part)) if isinstance(part, list) else None
