"""Plays a contest's rules over its set-up and log, and turns a log back into presses."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from kakerlak.kit import checks
from kakerlak.kit.rounds.handicap import race_paces
from kakerlak.kit.rounds.hooks import Hooks
from kakerlak.kit.rounds.tally import (
    DEAD_HEAT_MS,
    HEAD_START_MS,
    LOOK_MS,
    MOST_STARS,
    Answer,
    Round,
    Tally,
)
from kakerlak.ui.buttons import Button
from kakerlak.ui.game import BadMatchError, Json, MatchRecord, ReplayStep, Tap, Until, Wait
from kakerlak.ui.options import Option

LARGEST_SEED = 2**31 - 1
_LONGEST = 1000
_HOUR_MS = 3_600_000

# A replayed switch bounces in its own way, which must not carry a press over any limit.
_MARGIN_MS = 15
_STAMMER_MS = 40


class Referee:
    """A match at the end of its log. Making one raises BadMatchError for a garbled match."""

    def __init__(self, game: Hooks, record: MatchRecord) -> None:
        self._game = game
        seats, setup = tuple(player.seat for player in record.players), record.setup
        with checks.reading(f"The set-up of {game.key}"):
            self._seed = checks.whole(setup["seed"], "seed", 0, LARGEST_SEED)
            self.adapts = checks.flag(setup["adapts"], "adapts")
            self.is_replay = checks.flag(setup["replay"], "replay")
            self.in_party = checks.flag(setup.get("in_party", False), "in_party")
            length = checks.whole(setup["length"], "length", 1, _LONGEST)
            stars = _read_stars(setup["stars"], seats)
            stored = checks.items(setup.get("learnt", []), "learnt")
            self._replayed_handicaps = [_read_handicaps(each, seats) for each in stored]
            options = _read_options(game.options, dict(setup.get("options", {})))
        self.handicaps: list[Json] = []
        """The stars and usual times after each round, as a replay's set-up holds them."""
        self._paces: dict[int, int] = {}
        # A bot keeps the strength that was chosen for it.
        self._helped = [player.seat for player in record.players if not player.bot] or seats
        worth = 0 if game.race or len(seats) == 1 else game.star_points
        self.first_scores = {seat: stars[seat] * worth for seat in seats}
        self.tally = Tally(
            seats,
            length,
            stars,
            self.first_scores,
            mode=record.mode,
            options=options,
            first_stars=stars,
        )
        for number, entry in enumerate(record.log, 1):
            with checks.reading(f"The log of {game.key}, entry {number}"):
                if self.is_over:
                    raise BadMatchError("the match was over")
                self.judge(_read_answers(self.next_round(), entry))

    @property
    def is_over(self) -> bool:
        return self._game.is_over(self.tally)

    def next_round(self) -> Round:
        """Returns the round that comes next. Its luck depends only on the seed and its number."""
        question = self._game.ask(self.tally, Random(f"{self._seed}/{len(self.tally.rounds)}"))
        seats = self.tally.seats if question.seats is None else tuple(question.seats)
        head_starts = {seat: stars * HEAD_START_MS for seat, stars in self.tally.stars.items()}
        return Round(question, seats, head_starts if self._game.race else None, paces=self._paces)

    def judge(self, round: Round) -> None:
        self.tally = self.tally.with_round(round, self._game.points(self.tally, round))
        if len(self.handicaps) < len(self._replayed_handicaps):
            stars, self._paces = self._replayed_handicaps[len(self.handicaps)]
        else:
            stars = self._next_stars()
            self._paces = race_paces(self.tally) if self._game.race and self.adapts else {}
        self.tally = replace(self.tally, stars=stars)
        helped = (seat for seat in stars if stars[seat])
        self.handicaps.append({str(s): [stars[s], self._paces.get(s, 0)] for s in helped})

    def _next_stars(self) -> dict[int, int]:
        stars = dict(self.tally.stars)
        for seat, count in self._game.learn_stars(self.tally).items() if self.adapts else ():
            if seat in self._helped:
                stars[seat] = max(0, min(count, self._game.most_stars))
        return stars


