"""What is worth knowing after a game, and what Salad keeps between games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from kakerlak.games.salad import handicap
from kakerlak.games.salad.referee import Referee, Turn
from kakerlak.games.salad.rules import Rule
from kakerlak.ui.game import Json, MatchRecord

HIGH_SCORES = 5
NO_INITIALS = "???"


@dataclass(frozen=True)
class Tally:
    """`milliseconds` is the median reaction time, and `worst` the rule broken most."""

    mistakes: int
    milliseconds: int | None
    worst: Rule | None


def tally(turns: Sequence[Turn], seat: int) -> Tally:
    own = [turn for turn in turns if turn.seat == seat]
    times = sorted(t.answer.milliseconds for t in own if t.answer.milliseconds is not None)
    broken = Counter(turn.broken for turn in own if turn.broken)
    return Tally(
        mistakes=broken.total(),
        milliseconds=(times[len(times) // 2] + times[~(len(times) // 2)]) // 2 if times else None,
        worst=broken.most_common(1)[0][0] if broken else None,
    )


def streak(turns: Sequence[Turn]) -> int:
    return sum(turn.broken is None for turn in turns)


def high_scores(records: Json) -> list[tuple[str, int]]:
    return [(initials, score) for initials, score in records.get("streaks", [])]


def rank(records: Json, score: int) -> int | None:
    """Where a new streak enters the table, from 0. An equal score that came first stays ahead."""
    place = sum(other >= score for _initials, other in high_scores(records))
    return place if score and place < HIGH_SCORES else None


def with_initials(records: Json, place: int, initials: str) -> Json:
    table = high_scores(records)
    table[place] = (initials, table[place][1])
    return records | {"streaks": table}


def after_match(records: Json, record: MatchRecord, referee: Referee, winner: int) -> Json:
    """A high score is entered at once, so that a power cut can cost only its initials."""
    if referee.terms.sudden_death:
        table, score = high_scores(records), streak(referee.turns)
        if (place := rank(records, score)) is not None:
            table.insert(place, (NO_INITIALS, score))
        return records | {"streaks": table[:HIGH_SCORES]}
    if record.setup.get("adapts"):
        records = handicap.adapt(record.players, winner, records)
    wins: Counter[str] = Counter(records.get("wins", {}))
    if not referee.bots[winner]:
        wins[str(winner)] += 1
    return records | {"wins": dict(wins)}
