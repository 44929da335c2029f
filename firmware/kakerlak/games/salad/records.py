"""What is worth knowing after a game, and what Salad keeps between games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from kakerlak.games.salad import handicap, stored
from kakerlak.games.salad.referee import Referee, Turn
from kakerlak.games.salad.rules import Rule
from kakerlak.games.salad.stored import HIGH_SCORES, owner
from kakerlak.ui.game import Json, MatchRecord

NO_INITIALS = "???"
"""The name of a streak of format 1 that nobody signed."""

_LUCKY_MS = 200


@dataclass(frozen=True)
class Tally:
    """One seat's figures: its mistakes, median reaction time, and the rule it broke most."""

    mistakes: int
    milliseconds: int | None
    worst: Rule | None


def own_turns(turns: Sequence[Turn], seat: int) -> list[Turn]:
    """Returns a seat's turns, without those that a stand-in played."""
    return [turn for turn in turns if turn.seat == seat and not turn.answer.stand_in]


def answer_times(turns: Sequence[Turn], seat: int) -> list[int]:
    """Returns the milliseconds of a seat's right answers, but for any too quick to be meant."""
    times = (turn.answer.milliseconds for turn in own_turns(turns, seat) if not turn.broken)
    return [time for time in times if time is not None and time >= _LUCKY_MS]


def tally(turns: Sequence[Turn], seat: int) -> Tally:
    own = own_turns(turns, seat)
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
    """Returns the best streaks, each under a character's key or under initials of format 1."""
    return [(name, score) for name, score in stored.read(records).get("streaks", [])]


def rank(records: Json, score: int) -> int | None:
    """Where a new streak enters the table, from 0. An equal score that came first stays ahead."""
    place = sum(other >= score for _name, other in high_scores(records))
    return place if score and place < HIGH_SCORES else None


def with_initials(records: Json, place: int, initials: str) -> Json:
    """Returns the records with one streak under another name."""
    table = high_scores(records)
    table[place] = (initials, table[place][1])
    return records | {"streaks": table}


def after_match(records: Json, record: MatchRecord, referee: Referee, winner: int) -> Json:
    """Returns the records with this match's win, best times, streak and handicaps in them."""
    records = stored.read(records)
    people = {player.seat: owner(player) for player in record.players if not player.bot}
    for seat, who in people.items():
        if times := answer_times(referee.turns, seat):
            best = min(*times, records.get("best_ms", {}).get(who, times[0]))
            records = _with_count(records, "best_ms", who, best)
    if referee.terms.sudden_death:
        score = streak(own_turns(referee.turns, winner))
        return _with_streak(records, people[winner], score) if winner in people else records
    if record.setup.get("adapts"):
        records = handicap.adapt(record.players, winner, records)
    if winner in people:
        wins = records.get("wins", {}).get(people[winner], 0)
        records = _with_count(records, "wins", people[winner], wins + 1)
    return records


def _with_streak(records: Json, who: str, score: int) -> Json:
    table = high_scores(records)
    if (place := rank(records, score)) is not None:
        table.insert(place, (who, score))
    best = max(score, records.get("best_streak", {}).get(who, 0))
    return _with_count(records, "best_streak", who, best) | {"streaks": table[:HIGH_SCORES]}


def _with_count(records: Json, key: str, who: str, count: int) -> Json:
    return records | {key: records.get(key, {}) | {who: count}}