def log_entry(round: Round) -> Json:
    """Returns a round as it is stored: each seat's button, its time, and any second button."""
    answers = {
        str(seat): [answer.button.value, answer.ms, *([answer.also.value] if answer.also else [])]
        for seat, answer in sorted(round.answers.items())
    }
    return {"answers": answers} | ({"stand_ins": list(round.stand_ins)} if round.stand_ins else {})


def _read_stars(stored: Json, seats: tuple[int, ...]) -> dict[int, int]:
    given = dict(stored)
    return {seat: checks.whole(given.get(str(seat), 0), "stars", 0, MOST_STARS) for seat in seats}


def _read_handicaps(stored: Json, seats: tuple[int, ...]) -> tuple[dict[int, int], dict[int, int]]:
    pairs = {seat: checks.items(pair, "learnt", count=2) for seat, pair in dict(stored).items()}
    paces = {int(s): checks.whole(ms, "a time", 0, _HOUR_MS) for s, (_, ms) in pairs.items()}
    return _read_stars({seat: stars for seat, (stars, _) in pairs.items()}, seats), paces


def _read_options(options: tuple[Option, ...], stored: Json) -> Json:
    for option in options:
        if not option.allows(stored.get(option.key, option.default)):
            raise BadMatchError(f"the option {option.key} has no such value")
    return {option.key: stored.get(option.key, option.default) for option in options}


def _read_answers(round: Round, entry: Json) -> Round:
    answers = {}
    for seat, stored in dict(entry["answers"]).items():
        button, ms, *also = checks.items(stored, "an answer")
        answers[checks.one_of(int(seat), "a seat", round.seats)] = Answer(
            checks.one_of(button, "a button", Button),
            checks.whole(ms, "a time", LOOK_MS, round.limit - 1),
            checks.one_of(also[0], "a second button", Button) if also else None,
        )
    stand_ins = checks.some_of(entry.get("stand_ins", []), "stand_ins", round.seats)
    return replace(round, answers=answers, stand_ins=stand_ins)


def replay_steps(referee: Referee) -> Iterator[ReplayStep]:
    """Yields the presses that give a match's verdicts again."""
    for round in referee.tally.rounds:
        if round.seats:
            yield Until("prompt")
        now = 0
        for ms, seat, button in sorted(_taps(round)):
            yield from [Wait(ms - now)] if ms > now else []
            yield Tap(seat, button)
            now = ms
    if referee.is_over:
        yield Until("over")
    elif referee.tally.last and referee.tally.last.seats:
        yield Until("verdict")


def _taps(round: Round) -> Iterator[tuple[int, int, Button]]:
    for seat, answer in round.answers.items():
        ms = max(LOOK_MS + _MARGIN_MS, min(_safe_time(round, seat), round.limit - _MARGIN_MS))
        yield ms, seat, answer.button
        if answer.also:
            yield ms + _STAMMER_MS, seat, answer.also


def _safe_time(round: Round, seat: int) -> int:
    """Returns a time near an answer's own, at which a few milliseconds change nothing."""
    answer = round.answers[seat]
    if round.head_starts is None or not round.takers:
        return answer.tenths * 100 + min(max(answer.ms % 100, _MARGIN_MS), 100 - _MARGIN_MS)
    # All takers tie with the last of them, as a head start cannot always make an answer earlier.
    last = max(map(round.race_time, round.takers))
    if seat in round.takers:
        return _time_to_race(round, seat, last)
    if seat in round.right:
        return max(answer.ms, _time_to_race(round, seat, last + DEAD_HEAT_MS + 2 * _MARGIN_MS))
    return answer.ms - _MARGIN_MS


def _time_to_race(round: Round, seat: int, race_time: int) -> int:
    """Returns when a seat must press for its answer to count as this time."""
    late = race_time + (round.head_starts or {}).get(seat, 0)
    return late if late >= round.paces.get(seat, 0) else race_time
